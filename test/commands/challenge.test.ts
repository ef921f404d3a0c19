import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { MAX_OPEN_CHALLENGES } from '../../src/play/lobby/limits.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

describe('/challenge', () => {
  it('pings the opponent, shows the first board on Accept, and pings the challenger anew', async () => {
    const { run, press, last, white, black } = await startTestBot();
    const challenge = await run(white, 'challenge', { opponent: black });
    expect(challenge.pinged).toEqual([black.id]);
    expect(labels(challenge)).toEqual(['Accept', 'Decline', 'Cancel']);
    expect(challenge.content).toContain('Nine Men’s Morris · rated · 3 days a move');

    const board = await press(black, challenge, 'Accept');
    expect(board.id).toBe(challenge.id);
    expect(board.files.map(({ name }) => name)).toEqual(['board.png']);
    expect(last().pinged).toEqual([white.id]);
    expect(last().content).toContain(board.id);
  });

  it('lets only the right people accept, decline and cancel', async () => {
    const { run, press, query, white, black, watcher } = await startTestBot();
    const challenge = await run(white, 'challenge', { opponent: black });
    expectPrivate(await press(watcher, challenge, 'Accept'), /for someone else/);
    expectPrivate(await press(watcher, challenge, 'Decline'), /for someone else/);
    expectPrivate(await press(white, challenge, 'Accept'), /your own challenge/);
    expectPrivate(await press(white, challenge, 'Decline'), /your own challenge/);
    expectPrivate(await press(black, challenge, 'Cancel'), /Only the challenger/);

    const declined = await press(black, challenge, 'Decline');
    expect([declined.content, declined.buttons]).toEqual(['**Dark** declined the challenge.', []]);
    expectPrivate(await press(black, challenge, 'Accept'), /no longer open/);

    const open = await run(white, 'challenge');
    expect((await press(white, open, 'Cancel')).content).toBe('**Light** withdrew the challenge.');
    expectPrivate(await press(black, open, 'Accept'), /no longer open/);
    expect(query('SELECT * FROM games')).toEqual([]);
  });

  it('makes one game when two people race for an open challenge', async () => {
    const { run, press, query, white, black, watcher } = await startTestBot();
    const challenge = await run(white, 'challenge');
    expect(challenge.pinged).toEqual([]);
    const answers = await Promise.all([black, watcher, black].map((user) => press(user, challenge, 'Accept')));
    expect(answers.filter((answer) => !answer.ephemeral)).toHaveLength(1);
    expect(query('SELECT id FROM games')).toHaveLength(1);
  });

  it('binds nobody, survives a restart, and expires after a day', async () => {
    const { run, press, begin, advance, restart, query, white, black, watcher } = await startTestBot();
    const [first, second] = [await run(white, 'challenge', { opponent: black }), await run(white, 'challenge')];
    expect((await begin({}, [black, watcher])).files).toHaveLength(1);
    await restart();
    await advance(DAY - 1);
    expect((await press(black, first, 'Accept')).files).toHaveLength(1);
    await advance(1);
    expectPrivate(await press(black, second, 'Accept'), /expired/);
    expect(query('SELECT * FROM challenges')).toEqual([]);
  });

  it('refuses yourself, another bot, and whoever has turned challenges off', async () => {
    const { discord, run, press, white, black } = await startTestBot();
    expectPrivate(await run(white, 'challenge', { opponent: white }), /can’t challenge yourself/);
    expectPrivate(await run(white, 'challenge', { opponent: discord.addUser('Robot', { bot: true }) }), /Other bots/);
    await press(black, await run(black, 'preferences'), /^Challenges/);
    expectPrivate(await run(white, 'challenge', { opponent: black }), /turned challenges off/);
  });

  it('draws lots for colours unless told', async () => {
    const { begin, query, white } = await startTestBot();
    for (let game = 0; game < 12; game++) await begin({ color: undefined });
    expect(query('SELECT DISTINCT white FROM games')).toHaveLength(2);
    await begin({ color: 'black' });
    expect(query('SELECT black FROM games ORDER BY id').at(-1).black).toBe(white.id);
  });

  it('starts from a position, unrated, and says what is wrong with an impossible one', async () => {
    const { run, begin, white } = await startTestBot();
    const board = await begin({ position: ' `..wbbb..wb.bww.www......  B 1 2` ' });
    expect(board.content).toMatch(/from a set position · unrated.*\n.*\n⚫ \*\*Dark\*\*, place/);
    const refusals = {
      hello: /Write a `W`/,
      'WWW w 0 0': /wrong number of points/,
      'WWWWWWWWWW.BBB.......... w 0 0': /more pieces than/,
      'WW.......BBB............ w 0 0': /already over/,
    };
    for (const [position, reason] of Object.entries(refusals))
      expectPrivate(await run(white, 'challenge', { position }), reason);
    expectPrivate(
      await run(white, 'challenge', { position: `${'.'.repeat(24)} w 9 9`, rated: true }),
      /cannot be rated/,
    );
  });

  it('limits open challenges, and says when to try again', async () => {
    const { run, now, white } = await startTestBot();
    for (let count = 0; count < MAX_OPEN_CHALLENGES; count++)
      expect((await run(white, 'challenge')).ephemeral).toBe(false);
    expectPrivate(await run(white, 'challenge'), `try again <t:${(now() + DAY) / 1000}:R>`);
  });

  it('offers a rematch with colours swapped and the running score, once', async () => {
    const { press, win, type, board, query, white, black, watcher } = await startTestBot();
    const final = await win();
    expectPrivate(await press(watcher, final, 'Rematch'), /not playing/);
    const asked = await press(black, final, 'Rematch');
    expect(asked.pinged).toEqual([white.id]);
    expect(asked.content).toContain('score 0–1');
    expectPrivate(await press(black, final, 'Rematch'), /already asked/);

    // Pressing Rematch too is as good as Accept.
    await press(white, final, 'Rematch');
    expect(board().content).toMatch(/⚪ \*\*Dark\*\* · ⚫ \*\*Light\*\*\n.*score 0–1/);
    expectPrivate(await press(white, final, 'Rematch'), /already begun/);
    expectPrivate(await press(white, asked, 'Accept'), /no longer open/);
    expect(query('SELECT id FROM games')).toHaveLength(2);
    expect((await type('a1 a2 b1 b2 c1', [black, white])).content).toContain('score 1–1');
  });
});
