import { expect, it } from 'vitest';
import { requireClock } from '../../src/commands/clock.js';
import { timeControlName } from '../../src/discord/views/names.js';
import { LANGUAGES, translatorFor } from '../../src/locales/translator.js';
import { TIME_CONTROLS } from '../../src/model/clock.js';
import { DAY, HOUR, MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

it.each([
  ['7+3', ['7+3', ' 7 + 3 ', '7|3', '7 3', '07+03', '7 MIN + 3 sec', '7m+3s per move']],
  ['10+0', ['10', '10 min', '10 minutes', '10+0']],
  ['2d', ['2d', '2 D', '2 days', '2 days a move', '2 Tage']],
  ['180+180', ['3h+180']],
  ['14d', ['2 weeks']],
])('reads the clock %s', (control, texts) => {
  expect(texts.map(requireClock)).toEqual(texts.map(() => control));
});

it('reads the value and the label of each usual clock, in every language', () => {
  for (const control of TIME_CONTROLS) {
    const texts = [control, ...LANGUAGES.map((language) => timeControlName(control, translatorFor(language)))];
    expect(texts.map(requireClock)).toEqual(texts.map(() => control));
  }
});

it.each([
  ['unreadableClock', ['fast', '7+3+1', '-5', '2d+3', '2.5', '7+3 days', '1e3']],
  ['clockOutOfRange', ['0', '0+5', '181', '5+181', '0d', '15d', '30s', '99 days a move']],
])('refuses as %s', async (reason, texts) => {
  const { run, white } = await startTestBot();
  for (const clock of texts) expectPrivate(await run(white, 'challenge', { clock }), says(`clocks.${reason}`));
});

it('suggests the usual clocks, and what was typed', async () => {
  const { suggest, white } = await startTestBot();
  const names = (...controls) => controls.map((control) => timeControlName(control, en));
  const after = (clock) => suggest(white, 'challenge', { clock });
  expect(await after('')).toEqual(names(...TIME_CONTROLS));
  expect(await after('3')).toEqual(names('3+0', '3d', '3+2'));
  expect(await after('5+')).toEqual(names('5+0', '5+5'));
  expect(await after('7 | 3')).toEqual(names('7+3'));
  expect(await after('day')).toEqual(names('1d', '3d', '7d', '14d'));
  expect(await after('999')).toEqual([]);
});

it('runs a typed live clock, and keeps it for the record and the rematch', async () => {
  const { begin, type, advance, board, run, press, white } = await startTestBot();
  await begin({ clock: '7 | 3' });
  await type('d6 f4');
  await advance(7 * MINUTE - 1);
  expect(board().content).not.toMatch(says('ending.reasons.timeout'));
  await advance(1);
  const last = board();
  expect(last.content).toMatch(says('ending.reasons.timeout'));
  expect(Buffer.from((await run(white, 'export')).files[0].bytes).toString()).toContain('[TimeControl "420+3"]');
  expect((await press(white, last, en('buttons.rematch'))).content).toContain(timeControlName('7+3', en));
});

it('warns when a quarter of two days is left', async () => {
  const { begin, type, advance, last } = await startTestBot();
  await begin({ clock: '2 days' });
  await type('d6 f4');
  await advance(DAY + 11 * HOUR);
  expect(last().content).not.toMatch(says('reminder.warning'));
  await advance(HOUR);
  expect(last().content).toMatch(says('reminder.warning'));
});
