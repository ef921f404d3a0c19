import { isFirstNumber, isTurn, type Token } from './recordTokens.js';

/** Moves and move numbers that stand together on one line: a part of the game, or a mention in a sentence. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly turns: number;
  /** The move number that it begins with. */
  readonly number: number | undefined;
  /** Whether a word stands next to it on its line. */
  readonly wordBefore: boolean;
  readonly wordAfter: boolean;
}

/** A sentence seldom quotes more moves in a row than this. */
export const LONGEST_MENTION = 2;

export function runsOf(tokens: readonly Token[]): Run[] {
  const isListed = (at: number): boolean => tokens[at]?.kind === 'move' || tokens[at]?.kind === 'number';
  const runs: Run[] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    if (!isListed(start)) continue;
    // PlayOK breaks a line even after a move number.
    const isBroken = tokens[start].kind === 'number' && opensClause(tokens, start) && tokens[end]?.kind === 'move';
    if (isBroken) end++;
    while (isListed(end) && !tokens[end].startsLine && !isFirstNumber(tokens[end])) end++;
    const turns = tokens.slice(start, end).filter(isTurn).length;
    if (turns === 0) continue;
    runs.push({
      start,
      end,
      turns,
      number: numberOf(tokens[start]),
      wordBefore: !tokens[start].startsLine && tokens[start - 1]?.kind === 'prose',
      wordAfter: tokens[end]?.kind === 'prose' && !tokens[end].startsLine,
    });
  }
  return runs;
}

export function numberOf({ kind, text }: Token): number | undefined {
  return kind === 'number' ? Number.parseInt(text, 10) : undefined;
}

export function standsAlone({ wordBefore, wordAfter }: Run): boolean {
  return !wordBefore && !wordAfter;
}

/** Whether the token begins a line, or follows a tag or the end of a sentence. */
export function opensClause(tokens: readonly Token[], at: number): boolean {
  if (at === 0 || tokens[at].startsLine) return true;
  const { kind, text } = tokens[at - 1];
  return kind === 'tag' || (kind === 'prose' ? /[:.!?]$/ : /:$/).test(text);
}
