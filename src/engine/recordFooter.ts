import { LONGEST_MENTION, numberOf, opensClause, type Run, runsOf, standsAlone } from './recordRuns.js';
import { isFirstNumber, isTurn, type Token } from './recordTokens.js';

export interface ListEnd {
  readonly end: number;
  /** A word that stands where a move should. */
  readonly stray?: Token;
  /** A move that could as well belong to the words beside it. */
  readonly unclear?: Token;
  /** A move after the end that is no mere mention. */
  readonly more?: Token;
  readonly hasSecondGame: boolean;
}

const CLOSING_WORD = /^(?:white|black|draw|resign|result|game|gg|txt)/i;
/** These close a list too, but "g4 wins here" is a sentence about g4. */
const WINNING_WORD = /^w[io]n/i;

/** Where the moves end: at a result, a tag or a footer. `tokens` begins with the list. */
export function findEnd(tokens: readonly Token[]): ListEnd {
  const found = tokens.findIndex(({ kind }) => kind === 'prose' || kind === 'result' || kind === 'tag');
  const stop = found < 0 ? tokens.length : found;
  const isProse = tokens[stop]?.kind === 'prose';
  const { end, stray, unclear } = isProse ? endBeforeProse(tokens, stop) : { end: stop };

  const rest = tokens.slice(end);
  const nextNumber = lastNumberIn(tokens.slice(0, end)) + 1;
  const lineBreak = rest.findIndex(({ startsLine }) => startsLine);
  const goesOn = (run: Run): boolean => {
    if (standsAlone(run) || run.turns > LONGEST_MENTION) return true;
    const isOnListLine = run.start > 0 && (lineBreak < 0 || run.start < lineBreak);
    if (!isProse || run.wordAfter) return false;
    if (isOnListLine) return run.turns > 1 || run.number === nextNumber;
    // As in "Black: f4", right below the list.
    return !rest[0].afterBlankLine && opensClause(rest, run.start);
  };
  const run = runsOf(rest).find(goesOn);
  if (!run) return { end, stray, unclear: unclear ?? lastCommentEnd(tokens.slice(0, end)), hasSecondGame: false };
  return {
    end,
    stray: isProse ? tokens[stop] : undefined,
    unclear,
    more: rest.slice(run.start).find(isTurn),
    hasSecondGame: isFirstNumber(rest[run.start]) || rest.slice(0, run.start).some(({ kind }) => kind === 'tag'),
  };
}

/** Shares out the line on which the first word stands between the list and the footer. */
function endBeforeProse(tokens: readonly Token[], stop: number): Pick<ListEnd, 'end' | 'stray' | 'unclear'> {
  const word = tokens[stop];
  const line = Math.max(
    0,
    tokens.slice(0, stop + 1).findLastIndex(({ startsLine }) => startsLine),
  );
  if (line > 0 && opensFooter(tokens.slice(0, line), tokens.slice(line, stop + 1))) return { end: line };

  const next = tokens[stop + 1];
  const isSentence =
    next !== undefined && (next.kind === 'prose' || (!next.startsLine && tokens[stop + 2]?.kind === 'prose'));
  const closes = CLOSING_WORD.test(word.text) || (!isSentence && WINNING_WORD.test(word.text));
  const isMangled = /^[a-g][1-7]/i.test(word.text);
  // Such as "thanks!" on the last line, where no move number calls for a move.
  const signsOff = stop > 0 && word.startsLine && !next && !/\d/.test(word.text) && tokens[stop - 1].kind !== 'number';
  if (isMangled || !(closes || isSentence || signsOff || word.afterMark)) return { end: stop, stray: word };

  let end = stop;
  while (end > line && tokens[end - 1].kind === 'number') end--;
  const surplus = tokens[line].kind === 'number' ? surplusIn(tokens.slice(0, end)) : 0;
  if (end === line || closes) return { end };
  if (surplus > 0 && surplus <= LONGEST_MENTION) return { end: end - surplus };

  const last = tokens[end - 1];
  const isSetOff = word.afterMark || last.text.endsWith('.') || /^\p{Lu}\p{Ll}*$/u.test(word.text);
  const isShortLine = line > 0 && tokens[line].kind === 'move' && end - line <= LONGEST_MENTION;
  return { end, unclear: isSetOff && !isShortLine ? undefined : last };
}

/** Whether a line breaks with the layout of the list above it. `line` reaches up to its first word. */
function opensFooter(above: readonly Token[], line: readonly Token[]): boolean {
  const [first] = line;
  const turns = line.filter(isTurn).length;
  if (turns === 0) return first.afterBlankLine;
  if (turns > LONGEST_MENTION) return false;
  const number = numberOf(first);
  if (number !== undefined) return number <= Math.max(1, lastNumberIn(above)) && !/\.\.|…/.test(first.text);
  const starts = above.filter(({ startsLine }, at) => startsLine || at === 0);
  if (starts.length > 1 && starts.every(({ kind }) => kind === 'number')) return above.at(-1)?.kind !== 'number';
  return first.afterBlankLine && !starts.slice(1).some(({ afterBlankLine }) => afterBlankLine);
}

/** In a list that numbers each pair of moves, how many follow the last pair without a number. */
function surplusIn(list: readonly Token[]): number {
  const pairs = list.filter(({ kind }) => kind === 'number').length;
  const since = list.length - 1 - list.findLastIndex(({ kind }) => kind === 'number');
  return pairs > 1 && list.filter(isTurn).length === 2 * (pairs - 1) + since ? since - 2 : 0;
}

function lastNumberIn(list: readonly Token[]): number {
  return list.map(numberOf).findLast((number) => number !== undefined) ?? 0;
}

/** A move that may belong to a comment, with no move number after it that would show the mistake. */
function lastCommentEnd(list: readonly Token[]): Token | undefined {
  const last = list.findLast(({ kind, endsComment }) => kind === 'number' || endsComment);
  return last?.kind === 'move' ? last : undefined;
}
