// The channel's messages on screen.
import type { ShownMessage } from '../protocol.js';
import { byId } from './dom.js';
import { messageView } from './message.js';
import type { State } from './state.js';

const CONTROLS = 'button:enabled, select, summary';
/** Within this distance of the end, the view follows new and growing messages. */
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
  const scroller = byId('scroller');
  const following = scroller.scrollTop > -FOLLOW_PX;
  if (old) replace(old, fresh);
  else byId('log').append(fresh);
  if (following) scroller.scrollTop = 0;
}

function replace(old: HTMLElement, fresh: HTMLElement): void {
  const focusAt = [...old.querySelectorAll(CONTROLS)].indexOf(document.activeElement as Element);
  const hadFocus = old.contains(document.activeElement);
  old.replaceWith(fresh);
  // Someone at a keyboard keeps their place through an edit.
  const controls = fresh.querySelectorAll<HTMLElement>(CONTROLS);
  if (hadFocus) (controls[focusAt] ?? controls[0] ?? fresh).focus({ preventScroll: true });
}
