import { describe, expect, it } from 'vitest';
import { dailyPuzzle } from '../../src/computer/puzzles/catalogue.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { legalMoves, makeNotation } from '../../src/engine/index.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { dayOf } from '../../src/play/training/streak.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

async function startWithPuzzles() {
  const bot = await startTestBot();
  const today = () => dailyPuzzle(dayOf(bot.now()));
  function tap(board, move) {
    // A move may begin on the key where the last one ended, which at once would be a double tap.
    bot.skip(1000);
    return bot.tap(board, makeNotation(today().rules.board, move));
  }
  async function solve(board) {
    for (const move of today().line.filter((_, ply) => ply % 2 === 0)) await tap(board, move);
    return bot.discord.current(board);
  }
  return { ...bot, today, tap, solve };
}

describe('/puzzle', () => {
  it('is private, the same for everyone today, and solved with the board’s buttons against the computer', async () => {
    const { run, press, skip, solve, today, white, black } = await startWithPuzzles();
    const board = await run(white, 'puzzle');
    expectPrivate(board, pattern`${en('puzzle.daily')}.*${says('puzzle.task', { moves: today().winIn })}`);
    expect((await run(black, 'puzzle')).files[0].bytes).toEqual(board.files[0].bytes);
    const solved = await solve(board);
    expect(solved.content).toMatch(pattern`${en('puzzle.solved')}.*${en('puzzle.streak', { days: 1 })}`);
    skip(1000);
    expect((await press(white, solved, en('buttons.nextPuzzle'))).content).toMatch(
      pattern`\n\*\*${en('puzzle.title')} · `,
    );
    expect((await run(white, 'puzzle')).content).not.toContain(en('puzzle.daily'));
  });

  it('takes a wrong move back, and lets the solver go on', async () => {
    const { run, tap, solve, today, white } = await startWithPuzzles();
    const { rules, start, solution } = today();
    const board = await run(white, 'puzzle');
    const wrong = legalMoves(rules, start).find((move) => move !== solution);
    const again = await tap(board, wrong);
    expect(again.content).toContain(en('puzzle.slip', { move: `\`${makeNotation(rules.board, wrong)}\`` }));
    expect(again.files[0].bytes).toEqual(board.files[0].bytes);
    expect((await solve(board)).content).toContain(en('puzzle.solved'));
  });

  it('counts days in a row, and starts again after a missed one', async () => {
    const { run, solve, advance, white } = await startWithPuzzles();
    const streaks = [];
    for (const days of [0, 1, 2]) {
      await advance(days * DAY);
      streaks.push(says('puzzle.streak', { days: /(\d+)/ }).exec((await solve(await run(white, 'puzzle'))).content)[1]);
    }
    expect(streaks).toEqual(['1', '2', '1']);
    expect((await run(white, 'profile')).content).toContain(en('profile.puzzles', { solved: 3, streak: 1 }));
  });

  it('gives a hint', async () => {
    const { run, press, today, white } = await startWithPuzzles();
    const board = await run(white, 'puzzle');
    expectPrivate(
      await press(white, await press(white, board, MENU_KEY), en('buttons.hint')),
      makeNotation(today().rules.board, today().solution),
    );
  });

  it('does not stand in the way of a real game, and is never replayed in public', async () => {
    const { run, begin, white } = await startWithPuzzles();
    await run(white, 'puzzle');
    expectPrivate(await run(white, 'replay'), says('problems.noFinishedGame'));
    await begin();
    expect((await run(white, 'board')).content).toContain('**Dark**');
    expectPrivate(await run(white, 'move', { move: 'd6' }), says('trouble.ambiguous'));
  });

  it('comes by difficulty, one at a time, and is put away after an hour', async () => {
    const { run, advance, query, white } = await startWithPuzzles();
    for (const difficulty of ['easy', 'hard']) {
      const name = en(`puzzle.difficulties.${difficulty}`);
      expect((await run(white, 'puzzle', { difficulty })).content).toContain(`${en('puzzle.title')} · ${name}`);
    }
    expect(query('SELECT id FROM puzzleAttempts WHERE endedAt IS NULL')).toEqual([{ id: 2 }]);
    await advance(HOUR);
    expect((await run(white, 'games')).content).toContain(en('games.none'));
  });
});
