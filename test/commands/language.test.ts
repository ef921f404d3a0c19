import { describe, expect, it } from 'vitest';
import { translatorFor } from '../../src/locales/translator.js';
import { MINUTE } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

const [de, fr, ru] = ['de', 'fr', 'ru'].map(translatorFor);

async function startSpeaking(first, second) {
  const bot = await startTestBot();
  [bot.white.locale, bot.black.locale] = [first, second];
  return bot;
}

function expectAsked({ content }, t, user) {
  const name = content.includes(`<@${user.id}>`) ? `<@${user.id}>` : `**${user.name}**`;
  expect(content).toContain(t('board.place', { name }));
}

describe('on an ordinary server', () => {
  it('two Germans read German, in the challenge, the board, a reminder and the result', async () => {
    const { run, press, tap, advance, board, last, white, black } = await startSpeaking('de', 'de');
    const challenge = await run(white, 'challenge', { opponent: black, color: 'white' });
    expectAsked(await press(black, challenge, de('buttons.accept')), de, white);
    expectAsked(await tap(board(), 'd6 f4 b4'), de, black);
    await advance(10 * MINUTE);
    expect(last().content).toContain(de('reminder.nudge', { name: `<@${black.id}>`, opponent: '**Light**' }));
    expect((await run(black, 'resign')).content).toContain(de('ending.reasons.resigned', { loser: '**Dark**' }));
  });

  it('a game against the computer is in the player’s language, after its reply too', async () => {
    const { run, board, white } = await startSpeaking('de', 'en-US');
    await run(white, 'computer', { level: 1, color: 'black', variant: 'three' });
    expectAsked(board(), de, white);
  });

  it('/settings chooses the public language, until it is automatic again', async () => {
    const { run, press, select, board, admin, white, black } = await startSpeaking('de', 'de');
    const choose = async (language) =>
      select(
        admin,
        await press(admin, await press(admin, await run(admin, 'settings'), 'settings'), 'settings:language'),
        [language],
      );
    await choose('fr');
    await press(black, await run(white, 'challenge', { color: 'white' }), fr('buttons.accept'));
    expectAsked(board(), fr, white);
    expectPrivate(await run(black, 'move', { move: 'd6' }), de('trouble.notYourTurn'));
    await choose('auto');
    expectAsked(await run(white, 'move', { move: 'd6' }), de, black);
  });

  it('/preferences chooses a player’s language over that of their app, until it is automatic again', async () => {
    const { run, select, white } = await startSpeaking('de', 'de');
    const panel = await select(white, await run(white, 'preferences'), ['ru']);
    expectPrivate(panel, ru('preferences.title'));
    expectAsked(await run(white, 'computer', { color: 'white', variant: 'three' }), ru, white);
    await select(white, panel, ['auto']);
    expectAsked(await run(white, 'board'), de, white);
  });
});

it('a Community’s own language comes before the players’', async () => {
  const { discord, run, press, white, black } = await startSpeaking('de', 'ru');
  const place = discord.addChannel(discord.addGuild({ community: true, locale: 'fr' }));
  const challenge = await run(white, 'challenge', { color: 'white' }, place);
  expectAsked(await press(black, challenge, fr('buttons.accept')), fr, white);
  expectAsked(await run(white, 'move', { move: 'd6' }, place), fr, black);
});

it('in a DM, the mover reads their own language, after a tap or a typed move', async () => {
  const { discord, run, press, white, black } = await startSpeaking('de', 'ru');
  const dm = discord.addDm(white, black);
  const challenge = await run(white, 'challenge', { opponent: black, color: 'white' }, dm);
  const first = await press(black, challenge, challenge.buttons[0]);
  expectAsked(first, de, white);
  const second = await press(white, first, 'd6');
  expectAsked(second, ru, black);
  expectAsked(await press(black, second, 'f4'), de, white);
  expectAsked(await run(white, 'move', { move: 'b4' }, dm), ru, black);
  expectAsked(await run(black, 'move', { move: 'g4' }, dm), de, white);
});

it('where external apps are forbidden, a challenger is told why nobody else would see it', async () => {
  const { discord, run, white } = await startTestBot();
  const place = discord.addChannel(discord.addGuild({ hasBot: false, externalApps: false }));
  await run(white, 'challenge', {}, place);
  expect(discord.messages(place)).toMatchObject([
    { content: en('challenge.forcedPrivate'), ephemeral: true, buttons: [] },
  ]);
  expectPrivate(await run(white, 'games', {}, place), says('games.none'));
});
