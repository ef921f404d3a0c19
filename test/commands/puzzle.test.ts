import { describe, expect, it } from 'vitest';
import { catalogue, dailyEntry, firstRatingOf } from '../../src/computer/puzzles/catalogue.js';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import { makeFen, makeNotation } from '../../src/engine/index.js';
import { DIFFICULTIES, difficultyOf, PUZZLE_THEMES } from '../../src/model/puzzle.js';
import { DAY, HOUR, SECOND } from '../../src/model/time.js';
import { positionOf } from '../support/games.js';
import { en, pattern, says } from '../support/messages.js';
import { askedMoves, latestAttempt, solvePuzzle, tapMove, wrongMoves } from '../support/puzzles.js';
import { expectPrivate, keys, labels, startTestBot } from '../support/testBot.js';
import { eraseData, startWithTables } from './support.js';

const SHOW_SOLUTION = en('puzzle.buttons.solution');
const SHARE = en('puzzle.buttons.share');

/** On a day whose puzzle fits. By default it asks for two moves or more. */
async function start(fits = ({ asked }) => asked > 1) {
  let day = 20_828;
  while (!fits(dailyEntry(day))) day++;
  const bot = await startTestBot({ startAt: day * DAY + 12 * HOUR });
  const attempt = (user = bot.white) => latestAttempt(bot, user);
  async function choose(board, ...buttons) {
    let page = bot.discord.current(board);
    for (const label of [MENU_KEY, ...buttons]) {
      bot.skip(SECOND);
      page = await bot.press(bot.white, page, label);
    }
    bot.skip(SECOND);
    return page;
  }
  return {
    ...bot,
    day,
    attempt,
    line: () => attempt().puzzle.line.map((move) => makeNotation(attempt().rules.board, move)),
    player: (user = bot.white) => bot.play().store.players.get(user.id),
    solve: (board, user) => solvePuzzle(bot, board, user),
    err: (board, nth = 0) => tapMove(bot, board, wrongMoves(attempt())[nth]),
    giveUp: (board) => choose(board, SHOW_SOLUTION, SHOW_SOLUTION),
    async hint(board) {
      await choose(board, en('buttons.hint'));
      return bot.last(bot.channel, bot.white);
    },
  };
}

