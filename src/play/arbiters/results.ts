import { type Ending, VOIDED } from '../../model/ending.js';
import { bothHaveMoved, type FinishedGame, policyOf, type SeatedGame } from '../../model/game.js';
import { ANONYMOUS } from '../../model/players.js';
import { ALL_TIME } from '../../model/rating.js';
import { type RatingEffect, type Ruling, type Verdict, verdictOf, winnerBy } from '../../model/ruling.js';
import { recreditPlayers } from '../accounts/results.js';
import { boardOf } from '../boards/owed.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { changeEnding, enforceDeadline, finishGame } from '../games/finish.js';
import { findGame } from '../lookup.js';
import { refuse } from '../problem.js';
import { rateAgain } from '../ratings/corrections.js';
import { pairingOf } from '../tournaments/lookup.js';
import { roundOf } from './pairings.js';
import { requireArbiter } from './rights.js';
import { postRuling } from './rulings.js';

/** Sets or voids the result of a running or finished game between people. */
export function ruleOnGame(play: PlayContext, actor: Actor, id: number, verdict: Verdict, reason: string): Ruling {
  requireArbiter(actor);
  const found = findGame(play, id);
  if (found?.scopeId !== actor.scopeId) refuse('unknownToArbiter');
  if (found.kind !== 'game' || !policyOf(found).isBetweenPeople) refuse('notBetweenPeople');
  if (found.seats.includes(actor.userId) || mayBeErasedSelf(play, actor, found)) refuse('ownGame');
  const game = enforceDeadline(play, found);
  const previous = game.ending ? verdictOf(game.ending) : 'running';
  const pairing = pairingOf(play, game);
  // In a tournament an aborted game is a double forfeit, which a void one is not.
  const isDoubleForfeit = pairing?.result === '--';
  if (previous === verdict && !isDoubleForfeit) refuse(verdict === 'void' ? 'alreadyVoid' : 'sameResult');
  const ending = endingBy(verdict, game);
  return commit(play, () => {
    let ratings: RatingEffect = null;
    if (game.ending) ratings = overturn(play, game as FinishedGame, ending);
    else finishGame(play, game, ending);
    const round = pairing && roundOf(play, pairing);
    const act = { kind: 'result', gameId: id, round, verdict, previous, ratings, players: game.seats } as const;
    return postRuling(play, actor, act, reason, boardOf(play, id) ?? actor);
  });
}

/** A game that was never played wins nobody any rating, or an arbiter could hand it out at will. */
function endingBy(verdict: Verdict, game: SeatedGame): Ending {
  const winner = winnerBy(verdict);
  return winner === undefined ? VOIDED : { reason: bothHaveMoved(game) ? 'arbiter' : 'awarded', winner };
}

function overturn(play: PlayContext, game: FinishedGame, ending: Ending): RatingEffect {
  const { store } = play;
  const changed = changeEnding(play, game, ending);
  recreditPlayers(store, game, changed);
  const effect = rateAgain(store, game, changed, play.time.wall());
  play.events.resultChanged(store.games.get(game.id) as FinishedGame);
  return effect;
}

/** Erasing one's data empties one's seat. What gives it away is that the opponent remembers more games between the two. */
function mayBeErasedSelf({ store }: PlayContext, { userId, scopeId }: Actor, { seats, rules }: SeatedGame): boolean {
  const ladderId = store.ladders.idOf(scopeId);
  if (ladderId === undefined || !seats.includes(ANONYMOUS)) return false;
  const allTime = { ladderId, variant: rules.variant, season: ALL_TIME };
  const { pairings } = store;
  return seats.some(
    (seat) => pairings.gamesBetween(allTime, seat, userId) > pairings.gamesBetween(allTime, userId, seat),
  );
}
