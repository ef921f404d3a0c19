import { describe, expect, it } from 'vitest';
import { TRANSLATIONS, translatorFor } from '../../src/locales/translator.js';
import { positionOf } from '../support/games.js';
import { en, says } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

const position = positionOf('a1 d1 g4 c4', 'a7 d7 g7 a4 f2');
const hasDiagram = ({ content }) => content.includes('  a   b   c');

describe('the text board', () => {
  it('has a key, and marks the piece picked up and then those that may be taken', async () => {
    const { discord, begin, press, channel, white } = await startTestBot();
    discord.revoke(channel, 'AttachFiles');
    const board = await begin({ position });
    const tap = async (point) => discord.current(await press(white, discord.current(board), point)).content;
    expect(board.content).toContain(`\`+\` ${en('position.key.empty')}`);
    expect(board.content).not.toMatch(/\(W\)|\[B\]/);

    const lifted = await tap('g4');
    expect(lifted).toContain('4 B---+---W       +---+--(W)\n');
    expect(lifted).toContain(`\`(W)\` ${en('position.key.pickedUp')}`);
    expect(lifted).toContain(en('position.pickedUp', { point: 'g4' }));

    const mill = await tap('g1');
    expect(mill).toContain('7 B-----------B-----------B\n');
    expect(mill).toContain('4[B]--+---W       +---+---+\n');
    expect(mill).toContain('2 |   +-------+------[B]  |\n');
    expect(mill).toContain(`\`[B]\` ${en('position.key.mayTake')}`);
  });

  it('comes with a set position if either player wants it, and alone if both do', async () => {
    const { run, press, white, black, watcher } = await startTestBot();
    for (const user of [white, black])
      await press(user, await run(user, 'preferences'), says('preferences.labels.textBoard'));
    const forms = async (user, options) => {
      const challenge = await run(user, 'challenge', { position, ...options });
      return { text: hasDiagram(challenge), picture: challenge.files.length > 0 };
    };
    expect(await forms(watcher)).toEqual({ text: false, picture: true });
    expect(await forms(white)).toEqual({ text: true, picture: true });
    expect(await forms(white, { opponent: watcher })).toEqual({ text: true, picture: true });
    expect(await forms(watcher, { opponent: black })).toEqual({ text: true, picture: true });
    expect(await forms(white, { opponent: black })).toEqual({ text: true, picture: false });
  });

  it.each(['en-US', ...Object.keys(TRANSLATIONS)])('is never dropped for its length in %s', async (locale) => {
    const { discord, run, press } = await startTestBot();
    const place = discord.addChannel(discord.addGuild({ locale, community: true }));
    discord.revoke(place, 'AttachFiles');
    const [first, second] = [0, 1].map(() => discord.addUser('*.'.repeat(16), { locale }));
    const crowded = positionOf('a1 d1 g4 b2 c3 c4 b4 a7 e3 d3 e5', 'd7 g7 b6 f6 c5 d5 e4 f2 d2 a4 f4');
    const options = { variant: 'morabaraba', flying: false, clock: '15+10', color: 'white', position: crowded };
    const challenge = await run(first, 'challenge', { ...options, opponent: second }, place);
    expect(hasDiagram(challenge)).toBe(true);
    expect(hasDiagram(await press(second, challenge, translatorFor(locale)('buttons.accept')))).toBe(true);
    expect((await run(first, 'move', { move: 'g4-g1' }, place)).content).toContain('[B]');
    expect(hasDiagram(await run(first, 'move', { move: 'xa4' }, place))).toBe(true);
    expect((await run(second, 'move', { move: 'g7-' }, place)).content).toContain('(B)');
  });
});
