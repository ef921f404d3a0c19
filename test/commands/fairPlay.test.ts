import { describe, expect, it } from 'vitest';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { currentPosition, legalMoves, makeNotation } from '../../src/engine/index.js';
import { positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

const LIVE = says('problems.liveGameGoing');
const WITHHELD = says('problems.positionWithheld');
const OPENING = 'd6 f4 b4 g7 a1 c3';
const AFTER_OPENING = positionOf('d6 b4 a1', 'f4 g7 c3', 'w 6 6');

/** Games against a person are played in `away`, which is another server. */
async function start() {
  const bot = await startTestBot();
  const { discord, white, black } = bot;
  const away = discord.addChannel(discord.addGuild());
  const computerGame = () => bot.play().store.games.get(bot.query('SELECT max(id) AS id FROM games WHERE level')[0].id);
  return {
    ...bot,
    away,
    computerGame,
    async playAway(options, moves) {
      await bot.begin(options, [white, black], away);
      if (moves) await bot.type(moves, [white, black], away);
    },
    async hint(board) {
      const menu = await bot.press(white, discord.current(board), MENU_KEY);
      await bot.press(white, menu, en('buttons.hint'));
      bot.skip(1000);
      return bot.last(bot.channel, white);
    },
    moveAnyhow() {
      const game = computerGame();
      const move = makeNotation(game.rules.board, legalMoves(game.rules, currentPosition(game))[0]);
      return bot.run(white, 'move', { move });
    },
  };
}

describe('during a live rated game', () => {
  it('the computer starts no game on that board, until it ends', async () => {
    const { run, playAway, away, white, black, watcher } = await start();
    await playAway({ clock: '5+5' });
    expectPrivate(await run(white, 'computer'), LIVE);
    expectPrivate(await run(black, 'computer', { variant: 'morabaraba', color: 'black' }), LIVE);
    expect((await run(white, 'computer', { variant: 'three', color: 'white' })).ephemeral).toBe(false);
    expect((await run(watcher, 'computer', { color: 'white' })).ephemeral).toBe(false);
    await run(white, 'resign', {}, away);
    expect((await run(black, 'computer', { color: 'white' })).ephemeral).toBe(false);
  });

  it('a game against the computer gets no reply, hint, review or rematch', async () => {
    const { run, press, board, hint, playAway, moveAnyhow, computerGame, white } = await start();
    await run(white, 'computer', { color: 'white' });
    await moveAnyhow();
    await moveAnyhow();
    await playAway({ clock: '5+5' });
    const before = computerGame();
    expectPrivate(await moveAnyhow(), LIVE);
    expectPrivate(await hint(board()), LIVE);
    expect(computerGame()).toEqual(before);
    await run(white, 'undo');
    expect(computerGame().moves).toEqual(before.moves.slice(0, 2));
    await run(white, 'resign');
    expectPrivate(await press(white, board(), en('buttons.rematch')), LIVE);
    expectPrivate(await run(white, 'review'), LIVE);
  });

  it('a puzzle can be played, but without hints', async () => {
    const { run, play, query, hint, playAway, white } = await start();
    const puzzle = await run(white, 'puzzle', { difficulty: 'hard' });
    const attempt = () => play().store.puzzleAttempts.get(query('SELECT id FROM puzzleAttempts')[0].id);
    await playAway({ clock: '5+5', variant: attempt().rules.variant });
    expectPrivate(await hint(puzzle), LIVE);
    await run(white, 'move', { move: makeNotation(attempt().rules.board, attempt().puzzle.line[0]) });
    expect(attempt().moves[0]).toBe(attempt().puzzle.line[0]);
  });
});

describe.each([
  ['a slow game', {}],
  ['a live unrated game', { clock: '5+5', rated: false }],
])('beside %s', (_, terms) => {
  it('its position cannot be set up, whoever is to move', async () => {
    const { run, playAway, white } = await start();
    await playAway(terms, OPENING);
    for (const color of ['white', 'black'])
      expectPrivate(await run(white, 'computer', { position: AFTER_OPENING, color }), WITHHELD);
    const disguised = positionOf('b4 a7 e3', 'd6 f4 g1', 'w 9 9');
    expectPrivate(await run(white, 'computer', { position: disguised, variant: 'twelve' }), WITHHELD);
  });

  it('a move into it is refused, and another is answered', async () => {
    const { run, playAway, computerGame, white } = await start();
    await playAway(terms, OPENING);
    await run(white, 'computer', { position: positionOf('d6 b4', 'f4', 'b 7 8'), color: 'black' });
    const before = computerGame();
    expectPrivate(await run(white, 'move', { move: 'g7' }), WITHHELD);
    expect(computerGame()).toEqual(before);
    await run(white, 'move', { move: 'd2' });
    expect(computerGame().moves).toHaveLength(2);
  });

  it('ordinary play against the computer goes on', async () => {
    const { run, begin, type, moveAnyhow, computerGame, away, white, black } = await start();
    await begin(terms, [white, black], away);
    await run(white, 'computer', { color: 'white' });
    for (const [ply, move] of OPENING.split(' ').entries()) {
      await type(move, [[white, black][ply % 2]], away);
      expect((await moveAnyhow()).ephemeral).toBe(false);
    }
    expect(computerGame().moves).toHaveLength(12);
  });
});

it('withholds a hint in a position that a slow game has since reached', async () => {
  const { run, hint, playAway, white } = await start();
  const board = await run(white, 'computer', { position: AFTER_OPENING, color: 'white' });
  await playAway({}, OPENING);
  expectPrivate(await hint(board), WITHHELD);
});

it('withholds even a stored review from the players alone, while their game lasts', async () => {
  const { discord, run, press, playAway, away, white, black, watcher } = await start();
  await playAway({ variant: 'three' }, 'a1 a2 b1');
  const record = await run(white, 'import', { text: '1. a1 a2 2. b1 b2 3. c1', variant: 'three' });
  const review = async (user) => discord.current(await press(user, discord.current(record), en('buttons.review')));
  expectPrivate(await review(white), WITHHELD);
  expect((await review(watcher)).content).toContain(en('review.title'));
  expectPrivate(await review(black), WITHHELD);
  await run(white, 'resign', {}, away);
  expect((await review(black)).content).toContain(en('review.title'));
});