describe('/puzzle', () => {
  it('is private, the same for everyone today, and answers each right move at once', async () => {
    const bot = await start();
    const { run, press, solve, line, white, black } = bot;
    const board = await run(white, 'puzzle');
    expectPrivate(board, en('puzzle.daily'));
    expect((await run(black, 'puzzle')).files[0].bytes).toEqual(board.files[0].bytes);
    const answered = await tapMove(bot, board, line()[0]);
    expect(answered.content).toContain(en('puzzle.right', { move: `\`${line()[0]}\`` }));
    expect(answered.files[0].description).toContain(en('position.lastMove', { move: line()[1] }));
    const solved = await solve(board);
    expect(solved.content).toMatch(pattern`${en('puzzle.solved')}[^]*${en('puzzle.streak', { days: 1 })}`);
    expect((await press(white, solved, en('buttons.nextPuzzle'))).content).toContain(`**${en('puzzle.title')} · `);
    expect((await run(white, 'puzzle')).content).not.toContain(en('puzzle.daily'));
  });

  it.each([
    ['a forced win', ({ winIn }) => winIn !== null, 'puzzle.task', 'puzzle.slips.win', 'puzzle.points.over'],
    [
      'a won position',
      (it) => it.goal === 'win' && !it.winIn,
      'puzzle.goals.win',
      'puzzle.slips.win',
      'puzzle.points.win',
    ],
    ['a draw', ({ goal }) => goal === 'draw', 'puzzle.goals.draw', 'puzzle.slips.draw', 'puzzle.points.draw'],
  ])(
    'asks for %s in those words, and leaves the board as it is after a wrong move',
    async (_, fits, task, slip, point) => {
      const { run, err, solve, attempt, white } = await start(fits);
      const board = await run(white, 'puzzle');
      expect(board.content).toMatch(says(task));
      const again = await err(board);
      expect(again.content).toContain(en(slip, { move: `\`${wrongMoves(attempt())[0]}\`` }));
      expect(again.files[0].bytes).toEqual(board.files[0].bytes);
      expect((await solve(board)).content).toMatch(pattern`${en('puzzle.solved')}.*${says(point)}`);
    },
  );

  it('ends where several moves would win, and tells how it could go on', async () => {
    const { run, solve, line, white } = await start(({ asked, moves }) => asked === 1 && moves.includes(' '));
    const solved = await solve(await run(white, 'puzzle'));
    const rest = line()
      .slice(1)
      .map((move) => `\`${move}\``);
    expect(solved.content).toContain(en('puzzle.goesOn', { moves: rest.join(' ') }));
  });

  it('takes a move back, and goes on after a restart', async () => {
    const bot = await start();
    await tapMove(bot, await bot.run(bot.white, 'puzzle'), bot.line()[0]);
    const board = await bot.run(bot.white, 'undo');
    expect(bot.attempt().moves).toEqual([]);
    await bot.restart();
    expect((await bot.solve(board)).content).toContain(en('puzzle.solved'));
  });

  it('does not stand in the way of a real game, and is never replayed in public', async () => {
    const { run, begin, white } = await start();
    await run(white, 'puzzle');
    expectPrivate(await run(white, 'replay'), says('problems.noFinishedGame'));
    await begin();
    expect((await run(white, 'board')).content).toContain('**Dark**');
    expectPrivate(await run(white, 'move', { move: 'd6' }), says('trouble.ambiguous'));
  });

  it('comes by difficulty, one at a time, and is put away after an hour', async () => {
    const { run, advance, query, attempt, player, white } = await start();
    for (const difficulty of DIFFICULTIES) {
      const name = en(`puzzle.difficulties.${difficulty}`);
      expect((await run(white, 'puzzle', { difficulty })).content).toContain(`${en('puzzle.title')} · ${name}`);
      expect(difficultyOf(attempt().puzzle.rating)).toBe(difficulty);
    }
    expect(query('SELECT id FROM puzzleAttempts WHERE endedAt IS NULL')).toEqual([{ id: 3 }]);
    await advance(HOUR);
    expect((await run(white, 'games')).content).toContain(en('games.none'));
    expect(player().puzzleRating).toBeNull();
  });

  it('comes by theme, and so does the next', async () => {
    const { run, press, solve, attempt, white } = await start();
    for (const theme of PUZZLE_THEMES) {
      await run(white, 'puzzle', { theme });
      expect(attempt().puzzle.themes).toContain(theme);
    }
    const solved = await solve(await run(white, 'puzzle', { theme: 'six', difficulty: 'hard' }));
    await press(white, solved, en('buttons.nextPuzzle'));
    expect(attempt()).toMatchObject({ result: null, rules: { variant: 'six' }, puzzle: { difficulty: 'hard' } });
  });

  it('says so if a band has none of a theme, as ratings have moved', async () => {
    const { run, play, white } = await start();
    for (const { position } of catalogue().filter(({ themes }) => themes.includes('sacrifice'))) {
      play().store.puzzleRatings.save(position, { rating: 2000, deviation: 100, volatility: 0.06 });
    }
    const answer = await run(white, 'puzzle', { theme: 'sacrifice', difficulty: 'easy' });
    expectPrivate(answer, en('problems.noSuchPuzzle'));
  });

  it('brings none twice while there are others, and then does not rate it', async () => {
    const { run, solve, attempt, white } = await start();
    const wish = { theme: 'sacrifice', difficulty: 'easy' };
    const fitting = catalogue().filter((it) => it.themes.includes(wish.theme) && firstRatingOf(it) < 1200);
    const seen = new Set();
    for (const _ of fitting) {
      await run(white, 'puzzle', wish);
      seen.add(makeFen(attempt().rules.board, attempt().positions[0]));
    }
    expect(seen.size).toBe(fitting.length);
    expect((await solve(await run(white, 'puzzle', wish))).content).toContain(en('puzzle.unratedAsSeen'));
  });
});

