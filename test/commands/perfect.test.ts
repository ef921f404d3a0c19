import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, pathOf, StageWriter, specOf } from '../../src/computer/solution/file.js';
import { Rows } from '../../src/computer/solution/rows.js';
import { SOLVED_RULES } from '../../src/computer/solution/solved.js';
import { storedStages } from '../../src/computer/solution/stage.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

const STAGES = storedStages(SOLVED_RULES);
/** Past the opening, and with too many pieces for the tables. */
const position = 'W.B.W.B..W.B.B.W..B.W... w 0 0';
const perfect = { level: 9, color: 'black', position };
const playedByLevel9 = says('board.played', { name: `**${en('names.computerAt', { level: 9 })}**` });

/** Sound files in which nobody ever loses, since the real ones take minutes. */
function writeDrawnSolution(directory) {
  const rows = new Rows(SOLVED_RULES.board);
  mkdirSync(folderOf(SOLVED_RULES, directory), { recursive: true });
  for (const stage of STAGES) {
    const writer = new StageWriter(specOf(SOLVED_RULES, directory, stage, rows.wordsInPlane(stage.pieces)));
    writer.finish();
    writer.close();
  }
}

it('offers level 9 once the solution is whole, without a restart, and only for its rules', async () => {
  const { run, suggest, board, logged, databasePath, white } = await startTestBot();
  const directory = dirname(databasePath);
  const isOffered = async () => (await suggest(white, 'computer', { level: '' })).length === 9;
  expect(await suggest(white, 'computer', { level: en('levels.7').toUpperCase() })).toEqual([`7 · ${en('levels.7')}`]);
  expect(await isOffered()).toBe(false);
  expectPrivate(await run(white, 'computer', perfect), en('problems.notSolved'));

  writeDrawnSolution(directory);
  expect(await isOffered()).toBe(true);
  for (const rules of [{ variant: 'six' }, { flying: false }]) {
    expectPrivate(await run(white, 'computer', { level: 9, ...rules }), en('problems.notSolvable'));
  }
  await run(white, 'computer', perfect);
  expect(board().content).toMatch(playedByLevel9);
  expect(logged.filter(({ level }) => level === 'warn')).toEqual([]);

  rmSync(pathOf(SOLVED_RULES, directory, STAGES[20]));
  expect(await isOffered()).toBe(false);
});

it('plays on when the solution is damaged, and tells the host', async () => {
  const { run, board, logged, databasePath, white } = await startTestBot();
  const directory = dirname(databasePath);
  mkdirSync(folderOf(SOLVED_RULES, directory), { recursive: true });
  for (const stage of STAGES) writeFileSync(pathOf(SOLVED_RULES, directory, stage), 'damaged');
  await run(white, 'computer', perfect);
  expect(board().content).toMatch(playedByLevel9);
  expect(JSON.stringify(logged)).toContain('merels solve');
});

it('says that a hint is exact only where it is, and calls a win forced only once that is proven', async () => {
  const { run, press, skip, board, databasePath, white } = await startTestBot();
  async function hintAt(start) {
    skip(60_000);
    const shown = await run(white, 'computer', { level: 1, color: 'white', position: start });
    await press(white, await press(white, shown, MENU_KEY), en('buttons.hint'));
    return board()
      .content.match(/💡 (.*)/)[1]
      .replace(says('menu.hint', { move: /`[^`]*`/ }), '')
      .trim();
  }
  expect(await hintAt('........................ w 9 9')).toBe(en('menu.hintResult.drawn'));
  expect(await hintAt('WW.B......B...W..B.W.... w 0 0')).toBe(en('menu.hintWinsIn', { moves: 1 }));
  expect(await hintAt(position)).not.toContain(en('menu.hintResult.drawn'));
  writeDrawnSolution(dirname(databasePath));
  expect(await hintAt(position)).toBe(en('menu.hintResult.drawn'));
});
