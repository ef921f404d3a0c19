import { tidyMoveText } from './input.js';
import type { Color } from './position.js';
import { BLACK, WHITE } from './position.js';

/** A colour, `null` for a draw, or `undefined` when the record does not say. */
export type Winner = Color | null | undefined;

export type TokenKind =
  | 'tag'
  /** `12.` or `12...` */
  | 'number'
  /** A move in coordinates, or a slip such as `dd6` that was surely meant as one. */
  | 'move'
  /** A move in PlayOK's numbered points, or a move number without its dot. */
  | 'digits'
  | 'result'
  /** A bracket that has no partner. */
  | 'bracket'
  | 'prose';

export interface Token {
  readonly kind: TokenKind;
  /** As written, cut short if it is long. */
  readonly text: string;
  readonly startsLine: boolean;
}

const LONGEST_WORD = 40;
const POINT = String.raw`[a-gасе]\d`;
const JOINER = String.raw`(?:[ \t]{0,3}(?:[\p{Pd}−>→]{1,3}|to)|\s{0,3}(?:[xх×]|takes))\s{0,3}`;

// No alternative may look past the place where it could begin again, which keeps the scan linear.
const LEXEME = new RegExp(
  [
    String.raw`(?<newline>[\n\r\u0085\u2028\u2029])`,
    String.raw`(?<tag>\[ ?[a-z][\w+#=:-]*\s+"(?:[^"\\]|\\.)*" ?\]|\[[a-z]{3,}\s[^\[\]\n\r]*\])`,
    String.raw`(?<comment>\{[^}]*\}?|\[%[^\[\]]*\]|\$\d+|\*\*+)`,
    '(?<remark>[;#%]|//)',
    '(?<bracket>[()}])',
    String.raw`(?<number>\d{1,4}(?!\.\d{1,2}\.\d)(?: ?[.…]+|:(?!\d)))`,
    String.raw`${POINT}(?:${JOINER}${POINT}){1,2}(?![\p{L}\p{N}\p{Pd}])`,
    String.raw`(?<=^|\s)(?:1 \p{Pd} 0|0 \p{Pd} 1|(?:1/2|½) \p{Pd} (?:1/2|½))(?!\d)`,
    String.raw`[^\s\p{C},;|$(){}\[\]"“”\x60]+`,
  ].join('|'),
  'giu',
);

/** The main line of a record and whatever stands around it, without comments and variations. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  const variations: number[] = [];
  const lexemes = new RegExp(LEXEME);
  const remarkLength = remarkMeasure(text);
  let startsLine = true;
  for (let match = lexemes.exec(text); match; match = lexemes.exec(text)) {
    const [word] = match;
    const { newline, tag, comment, remark, bracket, number } = match.groups ?? {};
    let kind: TokenKind | undefined;
    if (newline) startsLine = true;
    else if (remark) lexemes.lastIndex += remarkLength(lexemes.lastIndex);
    else if (tag) kind = 'tag';
    else if (number) kind = 'number';
    else if (comment) kind = word[0] === '{' && !word.endsWith('}') ? 'bracket' : undefined;
    else if (word === ')' && variations.length > 0) tokens.length = variations.pop() as number;
    else if (word === ')' && /\d/.test(text[match.index - 1]) && tokens.at(-1)?.kind === 'digits') {
      tokens.push({ ...(tokens.pop() as Token), kind: 'number' });
    } else kind = bracket ? 'bracket' : kindOfWord(word.slice(0, LONGEST_WORD));
    if (word === '(') variations.push(tokens.length);
    if (!kind) continue;
    tokens.push({ kind, text: tag ?? word.slice(0, LONGEST_WORD), startsLine });
    startsLine = false;
  }
  return tokens;
}

/**
 * How far a comment that opens with `;`, `#`, `%` or `//` reaches. The same marks also separate moves,
 * and a paste may have lost its line ends, so it never hides what could be the rest of the game.
 */
