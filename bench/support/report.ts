export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The smallest value that this share of the values do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export const SPREAD = ['Median ms', 'p99 ms', 'Worst ms'];

export function spreadOf(times: readonly number[]): number[] {
  return [0.5, 0.99, 1].map((share) => quantile(times, share));
}

/** Whole numbers in full, and the rest to three digits. */
export function figure(value: number): string {
  const digits =
    Number.isInteger(value) || value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits);
}

export type Row = readonly (string | number)[];

/** Prints Markdown, ready for docs/performance.md. */
export function printTable(head: readonly string[], rows: readonly Row[]): void {
  const cells = [head, ...rows].map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  const lines = cells.toSpliced(1, 0, rule).map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  console.log(`\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}

/** Prints a figure beside its target. A miss makes the run exit with 1. */
export function judge(what: string, value: number, bound: 'at most' | 'at least', target: number): void {
  const met = bound === 'at most' ? value <= target : value >= target;
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${figure(value)} (${bound} ${figure(target)})`);
  if (!met) process.exitCode = 1;
}
