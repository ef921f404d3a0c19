// A member's context menu.
import type { Named } from '../protocol.js';
import { byId, make } from './dom.js';
import type { State } from './state.js';

/** A name that opens that member's menu. It carries no handler, since Markdown is drawn from HTML. */
export function memberButton(id: string, label: string, className = ''): HTMLElement {
  const button = make('button', { className }, label);
  button.dataset.member = id;
  return button;
}

function openMenu(state: State, { id: targetId, name: title }: Named): void {
  const { overview, channelId } = state;
  const commands = overview.userCommands.map(({ name, label }) => {
    const onclick = (): void => void state.perform({ kind: 'userCommand', channelId, name, targetId });
    return make('button', { className: 'control primary', onclick }, label);
  });
  const close = make('button', { className: 'control' }, 'Close');
  // Any button of such a form closes its dialog.
  const form = make(
    'form',
    { method: 'dialog' },
    make('h2', {}, title),
    make('small', {}, `Apps › ${overview.bot.name}`),
    ...commands,
    close,
  );
  const dialog = make('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);
  byId('places').hidePopover();
  document.body.append(dialog);
  dialog.showModal();
}

export function offerMemberMenus(state: State): void {
  function open(event: MouseEvent): void {
    const id = (event.target as Element).closest<HTMLElement>('[data-member]')?.dataset.member;
    const member = state.overview.members.find((each) => each.id === id);
    if (!member) return;
    event.preventDefault();
    openMenu(state, member);
  }
  document.addEventListener('click', open);
  document.addEventListener('contextmenu', open);
}
