import { PERFECT_LEVEL, TOP_LEVEL } from '../../computer/levels.js';
import { isSolvable } from '../../computer/solution/solved.js';
import type { Rules } from '../../engine/variant.js';
import type { Terms } from '../../model/challenge.js';
import type { SeatedGame } from '../../model/game.js';
import { COMPUTER } from '../../model/players.js';
import { enrol } from '../accounts/names.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { startGame } from '../games/start.js';
import { refuse } from '../problem.js';
import { requireAllowedChannel } from '../servers/settings.js';
import { requireFairHelp } from '../training/fairPlay.js';
import { requireRoomForGame } from './limits.js';
import { openingOf, seatPlayers } from './terms.js';

export function highestLevelFor(play: PlayContext, rules: Rules): number {
  return isSolvable(rules) ? play.computer.highestLevel() : TOP_LEVEL;
}

/** Without a level, it is the one above the best that the actor has beaten here, but never the one that cannot be beaten. */
export function startComputerGame(play: PlayContext, actor: Actor, terms: Terms, wanted: number | null): SeatedGame {
  const { userId, scopeId } = actor;
  const beaten = play.store.members.get(userId, scopeId)?.bestLevel ?? 0;
  const level = wanted === null ? Math.min(beaten + 1, TOP_LEVEL) : Math.max(1, Math.min(wanted, PERFECT_LEVEL));
  requireAllowedChannel(play, actor);
  requireRoomForGame(play, actor, userId);
  const opening = openingOf(terms);
  if (level === PERFECT_LEVEL && !isSolvable(opening.rules)) refuse('notSolvable');
  if (level === PERFECT_LEVEL && play.computer.highestLevel() < level) refuse('notSolved');
  requireFairHelp(play, actor, opening.rules.board, opening.positions);
  const seats = seatPlayers(play, userId, terms.color, COMPUTER);
  return commit(play, () => {
    enrol(play, actor);
    return startGame(play, { scopeId, source: 'computer', seats, opening, level, series: terms.series }, actor);
  });
}
