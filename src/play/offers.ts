import { currentPosition } from '../engine/game.js';
import type { Color } from '../engine/position.js';
import type { Match, Offer } from '../store/match.js';
import { bothHaveMoved } from './clock.js';
import type { Actor, Club } from './club.js';
import { colorOf } from './lookup.js';
import { refuse } from './problem.js';
import { finish, save, takeBack } from './progress.js';
import type { Sheet } from './sheet.js';
import { change, requirePlaying } from './turns.js';

export type OfferKey = Omit<Offer, 'declined'>;

/** Back to just before this side's last move. */
function pliesToUndo({ game }: Match, color: Color): number {
  return currentPosition(game).turn === color ? 2 : 1;
}

export function mayUndo(match: Match, color: Color): boolean {
  return match.game.moves.length >= pliesToUndo(match, color);
}

export function mayDraw(match: Match): boolean {
  return match.kind === 'people' && bothHaveMoved(match);
}

function grant(club: Club, match: Match, { kind, by }: OfferKey, now: number): Match {
  if (kind === 'undo') return takeBack(club, match, pliesToUndo(match, by), now);
  return finish(club, match, { reason: 'agreed', winner: null }, now);
}

/** Makes an offer. None is returned if it needed no answer: the computer allows it, or both sides want a draw. */
export function propose(club: Club, actor: Actor, match: Match, kind: Offer['kind']): { sheet: Sheet; offer?: Offer } {
  const by = requirePlaying(club, actor, match);
  if (kind === 'draw' && !mayDraw(match)) refuse(match.kind === 'people' ? 'tooEarlyToDraw' : 'noDrawAlone');
  if (kind === 'undo' && !mayUndo(match, by)) refuse('nothingToUndo');

  const offer: Offer = { kind, by, revision: match.revision, declined: false };
  const alike = match.offers.filter((other) => other.kind === kind);
  const isMutual = kind === 'draw' && alike.some((other) => other.by !== by && !other.declined);
  if (isMutual || match.kind !== 'people')
    return { sheet: change(club, actor, () => grant(club, match, offer, actor.now)) };
  if (alike.some((other) => other.by === by)) refuse('alreadyOffered');
  return { sheet: change(club, actor, () => save(club, { ...match, offers: [...match.offers, offer] })), offer };
}

export function answerOffer(club: Club, actor: Actor, match: Match, key: OfferKey, accept: boolean): Sheet {
  const color = colorOf(match, actor);
  const offer = match.offers.find(
    ({ kind, by, revision }) => kind === key.kind && by === key.by && revision === key.revision,
  );
  if (!offer || offer.declined) refuse('offerGone');
  if (offer.by === color) refuse('notYourOffer');
  // A declined offer is kept until the next move, so that it cannot be made again and again.
  const offers = match.offers.map((other) => (other === offer ? { ...offer, declined: true } : other));
  return change(club, actor, () => (accept ? grant(club, match, offer, actor.now) : save(club, { ...match, offers })));
}
