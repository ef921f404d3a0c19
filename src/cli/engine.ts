import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { TOP_LEVEL, think } from '../computer/levels.js';
import { provenPlies, type SearchResult } from '../computer/search.js';
import { loadTables, tablesName } from '../computer/tables/cache.js';
import type { Tables } from '../computer/tables/probe.js';
import { currentPosition, type Game, makeGame, outcomeOf } from '../engine/game.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import { makeNotation } from '../engine/notation.js';
import { perft } from '../engine/perft.js';
import {
  isVariant,
  parseQuietMoves,
  QUIET_MOVES,
  type Rules,
  rulesOf,
  USUAL_QUIET_MOVES,
  VARIANTS,
} from '../engine/variant.js';
import { parseGo, parsePosition, parseWhole } from './engine-input.js';

const DEFAULT_MS = 1000;
/** Kept back from `movetime` for writing the answer. */
const SPARE_MS = 2;
const WARM_UP_MS = 300;

interface Session {
  readonly cacheDirectory: string;
  readonly say: (line: string) => void;
  game: Game;
  level: number;
  loaded?: { readonly rules: Rules; readonly tables: Tables | undefined };
}

/** Carries out a command, or changes nothing and returns what is wrong with it. */
type Command = (session: Session, words: readonly string[]) => string | undefined;

function identify({ say }: Session): undefined {
  say('id name Merels');
  say('id author the Merels contributors');
  say(`option name Variant type combo default nine ${VARIANTS.map((variant) => `var ${variant}`).join(' ')}`);
  say('option name Flying type check default true');
  const counts = QUIET_MOVES.map((moves) => `var ${moves}`).join(' ');
  say(`option name QuietMoves type combo default ${USUAL_QUIET_MOVES} ${counts}`);
  say(`option name Level type spin default ${TOP_LEVEL} min 1 max ${TOP_LEVEL}`);
  say('uciok');
}

function getReady(session: Session): undefined {
  const { rules } = session.game;
  if (session.loaded?.rules !== rules) {
    const tables = loadTables(rules, session.cacheDirectory);
    session.loaded = { rules, tables };
    // Loads the weights and warms the compiler, so that the first move does not spend its time on that.
    think(makeGame(rules), TOP_LEVEL, { ms: WARM_UP_MS, seed: 0, tables });
  }
  session.say('readyok');
}

function startGame(session: Session, rules: Rules): undefined {
  session.game = makeGame(rules);
}

function setOption(session: Session, words: readonly string[]): string | undefined {
  const [, name, value] = /^name (.+?) value (.+)$/.exec(words.join(' ')) ?? [];
  if (name === undefined) return 'Write: setoption name NAME value VALUE.';
  const { variant, flying, quietMoves } = session.game.rules;
  if (name === 'variant') {
    if (!isVariant(value)) return `Variant is one of ${VARIANTS.join(', ')}.`;
    return startGame(session, rulesOf(value, undefined, quietMoves));
  }
  if (name === 'flying') {
    if (value !== 'true' && value !== 'false') return 'Flying is true or false.';
    return startGame(session, rulesOf(variant, value === 'true', quietMoves));
  }
  if (name === 'quietmoves') {
    const count = parseQuietMoves(value);
    if (!count) return `QuietMoves is one of ${QUIET_MOVES.join(', ')}.`;
    return startGame(session, rulesOf(variant, flying, count));
  }
  if (name !== 'level') return `There is no option "${name}". The options are Variant, Flying, QuietMoves and Level.`;
  const level = parseWhole('Level', value, 1, TOP_LEVEL);
  if (!level.ok) return level.error;
  session.level = level.value;
  return undefined;
}

function setPosition(session: Session, words: readonly string[]): string | undefined {
  const game = parsePosition(session.game.rules, words);
  if (!game.ok) return game.error;
  session.game = game.value;
  return undefined;
}

function countLines({ game, say }: Session, depth: number): undefined {
  const { rules } = game;
  const position = currentPosition(game);
  let total = depth === 0 ? 1 : 0;
  for (const move of depth === 0 ? [] : legalMoves(rules, position)) {
    const lines = perft(rules, positionAfter(rules, position, move), depth - 1);
    say(`${makeNotation(rules.board, move)}: ${lines}`);
    total += lines;
  }
  say(`Nodes searched: ${total}`);
}

function infoLine({ board }: Rules, { depth, score, nodes, line }: SearchResult, ms: number): string {
  const plies = provenPlies(score);
  const worth = plies === undefined ? `cp ${score}` : `mate ${Math.ceil(plies / 2)}`;
  const moves = line.map((move) => makeNotation(board, move)).join(' ');
  return `info depth ${depth} score ${worth} nodes ${nodes} time ${Math.round(ms)} pv ${moves}`;
}

function go(session: Session, words: readonly string[]): string | undefined {
  const started = performance.now();
  const request = parseGo(words);
  if (!request.ok) return request.error;
  const { perft: perftDepth, movetime, depth, nodes } = request.value;
  if (perftDepth !== undefined) return countLines(session, perftDepth);

  const { game, level, loaded, say } = session;
  const { rules } = game;
  const outcome = outcomeOf(game);
  if (outcome) {
    say(`info depth 0 score ${outcome.winner === null ? 'cp' : 'mate'} 0`);
    say('bestmove (none)');
    return undefined;
  }
  const ms = (movetime ?? (depth === undefined && nodes === undefined ? DEFAULT_MS : Infinity)) - SPARE_MS;
  // Only `isready` loads tables: here they would cost the move its time.
  const tables = loaded && tablesName(loaded.rules) === tablesName(rules) ? loaded.tables : undefined;
  const onDepth = (result: SearchResult): void => say(infoLine(rules, result, performance.now() - started));
  const { move } = think(game, level, { ms, seed: randomInt(2 ** 31), tables, onDepth }, { depth, nodes });
  say(`bestmove ${makeNotation(rules.board, move)}`);
  return undefined;
}

const COMMANDS = new Map<string, Command>([
  ['uci', identify],
  ['isready', getReady],
  ['ucinewgame', (session) => startGame(session, session.game.rules)],
  ['setoption', setOption],
  ['position', setPosition],
  ['go', go],
  // A search has always ended by the time that the next line is read.
  ['stop', () => undefined],
]);

/** Answers UCI commands, one after another, until `quit` or the end of the input. */
export async function answerUci(
  lines: AsyncIterable<string> | Iterable<string>,
  say: (line: string) => void,
  cacheDirectory: string,
): Promise<void> {
  const session: Session = { cacheDirectory, say, game: makeGame(rulesOf('nine')), level: TOP_LEVEL };
  for await (const line of lines) {
    const [name, ...words] = line.trim().toLowerCase().split(/\s+/);
    if (name === 'quit') return;
    if (name === '') continue;
    const command = COMMANDS.get(name);
    const known = [...COMMANDS.keys(), 'quit'].join(', ');
    const problem = command ? command(session, words) : `There is no command "${name}". The commands are ${known}.`;
    if (problem) say(`info string ${problem}`);
  }
}

export async function runEngine(cacheDirectory: string): Promise<void> {
  await answerUci(createInterface({ input: process.stdin }), console.log, cacheDirectory);
  process.stdin.destroy();
}
