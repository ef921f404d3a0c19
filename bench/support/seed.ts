import { dirname } from 'node:path';
import { Computer } from '../../src/computer/computer.js';
import { gameAt } from '../../src/engine/game.js';
import { WHITE } from '../../src/engine/position.js';
import { commit } from '../../src/play/context.js';
import { finishGame } from '../../src/play/games/finish.js';
import { startGame } from '../../src/play/games/start.js';
import { makePlayContext } from '../../src/play/setup.js';
import { openStore } from '../../src/store/store.js';
import type { Pairing } from './pairing.js';

/**
 * Writes each pairing's game, as far as its ply, with the bot's own code and before the bot starts.
 * Gives the games' numbers.
 */
export function seedGames(database: string, pairings: readonly Pairing[], state: 'running' | 'resigned'): number[] {
  const store = openStore(database);
  const computer = new Computer({ cacheDirectory: dirname(database), onError: console.error });
  const play = makePlayContext(store, computer, { wall: Date.now, monotonic: () => performance.now() }, Math.random);
  const seed = ({ players, channel, script, ply }: Pairing): number => {
    const scopeId = channel.guild?.id ?? channel.id;
    for (const { id, name } of players) store.members.enrol(id, scopeId, name);
    const seats = [players[0].id, players[1].id] as const;
    const game = startGame(
      play,
      { scopeId, source: 'challenge', seats, opening: gameAt(script, ply), control: '3d', rated: true },
      { channelId: channel.id, fallbackId: null, locale: players[0].locale },
    );
    if (state === 'resigned') finishGame(play, game, { reason: 'resigned', winner: WHITE });
    // Or the bot would be posting these boards while it is measured.
    store.boards.dismiss(game.id);
    return game.id;
  };
  try {
    return commit(play, () => pairings.map(seed));
  } finally {
    store.close();
  }
}
