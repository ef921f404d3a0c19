import { has, NO_POINT, type Point } from './bits.js';
import { asciiDigits } from './digits.js';
import { awaitsRemoval, continuations, type Draft, judge, type Refusal, type Step } from './draft.js';
import { fromOf, makeMove, NO_MOVE, toOf } from './move.js';
import { legalMoves } from './moves.js';
import type { Position } from './position.js';
import { fail, type Result } from './result.js';
import type { Rules } from './variant.js';

// Cyrillic keyboards give these for the Latin letters that they resemble.
const LOOKALIKES: Record<string, string> = { а: 'a', с: 'c', е: 'e', х: 'x', '×': 'x' };

/** Lower case without spaces or quotes, with every way of saying "to" as `-` and "takes" as `x`. */
export function tidyMoveText(text: string): string {
  return asciiDigits(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/[асех×]/g, (letter) => LOOKALIKES[letter])
    .replace(/[\s\p{Cf}`"'“”‘’.!?]+/gu, '')
    .replace(/takes?|removes?|[*:]/g, 'x')
    .replace(/(?:to|[\p{Pd}−>→,;/])+/gu, '-')
    .replace('-x', 'x');
}

const TYPED = /^(?:([a-z]\d+)(-)?([a-z]\d+)?)?(?:x([a-z]\d+)?)?$/;

/** Reads a turn, or a part of one, as people type it. `draft` is what they have chosen so far. */
export function readMove(
  rules: Rules,
  position: Position,
  text: string,
  draft: Draft = NO_MOVE,
): Result<Step, Refusal> {
  const { names } = rules.board;
  const [, firstName, dash, secondName, removalName] = TYPED.exec(tidyMoveText(text)) ?? [];
  if (!firstName && !removalName) return fail({ reason: 'unreadable', at: '' });
  const unknown = [firstName, secondName, removalName].find((name) => name && !names.includes(name));
  if (unknown) return fail({ reason: 'noSuchPoint', at: unknown.slice(0, 4) });
  const [first, second, removal] = [firstName, secondName, removalName].map((name) =>
    name ? names.indexOf(name) : NO_POINT,
  );

  if (dash || secondName) {
    return judge(rules, position, makeMove(first, second, second === NO_POINT ? NO_POINT : removal));
  }
  // After a mill, a lone point names the piece to take. A slip of the finger must not give the mill up.
  if (!firstName || (awaitsRemoval(draft) && !removalName)) {
    if (!awaitsRemoval(draft)) return fail({ reason: 'noMill', at: '' });
    return judge(rules, position, makeMove(fromOf(draft), toOf(draft), firstName ? first : removal));
  }
  if (has(position.own, first) && position.ownHand === 0) {
    const pickedUp = judge(rules, position, makeMove(first, NO_POINT));
    return pickedUp.ok ? fail({ reason: 'whereTo', at: firstName }) : pickedUp;
  }
  const origins = originsFor(rules, position, draft, first);
  if (origins.length === 0 && !has(position.own | position.foe, first)) {
    return fail({ reason: 'unreachable', at: firstName });
  }
  return judge(rules, position, makeMove(origins.length === 1 ? origins[0] : NO_POINT, first, removal));
}

/** Where a piece named only by its destination may come from: the one picked up, else the hand, else the board. */
function originsFor(rules: Rules, position: Position, draft: Draft, to: Point): Point[] {
  const pickedUp = fromOf(draft) !== NO_POINT && !awaitsRemoval(draft);
  // In Lasker Morris a slip of the finger must not turn the slide into a placement.
  if (pickedUp && position.ownHand > 0) return [fromOf(draft)];
  if (draft !== NO_MOVE && continuations(rules, position, draft).some((move) => toOf(move) === to)) {
    return [fromOf(draft)];
  }
  if (position.ownHand > 0) return [NO_POINT];
  return [...new Set(legalMoves(rules, position).flatMap((move) => (toOf(move) === to ? fromOf(move) : [])))];
}