describe('the reasons', () => {
  const at = (position) => start((entry) => entry.position === position);

  it('name the mill that a wrong move allows, and that the right one stops', async () => {
    const bot = await at('.BWBW.WB..WB.WB..W.BBW.. w 2 2');
    const { run, press, solve, white } = bot;
    const board = await run(white, 'puzzle');
    const mill = { side: 'black', points: '`b2`' };
    expect((await tapMove(bot, board, 'a7')).content).toContain(en('puzzle.why.allowsMill', mill));
    const shown = await press(white, await solve(board), SHOW_SOLUTION);
    expect(shown.content).toContain(en('puzzle.why.stopsMill', mill));
  });

  it('tell a wrong piece from a wrong mill, count what is gained, and explain a fall in rating', async () => {
    const bot = await at('.WBWBW.W.BWBBWW....WB.BB w 0 0');
    const board = await bot.run(bot.white, 'puzzle');
    expect((await tapMove(bot, board, 'd2-b2xc4')).content).toContain(en('puzzle.why.wrongPiece'));
    const other = await tapMove(bot, board, 'd7-a7');
    expect(other.content).toContain(en('puzzle.tryAgain'));
    const { content } = await bot.solve(board);
    expect(content).toContain(en('puzzle.points.win', { side: 'white', gain: 2 }));
    expect(content).toContain(en('puzzle.firstTryCounts'));
    expect(content).not.toMatch(says('puzzle.why.stopsMill'));
  });

  it('say what a tactic is', async () => {
    const { run, solve, white } = await start();
    const { content } = await solve(await run(white, 'puzzle', { theme: 'doubleThreat' }));
    expect(content).toContain(en('puzzle.tactics.doubleThreat'));
    expect(content).not.toContain(en('puzzle.firstTryCounts'));
  });
});

describe('my own mistakes', () => {
  it('come from my reviewed games alone, unrated, and only the proven move solves them', async () => {
    const bot = await startWithTables('three');
    const { run, press, black } = bot;
    // Black must stop the mill at c1.
    await bot.begin({ variant: 'three' });
    await bot.type('a1 b2 b1 a3 c1');
    const wish = { theme: 'mistakes' };
    expectPrivate(await run(black, 'puzzle', wish), en('problems.noMistakes'));
    await run(black, 'review');
    const board = await run(black, 'puzzle', wish);
    expect(board.content).toContain(en('puzzle.mistake', { game: '#1', move: 2 }));
    expect((await tapMove(bot, board, 'a3', black)).content).toMatch(/❌ `a3`/);
    const solved = await tapMove(bot, board, 'c1', black);
    expect(solved.content).toContain(en('puzzle.solved'));
    expect(bot.play().store.players.get(black.id).puzzleRating).toBeNull();
    bot.skip(SECOND);
    expect((await press(black, solved, en('buttons.nextPuzzle'))).content).toMatch(says('puzzle.mistake'));
    expectPrivate(await run(bot.watcher, 'puzzle', wish), en('problems.noMistakes'));
  });
});

describe('a hint', () => {
  it('leads through any puzzle without a wrong move, and leaves it unrated', async () => {
    const bot = await start();
    for (const theme of PUZZLE_THEMES) {
      let board = await bot.run(bot.white, 'puzzle', { theme, difficulty: 'hard' });
      for (const _ of askedMoves(bot.attempt().puzzle)) {
        board = await bot.hint(board);
        board = await tapMove(bot, board, says('menu.hint', { move: /`(.*)`/ }).exec(board.content)[1]);
        expect(board.content).not.toMatch(says('menu.hint', { move: /`.*`/ }));
      }
      expect(board.content).toMatch(pattern`${en('puzzle.solved')}[^]*${en('puzzle.unratedByHint')}`);
      expect(bot.attempt().score.wrongMoves).toBe(0);
    }
    expect(bot.player().puzzleRating).toBeNull();
  });

  it('is marked on the one board, and puts down a piece that it does not move', async () => {
    const { run, press, skip, last, discord, channel, line, attempt, white } = await start(
      ({ moves }) => moves[2] === '-',
    );
    const board = await run(white, 'puzzle');
    const other = wrongMoves(attempt()).find((move) => !move.startsWith(line()[0].slice(0, 2)));
    const menu = await press(white, board, MENU_KEY);
    skip(SECOND);
    await press(white, board, other.slice(0, 2));
    await press(white, menu, en('buttons.hint'));
    const hinted = last(channel, white);
    expect(discord.messages(channel, white)).toEqual([hinted]);
    expect(keys(hinted)).toEqual(keys(board));
    expect(hinted.files[0].bytes).not.toEqual(board.files[0].bytes);
  });
});

it('a hint gives way to another mill, and comes back with Back', async () => {
  const { run, press, hint, skip, white } = await start();
  const position = positionOf('a7 d7 e5 g4 g1', 'b6 c5 a4 e4 d3 b2');
  const hinted = await hint(await run(white, 'computer', { level: 1, color: 'white', position }));
  const HINT = says('menu.hint', { move: /`(.*)`/ });
  const board = await run(white, 'move', {
    move: HINT.exec(hinted.content)[1].startsWith('g4-g7') ? 'd7-g7' : 'g4-g7',
  });
  expect(board.content).not.toMatch(HINT);
  skip(SECOND);
  expect((await press(white, board, BACK_KEY)).content).toMatch(HINT);
});

