import { LONGEST_MENTION, numberOf, opensClause, type Run, runsOf, standsAlone } from './recordRuns.js';
import { isFirstNumber, type Token } from './recordTokens.js';

export interface ListStart {
  /** All the tokens, with no `digits` left among them. */
  readonly tokens: readonly Token[];
  readonly start: number;
  /** Whether the points are PlayOK's numbers. */
  readonly numeric: boolean;
  /** A first move that could as well be the last word of the title. */
  readonly unclear?: Token;
}

/** Where the moves begin, below any title and tags. */
export function findStart(written: readonly Token[]): ListStart | undefined {
  const numeric = isNumeric(written);
  const tokens = written.map((token, at) => resolveDigits(token, written[at - 1], numeric));
  const runs = runsOf(tokens);
  const run = firstRun(tokens, runs);
  if (!run) return undefined;
  if (run.number === 1) return { tokens, numeric, start: run.start };

  // A slip near the beginning cuts the first moves off from the rest. They must not pass for a title.
  let clause = run.start;
  while (!opensClause(tokens, clause)) clause--;
  const isNumbered = tokens.slice(run.start, run.end - 1).some((token) => numberOf(token) === 2);
  const one = tokens.slice(0, run.start).findLastIndex(isFirstNumber);
  if (one >= 0 && (isNumbered || (one === clause && tokens[one].text.endsWith('.')))) {
    return { tokens, numeric, start: one };
  }
  // A title that ends in a line's worth of points may have run into the first line of the list.
  const above = runs[runs.indexOf(run) - 1];
  if (above?.end === run.start && above.turns >= run.turns && !tokens[run.start].afterBlankLine && !isNumbered) {
    return { tokens, numeric, start: run.start, unclear: tokens[above.end - 1] };
  }
  const first = runs.find(({ end }) => end > clause) ?? run;
  let start = Math.max(first.start, clause);
  // In "Table 12 d6 f4" the number is the title's.
  while (first.wordBefore && /^\d+$/.test(tokens[start].text) && tokens[start].kind === 'number') start++;
  // "Opening: d6" above a list may be its title or its first move.
  const next = runs[runs.indexOf(first) + 1];
  const isLabel = !tokens[start].startsLine && first.turns <= LONGEST_MENTION && next?.start === first.end;
  const isJoined = !opensClause(tokens, start) && !tokens[start].afterMark;
  const isUnclear = tokens[start].kind === 'move' && tokens[start - 1]?.kind !== 'tag' && !isNumbered;
  return { tokens, numeric, start, unclear: isUnclear && (isJoined || isLabel) ? tokens[start] : undefined };
}

/** The first run that is more than a mention. Move numbers are the best evidence, and then a line without words. */
function firstRun(tokens: readonly Token[], runs: readonly Run[]): Run | undefined {
  const isLong = (run: Run): boolean => run.turns > LONGEST_MENTION;
  const fillsLine = (run: Run): boolean =>
    standsAlone(run) && (tokens[run.start].startsLine || tokens[run.start - 1].kind === 'tag');
  const isFirm = (run: Run): boolean => fillsLine(run) || (isLong(run) && !(run.wordBefore && run.wordAfter));
  const endsClause = (run: Run): boolean => !run.wordAfter && opensClause(tokens, run.start);

  const numbered = runs.find(
    (run, at) => run.number === 1 && (isFirm(run) || isLong(run) || runs[at + 1]?.number === 2),
  );
  const firm = runs.filter((run) => run.start < (numbered?.start ?? tokens.length) && isFirm(run));
  // A lone point above a numbered list is its title.
  if (numbered && firm.reduce((sum, { turns }) => sum + turns, 0) < 2) return numbered;
  if (firm.length === 0) return runs.find(({ number }) => number === 1) ?? runs.find(endsClause) ?? runs[0];
  const above = runs[runs.indexOf(firm[0]) - 1];
  const leadsIn = above?.end === firm[0].start && endsClause(above) && !tokens[above.end].afterBlankLine;
  return leadsIn ? above : firm[0];
}

/** PlayOK's numbers are taken for moves only where no coordinates claim to be. */
function isNumeric(tokens: readonly Token[]): boolean {
  const runs = runsOf(tokens);
  if (runs.some((run) => run.turns > LONGEST_MENTION || (standsAlone(run) && (run.turns > 1 || run.number === 1)))) {
    return false;
  }
  return tokens.some((token, at) => {
    if (tokens[at + 1]?.kind !== 'digits') return false;
    if (isFirstNumber(token)) return runs.length === 0 || tokens[at + 2]?.kind === 'digits';
    return runs.length === 0 && token.kind === 'digits' && opensClause(tokens, at);
  });
}

/** Bare digits are points in PlayOK's records, and move numbers in the others. In "Round 2:" they are neither. */
export function resolveDigits(token: Token, before: Token | undefined, numeric: boolean): Token {
  const { kind, text, startsLine } = token;
  const endsLabel = kind === 'number' && text.endsWith(':') && !startsLine && before?.kind === 'prose';
  if (endsLabel) return { ...token, kind: 'prose' };
  return kind === 'digits' ? { ...token, kind: !numeric && /^\d+$/.test(text) ? 'number' : 'move' } : token;
}
