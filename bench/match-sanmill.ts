import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { currentPosition, type Game } from '../src/engine/game.js';
import type { Move } from '../src/engine/move.js';
import { legalMoves } from '../src/engine/moves.js';
import { parseNotation } from '../src/engine/notation.js';
import { movesText } from './match-games.js';

const FULL_STRENGTH = { SkillLevel: 30, DeveloperMode: false, DrawOnHumanExperience: false };
/** At 100 it calls the game drawn between a mill on the hundredth ply and its removal, where the rules play on. */
const MOVE_COUNT = { NMoveRule: 101, EndgameNMoveRule: 101 };

export interface Sanmill {
  move(game: Game): Promise<Move>;
  quit(): void;
}

/** Starts a Sanmill binary whose `MoveTime` option counts milliseconds. */
export async function startSanmill(path: string, ms: number): Promise<Sanmill> {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  await once(child, 'spawn');

  async function ask(commands: string, answer: RegExp): Promise<string> {
    child.stdin.write(`${commands}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const match = answer.exec(line.value);
      if (match) return match[1];
    }
    throw new Error(`${path} ended without answering: ${commands}`);
  }

  const options = Object.entries({ ...FULL_STRENGTH, ...MOVE_COUNT, MoveTime: ms });
  await ask(
    `${options.map(([name, value]) => `setoption name ${name} value ${value}\n`).join('')}isready`,
    /(readyok)/,
  );
  const longest = await ask('uci', /name MoveTime .* max (\d+)/);
  if (Number(longest) <= 60) {
    child.kill();
    throw new Error(`${path} counts MoveTime in seconds, and the match needs milliseconds.`);
  }

  // To Sanmill a removal is a move of its own, and it gets the full time for it again.
  const think = (moves: string): Promise<string> =>
    ask(`position startpos moves ${moves.replaceAll('x', ' x')}\ngo`, /bestmove (\S+)/);
  return {
    async move(game: Game): Promise<Move> {
      const history = movesText(game);
      const step = await think(history);
      const move = parseNotation(game.rules.board, step);
      const closesMill = move !== undefined && !legalMoves(game.rules, currentPosition(game)).includes(move);
      const text = closesMill ? step + (await think(`${history} ${step}`)) : step;
      const turn = parseNotation(game.rules.board, text);
      if (turn === undefined) throw new Error(`Sanmill answered "${text}" after ${history}`);
      return turn;
    },
    quit: () => child.stdin.end('quit\n'),
  };
}
