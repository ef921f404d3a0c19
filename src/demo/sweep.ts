import type { StandIn } from '../fake-discord/stand-in.js';

/**
 * Forgets the log of requests, and the files that no message shows any more. Each move draws a new picture, so a long
 * tournament would otherwise fill the memory. A file lasts one sweep longer, since a page may still be loading it.
 */
export function sweeper(discord: StandIn): () => void {
  let unused: string[] = [];
  return () => {
    for (const id of unused) discord.files.delete(id);
    const messages = [...discord.channels.values()].flatMap((channel) => discord.messages(channel));
    const inUse = new Set(messages.flatMap(({ files }) => files.map(({ id }) => id)));
    unused = [...discord.files.keys()].filter((id) => !inUse.has(id));
    discord.requests.length = 0;
  };
}
