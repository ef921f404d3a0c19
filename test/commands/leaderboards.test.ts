import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

const three = { variant: 'three' };

describe('games against one partner', () => {
  it('count five times a month, and the first and last boards say when they do not', async () => {
    const { win, begin, type, run, advance, white } = await startTestBot();
    const [willNot, didNot] = [says('onePartner.willNotCount'), says('onePartner.didNotCount')];
    for (let game = 0; game < 4; game++) await win();
    expect((await begin(three)).content).not.toMatch(willNot);
    expect((await type('a1 a2 b1 b2 c1')).content).not.toMatch(didNot);
    expect((await begin(three)).content).toMatch(willNot);
    expect((await type('a1 a2')).content).not.toMatch(willNot);
    expect((await type('b1 b2 c1')).content).toMatch(didNot);
    const { content } = await run(white, 'leaderboard', { period: 'month' });
    expect(content).toContain(`**Light** · ${en('leaderboard.points', { points: '5' })}`);
    expect(content).toMatch(says('onePartner.monthKey'));
    await advance(31 * DAY);
    expect((await win()).content).not.toMatch(didNot);
  });

  it('meet a cap, which the board and the leaderboard explain, and which other wins raise', async () => {
    const { win, run, white, watcher } = await startTestBot();
    expect((await win()).content).not.toMatch(says('onePartner.capped'));
    for (let game = 0; game < 20; game++) await win();
    expect((await win()).content).toMatch(says('onePartner.capped', { name: '**Light**', score: 1400 }));
    const { content } = await run(white, 'leaderboard');
    const [rating] = (await run(white, 'profile')).content.match(/\d+\?? ±\d+/);
    expect(content).toMatch(
      pattern`${en('leaderboard.score', { score: 1400 })} · ${en('leaderboard.capped')}\n-# ${en('leaderboard.rating', { rating })}`,
    );
    expect(content).toMatch(says('onePartner.capKey'));
    expect((await win([white, watcher])).content).toMatch(says('onePartner.capped', { score: 1420 }));
  });
});

it('opens a leaderboard that has players, with a menu of the others', async () => {
  const { win, begin, type, run, select, white, black, watcher } = await startTestBot();
  const title = (variant) => en('leaderboard.title', { variant: en(`variants.${variant}`) });
  await win();
  expect((await run(white, 'leaderboard')).content).toContain(title('three'));
  await begin();
  await type('d6 f4');
  await run(black, 'resign');
  const board = await run(white, 'leaderboard');
  expect(board.content).toContain(title('nine'));
  expectPrivate(await select(watcher, board, ['three']), title('three'));
  expect(await select(white, board, ['three'])).toMatchObject({
    id: board.id,
    content: expect.stringContaining(title('three')),
  });
});

it('says why a profile’s totals differ from the leaderboard’s, when they do', async () => {
  const { win, run, channel, white, black } = await startTestBot();
  await win();
  expect((await run(white, 'profile')).content).not.toMatch(says('profile.totalsKey'));
  await win([white, black], channel, { rated: false });
  expect((await run(white, 'profile')).content).toMatch(says('profile.totalsKey'));
});

describe('hiding', () => {
  it('reports what came of each option', async () => {
    const { win, run, admin, white, black, watcher } = await startTestBot();
    await win();
    const panel = await run(admin, 'settings', { hide: white, unhide: watcher });
    expectPrivate(panel, says('settings.hiding.hidden', { name: '**Light**' }));
    expectPrivate(panel, says('settings.hiding.unknown', { name: '**Watcher**' }));
    expectPrivate(await run(admin, 'settings', { unhide: black }), says('settings.hiding.notHidden'));
  });

  it('lists everybody, however many and however long their names', async () => {
    const { run, press, play, guild, admin } = await startTestBot();
    const numbers = Array.from({ length: 50 }, (_, index) => String(100 + index));
    for (const number of numbers) {
      play().store.members.enrol(number, guild.id, `${'_'.repeat(28)}N${number}`);
      play().store.members.setHidden(number, guild.id, true);
    }
    const panel = await run(admin, 'settings');
    const pages = [panel.content];
    let page = await press(admin, panel, en('buttons.moreHidden'));
    expect((await press(admin, page, en('buttons.previous'))).content).toBe(pages[0]);
    page = await press(admin, panel, en('buttons.moreHidden'));
    pages.push(page.content);
    while (labels(page).includes(en('buttons.next'))) {
      page = await press(admin, page, en('buttons.next'));
      pages.push(page.content);
    }
    expect(pages.join().match(/(?<=N)\d{3}/g)).toEqual(numbers);
  });
});
