import type { SeatedGame } from '../model/game.js';
import { DamagedGame } from '../store/gameColumns.js';
import { commit, type PlayContext } from './context.js';

export { DamagedGame };

/** Takes a damaged game out of play, so that it fails no more. Says whether this was the first time. */
export function setAside(play: PlayContext, { id }: DamagedGame): boolean {
  return commit(play, () => play.store.numbers.setAside(id));
}

/** What can be read of these numbers. A damaged one is left to whatever next needs it. */
export function readable<Value>(from: { get(id: number): Value | undefined }, ids: readonly number[]): Value[] {
  return ids.flatMap((id) => {
    try {
      return from.get(id) ?? [];
    } catch (error) {
      if (error instanceof DamagedGame) return [];
      throw error;
    }
  });
}

export function readableGames(play: PlayContext, ids: readonly number[]): SeatedGame[] {
  return readable(play.store.games, ids);
}
