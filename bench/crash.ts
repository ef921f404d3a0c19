// Kills the built program under load, and checks that nothing is lost. Usage: tsx bench/crash.ts [KILLS] [SEED]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { surviveCrashes } from '../test/resilience/crashes.js';
import { holdTournaments } from '../test/tournaments/crashes.js';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(kills) && kills > 0 && Number.isInteger(seed))) {
  console.error('Usage: tsx bench/crash.ts [KILLS] [SEED], both whole numbers.');
  process.exit(1);
}

/** The Swiss is large enough to be paired on a thread. */
const PLAYERS = { swiss: 41, roundrobin: 7, knockout: 21, arena: 15 };
const LONGEST_LIFE = 150;

/** After a failure the directory stays, to be looked into. */
async function inScratch<Report>(work: (directory: string) => Promise<Report>): Promise<Report> {
  const directory = mkdtempSync(join(tmpdir(), 'merels-crash-'));
  const report = await work(directory);
  rmSync(directory, { recursive: true });
  return report;
}

const report = await inScratch((directory) => surviveCrashes(directory, kills, seed));
console.log(`${report.kills} kills, with seed ${seed}
${report.moves} moves shown in ${report.games} games: each is in the database, once
${report.repeated} actions left unanswered and tried again, of which ${report.savedUnshown} were moves already saved
${report.ratings} ratings: each equals a recomputation from the results`);

for (let done = 0, next = seed; done < kills; next++) {
  const plan = { seed: next, players: PLAYERS, longestLife: LONGEST_LIFE };
  const held = await inScratch((directory) => holdTournaments(directory, plan));
  console.log(`Each format, with seed ${next}: ${held.kills} kills, ${held.pairings} pairings, ${held.games} games`);
  done += held.kills;
}
// The stand-in still has timers for the actions that went unanswered.
process.exit(0);
