import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectRefusal, openHost } from './host.js';

it('prints help and the version, and writes nothing', async () => {
  const { merels, directory } = await openHost();
  for (const args of [[], ['--help'], ['start', '-h']]) {
    expect(await merels(args).exited).toMatchObject({ code: 0, stdout: expect.stringContaining('merels backup FILE') });
  }
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await merels(['--version']).exited).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(readdirSync(directory)).toEqual([]);
});

it.each([
  ['strat', /no subcommand "strat"/],
  ['constructor', /no subcommand/],
  ['start --token=secret', /no option "token"/],
  ['start now', /takes no arguments/],
  ['backup', /the name of one file/],
  ['backup a b', /the name of one file/],
])('refuses merels %s', async (args, cause) => {
  await expectRefusal((await openHost()).merels(args.split(' ')), cause);
});

it('loads no native module for merels/engine', () => {
  const load = (name) =>
    spawnSync(process.execPath, ['--no-addons', '--input-type=module', '-e', name], { encoding: 'utf8' });
  const engine = "const { rulesOf } = await import('merels/engine'); console.log(rulesOf('nine').board.names.length)";
  expect(load(engine)).toMatchObject({ status: 0, stdout: expect.stringContaining('24') });
  expect(load("new (await import('better-sqlite3')).default(':memory:')").stderr).toContain('ERR_DLOPEN_DISABLED');
});
