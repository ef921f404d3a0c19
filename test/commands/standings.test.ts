import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { en, pattern, says } from '../support/messages.js';
import { labels, startTestBot } from '../support/testBot.js';

const three = { variant: 'three' };
const results = (wins, draws, losses) => en('leaderboard.results', { wins, draws, losses });

describe('/leaderboard', () => {
  it('shows score, rating and results, the asker’s rank, and pings nobody', async () => {
    const { win, run, white, black, watcher } = await startTestBot();
    await win();
    const board = await run(black, 'leaderboard', three);
    expect(board.content).toContain(
      [
        `🥇 **Light** · ${en('leaderboard.score', { score: 1081 })}`,
        `-# ${en('leaderboard.rating', { rating: '1662? ±581' })} · ${results(1, 0, 0)}`,
        `🥈 **Dark** · ${en('leaderboard.score', { score: 757 })}`,
      ].join('\n'),
    );
    expect(board.content).toContain(en('leaderboard.yourRank', { rank: 2 }));
    expect([board.pinged, board.content.includes('<@')]).toEqual([[], false]);
    expect((await run(watcher, 'leaderboard', three)).content).toContain(en('leaderboard.unranked'));
    expect((await run(white, 'leaderboard', { variant: 'nine' })).content).toContain(en('leaderboard.empty'));
  });

  it('leaves out unrated games', async () => {
    const { win, run, white, black, channel } = await startTestBot();
    expect((await win([white, black], channel, { rated: false })).content).not.toContain('1500');
    expect((await run(white, 'leaderboard', three)).content).toContain(en('leaderboard.empty'));
  });

  it('shows last-seen names as plain text', async () => {
    const { win, run, guild, white, black } = await startTestBot();
    await win();
    white.nicks[guild.id] = '**@everyone** <@1> [a](http://b)';
    await run(white, 'help');
    expect((await run(black, 'leaderboard', three)).content).toContain(
      String.raw`**\*\*\@everyone\*\* \<\@1\> \[a\]\(http\://b\)**`,
    );
  });

  it('keeps a champion above a lucky newcomer, until idleness has widened the deviation', async () => {
    const { win, run, advance, white, black, watcher } = await startTestBot();
    for (let game = 0; game < 12; game++) await win(game % 3 === 2 ? [black, white] : [white, black]);
    await win([watcher, white]);
    const standing = pattern`\*\*(\w+)\*\* · ${says('leaderboard.score', { score: /(\d+)/ })}\n-# ${says('leaderboard.rating', { rating: /(\d+)\?? ±(\d+)/ })}`;
    const read = async () => {
      const { content } = await run(white, 'leaderboard', three);
      return [...content.matchAll(new RegExp(standing, 'g'))].map(([, name, ...figures]) => [
        name,
        ...figures.map(Number),
      ]);
    };
    const before = await read();
    const [champion, newcomer] = ['Light', 'Watcher'].map((name) => before.find((row) => row[0] === name));
    expect(newcomer[2]).toBeGreaterThan(champion[2]);
    expect(before.indexOf(champion)).toBeLessThan(before.indexOf(newcomer));

    await advance(365 * DAY);
    const [, score, rating, margin] = (await read()).find(([name]) => name === 'Light');
    expect([rating, score]).toEqual([champion[2], rating - margin]);
    expect(margin).toBeGreaterThan(champion[3] + 40);
  });

  it('comes in pages, and gives anyone but the asker a copy of their own', async () => {
    const { discord, win, run, press, white, watcher } = await startTestBot();
    for (let game = 0; game < 11; game++) await win([discord.addUser(`Guest ${game}`), white]);
    const first = await run(white, 'leaderboard', three);
    expect(first.content).toMatch(pattern`${en('page', { page: 1, pages: 2 })}[\s\S]*…\n\*\*12\.\*\* \*\*Light\*\*`);
    const second = await press(white, first, en('buttons.next'));
    expect([second.id, labels(second)]).toEqual([first.id, [en('buttons.previous'), en('periods.month')]]);
    expect(second.content).toContain(`${en('page', { page: 2, pages: 2 })}\n**11.** **Guest`);
    expect((await press(white, second, en('buttons.previous'))).content).toBe(first.content);
    expect((await press(watcher, first, en('buttons.next'))).ephemeral).toBe(true);
  });

  it('offers this month’s results', async () => {
    const { win, run, advance, white, black } = await startTestBot();
    await win();
    await win();
    await advance(31 * DAY);
    await win([black, white]);
    const { content } = await run(white, 'leaderboard', { ...three, period: 'month' });
    expect(content).toContain(
      [
        `🥇 **Dark** · ${en('leaderboard.points', { points: '1' })}`,
        `-# ${results(1, 0, 0)}`,
        `**2.** **Light** · ${en('leaderboard.points', { points: '0' })}`,
        `-# ${results(0, 0, 1)}`,
      ].join('\n'),
    );
  });
});

describe('/profile', () => {
  it('shows ratings, record, streak, head-to-head and a chart', async () => {
    const { win, run, white, black, watcher } = await startTestBot();
    await win([black, white]);
    await win();
    await win();
    const profile = await run(black, 'profile', { player: white });
    const record = en('profile.record', { results: results(2, 0, 1) });
    expect(profile.content).toMatch(
      pattern`${en('variants.three')}: \*\*\d+\? ±\d+\*\* · ${en('profile.rank', { rank: 1 })}\n${record}`,
    );
    expect(profile.content).toContain(
      `${en('profile.streak', { wins: 2 })}\n${en('profile.headToHead', { results: results(1, 0, 2) })}`,
    );
    expect(profile.files.map(({ name }) => name)).toEqual(['rating.png']);
    expect((await run(watcher, 'profile')).content).toContain(en('profile.none', { name: '**Watcher**' }));
  });
});

describe('/games', () => {
  it('lists those waiting for me first, then finished ones, with links and in pages', async () => {
    const { win, begin, run, press, channel, white, black, watcher } = await startTestBot();
    expect((await run(white, 'games')).content).toContain(en('games.none'));
    for (let game = 0; game < 5; game++) await win();
    const final = await win();
    await begin({}, [black, white]);
    await begin({}, [white, watcher]);
    const list = await run(white, 'games');
    const [, first, second, third] = list.content.split('\n');
    const against = (name) => en('games.against', { name });
    expect(first).toMatch(pattern`${against('Watcher')}.*#8.*/${channel.id}\).*${en('outcomes.yourTurn')}`);
    expect(second).toMatch(pattern`${against('Dark')}.*#7.*${en('outcomes.waiting')}`);
    expect(third).toMatch(pattern`#6.*/${final.id}\).*${en('outcomes.won')}`);
    expect((await press(white, list, en('buttons.next'))).content).toMatch(
      pattern`^### ${en('games.title')}\n⚪ ${against('Dark')}.*#1\][^\n]*$`,
    );
  });
});
