import { describe, expect, it } from 'vitest';
import { expectPrivate, startTestBot } from '../support/testBot.js';

async function midGame() {
  const bot = await startTestBot();
  await bot.begin();
  await bot.type('d6 f4 b4');
  return bot;
}

describe('/draw', () => {
  it('is a message of its own that only the other side can accept', async () => {
    const { run, press, board, white, black, watcher } = await midGame();
    const offer = await run(white, 'draw');
    expect([offer.pinged, offer.files]).toEqual([[black.id], []]);
    expectPrivate(await press(white, offer, 'Accept'), /your own offer/);
    expectPrivate(await press(watcher, offer, 'Accept'), /not playing/);
    expect((await press(black, offer, 'Accept')).buttons).toEqual([]);
    expect(board().content).toMatch(/It’s a draw.*Both players agreed.*\n.*\(\+0\)/);
    expect(board().pinged).toEqual([white.id]);
  });

  it('lapses with the next move, and its buttons do not answer a later offer', async () => {
    const { run, press, white, black } = await midGame();
    const offer = await run(white, 'draw');
    await run(black, 'move', { move: 'a1' });
    await run(white, 'draw');
    expectPrivate(await press(black, offer, 'Accept'), /lapsed/);
  });

  it('cannot be repeated until the next move, and is agreed when both offer', async () => {
    const { run, press, white, black } = await midGame();
    await press(black, await run(white, 'draw'), 'Decline');
    expectPrivate(await run(white, 'draw'), /already asked/);
    await run(black, 'move', { move: 'a1' });
    await run(white, 'draw');
    expect((await run(black, 'draw')).content).toContain('Both players agreed');
  });

  it('waits until both have moved', async () => {
    const { begin, run, white } = await startTestBot();
    await begin();
    expectPrivate(await run(white, 'draw'), /once both players have moved/);
    expectPrivate(await run(white, 'undo'), /no move to take back/);
  });
});

describe('/undo', () => {
  it.each([
    ['white', 'black', 'd6 f4'],
    ['black', 'white', 'd6'],
  ])('takes back %s’s last move, once', async (asker, other, left) => {
    const bot = await midGame();
    const offer = await bot.run(bot[asker], 'undo');
    await bot.press(bot[other], offer, 'Accept');
    expectPrivate(await bot.press(bot[other], offer, 'Accept'), /lapsed/);
    expect(bot.query('SELECT moves FROM games')).toEqual([{ moves: left }]);
    expect(bot.boards().map(({ pinged }) => pinged)).toEqual([[bot[asker].id]]);
  });

  it('can be asked from the menu, in public', async () => {
    const { press, board, last, white, black } = await midGame();
    await press(white, await press(white, board(), 'More…'), 'Take back');
    expect(last(undefined, black).content).toContain('asks to take back');
  });
});
