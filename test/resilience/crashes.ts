import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeRandom, pick, shuffled } from '../../src/computer/random.js';
import { currentPosition, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import { legalMoves } from '../../src/engine/moves.js';
import { makeNotation } from '../../src/engine/notation.js';
import { rulesOf } from '../../src/engine/variant.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Channel, Message, User } from '../../src/fake-discord/model.js';
import { startStandIn } from '../../src/fake-discord/stand-in.js';
import { IS_OWED } from '../../src/store/boards.js';
import { filledIn } from '../support/answers.js';
import { type Exit, launch, logOf, type Program, RUNNING } from '../support/program.js';
import { audit, type GameRow, keepLedger, select } from './ledger.js';

const TABLES = 12;
const MOST_ANSWERS_PER_LIFE = 100;
const LONGEST_GAME = 40;
const CATCH_UP_MS = 60_000;

/** What the two players know of their game. */
interface Scoresheet {
  readonly shown: string[];
  /** Sent, and not answered yet. */
  pending?: string;
  winner?: number | null;
}

export interface CrashReport {
  kills: number;
  /** Actions that a kill left unanswered, and that their players tried again. */
  repeated: number;
  /** Moves that a kill caught between the commit and the response. */
  savedUnshown: number;
  moves: number;
  games: number;
  ratings: number;
}

/**
 * Plays rated games without a pause, and kills the real program at random moments. A player who gets no answer does
 * the same thing again after the restart. Throws if the database ever differs from what the players were shown.
 */
export async function surviveCrashes(directory: string, kills: number, seed: number): Promise<CrashReport> {
  const random = makeRandom(seed);
  const discord = await startStandIn({ history: false, deadlineMs: 60_000, routeLimits: false });
  const guilds = [discord.addGuild(), discord.addGuild()];
  const users = Array.from({ length: 16 }, (_, index) => discord.addUser(`Player ${index}`));
  const databasePath = join(directory, 'data/merels.db');
  const scoresheets = new Map<number, Scoresheet>();
  const report: CrashReport = { kills: 0, repeated: 0, savedUnshown: 0, moves: 0, games: 0, ratings: 0 };
  const life = new EventEmitter().setMaxListeners(0);
  let program: Program | undefined;
  let restarted = once(life, 'restart');

  async function start(): Promise<void> {
    program = launch(['start'], { directory, apiUrl: discord.url, env: { DISCORD_TOKEN: discord.token } });
    await program.printed(RUNNING);
  }

  async function insist(action: () => Promise<Reply>): Promise<Message> {
    for (; ; report.repeated++) {
      const message = await Promise.race([filledIn(discord, action()), restarted.then(() => undefined)]);
      if (!message) continue;
      life.emit('answer');
      return message;
    }
  }

  async function playGame(channel: Channel): Promise<void> {
    const players = shuffled(random, users).slice(0, 2);
    const run = (user: User, name: string, values: object): Promise<Message> =>
      insist(() => discord.command(user, channel, name, { ...values }));
    const variant = pick(random, ['three', 'six', 'nine'] as const);
    const challenge = await run(players[0], 'challenge', { opponent: players[1], color: 'white', variant });
    let board = await insist(() => discord.press(players[1], challenge, 'Accept'));
    const running = select<GameRow>(
      databasePath,
      'SELECT id FROM games JOIN boards USING (id) WHERE channelId = ? AND endedAt IS NULL',
      channel.id,
    );
    assert.equal(running.length, 1, 'A challenge makes one game');
    const sheet: Scoresheet = { shown: [] };
    const choice = { game: `#${running[0].id}` };
    scoresheets.set(running[0].id, sheet);

    let game = makeGame(rulesOf(variant));
    for (const length = 2 + random() * LONGEST_GAME; !outcomeOf(game) && game.moves.length < length; ) {
      const player = players[currentPosition(game).turn];
      // An Accept that is repeated after it was saved gets no board.
      if (board.ephemeral) board = await run(player, 'board', choice);
      const move = pick(random, legalMoves(game.rules, currentPosition(game)));
      const text = makeNotation(game.rules.board, move);
      sheet.pending = text;
      if (random() < 0.5) board = await run(player, 'move', { move: text, ...choice });
      else for (const point of text.split(/[-x]/)) board = await insist(() => discord.press(player, board, point));
      // Doing again what was already saved gets a private answer.
      if (board.ephemeral) board = await run(player, 'board', choice);
      assert(board.content.includes(`\`${text.split('x')[0]}\``), `${text} is not shown: ${board.content}`);
      sheet.shown.push(text);
      sheet.pending = undefined;
      game = withMove(game, move);
    }
    const outcome = outcomeOf(game);
    if (!outcome) await run(players[0], 'resign', choice);
    sheet.winner = outcome ? outcome.winner : 1;
  }

  function compare(path: string): void {
    const stored = new Map(select<GameRow>(path, 'SELECT * FROM games').map((game) => [game.id, game]));
    for (const [id, { shown, pending, winner }] of scoresheets) {
      const game = stored.get(id);
      if (pending && game?.moves === [...shown, pending].join(' ')) report.savedUnshown++;
      else assert.equal(game?.moves, shown.join(' '), `The moves of game ${id}`);
      if (winner === undefined) continue;
      assert(game?.reason, `Game ${id} has no result`);
      assert.equal(game.winner, winner, `The winner of game ${id}`);
    }
  }

  async function stop(signal: NodeJS.Signals): Promise<void> {
    const errors = logOf((await program?.stop(signal)) as Exit).filter(({ level }) => level === 'error');
    assert.deepEqual(errors, []);
  }

  /** Polled, since the bot notes a delivery only after the stand-in has seen it. */
  async function requireBoardsShown(): Promise<void> {
    const behind = (): unknown[] =>
      select(databasePath, `SELECT * FROM boards JOIN games USING (id) WHERE ${IS_OWED} OR shownRevision < revision`);
    for (const end = performance.now() + CATCH_UP_MS; behind().length > 0 && performance.now() < end; ) await sleep(50);
    assert.deepEqual(behind(), [], 'No board stays owed');
  }

  async function keepKilling(): Promise<void> {
    for (; report.kills < kills; report.kills++) {
      for (let answers = TABLES + random() * MOST_ANSWERS_PER_LIFE; answers > 0; answers--) await once(life, 'answer');
      await sleep(random() * 20);
      await stop('SIGKILL');
      // A copy is read, so that recovering the file is left to the program.
      const copy = join(directory, 'copy');
      cpSync(join(directory, 'data'), copy, { recursive: true });
      await start();
      compare(join(copy, 'merels.db'));
      rmSync(copy, { recursive: true });
      life.emit('restart');
      restarted = once(life, 'restart');
    }
  }

  try {
    await start();
    keepLedger(databasePath);
    const tables = Array.from({ length: TABLES }, async (_, index) => {
      const channel = discord.addChannel(guilds[index % guilds.length]);
      while (report.kills < kills) await playGame(channel);
    });
    await Promise.all([keepKilling(), ...tables]);
    await requireBoardsShown();
    await stop('SIGTERM');
    compare(databasePath);
    const { games, ranked } = audit(databasePath);
    assert.equal(games.length, scoresheets.size);
    assert.deepEqual(discord.violations, []);
    const moves = [...scoresheets.values()].reduce((sum, { shown }) => sum + shown.length, 0);
    return { ...report, moves, games: games.length, ratings: ranked.size };
  } finally {
    await program?.stop('SIGKILL');
    await discord.close();
  }
}
