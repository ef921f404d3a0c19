import type { Point } from '../engine/bits.js';
import { type Draft, extendDraft, judge, type Refusal, type Step, shortenDraft } from '../engine/draft.js';
import { currentPosition } from '../engine/game.js';
import { readMove } from '../engine/input.js';
import { type Color, opposite } from '../engine/position.js';
import type { Result } from '../engine/result.js';
import type { Match } from '../store/match.js';
import { bothHaveMoved } from './clock.js';
import { type Actor, type Club, transact } from './club.js';
import { colorOf } from './lookup.js';
import { refuse } from './problem.js';
import { ABORTED, applyMove, finish, save } from './progress.js';
import { type Sheet, sheetOf } from './sheet.js';

/** The actor's colour in a match that is still going. */
export function requirePlaying(club: Club, actor: Actor, match: Match): Color {
  const color = colorOf(match, actor);
  if (match.ending) refuse({ reason: 'gameOver', sheet: sheetOf(club, match, actor.now) });
  return color;
}

export function requireTurn(club: Club, actor: Actor, match: Match): void {
  if (requirePlaying(club, actor, match) !== currentPosition(match.game).turn) {
    refuse({ reason: 'notYourTurn', sheet: sheetOf(club, match, actor.now) });
  }
}

/** Commits a change to a match and returns it ready to show. */
export function change(club: Club, actor: Actor, action: () => Match): Sheet {
  return transact(club, () => sheetOf(club, action(), actor.now));
}

export function typeMove(club: Club, actor: Actor, match: Match, text: string): Sheet {
  const { game, draft } = match;
  return takeStep(club, actor, match, readMove(game.rules, currentPosition(game), text, draft));
}

export function tapPoint(club: Club, actor: Actor, match: Match, point: Point): Sheet {
  const position = currentPosition(match.game);
  const step = judge(match.game.rules, position, extendDraft(position, match.draft, point));
  return takeStep(club, actor, match, step);
}

export function tapBack(club: Club, actor: Actor, match: Match): Sheet {
  requireTurn(club, actor, match);
  return change(club, actor, () => saveDraft(club, match, shortenDraft(match.draft)));
}

function takeStep(club: Club, actor: Actor, match: Match, step: Result<Step, Refusal>): Sheet {
  requireTurn(club, actor, match);
  if (!step.ok) refuse({ reason: 'illegal', sheet: sheetOf(club, match, actor.now), refusal: step.error });
  const { move, complete } = step.value;
  return change(club, actor, () => (complete ? applyMove(club, match, move, actor.now) : saveDraft(club, match, move)));
}

function saveDraft(club: Club, match: Match, draft: Draft): Match {
  return save(club, { ...match, draft, revision: match.revision + 1 });
}

/** Whether leaving now only aborts the match. */
export function wouldAbort(match: Match): boolean {
  return match.kind === 'puzzle' || !bothHaveMoved(match);
}

export function concede(club: Club, match: Match, color: Color, now: number): Match {
  return finish(club, match, wouldAbort(match) ? ABORTED : { reason: 'resigned', winner: opposite(color) }, now);
}

export function resign(club: Club, actor: Actor, match: Match): Sheet {
  const color = requirePlaying(club, actor, match);
  return change(club, actor, () => concede(club, match, color, actor.now));
}
