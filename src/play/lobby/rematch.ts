import { TOP_LEVEL } from '../../computer/levels.js';
import { BLACK, type Color, opposite, WHITE } from '../../engine/position.js';
import { ruleSetOf } from '../../engine/ruleSet.js';
import type { Challenge, Terms } from '../../model/challenge.js';
import { hasResult, resultFor, scoreOf } from '../../model/ending.js';
import type { SeatedGame } from '../../model/game.js';
import { policyOf } from '../../model/game.js';
import { ANONYMOUS, COMPUTER, type Pair } from '../../model/players.js';
import { makeStart } from '../../model/start.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { requireSeat } from '../games/guards.js';
import { refuse } from '../problem.js';
import { acceptChallenge, issueChallenge } from './challenges.js';
import { startComputerGame } from './computerGames.js';

/** The running score of a series, this game included once it has a result. */
export function seriesScore({ series, ending }: SeatedGame): Pair<number> {
  const total = (color: Color): number =>
    (series?.[color] ?? 0) + (ending && hasResult(ending) ? scoreOf(resultFor(color, ending.winner)) : 0);
  return [total(WHITE), total(BLACK)];
}

/** A challenge with colours swapped. It starts at once against the computer, or when both players have asked. */
export function rematch(play: PlayContext, actor: Actor, game: SeatedGame): SeatedGame | Challenge {
  const color = opposite(requireSeat(game, actor));
  const opponentId = game.seats[color];
  if (!policyOf(game).isCasual) refuse('unknownButton');
  if (!game.ending) refuse('stillGoing');
  if (game.rematchId !== null) refuse('rematchTaken');
  if (opponentId === ANONYMOUS) refuse('opponentGone');

  const [white, black] = seriesScore(game);
  const terms: Terms = {
    ruleSet: ruleSetOf(game.rules),
    start: makeStart(game),
    color,
    control: game.clock?.control ?? null,
    rated: game.rated,
    series: [black, white],
  };
  if (opponentId === COMPUTER) {
    return commit(play, () => {
      const next = startComputerGame(play, actor, terms, game.level);
      play.store.games.setRematch(game.id, next.id);
      return next;
    });
  }
  const asked = play.store.challenges.forRematchOf(game.id);
  if (!asked || asked.expiresAt <= play.time.wall())
    return issueChallenge(play, actor, opponentId, terms, { rematchOf: game.id });
  return asked.challengerId === actor.userId ? refuse('rematchWaiting') : acceptChallenge(play, actor, asked.id, null);
}

/** The level to offer a player who has just beaten the computer, if there is a higher one. */
export function nextLevel({ level, seats, ending }: SeatedGame): number | undefined {
  const winner = ending?.winner ?? null;
  return level !== null && level < TOP_LEVEL && winner !== null && seats[winner] !== COMPUTER ? level + 1 : undefined;
}
