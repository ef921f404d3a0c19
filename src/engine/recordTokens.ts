import { asciiDigits } from './digits.js';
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
  readonly afterBlankLine: boolean;
  /** A dash, an arrow, an emoji or the like stands before it. */
  readonly afterMark: boolean;
  /** It ends a comment that has lost its line end, and so may be a part of that comment. */
  readonly endsComment: boolean;
  /** The `;` comment after it, if that begins like a move: the mark may have been meant to separate moves. */
  readonly hidden?: string;
  /** What stands in each pair of round brackets after it: a variation, or a remark. */
  asides?: Token[][];
}

const LONGEST_WORD = 40;
const POINT = String.raw`[a-gасе]\d`;
const JOINER = String.raw`(?:[ \t]{0,3}(?:[\p{Pd}−>→]{1,3}|to)|\s{0,3}(?:[xх×]|takes))\s{0,3}`;

const TURN = `${POINT}(?:${JOINER}${POINT}){0,3}`;
/** What follows a move with no space between, where a line end was lost or a slash stands for one. */
const GLUED = String.raw`/|\d{1,4}[.)]|1-0|0-1|1/2|½|←`;
const NO_GAP = { startsLine: false, afterBlankLine: false, afterMark: false, endsComment: false };

// No alternative may look past the place where it could begin again, which keeps the scan linear.
const LEXEME = new RegExp(
  [
    String.raw`(?<newline>\r\n|[\n\r\u0085\u2028\u2029])`,
    String.raw`(?<tag>\[ ?[a-z][\w+#=:-]*\s+"(?:[^"\\]|\\.)*" ?\]|\[[a-z]{3,}\s[^\[\]\n\r]*\])`,
    String.raw`(?<comment>\{[^}]*\}?|\[%[^\[\]]*\]|\$\d+|\*\*+|:-?\((?!\S)|/(?=\d{1,4}\.|${POINT}))`,
    '(?<remark>[;#%←⬅]|//|<-+)',
    '(?<bracket>[()}])',
    String.raw`(?<number>\d{1,4}(?!\.\d{1,2}\.\d)(?: ?[.…]+|:(?!\d)))`,
    String.raw`(?<!/)${POINT}/${POINT}(?:x${POINT})?(?![\p{L}\p{N}\p{Pd}/])`,
    String.raw`${TURN}[!?]{0,2}(?=${GLUED})|\d\d?(?:[-x]\d\d?){0,3}(?=/\d{1,4}\.)`,
    String.raw`${POINT}(?:${JOINER}${POINT}){1,3}(?![\p{L}\p{N}\p{Pd}])`,
    String.raw`(?<=^|\s)(?:1 \p{Pd} 0|0 \p{Pd} 1|(?:1/2|½) \p{Pd} (?:1/2|½))(?!\d)`,
    String.raw`[^\s\p{C},;|$(){}\[\]"“”\x60]+`,
  ].join('|'),
  'giu',
);

