import { currentPosition, type Game } from '../../engine/game.js';
import type { Color } from '../../engine/position.js';
import type { OfferKey } from '../../model/game.js';
import { bothHaveMoved, findOffer, type Offer, policyOf, type SeatedGame } from '../../model/game.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { enforceDeadline, finishGame } from './finish.js';
import { requireSeat } from './guards.js';
import { saveAndRedraw } from './save.js';
import { takeBack } from './turns.js';

/** Back to just before this side's last move. */
export function pliesToUndo(game: Game, color: Color): number {
  return currentPosition(game).turn === color ? 2 : 1;
}

export function mayUndo(game: Game, color: Color): boolean {
  return game.moves.length >= pliesToUndo(game, color);
}

function grant(play: PlayContext, game: SeatedGame, { kind, by }: OfferKey): SeatedGame {
  if (kind === 'undo') return takeBack(play, game, pliesToUndo(game, by));
  return finishGame(play, game, { reason: 'agreed', winner: null });
}

/** No offer is returned if it needed no answer: take-backs are free, or both sides want a draw. */
export function makeOffer(
  play: PlayContext,
  game: SeatedGame,
  by: Color,
  kind: Offer['kind'],
): { game: SeatedGame; offer?: Offer } {
  const { drawOffers, takeBacks } = policyOf(game);
  if (kind === 'draw' && !drawOffers) refuse('noDrawAlone');
  if (kind === 'draw' && !bothHaveMoved(game)) refuse('tooEarlyToDraw');

  const offer: Offer = { kind, by, revision: game.revision, declined: false };
  const alike = game.offers.filter((other) => other.kind === kind);
  const isGranted = kind === 'undo' ? takeBacks === 'free' : alike.some((other) => other.by !== by && !other.declined);
  if (isGranted) return { game: grant(play, game, offer) };
  if (alike.some((other) => other.by === by)) refuse('alreadyOffered');
  return { game: saveAndRedraw(play, { ...game, offers: [...game.offers, offer] }), offer };
}

export function answerOffer(
  play: PlayContext,
  actor: Actor,
  pressed: SeatedGame,
  key: OfferKey,
  accept: boolean,
): SeatedGame {
  const color = requireSeat(pressed, actor);
  const game = enforceDeadline(play, pressed);
  const offer = findOffer(game, key);
  if (!offer || offer.declined) refuse('offerGone');
  if (offer.by === color) refuse('notYourOffer');
  // A declined offer is kept until the next move, so that it cannot be made again and again.
  const offers = game.offers.map((other) => (other === offer ? { ...offer, declined: true } : other));
  return commit(play, () => (accept ? grant(play, game, offer) : saveAndRedraw(play, { ...game, offers })));
}

/** For an offer that could not be put to the opponent, so that it may be made again. */
export function withdrawOffer(play: PlayContext, id: number, key: OfferKey): void {
  const game = play.store.games.get(id);
  const offer = game && findOffer(game, key);
  if (offer)
    commit(play, () => saveAndRedraw(play, { ...game, offers: game.offers.filter((other) => other !== offer) }));
}
