import { byId, make } from './dom.js';
import type { Hint } from './hints.js';

/** The list above the composer, which its input steers as a combobox. */
export class Picker {
  private hints: Hint[] = [];
  private index = -1;
  private readonly list = byId('hints');

  constructor(
    private readonly input: HTMLInputElement,
    private readonly take: (hint: Hint) => void,
  ) {
    // The caret stays in the input while the list is tapped.
    this.list.onmousedown = (event) => event.preventDefault();
  }

  get highlighted(): Hint | undefined {
    return this.hints[this.index];
  }

  get first(): Hint | undefined {
    return this.hints[0];
  }

  show(title: string, hints: Hint[], index = -1): void {
    this.hints = hints;
    byId('picker').hidden = !title;
    byId('picker-title').textContent = title;
    this.input.ariaExpanded = String(hints.length > 0);
    const items = hints.map((hint, at) =>
      make(
        'li',
        { id: `hint-${at}`, role: 'option', onclick: () => this.take(hint) },
        make('b', {}, hint.label),
        hint.about && make('span', {}, hint.about),
      ),
    );
    this.list.replaceChildren(...items);
    this.list.scrollTop = 0;
    this.highlight(index);
  }

  hide(): void {
    this.show('', []);
  }

  step(by: 1 | -1): void {
    const count = this.hints.length;
    if (count > 0) this.highlight((Math.max(this.index, by < 0 ? 0 : -1) + by + count) % count);
  }

  private highlight(index: number): void {
    this.index = index;
    for (const [at, item] of [...this.list.children].entries()) item.ariaSelected = String(at === index);
    const item = this.list.children[index];
    item?.scrollIntoView({ block: 'nearest' });
    this.input.setAttribute('aria-activedescendant', item?.id ?? '');
  }
}
