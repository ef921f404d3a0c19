import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { answerUci } from '../../src/cli/engine.js';
import { startSession } from '../../src/cli/engine-session.js';
import { makeFen, rulesOf } from '../../src/engine/index.js';
import { notationOf, seeded, setUp, wander } from '../engine/support.js';
import { closedAddress } from './host.js';

let directory: string;
beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'merels-uci-'));
});
afterEach(() => rmSync(directory, { recursive: true }));

async function ask(...commands: string[]) {
  const lines: string[] = [];
  await answerUci(commands, (line) => lines.push(line), directory);
  return lines;
}

async function lastLine(...commands: string[]) {
  return (await ask(...commands)).at(-1);
}

test('uci lists the options, and neither it nor a search builds tables', async () => {
  const lines = await ask('go perft 2', 'go movetime 1', 'uci');
  expect(lines).toContain('option name Level type spin default 9 min 1 max 9');
  expect(lines.at(-1)).toBe('uciok');
  expect(readdirSync(directory)).toEqual([]);
});

test('isready builds the tables of the current rules, and the search uses them', async () => {
  const lines = await ask('setoption name Variant value three', 'isready', 'go depth 1');
  expect(lines).toEqual([
    'readyok',
    expect.stringMatching(/^info depth 1 score mate 5 wdl 1000 0 0 .* pv b2$/),
    'bestmove b2',
  ]);
  expect(existsSync(join(directory, 'tables'))).toBe(true);
});

test('a loss counts moves below zero', async () => {
  const lines = await ask('setoption name Variant value three', 'isready', 'position startpos moves b2', 'go');
  expect(lines[1]).toContain('score mate -4');
});

test('perft follows the variant, flying and the position', async () => {
  const position = 'position fen .B.W......W.WWW.B.WB..W. b 0 0';
  const grounded = 'setoption name Flying value false';
  expect(await lastLine('go perft 0')).toBe('Nodes searched: 1');
  expect(await lastLine('setoption name Variant value lasker', 'go perft 3')).toBe('Nodes searched: 13552');
  expect(await lastLine(grounded, position, 'go perft 4')).toBe('Nodes searched: 4799');
  expect(await lastLine(grounded, 'setoption name Variant value nine', position, 'go perft 4')).toBe(
    'Nodes searched: 260202',
  );
  expect(await lastLine(position, 'ucinewgame', 'go perft 1')).toBe('Nodes searched: 24');
});

test('QuietMoves ends the game sooner, and outlasts the other options', async () => {
  const game = wander(setUp(rulesOf('nine'), 'a7 b4 f6 e3', 'a1 d2 c5 g4'), 40);
  const moves = notationOf(game, game.moves).join(' ');
  const search = [`position fen ${makeFen(game.rules.board, game.positions[0])} moves ${moves}`, 'go depth 1'];
  const options = ['QuietMoves value 20', 'Variant value nine', 'Flying value true'];
  expect(await lastLine(...search)).toMatch(/^bestmove [a-g]/);
  expect(await lastLine(...options.map((option) => `setoption name ${option}`), ...search)).toBe('bestmove (none)');
});

test('case, spacing, blank lines and CRLF make no difference', async () => {
  const lines = await ask('', '\uFEFF  Position\tSTARTPOS  moves D6   f4 \r', '\r', 'GO  perft 1\r');
  expect(lines).toEqual(await ask('position startpos moves d6 f4', 'go perft 1'));
  expect(lines.at(-1)).toBe('Nodes searched: 22');
});

test('the best move is a whole turn, and a finished game has none', async () => {
  const position = 'position fen WW....B.......W..BW...B. w 0 0';
  expect(await lastLine(position, 'go movetime 50')).toMatch(/^bestmove g4-g7x[a-g][1-7]$/);
  expect(await ask(`${position} moves g4-g7xd1`, 'go movetime 50')).toEqual([
    'info depth 0 score mate 0',
    'bestmove (none)',
  ]);
});

test('Level limits the search', async () => {
  expect((await ask('setoption name Level value 1', 'go depth 6')).at(-2)).toMatch(/^info depth 1 score cp -?\d+ /);
  expect((await ask('go depth 6')).at(-2)).toMatch(/^info depth 6 /);
});

test('nothing is read after quit', async () => {
  expect(await ask('stop', 'quit', 'uci')).toEqual([]);
});

