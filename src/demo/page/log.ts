// The channel's messages on screen.
import type { ShownMessage } from '../protocol.js';
import { byId } from './dom.js';
import { messageView } from './message.js';
import type { State } from './state.js';

const CONTROLS = 'button, select, summary';
/** Within this distance of the end, the view follows new messages. */
const FOLLOW_PX = 40;

export function elementOf(messageId: string): HTMLElement | null {
  return document.getElementById(`message-${messageId}`);
}

/** Waits for the pictures, so that a message arrives whole and nothing jumps. */
async function loaded(element: HTMLElement): Promise<HTMLElement> {
  await Promise.allSettled([...element.querySelectorAll('img')].map((image) => image.decode()));
  return element;
}

export async function drawChannel(state: State): Promise<void> {
  const messages = [...state.messages.values()].filter(({ channelId }) => channelId === state.channelId);
  byId('log').replaceChildren(...(await Promise.all(messages.map((message) => loaded(messageView(state, message))))));
  // The scroller runs bottom to top, so 0 is the newest message.
  byId('scroller').scrollTop = 0;
}

export async function drawMessage(state: State, message: ShownMessage): Promise<void> {
  const fresh = await loaded(messageView(state, message));
  const old = elementOf(message.id);
  if (old) replace(old, fresh);
  else append(fresh);
}

/** Scrolls to a message, and marks it for a moment. */
export function pointOut(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
  element.focus({ preventScroll: true });
  element.animate({ backgroundColor: ['var(--highlight)', 'transparent'] }, 1500);
}

function append(fresh: HTMLElement): void {
  const scroller = byId('scroller');
  const { scrollTop, scrollHeight } = scroller;
  byId('log').append(fresh);
  // Someone who has scrolled back keeps their place.
  scroller.scrollTop = scrollTop > -FOLLOW_PX ? 0 : scrollTop - (scroller.scrollHeight - scrollHeight);
}

/** The scroller keeps its distance from the end, so the message grows upwards and its buttons stand still. */
function replace(old: HTMLElement, fresh: HTMLElement): void {
  const scroller = byId('scroller');
  const { scrollTop, scrollHeight } = scroller;
  const belowView = old.getBoundingClientRect().top >= scroller.getBoundingClientRect().bottom;
  const focusAt = [...old.querySelectorAll(CONTROLS)].indexOf(document.activeElement as Element);
  const hadFocus = old.contains(document.activeElement);
  old.replaceWith(fresh);
  if (belowView) scroller.scrollTop = scrollTop - (scroller.scrollHeight - scrollHeight);
  // Someone at a keyboard keeps their place through an edit.
  const control = fresh.querySelectorAll<HTMLElement>(CONTROLS)[focusAt];
  if (hadFocus) (control?.matches(':not(:disabled)') ? control : fresh).focus({ preventScroll: true });
}
