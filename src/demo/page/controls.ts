// A message's buttons and menus.
import type { APIButtonComponent, APISelectMenuOption } from 'discord.js';
import type { Menu, Row } from '../../fake-discord/model.js';
import type { Action } from '../protocol.js';
import { make } from './dom.js';
import { aim } from './markdown.js';
import type { State } from './state.js';

const BUTTON = 2;
const ROLE_MENU = 6;
const CHANNEL_MENU = 8;
const ENTRANT_COUNTS = [1, 3, 7];
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

async function operate(state: State, control: HTMLElement, action: Action): Promise<void> {
  control.ariaBusy = 'true';
  await state.perform(action);
  control.ariaBusy = null;
}

function labelOf({ emoji, label }: Partial<Pick<APISelectMenuOption, 'emoji' | 'label'>>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function buttonView(state: State, messageId: string, button: APIButtonComponent): HTMLElement | undefined {
  const className = `control ${BUTTON_STYLES[button.style]}`;
  if ('url' in button) {
    const label = `${labelOf(button)} ↗`;
    if (button.disabled) return make('button', { className, disabled: true }, label);
    return aim(make('a', { className, href: button.url }, label), state.overview);
  }
  if (!('custom_id' in button)) return undefined;
  const element = make('button', { className, disabled: button.disabled }, labelOf(button));
  element.onclick = () => operate(state, element, { kind: 'press', messageId, customId: button.custom_id });
  return element;
}

function optionsOf({ overview }: State, menu: Menu): APISelectMenuOption[] {
  if ('options' in menu) return menu.options;
  const isChannels = menu.type === CHANNEL_MENU;
  const offered = isChannels
    ? overview.channels.filter(({ type }) => menu.channel_types?.includes(type) ?? true)
    : overview[menu.type === ROLE_MENU ? 'roles' : 'members'];
  return offered.map(({ id, name }) => ({
    label: `${isChannels ? '#' : '@'}${name}`,
    value: id,
    default: menu.default_values?.some((each) => each.id === id),
  }));
}

function menuView(state: State, messageId: string, menu: Menu): HTMLElement {
  const {
    custom_id: customId,
    placeholder = 'Make a selection',
    min_values = 1,
    max_values = 1,
    disabled = false,
  } = menu;
  const options = optionsOf(state, menu);
  const submit = (control: HTMLElement, picks: string[]): Promise<void> =>
    operate(state, control, { kind: 'select', messageId, customId, picks });

  if (max_values === 1) {
    const select = make(
      'select',
      { className: 'menu', ariaLabel: placeholder, disabled },
      make('option', { value: '', disabled: min_values > 0, selected: true }, placeholder),
      ...options.map((option) =>
        make('option', { value: option.value, title: option.description ?? '' }, labelOf(option)),
      ),
    );
    select.value = options.find((option) => option.default)?.value ?? '';
    select.onchange = () => submit(select, select.value ? [select.value] : []);
    return select;
  }

  const boxes = options.map((option) =>
    make('input', { type: 'checkbox', value: option.value, checked: option.default }),
  );
  const done = make('button', { className: 'control primary', disabled }, 'Done');
  done.onclick = () =>
    submit(
      done,
      boxes.filter((box) => box.checked).map((box) => box.value),
    );
  const chosen = options
    .filter((option) => option.default)
    .map(labelOf)
    .join(', ');
  const labels = options.map((option, index) => make('label', {}, boxes[index], labelOf(option)));
  return make('details', { className: 'menu' }, make('summary', {}, chosen || placeholder), ...labels, done);
}

export function rowView(state: State, messageId: string, { components }: Row): HTMLElement {
  const controls = components.map((control) =>
    control.type === BUTTON ? buttonView(state, messageId, control) : menuView(state, messageId, control as Menu),
  );
  return make('div', { className: 'row' }, ...controls);
}

/** The demo's own control, which Discord does not have. */
export function entrantsView(state: State, messageId: string): HTMLElement {
  const buttons = ENTRANT_COUNTS.map((count) => {
    const button = make('button', { className: 'control' }, `+${count}`);
    button.onclick = () => operate(state, button, { kind: 'addEntrants', messageId, count });
    return button;
  });
  const label = 'Add computer players';
  const caption = make('span', {}, make('small', {}, 'Demo only'), label);
  return make('div', { className: 'entrants', role: 'group', ariaLabel: label }, caption, ...buttons);
}
