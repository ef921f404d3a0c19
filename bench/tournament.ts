import { setTimeout as sleep } from 'node:timers/promises';
import { makeRandom, pick } from '../src/computer/random.js';
import { startStandIn } from '../src/fake-discord/stand-in.js';
import { scratchDatabase, startBot } from './support/bot.js';
import { Club, type Table } from './support/club.js';
import { usualGames } from './support/games.js';
import { Pairing } from './support/pairing.js';
import { figure, judge, printTable, quantile, SPREAD, spreadOf } from './support/report.js';
import { Traffic } from './support/traffic.js';

const OTHER_GAMES = 100;
const OTHER_MOVES_PER_SECOND = 20;
const PAUSE_SECONDS = 3;
/** Twice the mean. A hundred arena games then make 33 moves a second. */
const LONGEST_THOUGHT_MS = 6000;
/** A Swiss is here for its pairings, so its games are given up as soon as they count. */
const SWISS_PLIES = 2;
const ARENA_SPARE_MINUTES = 5;

export interface Sizes {
  readonly swissPlayers: number;
  readonly rounds: number;
  readonly arenaPlayers: number;
  readonly seconds: number;
}

/** A large Swiss and then a large arena, under Discord's rate limits, while other games go on. */
export async function benchTournament({ swissPlayers, rounds, arenaPlayers, seconds }: Sizes): Promise<void> {
  // A late answer is measured here, not refused.
  const discord = await startStandIn({ history: false, deadlineMs: 120_000 });
  const database = scratchDatabase();
  const traffic = new Traffic(discord, database, OTHER_GAMES);
  const clubs = [new Club(discord, database), new Club(discord, database)];
  const [swiss, arena] = clubs;
  const bot = await startBot(discord, database);
  await traffic.resume();
  const random = makeRandom(3);
  const scripts = usualGames(50);
  const others = new Map<string, number[]>();
  const during = async (name: string, work: Promise<unknown>): Promise<void> =>
    void others.set(name, await traffic.during(work, OTHER_MOVES_PER_SECOND));

  async function playWhile({ gameId, players, board }: Table, goesOn: (ply: number) => boolean): Promise<void> {
    const pairing = new Pairing(discord, board.channel, pick(random, scripts), 0, players);
    pairing.board = board;
    pairing.named = { game: `#${gameId}` };
    while (!pairing.isOver && goesOn(pairing.ply)) {
      await sleep(random() * LONGEST_THOUGHT_MS);
      await pairing.move(gameId % 2 === 0 ? 'typed' : 'tapped');
    }
  }

  await during('Nothing', sleep(Math.min(10, seconds) * 1000));
  await during('Joining the Swiss', swiss.open({ format: 'swiss', rounds, pause: PAUSE_SECONDS }, swissPlayers));
  await during(
    'The Swiss',
    swiss.hold(async (table) => {
      await playWhile(table, (ply) => ply < SWISS_PLIES);
      await discord.command(pick(random, table.players), table.board.channel, 'resign', { game: `#${table.gameId}` });
    }),
  );
  await during('Exporting the Swiss', swiss.export());

  await arena.open({ format: 'arena', duration: String(Math.ceil(seconds / 60) + ARENA_SPARE_MINUTES) }, arenaPlayers);
  const end = performance.now() + 1000 * seconds;
  const isOver = (): boolean => performance.now() > end;
  await during(
    'The arena',
    arena.hold((table) => playWhile(table, () => !isOver()), isOver),
  );
  const { rssMb } = await bot.usage();
  for (const club of clubs) club.close();
  await bot.stop().finally(discord.close);

  const waitsIn = ({ boardWaits }: Club, isCounted: (round: number) => boolean): number[] => {
    const waits = boardWaits.filter(({ round }) => isCounted(round)).map(({ ms }) => ms);
    return [waits.length, ...spreadOf(waits)];
  };
  printTable(['Swiss round', 'Due to committed, ms'], [...swiss.pairingMs]);
  printTable(
    ['Wait for the first board', 'Games', ...SPREAD],
    [
      ['Swiss, first round', ...waitsIn(swiss, (round) => round === 1)],
      ['Swiss, last round', ...waitsIn(swiss, (round) => round === rounds)],
      ['Arena, first games', ...waitsIn(arena, (round) => round === 1)],
      ['Arena, later games', ...waitsIn(arena, (round) => round > 1)],
    ],
  );
  printTable(
    ['Other games, during', 'Moves', ...SPREAD],
    [...others].map(([name, times]) => [name, times.length, ...spreadOf(times)]),
  );
  console.log(`Threads: ${swiss.threads} in the Swiss, ${arena.threads} in the arena. RSS: ${figure(rssMb)} MB.`);
  judge('rounds paired', swiss.pairingMs.size, 'at least', rounds);
  judge('slowest pairing of a round, ms', Math.max(...swiss.pairingMs.values()), 'at most', 1000);
  judge('clocks that ran before their board', swiss.earlyClocks.size + arena.earlyClocks.size, 'at most', 0);
  for (const name of ['The Swiss', 'The arena']) {
    judge(`p99 of other games, ms (${name})`, quantile(others.get(name) ?? [], 0.99), 'at most', 100);
  }
}