/** The main line of a record and whatever stands around it, without comments. Variations hang on their moves. */
export function tokensOf(written: string): Token[] {
  const text = narrowed(written);
  const tokens: Token[] = [];
  const variations: number[] = [];
  const lexemes = new RegExp(LEXEME);
  const isOneLine = !/[\n\r]/.test(text.trim());
  const remarkLength = remarkMeasure(text, isOneLine);
  let gap = { ...NO_GAP, startsLine: true };
  let isLineEmpty = true;

  function skipRemark(mark: string): void {
    const last = gap.startsLine ? undefined : tokens.at(-1);
    // Within a sentence, as in "Game #3", the mark is only punctuation.
    if (last?.kind === 'prose') return;
    const start = lexemes.lastIndex;
    lexemes.lastIndex += remarkLength(start);
    const remark = text.slice(start, lexemes.lastIndex).trim();
    gap.endsComment = isOneLine && remark !== '';
    gap.afterMark = true;
    if (last && mark === ';' && /^(?:\d+\.+ ?)?[a-g][1-7]/i.test(remark)) {
      tokens[tokens.length - 1] = { ...last, hidden: remark };
    }
  }

  for (let match = lexemes.exec(text); match; match = lexemes.exec(text)) {
    const [word] = match;
    const { newline, tag, comment, remark, bracket, number } = match.groups ?? {};
    let kind: TokenKind | undefined;
    if (newline) gap = { ...NO_GAP, startsLine: true, afterBlankLine: gap.afterBlankLine || isLineEmpty };
    else if (remark) skipRemark(remark);
    else if (tag) kind = 'tag';
    else if (number) kind = 'number';
    else if (comment) kind = word[0] === '{' && !word.endsWith('}') ? 'bracket' : undefined;
    else if (word === ')' && variations.length > 0) {
      const opened = variations.pop() as number;
      if (tokens[opened].startsLine) gap = { ...gap, startsLine: true, afterBlankLine: tokens[opened].afterBlankLine };
      const aside = tokens.splice(opened).slice(1);
      const before = tokens.at(-1);
      if (before) {
        before.asides ??= [];
        before.asides.push(aside);
      }
    } else if (word === ')' && /\d/.test(text[match.index - 1]) && tokens.at(-1)?.kind === 'digits') {
      tokens.push({ ...(tokens.pop() as Token), kind: 'number' });
    } else {
      kind = bracket ? 'bracket' : kindOfWord(word.slice(0, LONGEST_WORD));
      gap.afterMark ||= !kind;
    }
    isLineEmpty = Boolean(newline);
    if (word === '(') variations.push(tokens.length);
    if (!kind) continue;
    tokens.push({
      kind,
      text: tag ? written.slice(match.index, lexemes.lastIndex) : word.slice(0, LONGEST_WORD),
      ...gap,
    });
    gap = { ...NO_GAP };
  }
  return tokens;
}

/** Full-width forms and foreign digits as ASCII. The length stays, and so do the marks that delimit a tag. */
function narrowed(text: string): string {
  return text.replace(/(?![＂［＼］0-9\u{10000}-\u{10ffff}])[！-～\p{Nd}]/gu, (wide) =>
    asciiDigits(wide.normalize('NFKC')),
  );
}

/**
 * How far a comment that opens with `;`, `#`, `%`, `//` or `←` reaches. The same marks also separate moves,
 * and a paste may have lost its line ends, so it never hides what could be the rest of the game.
 */
function remarkMeasure(text: string, isOneLine: boolean): (start: number) => number {
  const wordsAhead = /[^;#%/←⬅<\n\r{([]*?\p{L}{3}/uy;
  const end = isOneLine ? /\b(?:\d+\.|[a-g][1-7]|[01]-[01]|1\/2)|\[|$/gi : /[\n\r]|$/g;
  let separates = false;
  return (start) => {
    wordsAhead.lastIndex = start;
    const hasWords = wordsAhead.test(text);
    const beforeMove = /^\s?(?:\d+\. ?)?[a-g][1-7]/i.test(text.slice(start, start + 9));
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
  if (/^x?\d\d?(?:[-x]\d\d?){0,3}$|^\d{3,4}$/.test(move)) return 'digits';
  return /^(?=.*[a-z])(?=.*\d)(?!.*(?:[a-z]{3}|\d{3}))[a-z\d-]+$/.test(move) ? 'move' : 'prose';
}

export function parseResult(result: string): Winner {
  const score = result.replace(/[\s.*]/g, '').replace(/[\p{Pd}−:]/gu, '-');
  if (score === '1-0') return WHITE;
  if (score === '0-1') return BLACK;
  return /^(?:1\/2|½|05)-(?:1\/2|½|05)$/.test(score) ? null : undefined;
}

export function isFirstNumber({ kind, text }: Token): boolean {
  return kind === 'number' && Number.parseInt(text, 10) === 1;
}

/** A move, other than a removal that is written as a word of its own. */
export function isTurn({ kind, text }: Token): boolean {
  return kind === 'move' && !/^x/i.test(text);
}
