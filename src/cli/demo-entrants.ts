// The demo's computer players. To the bot they are members like any other, who press its buttons.
import type { Entrants } from '../demo/view.js';
import { parseCustomId } from '../discord/message.js';
import type { Message, User } from '../fake-discord/model.js';
import { demand } from '../fake-discord/not-offered.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import { LANGUAGES, translatorFor } from '../locales/translator.js';
import { type ComputerPlayer, type Pace, playGames } from './demo-moves.js';

const MAX_PLAYERS = 32;
/** Each plays at one of the levels up to this, so that results differ and a newcomer can win. */
const HIGHEST_LEVEL = 4;

interface TournamentButton {
  /** The tournament's. */
  readonly id: string;
  readonly customId: string;
}

function buttonOf({ buttons }: Message, kind: 'join' | 'checkIn'): TournamentButton | undefined {
  const customId = buttons.find((each) => !each.disabled && each.customId?.startsWith(`${kind}:`))?.customId;
  return customId ? { id: parseCustomId(customId)[1], customId } : undefined;
}

/** The answer is in the server's language, if it has chosen one. */
function saysJoined({ content }: Message): boolean {
  return LANGUAGES.some((language) => content.includes(translatorFor(language)('tournament.entry.pinged')));
}

export function computerEntrants(discord: StandIn, pace: Pace, onError: (error: unknown) => void): Entrants {
  const players: ComputerPlayer[] = [];
  /** How many have joined each tournament, and checked in. They do both in the order of `players`. */
  const entered = new Map<string, number>();
  const checkedIn = new Map<string, number>();
  /** One addition waits for another, so that no player is sent twice. */
  let adding = Promise.resolve();

  function playerAt(index: number): User {
    players[index] ??= { user: discord.addUser(`Computer ${index + 1}`), level: 1 + (index % HIGHEST_LEVEL) };
    return players[index].user;
  }

  async function enter(message: Message, { id, customId }: TournamentButton): Promise<void> {
    const index = entered.get(id) ?? 0;
    demand(index < MAX_PLAYERS, `All ${MAX_PLAYERS} of the demo's computer players have joined.`);
    const user = playerAt(index);
    const answer = await (await discord.press(user, message, customId)).settled();
    demand(saysJoined(answer), `${user.name} could not join. ${answer.content}`);
    entered.set(id, index + 1);
  }

  async function checkIn(message: Message): Promise<void> {
    const { id, customId } = buttonOf(message, 'checkIn') ?? {};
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
    canJoin: (message) => buttonOf(message, 'join') !== undefined,
    async add(message, count) {
      const join = buttonOf(message, 'join');
      demand(join, 'That takes no more players.');
      const added = adding.then(async () => {
        for (let left = count; left > 0; left--) await enter(message, join);
      });
      adding = added.catch(() => {});
      return added;
    },
  };
}
