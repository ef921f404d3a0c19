import { describe, expect, it, vi } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { makeFen, makeNotation, symmetriesOf, transformPosition } from '../../src/engine/index.js';
import { DAY } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { latestAttempt, solvePuzzle } from '../support/puzzles.js';
import { expectPrivate } from '../support/testBot.js';
import { BACK, bestLines, END, isEnabled, pictureOf, startAnalysing } from './support.js';

const twelve = { variant: 'twelve' };
const OPENING = 'd6 f4 b4 g7 a1 c3';

function expectNoHelp(board, why) {
  expect(board.text).toContain(en(`analysis.withheld.${why}`));
  expect([bestLines(board), isEnabled(board, en('analysis.buttons.best'))]).toEqual([[], false]);
  expect(board.text).not.toMatch(says('analysis.played'));
  expect(pictureOf(board)).toMatch(/to move\.$/);
}

async function start() {
  const bot = await startAnalysing();
  const away = bot.discord.addChannel(bot.discord.addGuild());
  async function playAway(options, moves) {
    await bot.begin(options, [bot.white, bot.black], away);
    if (moves) await bot.type(moves, [bot.white, bot.black], away);
  }
  return { ...bot, away, playAway };
}

it('a live rated game in another server closes every way to the board, until it ends', async () => {
  const { win, analyze, useTool, explore, press, run, discord, playAway, away, white, watcher } = await start();
  const replay = await press(white, await win(), en('buttons.replay'));
  const step = await press(white, replay, en('buttons.step'));
  const board = await analyze({ variant: 'three' });
  const shared = await useTool(board, 'share');
  await playAway({ variant: 'three', clock: '5+5' });
  const answers = [
    await analyze({ variant: 'three' }),
    await analyze({ game: '1' }),
    await explore(step),
    await explore(shared),
    await press(white, discord.current(board), 'b2'),
  ];
  for (const answer of answers) expectPrivate(answer, says('problems.liveGameGoing'));
  expect(bestLines(await explore(shared, watcher))).toHaveLength(3);
  await run(white, 'resign', {}, away);
  expect(bestLines(await explore(shared))).toHaveLength(3);
});

describe('beside a slow game', () => {
  it('the board moves through its position without help, and helps again beyond', async () => {
    const { analyze, tryMoves, use, select, last, begin, type, run, playAway, white, watcher, admin } = await start();
    await begin(twelve, [watcher, admin]);
    await type(`${OPENING} e5`, [watcher, admin]);
    await run(admin, 'resign');
    await playAway({}, OPENING);
    const board = await tryMoves(await analyze(twelve), 'd6 f4 b4');
    expect(board.text).toMatch(says('analysis.played'));
    for (const move of ['g7', 'a1', 'c3', 'e5', 'd2']) expectNoHelp(await use(board, move), 'game');
    const menu = await use(board, BACK, BACK, MENU_KEY);
    expect(menu.text).not.toMatch(says('analysis.playedIn'));
    await select(white, menu, ['8']);
    expectPrivate(last(undefined, white), says('problems.positionWithheld'));
    expect(bestLines(await tryMoves(board, 'e5 d2 g1'))).toHaveLength(3);
  });

  it('the game itself opens where it stands, without help for its players', async () => {
    const { analyze, playAway, away, black } = await start();
    await playAway(twelve, OPENING);
    expectNoHelp(await analyze({ game: '1' }, black, away), 'game');
  });

  it('no line runs through its position', async () => {
    const { analyze, tryMoves, use, playAway } = await start();
    const board = await tryMoves(await analyze(twelve), 'd6 f4');
    const [[, line]] = bestLines(board);
    await playAway(twelve, `d6 f4 ${line.slice(0, 3).join(' ')}`);
    expect(bestLines(await use(board, BACK, 'f4')).map(([, moves]) => moves.length)).toEqual([1, 1, 1]);
  });

  it('a game that arrives there while the computer thinks still counts', async () => {
    const { discord, analyze, tryMoves, play, settle, playAway, away, white } = await start();
    await playAway(twelve, 'd6 f4');
    const board = await tryMoves(await analyze(twelve), 'd6 f4');
    const { computer } = play();
    const appraise = computer.appraise.bind(computer);
    vi.spyOn(computer, 'appraise').mockImplementation(async (owner, game, effort) => {
      if (effort === 'thought') await discord.command(white, away, 'move', { move: 'b4' });
      return appraise(owner, game, effort);
    });
    await discord.press(white, board, 'b4');
    await settle();
    expectNoHelp(discord.current(board), 'game');
  });
});

it('an open puzzle gets no help, in any server or mirror, and can be explored once it is over', async () => {
  const { analyze, run, press, play, skip, away, white, black } = await start();
  const puzzle = await run(white, 'puzzle', {}, away);
  const { rules, positions } = play().store.puzzleAttempts.get(1);
  const mirrored = transformPosition(symmetriesOf(rules.board)[3], positions[0]);
  const asked = { position: makeFen(rules.board, mirrored), variant: rules.variant };
  expectNoHelp(await analyze(asked), 'puzzle');
  expectPrivate(await run(white, 'computer', asked), en('problems.puzzleOpen'));
  const explore = { customId: 'explore:1:0' };
  expectPrivate(await press(white, puzzle, explore), en('problems.puzzleOpen'));
  expect(bestLines(await analyze(asked, black))).not.toEqual([]);

  await run(white, 'resign', {}, away);
  skip(DOUBLE_TAP_MS);
  expect(bestLines(await analyze(asked))).not.toEqual([]);
  expect((await press(white, puzzle, explore)).files).toHaveLength(1);
  expectPrivate(await press(black, await run(black, 'help', {}, away), explore), en('problems.unknownGame'));
});

it('today’s puzzle gets no help while it is put away, but does the next day', async () => {
  const bot = await start();
  const { analyze, run, press, advance, white } = bot;
  const daily = await run(white, 'puzzle');
  const { id, rules, positions } = latestAttempt(bot, white);
  const asked = { position: makeFen(rules.board, positions[0]), variant: rules.variant };
  await run(white, 'puzzle', { theme: 'six' });
  expectNoHelp(await analyze(asked), 'puzzle');
  expectPrivate(await press(white, daily, { customId: `explore:${id}:0` }), en('problems.puzzleOpen'));
  await advance(DAY);
  expect(bestLines(await analyze(asked))).not.toEqual([]);
});

it.each(['solved', 'given up'])('Explore leads from a puzzle that is %s along its solution', async (how) => {
  const bot = await start();
  const { run, explore, use, white } = bot;
  const puzzle = await run(white, 'puzzle');
  const { rules, puzzle: task } = latestAttempt(bot, white);
  const ended = how === 'solved' ? await solvePuzzle(bot, puzzle, white) : await run(white, 'resign');
  const board = await explore(ended);
  expect(bestLines(board)).not.toEqual([]);
  const move = makeNotation(rules.board, task.line.at(-1));
  expect(pictureOf(await use(board, END))).toContain(en('position.lastMove', { move }));
});
