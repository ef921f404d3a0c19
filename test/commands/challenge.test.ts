import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { MAX_OPEN_CHALLENGES } from '../../src/play/lobby/limits.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

describe('/challenge', () => {
  it('pings the opponent, shows the first board on Accept, and pings the challenger anew', async () => {
    const { run, press, last, white, black } = await startTestBot();
    const challenge = await run(white, 'challenge', { opponent: black });
    expect(challenge.pinged).toEqual([black.id]);
    expect(labels(challenge)).toEqual([en('buttons.accept'), en('buttons.decline'), en('buttons.cancel')]);
    expect(challenge.content).toContain(
      `${en('variants.nine')} · ${en('terms.rated')} · ${en('terms.days', { days: 3 })}`,
    );

    const board = await press(black, challenge, en('buttons.accept'));
    expect(board.id).toBe(challenge.id);
    expect(board.files.map(({ name }) => name)).toEqual(['board.png']);
    expect(last().pinged).toEqual([white.id]);
    expect(last().content).toMatch(/⚪.*⚫/);
  });

  it('lets only the right people accept, decline and cancel', async () => {
    const { run, press, query, white, black, watcher } = await startTestBot();
    const challenge = await run(white, 'challenge', { opponent: black });
    expectPrivate(await press(watcher, challenge, en('buttons.accept')), says('problems.notYourChallenge'));
    expectPrivate(await press(watcher, challenge, en('buttons.decline')), says('problems.notYourChallenge'));
    expectPrivate(await press(white, challenge, en('buttons.accept')), says('problems.ownChallenge'));
    expectPrivate(await press(white, challenge, en('buttons.decline')), says('problems.ownChallenge'));
    expectPrivate(await press(black, challenge, en('buttons.cancel')), says('problems.notChallenger'));

    const declined = await press(black, challenge, en('buttons.decline'));
    expect([declined.content, declined.buttons]).toEqual([en('challenge.declined', { name: '**Dark**' }), []]);
    expectPrivate(await press(black, challenge, en('buttons.accept')), says('problems.challengeGone'));

    const open = await run(white, 'challenge');
    expect((await press(white, open, en('buttons.cancel'))).content).toBe(
      en('challenge.cancelled', { name: '**Light**' }),
    );
    expectPrivate(await press(black, open, en('buttons.accept')), says('problems.challengeGone'));
    expect(query('SELECT * FROM games')).toEqual([]);
  });

  it('makes one game when two people race for an open challenge', async () => {
    const { run, press, query, white, black, watcher } = await startTestBot();
    const challenge = await run(white, 'challenge');
    expect(challenge.pinged).toEqual([]);
    const answers = await Promise.all(
      [black, watcher, black].map((user) => press(user, challenge, en('buttons.accept'))),
    );
    // A double tap only redraws the board.
    expect(answers.map(({ ephemeral }) => ephemeral)).toEqual([false, true, false]);
    expect(query('SELECT id FROM games')).toHaveLength(1);
  });

  it('binds nobody, survives a restart, and expires after a day', async () => {
    const { run, press, begin, advance, restart, query, white, black, watcher } = await startTestBot();
    const [first, second] = [await run(white, 'challenge', { opponent: black }), await run(white, 'challenge')];
    expect((await begin({}, [black, watcher])).files).toHaveLength(1);
    await restart();
    await advance(DAY - 1);
    expect((await press(black, first, en('buttons.accept'))).files).toHaveLength(1);
    await advance(1);
    expectPrivate(await press(black, second, en('buttons.accept')), says('problems.challengeGone'));
    expect(query('SELECT * FROM challenges')).toEqual([]);
  });

  it('refuses yourself, another bot, and whoever has turned challenges off', async () => {
    const { discord, run, press, white, black } = await startTestBot();
    expectPrivate(await run(white, 'challenge', { opponent: white }), says('problems.challengeSelf'));
    expectPrivate(
      await run(white, 'challenge', { opponent: discord.addUser('Robot', { bot: true }) }),
      says('problems.challengeBot'),
    );
    await press(black, await run(black, 'preferences'), says('preferences.labels.challenges'));
    expectPrivate(await run(white, 'challenge', { opponent: black }), says('problems.challengesOff'));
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
    expect(board.content).toMatch(
      pattern`${en('terms.fromPosition')} · ${en('terms.unrated')}[\s\S]*\n⚫ ${en('board.place', { name: '**Dark**' })}$`,
    );
    const refusals = {
      hello: says('badPosition.format'),
      'WWW w 0 0': says('badPosition.pointCount'),
      'WWWWWWWWWW.BBB.......... w 0 0': says('badPosition.tooManyPieces'),
      'WW.......BBB............ w 0 0': says('problems.positionOver'),
    };
    for (const [position, reason] of Object.entries(refusals))
      expectPrivate(await run(white, 'challenge', { position }), reason);
    expectPrivate(
      await run(white, 'challenge', { position: `${'.'.repeat(24)} w 9 9`, rated: true }),
      says('problems.ratedPosition'),
    );
  });

  it('limits open challenges, and says when to try again', async () => {
    const { run, now, white } = await startTestBot();
    for (let count = 0; count < MAX_OPEN_CHALLENGES; count++)
      expect((await run(white, 'challenge')).ephemeral).toBe(false);
    expectPrivate(
      await run(white, 'challenge'),
      says('trouble.tooManyChallenges', { when: `<t:${(now() + DAY) / 1000}:R>` }),
    );
  });

  it('offers a rematch with colours swapped and the running score, once', async () => {
    const { press, win, type, board, query, white, black, watcher } = await startTestBot();
    const final = await win();
    expectPrivate(await press(watcher, final, en('buttons.rematch')), says('problems.notPlayer'));
    const asked = await press(black, final, en('buttons.rematch'));
    expect(asked.pinged).toEqual([white.id]);
    expect(asked.content).toContain(en('terms.series', { score: '0–1' }));
    expectPrivate(await press(black, final, en('buttons.rematch')), says('problems.rematchWaiting'));

    // Pressing Rematch too is as good as Accept.
    await press(white, final, en('buttons.rematch'));
    expect(board().content).toMatch(
      pattern`${en('terms.series', { score: '0–1' })}[\s\S]*\n⚪ \*\*Dark\*\* · ⚫ \*\*Light\*\*\n`,
    );
    expectPrivate(await press(white, final, en('buttons.rematch')), says('problems.rematchTaken'));
    expectPrivate(await press(white, asked, en('buttons.accept')), says('problems.challengeGone'));
    expect(query('SELECT id FROM games')).toHaveLength(2);
    expect((await type('a1 a2 b1 b2 c1', [black, white])).content).toContain(en('terms.series', { score: '1–1' }));
  });
});
