import { currentPosition, type Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import { openingAt, openingKeysOf } from '../../engine/openings.js';
import { type OpeningMove, timesPlayed } from '../../model/analysis.js';
import { isCounted } from '../../model/ending.js';
import { policyOf, type SeatedGame } from '../../model/game.js';
import type { InSight } from '../../model/sight.js';
import { makeStart } from '../../model/start.js';
import type { Store } from '../../store/store.js';
import { type Actor, commitWithoutSync, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';

/** Each of these games is ten rows, on as many pages. */
export const OPENINGS_BATCH = 20;

/** The counting is left to upkeep, so that it costs a game's last move next to nothing. */
export function noteOpening(store: Store, game: SeatedGame): void {
  if (policyOf(game).isBetweenPeople) store.openings.markDue(game.id);
}

/** Counts some games that have ended or been ruled on, or after an upgrade, earlier ones. Says if more may wait. */
export function countOpenings(play: PlayContext): boolean {
  const due = play.store.openings.due(OPENINGS_BATCH);
  // What a power cut takes is due again.
  if (due.length > 0) commitWithoutSync(play, () => countGames(play, due));
  return due.length === OPENINGS_BATCH;
}

function countGames(play: PlayContext, ids: readonly number[]): void {
  const { openings, boards } = play.store;
  for (const id of ids) {
    const [game] = readableGames(play, [id]) as (SeatedGame | undefined)[];
    const board = boards.get(id);
    const keys = game && makeStart(game) === null ? openingKeysOf(game) : [];
    if (game?.ending && isCounted(game.ending) && board && keys.length > 0) {
      // A public thread is seen by whoever sees its parent.
      const bookId = openings.bookOf(game.scopeId, board.fallbackId ?? board.channelId, game.rules.variant);
      openings.count(id, keys, { bookId, winner: game.ending.winner });
    } else openings.count(id, keys, undefined);
  }
}

/**
 * What has been played here in the channels that the actor can see, the most common first. Of moves that are mirror
 * images, one stands for all: one of `liked`, if it is among them. `inSight` is asked only in the opening.
 */
export function openingMoves(
  play: PlayContext,
  actor: Actor,
  inSight: () => InSight,
  game: Game,
  liked: readonly Move[],
): OpeningMove[] {
  const position = currentPosition(game);
  const opening = openingAt(game.rules, position);
  if (!opening) return [];
  const moves = [...liked, ...legalMoves(game.rules, position)];
  return play.store.openings
    .movesFrom(actor.scopeId, game.rules.variant, inSight(), opening.key)
    .flatMap((counted) => {
      const move = moves.find((each) => opening.keyOf(each) === counted.move);
      return move === undefined ? [] : { ...counted, move };
    })
    .sort((a, b) => timesPlayed(b) - timesPlayed(a));
}
