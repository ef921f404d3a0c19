import { judge, median, printTable } from './support/report.js';

const DEPTH = 6;
const RUNS = 3;
const LEAVES = { nine: 99_274_176, twelve: 99_862_272, morabaraba: 99_862_272, lasker: 188_926_776 } as const;

/** The speed of the move generator in the built library, with the last ply counted in bulk. */
export async function benchPerft(): Promise<void> {
  const { perft, rulesOf, startPosition } = await import('merels/engine');
  const rows = Object.entries(LEAVES).map(([variant, leaves]) => {
    const rules = rulesOf(variant as keyof typeof LEAVES);
    const speeds = Array.from({ length: RUNS }, () => {
      const before = process.cpuUsage();
      if (perft(rules, startPosition(rules), DEPTH) !== leaves) throw new Error(`Perft of ${variant} is wrong.`);
      const { user, system } = process.cpuUsage(before);
      return leaves / (user + system);
    });
    return [variant, leaves, median(speeds)] as const;
  });
  printTable(['Variant', `Leaves at depth ${DEPTH}`, 'Million a second'], rows);
  judge('million leaves a second, slowest variant', Math.min(...rows.map((row) => row[2])), 'at least', 150);
}