test.each([
  ['castle', 'no command "castle"'],
  ['constructor', 'no command'],
  ['setoption Variant six', 'setoption name NAME value VALUE'],
  ['setoption name Hash value 16', 'no option "hash"'],
  ['setoption name Variant value chess', 'one of nine, twelve'],
  ['setoption name QuietMoves value 25', 'one of 20, 30, 50'],
  ['setoption name Flying value maybe', 'true or false'],
  ['setoption name Level value 10', 'from 1 to 9'],
  ['setoption name MultiPV value 0', 'from 1 to 256'],
  ['position', 'startpos|fen'],
  ['position startpos d6', 'startpos|fen'],
  ['position fen WB. w 0 0', '24 points'],
  ['position startpos moves a7 a7', 'Move 2, "a7", is not a legal turn'],
  ['position startpos moves a7 z9', 'Move 2, "z9", is not written like'],
  ['position startpos moves a7 a1 d7 d1 g7', 'Move 5, "g7"'],
  ['go perft', 'perft takes a whole number'],
  ['go movetime -5', 'movetime takes a whole number'],
  ['go ponder', 'but not "ponder"'],
  ['go infinite depth 3', 'takes no limit'],
])('"%s" is refused with its cause and changes nothing', async (command, cause) => {
  const [refusal, ...rest] = await ask('position startpos moves d6', command, 'go perft 1');
  expect(refusal).toMatch(/^info string /);
  expect(refusal).toContain(cause);
  expect(rest.at(-1)).toBe('Nodes searched: 23');
});

test('no jumble of words stops the engine', () => {
  const words = 'position startpos fen moves setoption name value variant six level 3 d6 a1-d1 x w -'.split(' ');
  const lines = fc.array(fc.array(fc.constantFrom(...words)).map((line) => line.join(' ')));
  fc.assert(
    fc.property(lines, (jumble) => {
      const said = [];
      const answer = startSession(directory, (line) => said.push(line));
      for (const line of [...jumble, 'go depth 1 nodes 100']) answer(line, { isAsked: () => false, wait() {} });
      expect(said.at(-1)).toMatch(/^bestmove [a-g]/);
    }),
    seeded(100),
  );
});

test('MultiPV ranks the lines, and an exact value stands beside each', async () => {
  // Two pieces on a line, with the third point free: all but a few replies lose.
  const lines = await ask('position startpos moves d6 a1 f4 g1', 'setoption name MultiPV value 20', 'go depth 2');
  const last = lines.filter((line) => line.startsWith('info depth 2 '));
  expect(last.map((line) => Number(/multipv (\d+)/.exec(line)[1]))).toEqual(last.map((_, index) => index + 1));
  expect(new Set(last.map((line) => / pv (\S+)/.exec(line)[1])).size).toBe(20);
  const scores = last.map((line) => /score (.*) nodes/.exec(line)[1]);
  const order = ['cp 10000 wdl 1000 0 0', 'cp 0 wdl 0 1000 0', 'cp -10000 wdl 0 0 1000'];
  expect(scores).toEqual(order.flatMap((score) => scores.filter((other) => other === score)));
  expect(new Set(scores).size).toBeGreaterThan(1);
  expect(lines.at(-1)).toBe(`bestmove ${/ pv (\S+)/.exec(last[0])[1]}`);
});

test('an estimate has no wdl', async () => {
  expect((await ask('setoption name Variant value twelve', 'go depth 1'))[0]).not.toContain('wdl');
});

/** Sends each command once a line that starts with the word before it has been said. */
async function converse(...script: [string, string][]) {
  const said = [];
  async function* commands() {
    for (const [awaited, command] of script) {
      if (awaited)
        await expect.poll(() => said.some((line) => line.startsWith(awaited)), { timeout: 60_000 }).toBe(true);
      said.push(`> ${command}`);
      yield command;
    }
  }
  await answerUci(commands(), (line) => said.push(line), directory);
  return said.filter((line) => !line.startsWith('info')).map((line) => line.replace(/^bestmove .*/, 'bestmove'));
}

test.each(['go infinite', 'go movetime 3600000'])('stop interrupts "%s", and not the next search', async (go) => {
  const said = await converse(
    ['', go],
    ['info depth 3', 'stop'],
    ['bestmove', 'go infinite'],
    ['', 'isready'],
    ['readyok', 'stop'],
  );
  expect(said).toEqual([
    `> ${go}`,
    '> stop',
    'bestmove',
    '> go infinite',
    '> isready',
    'readyok',
    '> stop',
    'bestmove',
  ]);
});

test('an endless search keeps its move until it is stopped, though the game is over', async () => {
  const said = await converse(
    ['', 'setoption name Variant value three'],
    ['', 'position startpos moves a1 a2 b1 b2 c1'],
    ['', 'go infinite'],
    ['info depth 0', 'stop'],
  );
  expect(said.slice(-2)).toEqual(['> stop', 'bestmove']);
});

test('quit ends an endless search, and lets one with a limit finish', async () => {
  expect(await lastLine('go infinite', 'quit')).toMatch(/^bestmove [a-g]/);
  expect((await ask('go depth 7', 'quit')).at(-2)).toMatch(/^info depth 7 /);
});

test('it ends quietly when its reader goes away', async () => {
  const env = { DATABASE_PATH: join(directory, 'merels.db'), DISCORD_API_URL: await closedAddress() };
  const engine = spawn(process.execPath, [join(process.cwd(), 'dist/cli.js'), 'engine'], { cwd: directory, env });
  engine.stdout.destroy();
  engine.stdin.write('uci\ngo infinite\n');
  const [errors, [code]] = await Promise.all([text(engine.stderr), once(engine, 'close')]);
  expect([errors, code]).toEqual(['', 0]);
});
