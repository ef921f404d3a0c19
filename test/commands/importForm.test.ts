import { describe, expect, it } from 'vitest';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

async function paste(text, options = {}) {
  const bot = await startTestBot();
  const { discord, channel, settle, white } = bot;
  const opened = await discord.command(white, channel, 'import', options);
  await discord.submit(white, opened, { [opened.modal.fields[0].customId]: text });
  await settle();
  return { ...bot, modal: opened.modal, imported: bot.query('SELECT moves FROM records').map(({ moves }) => moves) };
}

describe('/import with no record', () => {
  it('opens a form that takes many lines, and shows the game', async () => {
    const { modal, imported, board } = await paste('[White "Light"]\n[Black "Dark"]\n\n1. d6 f4\n2. b4 g4\n');
    expect(modal.fields).toMatchObject([{ paragraph: true, required: true, maxLength: 4000 }]);
    expect(imported).toEqual(['d6 f4 b4 g4']);
    expect(board().content).toMatch(says('board.played', { name: '**Dark**', move: '`g4`' }));
  });

  it('carries `variant` through the form', async () => {
    const { board } = await paste('1. d6 f4\n2. b4 g4', { variant: 'lasker' });
    expect(board().content).toContain(en('variants.lasker'));
  });

  it.each([
    ['Good game!\nThanks.', 'record.noMoves'],
    ['1. d6 f4\n2. d6 g4', 'refusals.occupied'],
  ])('refuses %j privately, with the cause', async (text, cause) => {
    const { imported, last } = await paste(text);
    expectPrivate(last(), says(cause));
    expect(imported).toEqual([]);
  });
});
