// Kills the built program under load, and checks that nothing is lost. Usage: tsx bench/crash.ts [KILLS] [SEED]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { surviveCrashes } from '../test/resilience/crashes.js';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(kills) && kills > 0 && Number.isInteger(seed))) {
  console.error('Usage: tsx bench/crash.ts [KILLS] [SEED], both whole numbers.');
  process.exit(1);
}

// After a failure the directory stays, to be looked into.
const directory = mkdtempSync(join(tmpdir(), 'merels-crash-'));
const report = await surviveCrashes(directory, kills, seed);
rmSync(directory, { recursive: true });

console.log(`${report.kills} kills, with seed ${seed}
${report.moves} moves shown in ${report.games} games: each is in the database, once
${report.repeated} actions left unanswered and tried again, of which ${report.savedUnshown} were moves already saved
${report.ratings} ratings: each equals a recomputation from the results`);
// The stand-in still has timers for the actions that went unanswered.
process.exit(0);
