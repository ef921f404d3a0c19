import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { en } from '../support/messages.js';
import { launchBrowser, openChat, PHONE, startDemo } from './harness.js';

describe('the real bot, on a phone', () => {
  let browser: Browser;
  let demo: Awaited<ReturnType<typeof startDemo>>;
  beforeAll(async () => {
    [browser, demo] = await Promise.all([launchBrowser(), startDemo()]);
  });
  afterEach(() => expect(demo.errors()).toBe(''));
  afterAll(() => Promise.all([browser?.close(), demo?.pressCtrlC()]));

  test('a challenge is played to its end by typing and tapping, and the winner leads the leaderboard', async () => {
    const { page, errors, messages, playAs, type, tap } = await openChat(browser, demo.url);
    await type('/challenge Guest variant:three color:white');
    await playAs('Guest');
    await tap(await messages.last().locator('.control.success, .control.primary').first().innerText());
    for (const [white, black] of [
      ['a1', 'a2'],
      ['b1', 'b2'],
    ]) {
      await playAs('Host');
      await type(`/move ${white}`);
      await playAs('Guest');
      await tap(black);
    }
    await playAs('Host');
    await tap('c1');
    const board = messages.locator('img.picture').last();
    expect(await board.getAttribute('alt')).toContain('c1');
    expect(await board.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(PHONE.width);

    await type('/leaderboard variant:three');
    expect(await messages.last().locator('.prose').allInnerTexts().then(String)).toMatch(/Host.*Guest/s);
    expect(await page.locator('#scroller').evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    expect(errors).toEqual([]);
  });

  test('an analysis board has its picture, its best lines and its buttons on one screen', async () => {
    const { errors, messages, type, tap } = await openChat(browser, demo.url);
    await type('/analyze position:W.B.W.... b 1 2');
    await tap('c1');
    const board = messages.last();
    await board.getByText(en('analysis.key.exact', { side: 'white' })).waitFor();
    const [picture, lines, steps] = await Promise.all(
      ['img.picture', '.prose', '.row'].map((part) => board.locator(part).last().boundingBox()),
    );
    expect(picture.y).toBeGreaterThan(0);
    expect(lines.y).toBeGreaterThanOrEqual(picture.y + picture.height);
    expect(steps.y + steps.height).toBeLessThan(PHONE.height);
    expect(errors).toEqual([]);
  });

  test('a first game is one tap from the first screen, and the computer answers a move', async () => {
    const { page, messages, playAs, goTo, tap } = await openChat(browser, demo.url);
    await playAs('Visitor');
    await goTo('lounge');
    await page.getByRole('button', { name: '/computer' }).tap();
    const board = messages.last();
    const free = board.getByRole('button', { name: /^[a-g][1-7]$/, disabled: false });
    const point = await free.first().innerText();
    const before = await free.count();
    await tap(point);
    // Two more points are taken once the computer has answered.
    await expect.poll(() => free.count(), { timeout: 60_000 }).toBe(before - 2);
  });

  test('one person plays a knockout against computer players, from the first call to the podium', async () => {
    const { page, errors, messages, type, tap } = await openChat(browser, demo.url);
    await type('/tournament create name:Club cup format:knockout variant:three pause:0');
    await tap(en('tournament.buttons.join'));
    await page.getByRole('group', { name: 'Add computer players' }).getByRole('button', { name: '+3' }).tap();
    await messages.getByText('Computer 3').waitFor();
    await type('/tournament start');

    await page.getByRole('status').getByRole('link', { name: 'Club cup' }).tap();
    await page.getByRole('link', { name: 'Back to games' }).waitFor();
    const turn = en('board.place', { name: 'Host' });
    await expect
      .poll(async () => (await messages.last().innerText()).replaceAll('@', ''), { timeout: 60_000 })
      .toContain(turn);
    const free = messages.last().getByRole('button', { name: /^[a-c][1-3]$/, disabled: false });
    const before = await free.count();
    await tap(await free.first().innerText());
    await expect.poll(() => free.count(), { timeout: 60_000 }).toBe(before - 2);
    await type('/resign');

    await page.getByRole('link', { name: 'Back to games' }).tap();
    await messages
      .getByText(/🥇 Computer \d/)
      .last()
      .waitFor({ timeout: 100_000 });
    expect(await messages.filter({ hasText: 'Club cup' }).locator('img.picture').count()).toBe(1);
    expect(await page.locator('#scroller').evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
    expect(errors).toEqual([]);
  });

  test('the bot answers in the chosen language', async () => {
    const { page, messages, playAs, type } = await openChat(browser, demo.url);
    await playAs('Guest');
    const rules = async () => {
      await type('/rules');
      return messages.last().locator('.prose').first().innerText();
    };
    expect(await rules()).not.toMatch(/\p{Script=Cyrillic}/u);
    await page.getByLabel('Language').selectOption('ru');
    await page.locator('#language-code').getByText('ru').waitFor();
    expect(await rules()).toMatch(/\p{Script=Cyrillic}/u);
  });
});

test("two demos run side by side, ignore the host's settings, and leave nothing behind", async () => {
  const home = mkdtempSync(join(tmpdir(), 'merels-home-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, '.env'), 'DISCORD_TOKEN=not a token\nDATABASE_PATH=saved.db\n');
  const options = {
    cwd: home,
    env: { TMPDIR: home, DISCORD_TOKEN: 'not a token', DATABASE_PATH: join(home, 'own.db') },
  };
  const demos = await Promise.all([startDemo(options), startDemo(options)]);
  for (const demo of demos) onTestFinished(async () => void (await demo.pressCtrlC()));
  expect(demos[0].url).not.toBe(demos[1].url);
  expect(readdirSync(home)).toHaveLength(3);
  for (const demo of demos) {
    expect(await (await fetch(demo.url)).text()).toContain('local stand-in');
    expect(await demo.pressCtrlC()).toBe(0);
    expect(() => process.kill(demo.group, 0)).toThrow('ESRCH');
  }
  expect(readdirSync(home)).toEqual(['.env']);
});
