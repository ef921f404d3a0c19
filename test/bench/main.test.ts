import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

// The benchmarks are not type-checked, so this is what notices one that imports something which is gone.
it('loads every benchmark, and names them when asked for another', () => {
  const { stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', 'none'], { encoding: 'utf8' });
  expect(stderr).toContain('There is no benchmark "none"');
});
