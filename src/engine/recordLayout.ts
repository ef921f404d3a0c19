import { parseFen } from './notation.js';
import { findEnd, type ListEnd } from './recordFooter.js';
import { parseTag, type Tags } from './recordTags.js';
import { findStart } from './recordTitle.js';
import { isTurn, parseResult, type Token, tokensOf, type Winner } from './recordTokens.js';
import { fail, ok, type Result } from './result.js';
import { rulesOf } from './variant.js';

/** A record taken apart, as far as that can be done without knowing the rules. */
export interface Layout {
  readonly tags: Tags;
  /** Empty if there is no list of moves. */
  readonly list: readonly Token[];
  readonly numeric: boolean;
  readonly ending: ListEnd;
  readonly writtenWinner: Winner;
  /** Whether it stands for a game, if only for one that has not begun. */
  readonly isGame: boolean;
  readonly unclear: string | undefined;
  readonly skipped: string[];
}

const LONGEST_QUOTE = 60;
export const MOST_QUOTES = 3;

export function layoutOf(written: string): Result<Layout, { readonly kind: 'severalGames' }> {
  const { position, text } = withoutPosition(written);
  const all = tokensOf(text);
  const pairs = all.filter(({ kind }) => kind === 'tag').map((token) => parseTag(token.text));
  const tags: Tags = Object.fromEntries(pairs);
  if (pairs.some(([name, value]) => tags[name] !== value)) return fail({ kind: 'severalGames' });
  if (position) tags.FEN ??= position;

  const found = findStart(all);
  const body = found ? found.tokens.slice(found.start) : all.filter(({ kind }) => kind === 'result');
  const ending = findEnd(body);
  const [list, footer] = [body.slice(0, ending.end), body.slice(ending.end)];
  const claims = [footer.find(({ kind }) => kind === 'result')?.text, tags.Result];
  const isUnplayed = Boolean(tags.Variant || tags.FEN) && all.every(({ kind }) => kind === 'tag' || kind === 'result');
  const skipped = [
    ...linesWithPoints(all.slice(0, found?.start)),
    ...list.flatMap(({ hidden }) => hidden ?? []),
    ...linesWithPoints(footer),
  ];
  return ok({
    tags,
    list,
    numeric: found?.numeric ?? false,
    ending,
    writtenWinner: claims.map((claim) => parseResult(claim ?? '')).find((claim) => claim !== undefined),
    isGame: Boolean(list.some(isTurn) || ending.stray || ending.more || position) || isUnplayed,
    unclear: (found?.unclear ?? ending.unclear)?.text,
    skipped: skipped.slice(0, MOST_QUOTES).map((line) => [...line].slice(0, LONGEST_QUOTE).join('')),
  });
}

/** Takes out a position that has no tag: the whole text, a line, or what follows a label. */
function withoutPosition(text: string): { position?: string; text: string } {
  const hasFields = /\s[wb][\s,;]+(?:\d|[a-z] [a-z] \d)/i;
  const position = [text, ...text.split(/[\n\r]|:\s/)].find((part) => {
    const start = hasFields.test(part) && parseFen(rulesOf('nine'), part.trim());
    return start && (start.ok || start.error !== 'format');
  });
  return position ? { position: position.trim(), text: text.replace(position, '') } : { text };
}

function linesWithPoints(tokens: readonly Token[]): string[] {
  const lines: string[][] = [[]];
  for (const { kind, text, startsLine } of tokens) {
    if (startsLine) lines.push([]);
    if (kind !== 'tag') lines[lines.length - 1].push(text);
  }
  return lines.map((words) => words.join(' ')).filter((line) => /\b[a-g][1-7](?:\b|x)/i.test(line));
}
