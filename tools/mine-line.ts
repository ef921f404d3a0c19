import { bestOf, DRAWN, type Values, WON } from '../src/computer/values.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../src/engine/game.js';
import { type Move, takes } from '../src/engine/move.js';
import { legalMoves, positionAfter } from '../src/engine/moves.js';
import { type Position, samePosition } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';
import type { PuzzleLine } from '../src/model/puzzle.js';
import { isFoundByComputer } from './mine-games.js';
import { bestMoves, leadOf, MOST_PLIES, pliesToWin, type Reason, reasonFor, scoreOfMove } from './mine-tactics.js';
import { themesOf } from './mine-themes.js';

const FEWEST_CHOICES = 4;
const MOST_ASKED_TO_HOLD = 3;

type Found = Pick<PuzzleLine, 'line' | 'asked' | 'winIn'>;

/** The value of the position, and the moves that keep it. */
export function soundMoves(values: Values, position: Position): ReturnType<typeof bestOf> {
  const known = values.valuesOfMoves(position);
  if (!known) throw new Error('The solution is damaged: run merels solve.');
  return bestOf(known);
}

/** The puzzle that begins here, if one move alone wins or holds, and looking ahead shows why. */
export function lineFrom(rules: Rules, start: Position, values: Values): PuzzleLine | undefined {
  const { value, moves } = soundMoves(values, start);
  if (moves.length !== 1 || legalMoves(rules, start).length < FEWEST_CHOICES) return undefined;
  const reason = isFoundByComputer(makeGame(rules, start), moves[0]) && reasonFor(rules, start, moves[0]);
  if (!reason) return undefined;
  const opened = makeGame(rules, start, moves);
  const found = value === WON ? winningLine(opened, reason, values) : holdingLine(opened, values);
  if (!found) return undefined;
  const goal = value === WON ? 'win' : 'draw';
  return { ...found, goal, themes: themesOf(makeGame(rules, start, found.line), goal) };
}

/**
 * Goes on until the game is won, or the pieces that the first move promised are taken for good. Moves are asked for as
 * long as each is the only one that wins. The rest is there to be shown.
 */
function winningLine(opened: Game, { plies, score }: Reason, values: Values): Found | undefined {
  const { rules } = opened;
  if (score <= leadOf(opened.positions[0]) || outcomeOf(opened)) return undefined;
  let [game, asked] = [opened, 1];
  while (!outcomeOf(game) && !hasGained(game, score)) {
    const played = game.moves.length;
    if (played + 2 >= MOST_PLIES) return undefined;
    const ahead = Math.max(3, plies - played);
    game = withMove(game, bestDefence(rules, currentPosition(game), ahead));
    const position = currentPosition(game);
    const { moves } = soundMoves(values, position);
    if (moves.length === 1 && !reasonFor(rules, position, moves[0])) return undefined;
    if (moves.length === 1 && played === 2 * asked - 1) asked++;
    game = withMove(game, bestMoves(rules, position, moves, ahead - 1)[0]);
  }
  if (repeats(game)) return undefined;
  const isForced = pliesToWin(score) === game.moves.length;
  return { line: game.moves, asked, winIn: isForced ? (game.moves.length + 1) / 2 : null };
}

/** Where nothing helps, it still stops as many mills as it can, as a person would. */
function bestDefence(rules: Rules, position: Position, plies: number): Move {
  const millsLeft = (move: Move): number =>
    legalMoves(rules, positionAfter(rules, position, move)).filter(takes).length;
  return bestMoves(rules, position, legalMoves(rules, position), plies).toSorted(
    (a, b) => millsLeft(a) - millsLeft(b),
  )[0];
}

/** Whether the solver has just taken a piece, and has this lead whatever the reply. */
function hasGained({ rules, moves, positions }: Game, lead: number): boolean {
  const last = moves.length - 1;
  return takes(moves[last]) && scoreOfMove(rules, positions[last], moves[last], 2) >= lead;
}

/** Goes on while the attacker has a sound move that again leaves one answer. */
function holdingLine(opened: Game, values: Values): Found {
  let game = opened;
  for (let asked = 1; ; asked++) {
    const next = asked < MOST_ASKED_TO_HOLD ? pressedAgain(game, values) : undefined;
    if (!next) return { line: game.moves, asked, winIn: null };
    game = next;
  }
}

function pressedAgain(game: Game, values: Values): Game | undefined {
  const { rules } = game;
  const before = currentPosition(game);
  for (const attack of bestMoves(rules, before, soundMoves(values, before).moves, 3)) {
    const pressed = withMove(game, attack);
    const answer = onlyHold(rules, currentPosition(pressed), values);
    const next = answer === undefined ? undefined : withMove(pressed, answer);
    if (next && !repeats(next)) return next;
  }
  return undefined;
}

function onlyHold(rules: Rules, position: Position, values: Values): Move | undefined {
  const { value, moves } = soundMoves(values, position);
  const isChoice = value === DRAWN && moves.length === 1 && legalMoves(rules, position).length > 1;
  return isChoice && reasonFor(rules, position, moves[0]) ? moves[0] : undefined;
}

function repeats({ positions }: Game): boolean {
  return positions.some((position, ply) => positions.findIndex((other) => samePosition(other, position)) < ply);
}
