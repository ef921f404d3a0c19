import { type Game, gameAt, moveNumberOf } from './game.js';
import { makeNotation } from './notation.js';
import { WHITE } from './position.js';
import type { Aside, MoveReader } from './recordMoves.js';
import { resolveDigits } from './recordTitle.js';
import type { Token } from './recordTokens.js';
import { MAX_VARIATION_PLIES, MAX_VARIATIONS, type Path, pathOf, type Variation, withPath } from './variations.js';

/** A move, with its number where it is White's or something has come between it and White's. */
export function numberedMove(game: Game, ply: number, notation: string, isResumed: boolean): string {
  const isWhites = (game.positions[0].turn + ply) % 2 === WHITE;
  return isWhites || isResumed ? `${moveNumberOf(game, ply)}${isWhites ? '.' : '...'} ${notation}` : notation;
}

/** Each move of the main line as PGN writes it, followed by its alternatives in brackets. */
export function writeMoves(game: Game, variations: readonly Variation[]): string[] {
  const paths = variations.map((variation) => pathOf({ moves: game.moves, variations }, variation));

  function write(line: Path, from: number, others: readonly Path[]): string[] {
    const words: string[] = [];
    let [alongside, isResumed] = [others, true];
    for (let ply = from; ply < line.length; ply++) {
      // PGN has no way to go on from the end of a game, but to give its last move again as an alternative.
      const leaving = alongside.filter((other) => other[ply] !== line[ply] || ply === line.length - 1);
      alongside = alongside.filter((other) => !leaving.includes(other));
      const brackets = [...new Set(leaving.map((other) => other[ply]))].map((move) => {
        const [first, ...rest] = leaving.filter((other) => other[ply] === move);
        return `(${write(first, ply, rest).join(' ')})`;
      });
      words.push(
        [numberedMove(game, ply, makeNotation(game.rules.board, line[ply]), isResumed), ...brackets].join(' '),
      );
      isResumed = brackets.length > 0;
    }
    return words;
  }

  return write(game.moves, 0, paths);
}

export interface ReadVariations {
  readonly variations: readonly Variation[];
  /** The beginning of each that was left out, or cut short. */
  readonly dropped: readonly string[];
}

const WORDS_QUOTED = 6;

/** Reads what stood in round brackets, after `main` has read the game. A fault there never refuses the record. */
export function readVariations(game: Game, main: MoveReader): ReadVariations {
  let variations: readonly Variation[] = [];
  const dropped: string[] = [];
  let [linesLeft, pliesLeft] = [MAX_VARIATIONS, MAX_VARIATION_PLIES + MAX_VARIATIONS];

  /** Says whether all of it was kept. */
  function keep(parent: MoveReader, aside: Aside, line: readonly Token[]): boolean {
    if (linesLeft-- <= 0 || pliesLeft <= 0) return false;
    const ply = parent.plyNumbered(line[0], aside.ply) ?? aside.ply - 1;
    if (ply < 0 || ply > (parent.drawnAt ?? parent.game.moves.length)) return false;
    const reader = parent.branchAt(ply);
    const isWhole = reader.readLine(line, pliesLeft);
    pliesLeft -= reader.game.moves.length - ply;
    const { moves } = gameAt(reader.game, reader.drawnAt ?? reader.game.moves.length);
    const added = withPath({ moves: game.moves, variations }, moves);
    variations = added ?? variations;
    readAsides(reader);
    return isWhole && reader.drawnAt === undefined && added !== undefined;
  }

  function readAsides(reader: MoveReader): void {
    for (const aside of reader.asides) {
      const tokens = aside.tokens.map((token, at) => resolveDigits(token, aside.tokens[at - 1], reader.numeric));
      const line = lineIn(tokens);
      if (!line.some(isMove)) continue;
      const isKept = keep(reader, aside, line) && !tokens.slice(line.length).some(isMove);
      if (!isKept)
        dropped.push(
          tokens
            .slice(0, WORDS_QUOTED)
            .map(({ text }) => text)
            .join(' '),
        );
    }
  }

  if (game.moves.length > 0) readAsides(main);
  return { variations, dropped };
}

function isMove({ kind }: Token): boolean {
  return kind === 'move';
}

/** The moves that it begins with. Without a move number they may be the subject of a remark: "(g7 is threatened)". */
function lineIn(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findIndex(({ kind }) => kind !== 'move' && kind !== 'number');
  if (end < 0) return tokens;
  return tokens[0].kind === 'number' || tokens[end].kind === 'result' ? tokens.slice(0, end) : [];
}