describe('Show solution', () => {
  it('asks first, ends the puzzle, and steps through the whole line from where the solver stood', async () => {
    const bot = await start();
    const { run, press, giveUp, line, discord, attempt, white } = bot;
    const board = await run(white, 'puzzle');
    await tapMove(bot, board, line()[0]);
    let page = await giveUp(board);
    expect(page.content).toContain(`▸\`${line()[2]}\``);
    expect(discord.current(board).content).toContain(en('puzzle.givenUp'));
    expect(attempt().score.ratingChange.after).toBeLessThan(1500);
    page = await press(white, page, en('buttons.first'));
    for (const move of line()) {
      page = await press(white, page, en('buttons.next'));
      expect(page.files[0].description).toContain(en('position.lastMove', { move }));
    }
    expect(page.buttons.find(({ label }) => label === en('buttons.next')).disabled).toBe(true);
  });

  it('and Explore are on a finished puzzle, and open its position', async () => {
    const { run, press, solve, white } = await start();
    const board = await run(white, 'puzzle');
    const pieces = board.files[0].description.split('. ').slice(0, 3).join('. ');
    const solved = await solve(board);
    expect((await press(white, solved, en('buttons.explore'))).files[0].description).toContain(pieces);
    expectPrivate(await press(white, solved, SHOW_SOLUTION), en('puzzle.solution'));
  });

  it('is not confirmed by a double tap', async () => {
    const { run, press, skip, attempt, white } = await start();
    const menu = await press(white, await run(white, 'puzzle'), MENU_KEY);
    skip(SECOND);
    await press(white, await press(white, menu, SHOW_SOLUTION), SHOW_SOLUTION);
    expect(attempt().result).toBeNull();
  });

  it('is not replaced by the next puzzle on a double tap', async () => {
    const { run, press, skip, attempt, white } = await start();
    const menu = await press(white, await run(white, 'puzzle'), MENU_KEY);
    skip(SECOND);
    const question = await press(white, menu, SHOW_SOLUTION);
    skip(SECOND);
    const solution = await press(white, question, SHOW_SOLUTION);
    await press(white, solution, en('buttons.nextPuzzle'));
    expect(attempt().result).toBe('unsolved');
    skip(SECOND);
    await press(white, solution, en('buttons.nextPuzzle'));
    expect(attempt().result).toBeNull();
  });

  it('is offered after /resign, and to nobody else', async () => {
    const { run, press, white, black } = await start();
    await run(white, 'puzzle');
    expectPrivate(await press(white, await run(white, 'resign'), SHOW_SOLUTION), en('puzzle.solution'));
    expect((await run(black, 'board', { game: '#1' })).files).toEqual([]);
  });
});

