import { randomInt } from 'node:crypto';
import { PERFECT_LEVEL, TOP_LEVEL, think } from '../computer/levels.js';
import { provenPlies, type ScoredLine, type SearchResult } from '../computer/search.js';
import { loadTables, tablesName } from '../computer/tables/cache.js';
import type { Tables } from '../computer/tables/probe.js';
import { DRAWN, LOST, WON } from '../computer/values.js';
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
import { type GoRequest, parseGo, parsePosition, parseWhole, wordsOf } from './engine-input.js';

const DEFAULT_MS = 1000;
/** Kept back from `movetime` for writing the answer. */
const SPARE_MS = 2;
const WARM_UP_MS = 300;
const MOST_LINES = 256;
/** Stands for a win that is exact but has no known length. It is far above any estimate. */
const WON_CP = 10_000;

export interface Stop {
  isAsked(): boolean;
  /** Blocks until it is asked. */
  wait(): void;
}

interface Session {
  readonly cacheDirectory: string;
  readonly say: (line: string) => void;
  game: Game;
  level: number;
  lines: number;
  loaded?: { readonly rules: Rules; readonly tables: Tables | undefined };
}

/** Carries out a command, or changes nothing and returns what is wrong with it. */
type Command = (session: Session, words: readonly string[], stop: Stop) => string | undefined;

function identify({ say }: Session): undefined {
  say('id name Merels');
  say('id author the Merels contributors');
  say(`option name Variant type combo default nine ${VARIANTS.map((variant) => `var ${variant}`).join(' ')}`);
  say('option name Flying type check default true');
  const counts = QUIET_MOVES.map((moves) => `var ${moves}`).join(' ');
  say(`option name QuietMoves type combo default ${USUAL_QUIET_MOVES} ${counts}`);
  say(`option name Level type spin default ${PERFECT_LEVEL} min 1 max ${PERFECT_LEVEL}`);
  say(`option name MultiPV type spin default 1 min 1 max ${MOST_LINES}`);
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
  if (name === 'multipv') {
    const lines = parseWhole('MultiPV', value, 1, MOST_LINES);
    if (!lines.ok) return lines.error;
    session.lines = lines.value;
    return undefined;
  }
  if (name !== 'level') {
    return `There is no option "${name}". The options are Variant, Flying, QuietMoves, Level and MultiPV.`;
  }
  const level = parseWhole('Level', value, 1, PERFECT_LEVEL);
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

/** `wdl` stands only beside an exact value. */
function scoreText({ score, value }: ScoredLine): string {
  const plies = provenPlies(score);
  const worth =
    plies === undefined ? `cp ${value === undefined ? score : value * WON_CP}` : `mate ${Math.ceil(plies / 2)}`;
  return value === undefined
    ? worth
    : `${worth} wdl ${[WON, DRAWN, LOST].map((one) => (one === value ? 1000 : 0)).join(' ')}`;
}

function report({ game, lines: wanted, say }: Session, { depth, nodes, lines }: SearchResult, ms: number): void {
  for (const [index, scored] of lines.entries()) {
    const rank = wanted > 1 ? ` multipv ${index + 1}` : '';
    const moves = scored.line.map((move) => makeNotation(game.rules.board, move)).join(' ');
    say(`info depth ${depth}${rank} score ${scoreText(scored)} nodes ${nodes} time ${Math.round(ms)} pv ${moves}`);
  }
}

function findMove(session: Session, { movetime, depth, nodes, infinite }: GoRequest, stop: Stop): string {
  const started = performance.now();
  const { game, level, lines, loaded, cacheDirectory, say } = session;
  const { rules } = game;
  const outcome = outcomeOf(game);
  if (outcome) {
    say(`info depth 0 score ${outcome.winner === null ? 'cp' : 'mate'} 0`);
    return '(none)';
  }
  const ms = (movetime ?? ((depth ?? nodes ?? infinite) ? Infinity : DEFAULT_MS)) - SPARE_MS;
  // Only `isready` loads tables: here they would cost the move its time.
  const tables = loaded && tablesName(loaded.rules) === tablesName(rules) ? loaded.tables : undefined;
  const onDepth = (result: SearchResult): void => report(session, result, performance.now() - started);
  const options = { ms, seed: randomInt(2 ** 31), tables, solutionDirectory: cacheDirectory, lines, onDepth };
  return makeNotation(rules.board, think(game, level, options, { depth, nodes, isInterrupted: stop.isAsked }).move);
}

function go(session: Session, words: readonly string[], stop: Stop): string | undefined {
  const request = parseGo(words);
  if (!request.ok) return request.error;
  if (request.value.perft !== undefined) return countLines(session, request.value.perft);
  const move = findMove(session, request.value, stop);
  if (request.value.infinite) stop.wait();
  session.say(`bestmove ${move}`);
  return undefined;
}

const COMMANDS = new Map<string, Command>([
  ['uci', identify],
  ['isready', getReady],
  ['ucinewgame', (session) => startGame(session, session.game.rules)],
  ['setoption', setOption],
  ['position', setPosition],
  ['go', go],
  // It has had its effect by the time that its turn comes.
  ['stop', () => undefined],
]);

/** A function that answers each line of one conversation. A search ends early once `stop` says so. */
export function startSession(cacheDirectory: string, say: Session['say']): (line: string, stop: Stop) => void {
  const game = makeGame(rulesOf('nine'));
  const session: Session = { cacheDirectory, say, game, level: PERFECT_LEVEL, lines: 1 };
  return (line, stop) => {
    const [name, ...words] = wordsOf(line);
    if (name === '') return;
    const command = COMMANDS.get(name);
    const known = [...COMMANDS.keys(), 'quit'].join(', ');
    const problem = command
      ? command(session, words, stop)
      : `There is no command "${name}". The commands are ${known}.`;
    if (problem) say(`info string ${problem}`);
  };
}
