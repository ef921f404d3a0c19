import { parseArgs } from 'node:util';
import { benchCpu } from './cpu.js';
import { benchCrowd } from './crowd.js';
import { benchMigrate } from './migrate.js';
import { benchOpenings } from './openings.js';
import { benchPerft } from './perft.js';
import { benchScale } from './scale.js';
import { benchRamp, benchSoak } from './soak.js';
import { benchRecords, benchStudy } from './study.js';
import type { History } from './support/server.js';
import { benchTournament } from './tournament.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string' },
    rounds: { type: 'string' },
    rate: { type: 'string' },
    games: { type: 'string' },
    players: { type: 'string' },
    against: { type: 'string' },
    database: { type: 'string' },
    solution: { type: 'string' },
    cold: { type: 'boolean', default: false },
  },
});

function amount(name: 'seconds' | 'rounds' | 'rate' | 'games' | 'players', fallback: number): number {
  const value = Number(values[name] ?? fallback);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new Error(`--${name} takes a number above 0.`);
}

const history = (): History => ({ games: amount('games', 1_000_000), kept: values.database });
const openGames = (): number => Math.ceil(amount('games', 10_000));

const BENCHMARKS: Record<string, () => Promise<void>> = {
  perft: benchPerft,
  cpu: () => benchCpu(Math.ceil(amount('rounds', 4)), values.against),
  scale: () => benchScale(history()),
  migrate: () => benchMigrate(history()),
  records: benchRecords,
  study: () => benchStudy(Math.ceil(amount('rounds', 3)), values.solution),
  openings: async () => benchOpenings(history().games),
  crowd: () => benchCrowd(amount('seconds', 60), values.cold),
  tournament: () =>
    benchTournament({
      swissPlayers: Math.ceil(amount('players', 256)),
      rounds: Math.ceil(amount('rounds', 9)),
      arenaPlayers: Math.ceil(amount('players', 200)),
      seconds: amount('seconds', 600),
    }),
  soak: () => benchSoak(amount('seconds', 600), amount('rate', 200), openGames()),
  ramp: () => benchRamp(amount('seconds', 15), amount('rate', 200), openGames()),
};

const names = positionals.length > 0 ? positionals : ['perft', 'cpu'];
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}": choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

// Ending through `exit` stops the bots and removes their files.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
for (const name of names) {
  console.log(`\n## ${name}`);
  await BENCHMARKS[name]();
}
