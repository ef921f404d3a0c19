import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { CommandData, MenuData } from './command.js';

/** For reminders and timeouts, pictures, and a thread for each game. Answering a command needs none. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads;

export function inviteLink(applicationId: string): string {
  const scope = `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`;
  const query = new URLSearchParams({ client_id: applicationId, scope, permissions: String(PERMISSIONS) });
  return `https://discord.com/oauth2/authorize?${query}`;
}

type Registered = CommandData | MenuData;

/** Sends the commands only if Discord's differ, and says whether they did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Registered[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const [registered, installs] = await Promise.all([
    rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) }) as Promise<Registered[]>,
    allowedInstalls(rest),
  ]);
  const wanted = commands.map((command) => ({
    ...command,
    integration_types: command.integration_types?.filter((type) => installs.includes(type)),
  }));
  const isRegistered = (command: Registered): boolean => {
    const known = registered.find(({ name }) => name === command.name);
    const keys = Object.keys(command) as (keyof Registered)[];
    return known !== undefined && keys.every((key) => isDeepStrictEqual(stated(command[key]), stated(known[key])));
  };
  if (registered.length === wanted.length && wanted.every(isRegistered)) return false;
  await rest.put(route, { body: wanted });
  return true;
}

/** A command may be offered to user installs only if the host has left those switched on. */
async function allowedInstalls(rest: REST): Promise<ApplicationIntegrationType[]> {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const application = (await rest.get(Routes.currentApplication()).catch(() => undefined)) as
    | APIApplication
    | undefined;
  const config = application?.integration_types_config;
  return config && !(UserInstall in config) ? [GuildInstall] : [GuildInstall, UserInstall];
}

/** Discord spells a default as missing, null, false or empty, as it pleases. */
function stated(value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value)
    .map(([key, inner]) => [key, stated(inner)])
    .filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
