import { describe, expect, it } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { BACK_KEY } from '../../src/discord/views/keypad.js';
import { MINUTE, SECOND } from '../../src/model/time.js';
import { positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, keys, labels, startTestBot } from '../support/testBot.js';
import { eraseData } from './support.js';

const CHANGES = [
  ['move', { move: 'd6' }],
  ['resign', {}],
  ['draw', {}],
  ['undo', {}],
];

const stateOf = ({ query }) => query('SELECT * FROM games ORDER BY id');
const movesOf = (bot) => stateOf(bot).map(({ moves }) => moves);
const faces = ({ content }) => content.match(/\d+:\d\d(?!\d|:R)/g);

/** Light is to move against Watcher, in a rated game in another channel. */
async function startWithLounge() {
  const bot = await startTestBot();
  const lounge = bot.discord.addChannel(bot.guild, 'lounge');
  await bot.begin({}, [bot.white, bot.watcher], lounge);
  await bot.type('a1 g7', [bot.white, bot.watcher], lounge);
  return { ...bot, lounge };
}

async function startAfter(moves, options = {}) {
  const bot = await startTestBot();
  await bot.begin(options);
  await bot.type(moves);
  return bot;
}

/** Sends every command that changes a game, and expects this private answer and no change. */
async function expectHeldBack(bot, answer) {
  const before = stateOf(bot);
  for (const [name, values] of CHANGES) expectPrivate(await bot.run(bot.white, name, values), answer);
  expect(stateOf(bot)).toEqual(before);
}

describe('a command without `game`', () => {
  it('says that the game here is over, and leaves one in another channel alone, however late it comes', async () => {
    const bot = await startWithLounge();
    await bot.begin();
    await bot.run(bot.black, 'resign');
    await bot.advance(SECOND);
    await expectHeldBack(bot, says('trouble.gameOver'));
    await bot.advance(10 * MINUTE);
    await expectHeldBack(bot, new RegExp(`${says('trouble.gameOver').source}|${says('trouble.elsewhere').source}`));
  });

  it('asks before it changes a game in another channel, and then does it once', async () => {
    const bot = await startWithLounge();
    const { run, press, skip, white } = bot;
    await expectHeldBack(bot, says('trouble.elsewhere'));
    const question = await run(white, 'move', { move: 'd6' });
    await press(white, question, '#1');
    skip(SECOND);
    expectPrivate(await press(white, question, '#1'), says('problems.gameMovedOn'));
    expect(movesOf(bot)).toEqual(['a1 g7 d6']);
  });

  it('resigns there once the player confirms', async () => {
    const bot = await startWithLounge();
    await bot.press(bot.white, await bot.run(bot.white, 'resign'), '#1');
    expect(stateOf(bot)).toMatchObject([{ reason: 'resigned', winner: 1 }]);
  });

  it('asks when another game in this channel has just ended', async () => {
    const bot = await startAfter('a1 g7');
    await bot.begin({}, [bot.white, bot.watcher]);
    await bot.advance(SECOND);
    await bot.run(bot.watcher, 'resign');
    await bot.advance(SECOND);
    await expectHeldBack(bot, says('trouble.justEnded'));
  });

  it('asks while a puzzle is open', async () => {
    const bot = await startAfter('a1 g7');
    await bot.run(bot.white, 'puzzle');
    await expectHeldBack(bot, says('trouble.ambiguous'));
  });

  it('needs no confirming in a game that began after the last one ended', async () => {
    const bot = await startAfter('a1 g7');
    await bot.run(bot.black, 'resign');
    await bot.advance(SECOND);
    await bot.begin();
    await bot.type('d6');
    expect(movesOf(bot)).toEqual(['a1 g7', 'd6']);
  });
});

it('changes a game in another channel at once if it is named', async () => {
  const bot = await startWithLounge();
  await bot.run(bot.white, 'move', { move: 'd6', game: '#1' });
  expect(movesOf(bot)).toEqual(['a1 g7 d6']);
});

describe('a mill', () => {
  it('survives a placement’s removal that names an empty point, and is given up by Back', async () => {
    const bot = await startAfter('a7 b6 d7 b4 g7');
    const { run, press, board, white } = bot;
    expectPrivate(await run(white, 'move', { move: 'd6' }), says('refusals.notEnemyPiece', { at: '`d6`' }));
    expect([movesOf(bot), keys(board())]).toEqual([['a7 b6 d7 b4'], ['b4', 'b6']]);
    await press(white, board(), BACK_KEY);
    await run(white, 'move', { move: 'd6' });
    expect(movesOf(bot)).toEqual(['a7 b6 d7 b4 d6']);
  });

  it('survives the same slip after a slide, and is given up by a whole other slide', async () => {
    const bot = await startAfter('g4-g7', { position: positionOf('a7 d7 g4 a1', 'a4 d1 b2 f2') });
    expectPrivate(await bot.run(bot.white, 'move', { move: 'g1' }), says('refusals.notEnemyPiece', { at: '`g1`' }));
    expect(movesOf(bot)).toEqual(['']);
    await bot.type('g4-g1');
    expect(movesOf(bot)).toEqual(['g4-g1']);
  });
});