function remarkMeasure(text: string): (start: number) => number {
  const wordsAhead = /[^;#%/\n\r{([]*?\p{L}{3}/uy;
  const end = /[\n\r]/.test(text.trim()) ? /[\n\r]|$/g : /\b(?:\d+\.|[a-g][1-7]|[01]-[01]|1\/2)|\[|$/gi;
  let separates = false;
  return (start) => {
    wordsAhead.lastIndex = start;
    const hasWords = wordsAhead.test(text);
    const beforeMove = /^\s?[a-g][1-7]/i.test(text.slice(start, start + 3));
    if (!hasWords || (separates && beforeMove)) {
      separates ||= beforeMove;
      return 0;
    }
    end.lastIndex = start;
    return (end.exec(text)?.index ?? text.length) - start;
  };
}

/** A move without the marks that annotators and Markdown put around it. */
export function bareMove(word: string): string {
  return tidyMoveText(word.replace(/^[*_]+|[*_+#=!?]+$/g, ''));
}

function kindOfWord(word: string): TokenKind | undefined {
  if (word === '*' || parseResult(word) !== undefined) return 'result';
  if (!/[\p{L}\p{N}]/u.test(word)) return undefined;
  if (/:$|\d[./:]\d/.test(word)) return 'prose';
  const move = bareMove(word);
  if (/^x?\d\d?(?:[-x]\d\d?){0,2}$|^\d{3,4}$/.test(move)) return 'digits';
  return /^(?=.*[a-z])(?=.*\d)(?!.*(?:[a-z]{3}|\d{3}))[a-z\d-]+$/.test(move) ? 'move' : 'prose';
}

export function parseResult(result: string): Winner {
  const score = result.replace(/[\s.*]/g, '').replace(/[\p{Pd}−:]/gu, '-');
  if (score === '1-0') return WHITE;
  if (score === '0-1') return BLACK;
  return /^(?:1\/2|½|05)-(?:1\/2|½|05)$/.test(score) ? null : undefined;
}

/** Where the moves begin, below any title and tags, and whether they are PlayOK's numbers. */
export function findMoves(tokens: readonly Token[]): { start: number; numeric: boolean } | undefined {
  const is = (index: number, kind: TokenKind): boolean => tokens[index]?.kind === kind;
  const first = (test: (index: number) => boolean): number | undefined => {
    const index = tokens.findIndex((_, at) => test(at));
    return index < 0 ? undefined : index;
  };
  const opensList = (index: number): boolean =>
    index === 0 || tokens[index].startsLine || is(index - 1, 'tag') || tokens[index - 1].text.endsWith(':');

  // Two moves in a row on one line, or one under the other, are past any title.
  const pair = first((at) => is(at, 'move') && is(at + 1, 'move') && (opensList(at) || !tokens[at + 1].startsLine));
  const numbered = first(
    (at) => isFirstNumber(tokens[at]) && (is(at + 1, 'move') || (is(at + 2, 'move') && !tokens[at + 2].startsLine)),
  );
  if (numbered !== undefined && numbered < (pair ?? tokens.length)) return { start: numbered, numeric: false };
  const numberedDigits = first((at) => isFirstNumber(tokens[at]) && is(at + 1, 'digits'));
  if (numberedDigits !== undefined && pair === undefined) return { start: numberedDigits, numeric: true };

  // A point that a title mentions ("Room A1") must not pass for the first move.
  let start = first((at) => is(at, 'move') && (at === pair || opensList(at))) ?? first((at) => is(at, 'move'));
  if (start === undefined) {
    start = first((at) => is(at, 'digits') && is(at + 1, 'digits') && opensList(at));
    return start === undefined ? undefined : { start, numeric: true };
  }
  for (let at = start; !opensList(at); at--) {
    if (is(at - 1, 'move') || (is(at - 1, 'number') && at === start && opensList(at - 1))) start = at - 1;
  }
  return { start, numeric: false };
}

export function isFirstNumber({ kind, text }: Token): boolean {
  return kind === 'number' && Number.parseInt(text, 10) === 1;
}
