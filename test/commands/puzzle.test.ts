import { describe, expect, it } from 'vitest';
import { dailyPuzzle } from '../../src/computer/puzzles/catalogue.js';
import { legalMoves, makeNotation } from '../../src/engine/index.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { dayOf } from '../../src/play/training/streak.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

async function startWithPuzzles() {
  const bot = await startTestBot();
  const today = () => dailyPuzzle(dayOf(bot.now()));
  const tap = (board, move) => bot.tap(board, makeNotation(today().rules.board, move));
  async function solve(board) {
    for (const move of today().line.filter((_, ply) => ply % 2 === 0)) await tap(board, move);
    return bot.discord.current(board);
  }
  return { ...bot, today, tap, solve };
}

describe('/puzzle', () => {
  it('is private, the same for everyone today, and solved with the board’s buttons against the computer', async () => {
    const { run, press, solve, today, white, black } = await startWithPuzzles();
    const board = await run(white, 'puzzle');
    expectPrivate(board, new RegExp(`Today’s puzzle.*to move and win in ${today().winIn}`));
    expect((await run(black, 'puzzle')).files[0].bytes).toEqual(board.files[0].bytes);
    const solved = await solve(board);
    expect(solved.content).toMatch(/Solved!.*Daily streak: 1/);
    expect((await press(white, solved, 'Next puzzle')).content).toMatch(/^\*\*Puzzle/);
    expect((await run(white, 'puzzle')).content).not.toContain('Today');
  });

  it('takes a wrong move back, and lets the solver go on', async () => {
    const { run, tap, solve, today, white } = await startWithPuzzles();
    const { rules, start, solution } = today();
    const board = await run(white, 'puzzle');
    const wrong = legalMoves(rules, start).find((move) => move !== solution);
    const again = await tap(board, wrong);
    expect(again.content).toContain(`no forced win after \`${makeNotation(rules.board, wrong)}\``);
    expect(again.files[0].bytes).toEqual(board.files[0].bytes);
    expect((await solve(board)).content).toContain('Solved!');
  });

  it('counts days in a row, and starts again after a missed one', async () => {
    const { run, solve, advance, white } = await startWithPuzzles();
    const streaks = [];
    for (const days of [0, 1, 2]) {
      await advance(days * DAY);
      streaks.push(/streak: (\d)/.exec((await solve(await run(white, 'puzzle'))).content)[1]);
    }
    expect(streaks).toEqual(['1', '2', '1']);
    expect((await run(white, 'profile')).content).toContain('Puzzles solved: 3 · daily streak: 1');
  });

  it('gives a hint', async () => {
    const { run, press, today, white } = await startWithPuzzles();
    const board = await run(white, 'puzzle');
    expectPrivate(
      await press(white, await press(white, board, 'More…'), 'Hint'),
      makeNotation(today().rules.board, today().solution),
    );
  });

  it('does not stand in the way of a real game, and is never replayed in public', async () => {
    const { run, begin, white } = await startWithPuzzles();
    await run(white, 'puzzle');
    expectPrivate(await run(white, 'replay'), /not finished a game/);
    await begin();
    expect((await run(white, 'board')).content).toContain('**Dark**');
    expectPrivate(await run(white, 'move', { move: 'd6' }), /Which game/);
  });

  it('comes by difficulty, one at a time, and is put away after an hour', async () => {
    const { run, advance, query, white } = await startWithPuzzles();
    for (const [difficulty, name] of [
      ['easy', 'Easy'],
      ['hard', 'Hard'],
    ]) {
      expect((await run(white, 'puzzle', { difficulty })).content).toContain(`Puzzle · ${name}`);
    }
    expect(query('SELECT id FROM games WHERE endedAt IS NULL')).toEqual([{ id: 2 }]);
    await advance(HOUR);
    expect((await run(white, 'games')).content).toContain('no games');
  });
});
