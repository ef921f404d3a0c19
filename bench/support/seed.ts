import { dirname } from 'node:path';
import { Computer } from '../../src/computer/computer.js';
import { gameAt } from '../../src/engine/game.js';
import { type Actor, openClub } from '../../src/play/club.js';
import { finish } from '../../src/play/progress.js';
import { startMatch } from '../../src/play/starting.js';
import { openStore } from '../../src/store/store.js';
import type { Pairing } from './pairing.js';

/**
 * Writes each pairing's game, as far as its ply, with the bot's own code and before the bot starts.
 * Gives the games' numbers.
 */
export function seedGames(database: string, pairings: readonly Pairing[], state: 'running' | 'resigned'): number[] {
  const store = openStore(database);
  const now = Date.now();
  const club = openClub(store, new Computer({ cacheDirectory: dirname(database), onError: console.error }), now);
  const seed = ({ players, channel, script, ply }: Pairing): number => {
    const realmId = channel.guild?.id ?? channel.id;
    for (const { id, name } of players) store.members.enrol(id, realmId, name);
    const { id: userId, name, locale } = players[1 - (ply % 2)];
    const actor: Actor = { userId, name, realmId, channelId: channel.id, parentId: null, atHome: true, locale, now };
    const match = startMatch(club, actor, {
      kind: 'people',
      players: [players[0].id, players[1].id],
      game: gameAt(script, ply),
      control: '3d',
      rated: true,
    });
    if (state === 'resigned') {
      finish(club, match, { reason: 'resigned', winner: 0 }, now);
      store.matches.setAnnounced(match.id);
    }
    return match.id;
  };
  try {
    return store.transaction(() => pairings.map(seed));
  } finally {
    store.close();
  }
}
