import { describe, expect, it } from 'vitest';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { en, pattern, says } from '../support/messages.js';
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
    expectPrivate(await press(white, offer, en('buttons.accept')), says('problems.notYourOffer'));
    expectPrivate(await press(watcher, offer, en('buttons.accept')), says('problems.notPlayer'));
    expect((await press(black, offer, en('buttons.accept'))).buttons).toEqual([]);
    expect(board().content).toMatch(pattern`${en('ending.draw')}.*${en('ending.reasons.agreed')}.*\n.*\(\+0\)`);
    expect(board().pinged).toEqual([white.id]);
  });

  it('lapses with the next move, and its buttons do not answer a later offer', async () => {
    const { run, press, white, black } = await midGame();
    const offer = await run(white, 'draw');
    await run(black, 'move', { move: 'a1' });
    await run(white, 'draw');
    expectPrivate(await press(black, offer, en('buttons.accept')), says('problems.offerGone'));
  });

  it('cannot be repeated until the next move, and is agreed when both offer', async () => {
    const { run, press, white, black } = await midGame();
    await press(black, await run(white, 'draw'), en('buttons.decline'));
    expectPrivate(await run(white, 'draw'), says('problems.alreadyOffered'));
    await run(black, 'move', { move: 'a1' });
    await run(white, 'draw');
    expect((await run(black, 'draw')).content).toContain(en('ending.reasons.agreed'));
  });

  it('waits until both have moved', async () => {
    const { begin, run, white } = await startTestBot();
    await begin();
    expectPrivate(await run(white, 'draw'), says('problems.tooEarlyToDraw'));
    expectPrivate(await run(white, 'undo'), says('problems.nothingToUndo'));
  });
});

describe('/undo', () => {
  it.each([
    ['white', 'black', 'd6 f4'],
    ['black', 'white', 'd6'],
  ])('takes back %s’s last move, once', async (asker, other, left) => {
    const bot = await midGame();
    const offer = await bot.run(bot[asker], 'undo');
    await bot.press(bot[other], offer, en('buttons.accept'));
    expectPrivate(await bot.press(bot[other], offer, en('buttons.accept')), says('problems.offerGone'));
    expect(bot.query('SELECT moves FROM games')).toEqual([{ moves: left }]);
    expect(bot.boards().map(({ pinged }) => pinged)).toEqual([[bot[asker].id]]);
  });

  it('can be asked from the menu, in public', async () => {
    const { press, skip, board, last, white, black } = await midGame();
    const menu = await press(white, board(), MENU_KEY);
    skip(1000);
    await press(white, menu, en('buttons.undo'));
    expect(last(undefined, black).content).toMatch(says('offer.undo'));
  });
});
