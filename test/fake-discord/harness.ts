import {
  type ChatInputCommandInteraction,
  Client,
  GatewayIntentBits,
  type Interaction,
  SlashCommandBuilder,
  type TextChannel,
} from 'discord.js';
import { onTestFinished } from 'vitest';
import type { StandIn, StandInOptions } from '../../src/fake-discord/stand-in.js';
import { startCheckedStandIn } from '../support/openapi.js';

function command(name: string) {
  return new SlashCommandBuilder().setName(name).setDescription(`About ${name}`).setIntegrationTypes(0, 1);
}

function about(name: string) {
  return <T extends { setName(name: string): T; setDescription(text: string): T }>(option: T) =>
    option.setName(name).setDescription(`The ${name}`);
}

export const COMMANDS = [
  command('echo')
    .setDescriptionLocalization('de', 'Wiederholt')
    .addStringOption((option) => about('text')(option).setAutocomplete(true))
    .addIntegerOption((option) => about('count')(option).setMinValue(1).setMaxValue(8))
    .addStringOption((option) => about('tone')(option).addChoices({ name: 'Very loud', value: 'loud' }))
    .addBooleanOption(about('private'))
    .addUserOption(about('user'))
    .addChannelOption(about('channel'))
    .addAttachmentOption(about('file')),
  command('admin')
    .setDefaultMemberPermissions(32)
    .setContexts(0)
    .addSubcommand((sub) => about('theme')(sub).addStringOption((option) => about('name')(option).setRequired(true))),
].map((each) => each.toJSON());

export const MODAL = {
  custom_id: 'paste',
  title: 'Paste',
  components: [
    { type: 18, label: 'Lines', component: { type: 4, custom_id: 'lines', style: 2, min_length: 3 } },
    {
      type: 18,
      label: 'Name',
      component: { type: 4, custom_id: 'name', style: 1, required: false, value: 'Untitled' },
    },
  ],
};

export function newClient(discord: StandIn, intents = [GatewayIntentBits.Guilds]) {
  const client = new Client({ intents, shards: 'auto', rest: { api: discord.url }, allowedMentions: { parse: [] } });
  onTestFinished(() => client.destroy());
  return client;
}

export async function newStandIn(options?: StandInOptions) {
  const discord = await startCheckedStandIn(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A stand-in with a real discord.js client logged in, which each test answers with by hand. */
export async function connect(options?: StandInOptions) {
  const discord = await newStandIn(options);
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const host = discord.addUser('Host', { manager: true });
  const guest = discord.addUser('Guest');
  const client = newClient(discord);
  const next = <T = unknown>(event: string) => new Promise<T>((resolve) => client.once(event, resolve));
  await Promise.all([next('clientReady'), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.botUser.id}/commands`, { body: COMMANDS });
  await discord.ready();

  /** Starts an action, and gives the interaction as the bot sees it beside the player's pending reply. */
  async function receive<T extends Interaction, R>(action: Promise<R>) {
    action.catch(() => {});
    return { interaction: await next<T>('interactionCreate'), pending: action };
  }
  return { discord, client, guild, channel, host, guest, next, receive };
}

/** Connected, with the channel as discord.js sees it. */
export async function inChannel(options?: StandInOptions) {
  const setup = await connect(options);
  return { ...setup, text: setup.client.channels.cache.get(setup.channel.id) as TextChannel };
}

/** Connected, with a command that waits for its response. */
export async function slash(options?: StandInOptions) {
  const setup = await connect(options);
  const { discord, host, channel, receive } = setup;
  const pending = discord.command(host, channel, 'echo');
  const interaction = (await receive(pending)).interaction as ChatInputCommandInteraction;
  return { ...setup, interaction, pending };
}

/** Posts to a channel whether or not discord.js knows it. */
export function postTo(client: Client, { id }: { id: string }) {
  return client.rest.post(`/channels/${id}/messages`, { body: { content: 'a', allowed_mentions: { parse: [] } } });
}
