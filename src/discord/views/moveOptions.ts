import { NO_POINT } from '../../engine/bits.js';
import { awaitsRemoval, continuations } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { tidyMoveText } from '../../engine/input.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, toOf } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import type { AnyGame } from '../../model/anyGame.js';
import { MAX_SUGGESTIONS } from '../message.js';

/** Whole turns; then turns without their removal; then just the pieces that can move. */
const DETAIL: readonly ((move: Move) => Move)[] = [
  (move) => move,
  (move) => makeMove(fromOf(move), toOf(move)),
  (move) => (fromOf(move) === NO_POINT ? makeMove(NO_POINT, toOf(move)) : makeMove(fromOf(move), NO_POINT)),
];

/** The legal moves that fit what has been typed so far, in as much detail as 25 entries allow. */
export function moveOptions(game: AnyGame, typed: string): string[] {
  const { rules, draft } = game;
  const position = currentPosition(game);
  const squeeze = (text: string): string => text.replace('-', '');
  const wanted = squeeze(tidyMoveText(typed));
  const notate = (move: Move): string => makeNotation(rules.board, move);

  if (awaitsRemoval(draft)) {
    const removals = continuations(rules, position, draft).map((move) =>
      notate(makeMove(NO_POINT, NO_POINT, removalOf(move))),
    );
    const fitting = removals.filter((text) => text.startsWith(wanted) || text.startsWith(wanted, 1));
    if (fitting.length > 0) return fitting.sort();
  }
  const legal = continuations(rules, position, wanted === '' ? draft : NO_MOVE);
  const byStart = legal.filter((move) => squeeze(notate(move)).startsWith(wanted));
  const moves = byStart.length > 0 ? byStart : legal.filter((move) => notate(move).includes(`-${wanted}`));
  const lists = DETAIL.map((shorten) => [...new Set(moves.map(shorten))]);
  return (lists.find((list) => list.length <= MAX_SUGGESTIONS) as Move[]).map(notate).sort();
}
