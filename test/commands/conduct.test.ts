import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { eraseData } from './support.js';

const at = (time) => `<t:${time / 1000}:R>`;

describe('unaccepted challenges', () => {
  it('stop at three to one person, rematches too, until the first is ten minutes old', async () => {
    const bot = await startTestBot();
    const { win, run, press, advance, now, query, white, black, watcher } = bot;
    const final = await win();
    const refusal = says('trouble.askedTooOften', { when: at(now() + 10 * MINUTE) });
    await press(black, await press(white, final, en('buttons.rematch')), en('buttons.decline'));
    await advance(MINUTE);
    await press(white, await run(white, 'challenge', { opponent: black }), en('buttons.cancel'));
    await run(white, 'challenge', { opponent: black });
    expectPrivate(await press(white, final, en('buttons.rematch')), refusal);
    await eraseData(bot, white);
    expectPrivate(await run(white, 'challenge', { opponent: black }), refusal);
    expect((await run(white, 'challenge', { opponent: watcher })).ephemeral).toBe(false);
    await advance(9 * MINUTE);
    expect((await run(white, 'challenge', { opponent: black })).ephemeral).toBe(false);
    await advance(10 * MINUTE);
    expect(query('SELECT * FROM strikes')).toEqual([]);
  });

  it('are forgiven when one is accepted', async () => {
    const { run, begin, white, black } = await startTestBot();
    const ask = () => run(white, 'challenge', { opponent: black });
    await ask();
    await ask();
    await begin();
    for (let count = 0; count < 3; count++) expect((await ask()).ephemeral).toBe(false);
  });

  it('stop at twenty in all, counting open ones that were cancelled', async () => {
    const { discord, run, press, now, white, black } = await startTestBot();
    for (let count = 0; count < 10; count++) {
      await run(white, 'challenge', { opponent: discord.addUser(`Guest ${count}`) });
      await press(white, await run(white, 'challenge'), en('buttons.cancel'));
    }
    const refusal = says('trouble.tooManyUnaccepted', { when: at(now() + 10 * MINUTE) });
    for (const options of [{}, { opponent: black }]) expectPrivate(await run(white, 'challenge', options), refusal);
  });
});

describe('a block', () => {
  it('stops one person’s challenges, rematches and accepts, and reads like challenges turned off', async () => {
    const { win, run, press, white, black, watcher } = await startTestBot();
    const final = await win();
    const panel = await run(white, 'preferences', { block: black });
    expectPrivate(panel, says('blocks.outcomes.blocked', { name: '**Dark**' }));
    expect(panel.content).toMatch(says('blocks.count', { blocks: 1 }));
    const open = await run(white, 'challenge');
    const refusal = says('problems.challengesOff');
    expectPrivate(await run(black, 'challenge', { opponent: white }), refusal);
    expectPrivate(await press(black, final, en('buttons.rematch')), refusal);
    expectPrivate(await press(black, open, en('buttons.accept')), refusal);
    expect((await run(watcher, 'challenge', { opponent: white })).ephemeral).toBe(false);

    expectPrivate(await run(white, 'preferences', { unblock: black }), says('blocks.outcomes.unblocked'));
    expect((await press(black, open, en('buttons.accept'))).ephemeral).toBe(false);
  });

  it('says when there was nothing to do', async () => {
    const { run, query, white, black } = await startTestBot();
    const panel = await run(white, 'preferences', { block: white, unblock: black });
    expectPrivate(panel, says('blocks.outcomes.self'));
    expectPrivate(panel, says('blocks.outcomes.notBlocked', { name: '**Dark**' }));
    expect(query('SELECT * FROM blocks')).toEqual([]);
  });
});

describe('aborting', () => {
  it('three rated games in a day bars rated games for an hour, and no others', async () => {
    const bot = await startTestBot();
    const { begin, run, press, advance, now, white, black } = bot;
    await begin({ clock: '3+2' });
    await advance(11 * MINUTE);
    await begin();
    await run(white, 'resign');
    const own = await run(white, 'challenge');
    await begin({}, [black, white]);
    await run(black, 'move', { move: 'd6' });
    await run(white, 'resign');

    const when = at(now() + HOUR);
    expectPrivate(await press(black, own, en('buttons.accept')), says('trouble.opponentAborts', { when }));
    await eraseData(bot, white);
    const refusal = says('trouble.tooManyAborts', { when });
    expectPrivate(await run(white, 'challenge'), refusal);
    expectPrivate(await press(white, await run(black, 'challenge'), en('buttons.accept')), refusal);
    expect((await begin({ rated: false })).ephemeral).toBe(false);
    await advance(HOUR);
    expect((await begin()).ephemeral).toBe(false);
  });

  it('costs nothing in unrated games, or now and then', async () => {
    const { begin, run, advance, white } = await startTestBot();
    for (const rated of [true, true, false, false, false]) {
      await begin({ rated });
      await run(white, 'resign');
    }
    await advance(DAY);
    await begin();
    await run(white, 'resign');
    expect((await begin()).ephemeral).toBe(false);
  });

  it('is nobody’s doing when a game is put away', async () => {
    const { discord, begin, advance, play, white, black } = await startTestBot();
    const guild = discord.addGuild();
    const place = discord.addChannel(guild);
    for (let game = 0; game < 3; game++) await begin({}, [white, black], place);
    discord.removeBot(guild);
    await advance(0);
    const endings = [];
    play().events.onFinished(({ ending }) => endings.push(ending.reason));
    await advance(14 * DAY);
    expect(endings).toEqual(['aborted', 'aborted', 'aborted']);
    expect((await begin()).ephemeral).toBe(false);
  });
});