describe('an offer', () => {
  it('names and links its game, and shows on that board only', async () => {
    const { begin, run, boards, channel, white, black } = await startAfter('a1 g7');
    await begin();
    for (const [user, move] of [
      [white, 'a1'],
      [black, 'g7'],
    ])
      await run(user, 'move', { move, game: '#2' });
    const showing = () => boards().filter(({ content }) => says('board.offers.draw').test(content));
    for (const id of [1, 2]) {
      const offer = await run(white, 'draw', { game: `#${id}` });
      const board = boards().find(({ content }) => content.includes(`#${id}`));
      expect(offer.content).toMatch(new RegExp(`#${id}\\]\\(https:[^)]*/${channel.id}/${board.id}\\)`));
      expect([showing().length, showing().includes(board)]).toEqual([id, true]);
    }
  });

  it.each([
    ['d6 f4 b4', '`b4`'],
    ['d6 f4 b4 g4', '`b4` `g4`'],
  ])('of a take-back after %s names %s', async (played, moves) => {
    const { run, board, white } = await startAfter(played);
    expect((await run(white, 'undo')).content).toMatch(says('offer.undo', { moves }));
    expect(board().content).toMatch(says('board.offers.undo', { moves }));
  });

  it('of a draw stands through its maker’s move', async () => {
    const { discord, run, press, type, board, white, black } = await startAfter('d6 f4');
    const offer = await run(white, 'draw');
    await type('b4');
    expect(board().content).toMatch(says('board.offers.draw'));
    await press(black, discord.current(offer), en('buttons.accept'));
    expect(board().content).toContain(en('ending.reasons.agreed'));
  });

  it('of a draw lapses with the opponent’s move', async () => {
    const { run, press, type, board, white, black } = await startAfter('d6 f4');
    const offer = await run(white, 'draw');
    await type('b4 g4');
    expect(board().content).not.toMatch(says('board.offers.draw'));
    expectPrivate(await press(black, offer, en('buttons.accept')), says('problems.offerGone'));
  });
});

describe('a live clock', () => {
  it('costs nothing to the player who thinks before granting a take-back', async () => {
    const { run, press, type, advance, board, white, black } = await startAfter('d6 f4', { clock: '3+2' });
    await type('b4');
    const offer = await run(white, 'undo');
    await advance(100 * SECOND);
    await press(black, offer, en('buttons.accept'));
    expect(faces(board())).toEqual(['3:00', '3:00']);
  });

  it.each(['b4', 'b4 g4'])('gains nothing from six take-backs of %s', async (moves) => {
    const { run, press, type, advance, board, white, black } = await startAfter('d6 f4', { clock: '15+10' });
    for (let round = 0; round < 6; round++) {
      await type(moves);
      await advance(SECOND);
      await press(black, await run(white, 'undo'), en('buttons.accept'));
    }
    expect(faces(board())).toEqual(['15:00', '15:00']);
  });

  it('shows the time left now on /board, and when a mill is closed', async () => {
    const { run, press, type, advance, board, white } = await startAfter('a7 b6', { clock: '3+2' });
    expect(faces(await type('d7 b4'))).toEqual(['3:02', '3:02']);
    await advance(45 * SECOND);
    expect(faces(await run(white, 'board'))).toEqual(['2:17', '3:02']);
    await advance(45 * SECOND);
    expect(faces(await press(white, board(), 'g7'))).toEqual(['1:32', '3:02']);
  });

  it('that has run out decides before the other player’s erasure does', async () => {
    const bot = await startAfter('d6 f4', { clock: '3+2' });
    const { skip, run, press, overrun, black } = bot;
    const question = await press(black, await run(black, 'preferences'), en('buttons.erase'));
    overrun(3 * MINUTE + SECOND);
    skip(DOUBLE_TAP_MS);
    expectPrivate(await press(black, question, en('buttons.erase')), says('preferences.erased'));
    expect(stateOf(bot)).toMatchObject([{ reason: 'timeout', winner: 1 }]);
  });

  it('that is still running leaves an erasure a resignation', async () => {
    const bot = await startAfter('d6 f4', { clock: '3+2' });
    await eraseData(bot, bot.black);
    expect(stateOf(bot)).toMatchObject([{ reason: 'resigned', winner: 0 }]);
  });
});

describe('after an aborted game', () => {
  it.each(['export', 'replay', 'review'])('/%s takes the last game with moves', async (name) => {
    const { discord, win, begin, run, advance, white } = await startTestBot();
    await win();
    await advance(SECOND);
    await begin();
    await run(white, 'resign');
    const { content, files } = discord.current(await run(white, name));
    const named = discord.current(await run(white, name, { game: '#1' }));
    expect(files).toHaveLength(1);
    expect([content, files[0].bytes]).toEqual([named.content, named.files[0].bytes]);
  });
});

describe('a bystander’s /board', () => {
  it('is a private copy without keys, and the players’ board stays as it is', async () => {
    const { run, press, type, board, boards, skip, watcher } = await startAfter('d6 f4', { clock: '3+2' });
    const before = board();
    const copies = [await run(watcher, 'board'), await run(watcher, 'board')];
    for (const copy of copies) expectPrivate(copy, says('board.played', { move: '`f4`' }));
    expect([boards(), keys(copies[0]), copies[0].files.length]).toEqual([[before], [], 1]);
    await type('b4');
    skip(SECOND);
    expectPrivate(await press(watcher, copies[0], en('buttons.refresh')), says('board.played', { move: '`b4`' }));
  });

  it('finds a game by either of its players', async () => {
    const { discord, begin, run, press, suggest, white, black, watcher, admin } = await startAfter('d6');
    await begin({}, [admin, black]);
    for (const [game, id] of [
      ['light', '#1'],
      [`<@${admin.id}>`, '#2'],
    ])
      expectPrivate(await run(watcher, 'board', { game }), id);
    expect(await suggest(watcher, 'board', { game: white.name })).toEqual([expect.stringMatching(/Light.*Dark.*#1$/)]);
    const question = await run(watcher, 'board', { game: black.name });
    expect(labels(question).sort()).toEqual(['#1', '#2']);
    await press(watcher, question, '#1');
    expectPrivate(discord.current(question), says('board.played', { move: '`d6`' }));
  });
});
