import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { think } from '../../src/computer/levels.js';
import type { Limits, SearchResult } from '../../src/computer/search.js';
import type { loadTables } from '../../src/computer/tables/cache.js';
import type { Game, makeGame } from '../../src/engine/game.js';
import type { rulesOf } from '../../src/engine/variant.js';

export type Thinker = (game: Game, seed: number, limits: Limits) => SearchResult;

interface Build {
  readonly think: typeof think;
  readonly loadTables: typeof loadTables;
  readonly makeGame: typeof makeGame;
  readonly rulesOf: typeof rulesOf;
}

/** A level of a built checkout, this one or another, for `nine` with flying. */
export async function thinkerIn(checkout: string, level: number, directory: string): Promise<Thinker> {
  const files = ['computer/levels.js', 'computer/tables/cache.js', 'engine/game.js', 'engine/variant.js'];
  const modules = files.map((file) => import(pathToFileURL(join(resolve(checkout), 'dist', file)).href));
  const build: Build = Object.assign({}, ...(await Promise.all(modules)));
  const rules = build.rulesOf('nine', true);
  const tables = build.loadTables(rules, directory);
  return ({ positions, moves }, seed, limits) => {
    const options = { ms: limits.ms ?? Infinity, seed, tables, solutionDirectory: directory };
    return build.think(build.makeGame(rules, positions[0], moves), level, options, limits);
  };
}
