// The demo's computer players. To the bot they are members like any other, who press its buttons.
import type { Entrants } from '../demo/view.js';
import { parseCustomId } from '../discord/message.js';
import type { Message, User } from '../fake-discord/model.js';
import { demand } from '../fake-discord/not-offered.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import { type ComputerPlayer, type Pace, playGames } from './demo-moves.js';

const MAX_PLAYERS = 32;
/** Each plays at one of the levels up to this, so that results differ and a newcomer can win. */
const HIGHEST_LEVEL = 4;

/** The tournament that a message's button of this kind is for. */
function tournamentOf({ buttons }: Message, kind: 'join' | 'checkIn'): { id: string; customId: string } | undefined {
  const customId = buttons.find((each) => !each.disabled && each.customId?.startsWith(`${kind}:`))?.customId;
  return customId ? { id: parseCustomId(customId)[1], customId } : undefined;
}

export function computerEntrants(discord: StandIn, pace: Pace, onError: (error: unknown) => void): Entrants {
  const players: ComputerPlayer[] = [];
  /** By tournament. The same players enter each, in the same order. */
  const entered = new Map<string, number>();
  const checkedIn = new Map<string, number>();

  function playerAt(index: number): User {
    players[index] ??= { user: discord.addUser(`Computer ${index + 1}`), level: 1 + (index % HIGHEST_LEVEL) };
    return players[index].user;
  }

  async function checkIn(message: Message): Promise<void> {
    const { id, customId } = tournamentOf(message, 'checkIn') ?? {};
    if (!id || !customId) return;
    const waiting = players.slice(checkedIn.get(id), entered.get(id) ?? 0);
    checkedIn.set(id, entered.get(id) ?? 0);
    for (const { user } of waiting) await discord.press(user, message, customId);
  }

  discord.events.on('message', (message, change) => {
    if (change !== 'delete' && !message.ephemeral) checkIn(message).catch(onError);
  });
  playGames(discord, players, pace, onError);

  return {
    canJoin: (message) => tournamentOf(message, 'join') !== undefined,
    async add(message, count) {
      const tournament = tournamentOf(message, 'join');
      demand(tournament, 'That takes no more players.');
      const first = entered.get(tournament.id) ?? 0;
      demand(first + count <= MAX_PLAYERS, `The demo has ${MAX_PLAYERS} computer players, and ${first} have joined.`);
      entered.set(tournament.id, first + count);
      const users = Array.from({ length: count }, (_, index) => playerAt(first + index));
      for (const user of users) await discord.press(user, message, tournament.customId);
    },
  };
}
