import { Client, Events, GatewayIntentBits, type Interaction, SlashCommandBuilder } from 'discord.js';

const COMMANDS = [
  new SlashCommandBuilder()
    .setName('challenge')
    .setDescription('Start a game')
    .addUserOption((option) => option.setName('opponent').setDescription('Whom to play'))
    .addStringOption((option) => option.setName('color').setDescription('Your colour')),
  new SlashCommandBuilder()
    .setName('move')
    .setDescription('Make a move')
    .addStringOption((option) => option.setName('move').setDescription('Such as d6')),
];

/** Logs in to the stand-in with discord.js's defaults. */
export async function serve(handle: (interaction: Interaction) => Promise<unknown>): Promise<void> {
  const api = process.env.DISCORD_API_URL;
  if (!api) throw new Error('This bot is only for the stand-in: run `npm run bench`.');
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: ['users'] },
    rest: { api },
  });
  client.once(Events.ClientReady, ({ application }) => application.commands.set(COMMANDS));
  client.on(Events.InteractionCreate, handle);
  await client.login(process.env.DISCORD_TOKEN);
}
