import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { labels, startTestBot } from '../support/testBot.js';

const three = { variant: 'three' };

describe('/leaderboard', () => {
  it('shows score, rating and results, the asker’s rank, and pings nobody', async () => {
    const { win, run, white, black, watcher } = await startTestBot();
    await win();
    const board = await run(black, 'leaderboard', three);
    expect(board.content).toContain(
      '🥇 **Light** · score 1081\n-# rating 1662? ±581 · 1W 0D 0L\n🥈 **Dark** · score 757',
    );
    expect(board.content).toContain('You are number 2.');
    expect([board.pinged, board.content.includes('<@')]).toEqual([[], false]);
    expect((await run(watcher, 'leaderboard', three)).content).toContain('You are not on it yet');
    expect((await run(white, 'leaderboard')).content).toContain('Nobody is on it yet');
  });

  it('leaves out unrated games', async () => {
    const { win, run, white, black, channel } = await startTestBot();
    expect((await win([white, black], channel, { rated: false })).content).not.toContain('1500');
    expect((await run(white, 'leaderboard', three)).content).toContain('Nobody is on it yet');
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
    const read = async () => {
      const { content } = await run(white, 'leaderboard', three);
      return [...content.matchAll(/\*\*(\w+)\*\* · score (\d+)\n-# rating (\d+)\?? ±(\d+)/g)].map(
        ([, name, ...figures]) => [name, ...figures.map(Number)],
      );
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
    expect(first.content).toMatch(/Page 1 of 2[\s\S]*…\n\*\*12\.\*\* \*\*Light\*\*/);
    const second = await press(white, first, 'Next');
    expect([second.id, labels(second)]).toEqual([first.id, ['Previous', 'This month']]);
    expect(second.content).toMatch(/Page 2 of 2\n\*\*11\.\*\* \*\*Guest/);
    expect((await press(white, second, 'Previous')).content).toBe(first.content);
    expect((await press(watcher, first, 'Next')).ephemeral).toBe(true);
  });

  it('offers this month’s results', async () => {
    const { win, run, advance, white, black } = await startTestBot();
    await win();
    await win();
    await advance(31 * DAY);
    await win([black, white]);
    const { content } = await run(white, 'leaderboard', { ...three, period: 'month' });
    expect(content).toContain('🥇 **Dark** · points: 1\n-# 1W 0D 0L\n🥈 **Light** · points: 0\n-# 0W 0D 1L');
  });
});

describe('/profile', () => {
  it('shows ratings, record, streak, head-to-head and a chart', async () => {
    const { win, run, white, black, watcher } = await startTestBot();
    await win([black, white]);
    await win();
    await win();
    const profile = await run(black, 'profile', { player: white });
    expect(profile.content).toMatch(/Three Men’s Morris: \*\*\d+\? ±\d+\*\* · number 1\nAgainst people: 2W 0D 1L/);
    expect(profile.content).toContain('Wins in a row: 2\nYour results against them: 1W 0D 2L');
    expect(profile.files.map(({ name }) => name)).toEqual(['rating.png']);
    expect((await run(watcher, 'profile')).content).toContain('**Watcher** has not played here yet.');
  });
});

describe('/games', () => {
  it('lists those waiting for me first, then finished ones, with links and in pages', async () => {
    const { win, begin, run, press, white, black, watcher } = await startTestBot();
    expect((await run(white, 'games')).content).toContain('no games here yet');
    for (let game = 0; game < 6; game++) await win();
    await begin({}, [black, white]);
    const mine = await begin({}, [white, watcher]);
    const list = await run(white, 'games');
    const [, first, second, third] = list.content.split('\n');
    expect(first).toMatch(new RegExp(`vs Watcher.*#8.*/${mine.id}\\).*your turn`));
    expect(second).toMatch(/vs Dark.*#7.*waiting/);
    expect(third).toMatch(/#6.*won/);
    expect((await press(white, list, 'Next')).content).toMatch(/^### Your games\n⚪ vs Dark.*#1\][^\n]*$/);
  });
});
