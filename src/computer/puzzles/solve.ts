import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import { opposite, type Position } from '../../engine/position.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Rules } from '../../engine/variant.js';
import { isLoss, type Tables, UNKNOWN } from '../tables/probe.js';
import { makePuzzle, type Puzzle } from './catalogue.js';
import { cannotLose, forcedWin, type Means } from './prover.js';
import { puzzleThemeOf } from './theme.js';

export type Flaw = 'noProvenWin' | 'otherMoveMayWin' | 'noTheme';

const NODES = 300_000;

/** Works a puzzle out from its position alone, with every claim proven. Mining and checking both go through here. */
export function solve(rules: Rules, start: Position, tables: Tables): Result<Puzzle, Flaw> {
  const means = { tables, nodes: NODES };
  const game = makeGame(rules, start);
  const solved = playedOut(game, means);
  if (!solved) return fail('noProvenWin');
  if (!isOnlyWin(game, solved.moves[0], means)) return fail('otherMoveMayWin');
  const theme = puzzleThemeOf(solved);
  return theme ? ok(makePuzzle(rules, start, solved.moves, theme)) : fail('noTheme');
}

/** Whether every other move is proven not to win, however long the game goes on. */
export function isOnlyWin(game: Game, solution: Move, means: Means): boolean {
  const position = currentPosition(game);
  return legalMoves(game.rules, position).every((move) => {
    if (move === solution) return true;
    const tried = withMove(game, move);
    const result = means.tables?.probe(currentPosition(tried)) ?? UNKNOWN;
    if (result !== UNKNOWN) return !isLoss(result);
    const outcome = outcomeOf(tried);
    return outcome ? outcome.winner === null : cannotLose(tried, opposite(position.turn), means);
  });
}

/** The game after the quickest win against the most stubborn defence. */
function playedOut(start: Game, means: Means): Game | undefined {
  const solver = currentPosition(start).turn;
  let game = start;
  while (!outcomeOf(game)) {
    const win = forcedWin(game, solver, means);
    if (!win?.exact) return undefined;
    game = withMove(game, win.move);
  }
  return outcomeOf(game)?.winner === solver ? game : undefined;
}
