import type { Move } from './move.js';

/** A line that leaves the main one after `ply` plies, or goes on from its end. Two may begin alike. */
export interface Variation {
  readonly ply: number;
  readonly moves: readonly Move[];
}

/** A main line and its variations, none of which is the beginning of another. */
export interface MoveTree {
  readonly moves: readonly Move[];
  readonly variations: readonly Variation[];
}

/** Moves from the start. */
export type Path = readonly Move[];

export const MAX_VARIATIONS = 200;
/** In all variations together, each counted from where it leaves the main line. */
export const MAX_VARIATION_PLIES = 4000;

/** For how many plies two lines are the same. */
export function sharedPlies(one: Path, other: Path): number {
  const differs = one.findIndex((move, ply) => move !== other[ply]);
  return differs < 0 ? one.length : differs;
}

function beginsWith(line: Path, path: Path): boolean {
  return sharedPlies(path, line) === path.length;
}

/** The path as seen from the main line. It has no moves if it lies on it. */
export function variationOf({ moves }: MoveTree, path: Path): Variation {
  const ply = sharedPlies(path, moves);
  return { ply, moves: path.slice(ply) };
}

export function pathOf({ moves }: MoveTree, variation: Variation): Path {
  return [...moves.slice(0, variation.ply), ...variation.moves];
}

function continues(variation: Variation, start: Variation): boolean {
  return variation.ply === start.ply && beginsWith(variation.moves, start.moves);
}

/** What follows the path in each line that goes on from it: first the main line, then the oldest. */
export function linesAfter(tree: MoveTree, path: Path): Path[] {
  const here = variationOf(tree, path);
  const onMain = here.moves.length === 0 ? [tree.moves.slice(here.ply)] : [];
  const others = tree.variations.filter((each) => continues(each, here));
  return [...onMain, ...others.map(({ moves }) => moves.slice(here.moves.length))].filter(({ length }) => length > 0);
}

/** The variations with this path among them, or `undefined` if they would be over the limits. */
export function withPath(tree: MoveTree, path: Path): readonly Variation[] | undefined {
  const added = variationOf(tree, path);
  if (added.moves.length === 0 || tree.variations.some((each) => continues(each, added))) return tree.variations;
  const extended = tree.variations.findIndex((each) => continues(added, each));
  const variations = extended < 0 ? [...tree.variations, added] : tree.variations.with(extended, added);
  const plies = variations.reduce((sum, { moves }) => sum + moves.length, 0);
  return variations.length <= MAX_VARIATIONS && plies <= MAX_VARIATION_PLIES ? variations : undefined;
}

/** A tree's variations beside another main line, as many as the limits allow. */
export function variationsBeside(moves: Path, tree: MoveTree): readonly Variation[] {
  return tree.variations.reduce<readonly Variation[]>(
    (variations, each) => withPath({ moves, variations }, pathOf(tree, each)) ?? variations,
    [],
  );
}

/** The variations without the path's last move and all that follows it. The path must be off the main line. */
export function withoutPath(tree: MoveTree, path: Path): readonly Variation[] {
  const removed = variationOf(tree, path);
  const variations = tree.variations.filter((each) => !continues(each, removed));
  return withPath({ ...tree, variations }, path.slice(0, -1)) ?? variations;
}
