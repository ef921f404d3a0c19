// The tallest message that must suit a phone: three lines, a picture, and five rows of five keys.
import type { ButtonInteraction } from 'discord.js';
import type { Browser, Locator } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openWithBot } from './hand-bot.js';
import { launchBrowser } from './harness.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const LABELS = ['a7 b6 d7 d6 g7', 'b4 c5 d5 e5 f6', 'a4 c4 ⋯ ↩ g4', 'b2 c3 d3 e3 f4', 'a1 d2 d1 f2 g1'];

/** Each style has a column, and the second and fourth rows are disabled. */
const components = LABELS.map((labels, row) => ({
  type: 1,
  components: labels
    .split(' ')
    .map((label, column) => ({ type: 2, label, custom_id: label, style: 1 + (column % 4), disabled: row % 2 === 1 })),
}));

function boxesOf(locator: Locator) {
  return locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
}

describe.each([
  { width: 390, height: 720 },
  { width: 360, height: 640 },
])('at $width by $height', (viewport) => {
  async function open(flags?: 'Ephemeral') {
    const chat = await openWithBot(browser, { viewport });
    const attachment = await chat.page.evaluate(
      () => Object.assign(document.createElement('canvas'), { width: 600, height: 720 }).toDataURL().split(',')[1],
    );
    const files = [{ name: 'board.png', attachment: Buffer.from(attachment, 'base64') }];
    const command = await chat.echo();
    await command.reply({ content: `**One** <@${chat.host.id}>\nTwo\nThree`, files, components, flags });
    const message = chat.messages.first();
    await message.waitFor();
    return { ...chat, files, message, keys: message.locator('.control') };
  }

  test.each([undefined, 'Ephemeral'] as const)('it is whole on screen, in equal columns (flags: %s)', async (flags) => {
    const { page, message, keys } = await open(flags);
    const [[whole], [view], boxes] = await Promise.all([message, page.getByRole('main'), keys].map(boxesOf));
    expect(whole.top).toBeGreaterThanOrEqual(view.top);
    expect(whole.bottom).toBeLessThanOrEqual(view.bottom);
    expect(boxes).toHaveLength(25);
    for (const [index, { top, left, right, width, height }] of boxes.entries()) {
      expect([top, left, width]).toEqual([boxes[index - (index % 5)].top, boxes[index % 5].left, boxes[0].width]);
      expect(right).toBeLessThanOrEqual(viewport.width);
      expect(width).toBeGreaterThanOrEqual(44);
      expect(height).toBeGreaterThanOrEqual(32);
      expect(height).toBeLessThanOrEqual(40);
    }
  });

  test('a disabled key is dimmed, and keeps the colour of its style', async () => {
    const { keys } = await open();
    const looks = await keys.evaluateAll((all) =>
      all.map((key) => getComputedStyle(key)).map(({ backgroundColor, opacity }) => ({ backgroundColor, opacity })),
    );
    const enabled = looks.slice(0, 4);
    expect(new Set(enabled.map((look) => look.backgroundColor)).size).toBe(4);
    expect(looks.slice(5, 9)).toEqual(enabled.map((look) => ({ ...look, opacity: '0.5' })));
  });

  test.each([0, 1])('the keys stand still as the text grows and shrinks, with %i messages below', async (below) => {
    const { page, message, messages, keys, files, text, sentBy, type } = await open();
    if (below) await text.send('Later');
    await messages.nth(below).waitFor();
    if (below) await page.getByRole('main').evaluate((scroller) => scroller.scrollBy(0, -20));
    const before = await boxesOf(keys);
    for (const lines of [4, 2, 3]) {
      const press = await sentBy<ButtonInteraction>(() => keys.last().tap());
      const answered = page.waitForResponse(/\/act/);
      await press.update({ content: Array(lines).fill(`${lines} lines`).join('\n'), files, components });
      await Promise.all([answered, message.getByText(`${lines} lines`).waitFor()]);
      expect(await boxesOf(keys)).toEqual(before);
    }
    await type('/echo count:many');
    await page.getByRole('alert').waitFor();
    expect(await boxesOf(keys)).toEqual(before);
  });
});
