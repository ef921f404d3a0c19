import { BLACK, type Color, opposite, WHITE } from '../engine/position.js';
import type { Challenge, Terms } from '../store/challenges.js';
import { ANONYMOUS, type Match, type Pair } from '../store/match.js';
import { customStart } from '../store/matches.js';
import { acceptChallenge, issueChallenge } from './challenges.js';
import { type Actor, type Club, transact } from './club.js';
import { colorOf } from './lookup.js';
import { refuse } from './problem.js';
import { hasResult } from './progress.js';
import { pointsOf, resultFor } from './ratings.js';
import type { Sheet } from './sheet.js';
import { playComputer } from './starting.js';

/** The running score of a series, this match included once it has a result. */
export function seriesScore({ series = [0, 0], ending }: Match): Pair<number> {
  const total = (color: Color): number =>
    series[color] + (ending && hasResult(ending) ? pointsOf(resultFor(color, ending.winner)) : 0);
  return [total(WHITE), total(BLACK)];
}

export function termsOf(match: Match): Terms {
  const { game, clock, rated } = match;
  const { variant, flying } = game.rules;
  return { variant, flying, color: null, control: clock.control, rated, start: customStart(game) };
}

/** A challenge with colours swapped. It starts at once against the computer, or when both players have asked. */
export function rematch(club: Club, actor: Actor, match: Match): { sheet: Sheet } | { challenge: Challenge } {
  const color = opposite(colorOf(match, actor));
  const opponentId = match.players[color];
  if (!match.ending) refuse('stillGoing');
  if (match.rematchId !== null) refuse('rematchTaken');
  if (opponentId === ANONYMOUS || match.kind === 'puzzle') refuse('opponentGone');

  const [white, black] = seriesScore(match);
  const terms: Terms = { ...termsOf(match), color, series: [black, white] };
  const { level } = match;
  if (level) {
    return transact(club, () => {
      const sheet = playComputer(club, actor, terms, level);
      club.store.matches.setRematch(match.id, sheet.match.id);
      return { sheet };
    });
  }
  const asked = club.store.challenges.forRematchOf(match.id);
  if (!asked || asked.expiresAt <= actor.now)
    return { challenge: issueChallenge(club, actor, opponentId, terms, match.id) };
  return asked.challengerId === actor.userId
    ? refuse('rematchWaiting')
    : { sheet: acceptChallenge(club, actor, asked.id) };
}
