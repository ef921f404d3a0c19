import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction, TextChannel } from 'discord.js';
import type { Browser } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { startSite } from '../../src/demo/site.js';
import { connect } from '../fake-discord/harness.js';
import { openChat } from './harness.js';

function suggest(interaction: AutocompleteInteraction) {
  return interaction
    .respond([{ name: `Did you mean ${interaction.options.getFocused()}?`, value: 'meant' }])
    .catch(() => {});
}

/** The page with a bot that is not Merels, which each test answers by hand. */
export async function openWithBot(browser: Browser, options?: Parameters<typeof openChat>[2]) {
  const setup = await connect({ deadlineMs: 60_000, routeLimits: false });
  const { discord, client, guild, channel, host, guest } = setup;
  const site = await startSite({ discord, guild, players: [host, guest], starters: [], locales: ['en-US', 'de'] });
  onTestFinished(() => site.close());
  const chat = await openChat(browser, site.url, options);
  onTestFinished(() => chat.page.close());
  client.on('interactionCreate', (interaction) => {
    if (interaction.isAutocomplete()) void suggest(interaction);
  });

  /** What the bot receives when the player does this. */
  async function sentBy<T extends Interaction = ChatInputCommandInteraction>(act: () => Promise<unknown>) {
    const received = new Promise<T>((resolve) =>
      client.on('interactionCreate', (each) => void (each.isAutocomplete() || resolve(each as T))),
    );
    await act();
    return received;
  }
  const enter = () => chat.page.keyboard.press('Enter');
  async function echo() {
    await chat.line.fill('/echo');
    return sentBy(enter);
  }
  return { ...setup, ...chat, text: client.channels.cache.get(channel.id) as TextChannel, sentBy, enter, echo };
}
