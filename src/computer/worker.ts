// The entry of every worker thread. Nothing that it imports may load canvas, which crashes outside the main thread.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { rulesFor } from '../engine/ruleSet.js';
import type { Rules } from '../engine/variant.js';
import { appraise } from './appraise.js';
import { type Answers, type Job, unpackGame } from './jobs.js';
import { type Knowledge, knowledgeOf } from './knowledge.js';
import { TOP_LEVEL, think } from './levels.js';
import { assess } from './review/assess.js';
import { explain } from './review/explain.js';
import { tryMove } from './review/trial.js';
import { provenPlies } from './score.js';
import { cachedTables, loadTables, tablesName } from './tables/cache.js';
import type { Tables } from './tables/probe.js';

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole bot.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));

const loaded = new Map<string | undefined, { tables: Tables | undefined; afterBuild: boolean }>();

/** Reads the cache at most twice: when first asked, and once more if the tables were still to be built. */
function tablesFor(rules: Rules, job: Job): Tables | undefined {
  const name = tablesName(rules);
  let entry = loaded.get(name);
  if (!entry || (!entry.tables && job.tablesBuilt && !entry.afterBuild)) {
    entry = { tables: cachedTables(rules, job.cacheDirectory), afterBuild: job.tablesBuilt };
    loaded.set(name, entry);
  }
  return entry.tables;
}

export function knowledgeFor(job: Job): Knowledge {
  const rules = rulesFor(job.game.ruleSet);
  return knowledgeOf(rules, tablesFor(rules, job), job.cacheDirectory);
}

function answer(job: Job): Answers[Job['kind']] {
  const started = performance.now();
  const game = unpackGame(job.game);
  const { rules } = game;
  switch (job.kind) {
    case 'appraise':
      return appraise(game, { ms: job.ms, isInterrupted: () => Atomics.load(job.stop, 0) !== 0 }, knowledgeFor(job));
    case 'move': {
      const tables = job.level >= TOP_LEVEL ? tablesFor(rules, job) : undefined;
      const ms = Math.max(job.ms / 2, job.ms - (performance.now() - started));
      const options = { ms, seed: job.seed, tables, solutionDirectory: job.cacheDirectory };
      const { move, value, score } = think(game, job.level, options);
      return { move, value, plies: provenPlies(score) };
    }
    case 'assess':
      return assess(game, job.plies, job.nodesEach, knowledgeFor(job));
    case 'explain':
      return explain(game, job.ply, game.moves[job.ply], job.better, knowledgeFor(job));
    case 'try':
      return tryMove(game, job.ply, job.move, job.better, knowledgeFor(job));
    case 'build':
      if (cachedTables(rules, job.cacheDirectory)) return true;
      loadTables(rules, job.cacheDirectory);
      return cachedTables(rules, job.cacheDirectory) !== undefined;
  }
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(answer(job)));
