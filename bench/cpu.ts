import type { Game } from '../src/engine/game.js';
import type { Channel } from '../src/fake-discord/model.js';
import { type StandIn, startStandIn } from '../src/fake-discord/stand-in.js';
import { type Bot, cpuDuring, merelsIn, type Program, scratchDatabase, startBot } from './support/bot.js';
import { usualGames } from './support/games.js';
import { Pairing, type Way } from './support/pairing.js';
import { figure, judge, mean, printTable, quantile, sum } from './support/report.js';

const WAYS = { typed: '/move', tapped: 'press' } as const;
const GAMES_PER_ROUND = 4;

interface Sample {
  readonly cpuMs: number;
  /** The kilobytes of the picture in each answer. */
  readonly pictures: readonly number[];
}

interface Entrant {
  readonly name: string;
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly bot: Bot;
  readonly samples: Record<Way, Sample[]>;
}

function baseline(name: string): Program {
  return { file: new URL(`baselines/${name}.ts`, import.meta.url), args: [] };
}

async function enter(name: string, program?: Program): Promise<Entrant> {
  const discord = await startStandIn({ history: false, routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const bot = await startBot(discord, scratchDatabase(), program);
  return { name, discord, channel, bot, samples: { typed: [], tapped: [] } };
}

/** Plays whole games, one action at a time. The challenges are not counted. */
async function play({ discord, channel, bot }: Entrant, games: readonly Game[], way: Way): Promise<Sample> {
  const pairings = games.map((game) => new Pairing(discord, channel, game));
  for (const pairing of pairings) await pairing.begin();
  const pictures: number[] = [];
  const cpuMs = await cpuDuring(bot, async () => {
    for (const pairing of pairings) {
      while (!pairing.isOver) {
        for (const board of await pairing.move(way)) pictures.push(board.files[0].size / 1000);
      }
    }
  });
  return { cpuMs, pictures };
}

function costOf(samples: readonly Sample[]): number {
  return sum(samples.map(({ cpuMs }) => cpuMs)) / sum(samples.map(({ pictures }) => pictures.length));
}

function costText(samples: readonly Sample[]): string {
  const rounds = samples.map((sample) => costOf([sample]));
  return `${figure(costOf(samples))} (${figure(Math.min(...rounds))} to ${figure(Math.max(...rounds))})`;
}

function picturesOf({ samples }: Entrant): number[] {
  return [...samples.typed, ...samples.tapped].flatMap(({ pictures }) => pictures);
}

/**
 * CPU for a move, beside a plainly written bot and the least that any bot with a picture could do. `against` is the
 * folder of another checkout of Merels.
 */
export async function benchCpu(rounds: number, against: string | undefined): Promise<void> {
  const others = against === undefined ? [] : [enter('Other checkout', merelsIn(against))];
  const entrants = await Promise.all([
    enter('Merels'),
    enter('Plain', baseline('plain')),
    enter('Floor', baseline('floor')),
    ...others,
  ]);
  const [merels, plain, floor, checkout] = entrants;
  const ways = Object.keys(WAYS) as Way[];
  const scripts = usualGames(2 * rounds * ways.length * GAMES_PER_ROUND);
  // As many rounds again go before, to warm up.
  for (let round = -rounds; round < rounds; round++) {
    for (const way of ways) {
      // No game comes twice, which would flatter a cache.
      const games = scripts.splice(0, GAMES_PER_ROUND);
      // Going first or last must not favour anybody.
      for (const entrant of round % 2 === 0 ? entrants : entrants.toReversed()) {
        // The plain bot is slow, and nearly all of its time is in native code, which needs little warming.
        if (entrant === plain && round < -1) continue;
        const sample = await play(entrant, entrant === plain ? games.slice(0, 1) : games, way);
        if (round >= 0) entrant.samples[way].push(sample);
      }
    }
  }
  for (const { bot, discord } of entrants) await bot.stop().finally(discord.close);

  printTable(
    ['Bot', ...ways.map((way) => `CPU ms per ${WAYS[way]}`), 'Answers', 'Mean kB', 'Largest kB'],
    entrants.map((entrant) => {
      const pictures = picturesOf(entrant);
      const costs = ways.map((way) => costText(entrant.samples[way]));
      return [entrant.name, ...costs, pictures.length, mean(pictures), quantile(pictures, 1)];
    }),
  );
  for (const way of ways) {
    const ratioTo = (other: Entrant): number => costOf(merels.samples[way]) / costOf(other.samples[way]);
    judge(`${WAYS[way]}, as a share of the plain bot's`, ratioTo(plain), 'at most', 0.1);
    judge(`${WAYS[way]}, as a multiple of the floor`, ratioTo(floor), 'at most', 3.5);
    if (checkout) judge(`${WAYS[way]}, as a multiple of the other checkout's`, ratioTo(checkout), 'at most', 1);
  }
  judge('largest board, kB', quantile(picturesOf(merels), 1), 'at most', 50);
}
