import { type Actor, commit, type PlayContext } from '../context.js';

/** As many of the longest names as fit the settings panel. */
const PAGE_SIZE = 15;

export type HidingOutcome = 'hidden' | 'shown' | 'notHidden' | 'unknown';

export interface HiddenPage {
  readonly names: readonly string[];
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  /** How many more have erased their data, and so have no name. */
  readonly erased: number;
}

/** Hides a player from the server's leaderboards, or shows them again. */
export function setHidden(play: PlayContext, { scopeId }: Actor, userId: string, hidden: boolean): HidingOutcome {
  const { members, ladders, seasons, hiddenMarks } = play.store;
  const member = members.get(userId, scopeId);
  if (!member && !hiddenMarks.of(userId).some((mark) => mark.scopeId === scopeId)) return 'unknown';
  if (!hidden && member?.hidden === 0) return 'notHidden';
  commit(play, () => {
    members.setHidden(userId, scopeId, hidden);
    for (const { id } of seasons.laddersOf(scopeId)) ladders.setHidden(id, userId, hidden);
    if (!hidden) hiddenMarks.remove(userId, scopeId);
  });
  return hidden ? 'hidden' : 'shown';
}

export function hiddenPage({ store }: PlayContext, { scopeId }: Actor, wanted = 0): HiddenPage {
  const pages = Math.max(1, Math.ceil(store.members.countHiddenIn(scopeId) / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const names = store.members.hiddenIn(scopeId, PAGE_SIZE, page * PAGE_SIZE);
  return { names, page, pages, erased: store.hiddenMarks.countIn(scopeId) };
}
