import blossom from 'edmonds-blossom-fixed';

/**
 * Makes as many pairs as can be made, at the least cost. `costsOf` is asked with the earlier item first, and gives
 * whole numbers from 0, or `null` to forbid the pair. The total of each outranks those of all that follow it.
 * Pairs come in the order of their earlier item.
 */
export function cheapestPairs<T>(items: readonly T[], costsOf: (a: T, b: T) => readonly number[] | null): [T, T][] {
  const allowed: { from: number; to: number; costs: readonly number[] }[] = [];
  const highest: number[] = [];
  for (let from = 0; from < items.length; from++) {
    for (let to = from + 1; to < items.length; to++) {
      const costs = costsOf(items[from], items[to]);
      if (!costs) continue;
      allowed.push({ from, to, costs });
      for (let kind = 0; kind < costs.length; kind++) highest[kind] = Math.max(highest[kind] ?? 0, costs[kind]);
    }
  }
  // The costs are the digits of one number, each in a base that its total cannot reach.
  const bases = highest.map((cost) => cost * Math.floor(items.length / 2) + 1);
  const join = (costs: readonly number[]): number => costs.reduce((total, cost, kind) => total * bases[kind] + cost, 0);
  const ceiling = join(highest) + 1;
  const mates = blossom(
    allowed.map(({ from, to, costs }) => [from, to, ceiling - join(costs)]),
    true,
  );
  return mates.flatMap((mate, index): [T, T][] => (mate > index ? [[items[index], items[mate]]] : []));
}