describe('the daily puzzle', () => {
  it('counts days in a row, and starts again after a missed one', async () => {
    const { run, solve, advance, white } = await start();
    const streaks = [];
    for (const days of [0, 1, 2]) {
      await advance(days * DAY);
      streaks.push(says('puzzle.streak', { days: /(\d+)/ }).exec((await solve(await run(white, 'puzzle'))).content)[1]);
    }
    expect(streaks).toEqual(['1', '2', '1']);
    expect((await run(white, 'profile')).content).toContain(en('profile.puzzles', { solved: 3, streak: 1 }));
  });

  it('is the same attempt when it is opened twice', async () => {
    const { run, err, query, attempt, white } = await start();
    await err(await run(white, 'puzzle'));
    await run(white, 'puzzle');
    expect(query('SELECT id FROM puzzleAttempts')).toHaveLength(1);
    expect(attempt().score.wrongMoves).toBe(1);
  });

  it.each([
    ['another puzzle', ({ run, white }) => run(white, 'puzzle', { difficulty: 'easy' })],
    ['an hour away', ({ advance }) => advance(HOUR)],
    ['another server', ({ run, discord, white }) => run(white, 'puzzle', {}, discord.addChannel(discord.addGuild()))],
  ])('keeps its secret, its moves and its wrong moves across %s', async (_, interrupt) => {
    const bot = await start();
    const { run, press, err, skip, line, attempt, white } = bot;
    const first = await run(white, 'puzzle');
    await tapMove(bot, first, line()[0]);
    const [board, answer] = [await err(first), line()[2]];
    await interrupt(bot);
    skip(SECOND);
    const left = await press(white, board, keys(board)[0]);
    expect(left.content).toContain(en('puzzle.putAway'));
    expect(left.content).not.toContain(`\`${answer}\``);
    expect(labels(left)).toEqual([en('puzzle.daily')]);
    skip(SECOND);
    await press(white, left, en('puzzle.daily'));
    expect(attempt()).toMatchObject({ result: null, moves: { length: 2 }, score: { wrongMoves: 1, isAtStake: false } });
  });

  it('cannot be begun again once it is given up', async () => {
    const { run, giveUp, solve, player, white } = await start();
    await giveUp(await run(white, 'puzzle'));
    const next = await run(white, 'puzzle');
    expect(next.content).not.toContain(en('puzzle.daily'));
    await solve(next);
    expect(player().puzzleStreak).toBe(0);
  });

  it.each([
    [2, 1],
    [3, 0],
  ])('solved after %i wrong moves makes a streak of %i, and is then over', async (wrong, streak) => {
    const { run, err, solve, player, white } = await start();
    const board = await run(white, 'puzzle');
    for (let nth = 0; nth < wrong; nth++) await err(board, nth);
    expect((await solve(board)).content.includes(en('puzzle.noStreak'))).toBe(streak === 0);
    expect(player().puzzleStreak).toBe(streak);
    expect((await run(white, 'puzzle')).content).not.toContain(en('puzzle.daily'));
  });

  it('is shared once, with nothing of the answer, and invites others', async () => {
    const { run, press, err, solve, skip, attempt, white, black } = await start();
    const board = await run(white, 'puzzle');
    await err(board);
    const solved = await solve(board);
    const shared = await press(white, solved, SHARE);
    expect([shared.ephemeral, shared.files]).toEqual([false, []]);
    expect(shared.content).toMatch(pattern`${says('puzzle.shared.solved', { name: '**Light**' })}\n🟥🟩`);
    expect(shared.content).not.toMatch(/\b[a-g][1-7]\b/);
    expect(shared.content).not.toContain(en(`puzzle.themes.${attempt().puzzle.themes[0]}`));
    skip(SECOND);
    expectPrivate(await press(white, solved, SHARE), en('problems.alreadyShared'));
    expectPrivate(await press(black, shared, en('puzzle.daily')), en('puzzle.daily'));
    expectPrivate(await press(white, shared, en('puzzle.daily')), en('puzzle.doneForToday'));
  });
});

describe('ratings', () => {
  it('rise for the solver and fall for the puzzle after a clean first try', async () => {
    const { run, solve, query, day, player, white } = await start();
    const solved = await solve(await run(white, 'puzzle'));
    const rating = Math.round(player().puzzleRating.rating);
    expect(rating).toBeGreaterThan(1500);
    expect(solved.content).toContain(en('puzzle.yourRating', { change: `1500 → **${rating}?**` }));
    expect(query('SELECT rating FROM puzzleRatings')[0].rating).toBeLessThan(firstRatingOf(dailyEntry(day)));
    expect((await run(white, 'profile')).content).toContain(en('profile.puzzleRating', { rating: `**${rating}?` }));
  });

  it('move the other way at the first wrong move, and no more after that', async () => {
    const { run, err, solve, query, day, player, white } = await start();
    const board = await run(white, 'puzzle');
    await err(board);
    const ratings = () => [player().puzzleRating.rating, query('SELECT rating FROM puzzleRatings')[0].rating];
    const [solver, puzzle] = ratings();
    expect([solver < 1500, puzzle > firstRatingOf(dailyEntry(day))]).toEqual([true, true]);
    await err(board, 1);
    await solve(board);
    expect(ratings()).toEqual([solver, puzzle]);
  });

  it.each([820, 1290, 1950])('bring a player of %i a puzzle near that', async (rating) => {
    const { run, play, now, attempt, white } = await start();
    play().store.players.change(white.id, {
      puzzleRating: { rating, deviation: 80, volatility: 0.06, playedAt: now() },
    });
    for (let round = 0; round < 5; round++) {
      await run(white, 'puzzle', { theme: 'placing' });
      expect(Math.abs(attempt().puzzle.rating - rating)).toBeLessThanOrEqual(150);
    }
  });

  it('of a player are erased, with what they have seen', async () => {
    const bot = await start();
    await bot.solve(await bot.run(bot.white, 'puzzle'));
    await eraseData(bot, bot.white);
    expect([bot.player().puzzleRating, bot.query('SELECT * FROM puzzlesSeen')]).toEqual([null, []]);
  });
});
