import { setImmediate } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import type { Context } from '../../discord/context.js';
import type { File } from '../../discord/message.js';
import { userName } from '../../discord/views/names.js';
import { recordOf } from '../../discord/views/record.js';
import { makeTournamentCsv } from '../../discord/views/tournamentCsv.js';
import type { Tournament } from '../../model/tournament.js';
import { readableGames } from '../../play/damage.js';
import { refuse } from '../../play/problem.js';
import { snapshotOf } from '../../play/snapshot.js';
import { tournamentSnapshotOf } from '../../play/tournaments/lookup.js';
import { refuseFor } from '../../play/tournaments/problem.js';

/** Characters. Discord takes 10 MiB, and only one part is in memory at a time. */
const PART_SIZE = 4_000_000;
const GAMES_BETWEEN_BREAKS = 25;

function textFile(name: string, type: string, text: string): File {
  return { name, type: `${type}; charset=utf-8`, data: () => Buffer.from(text) };
}

/** The results as a table, and then the games as records. */
export function exportTournament(context: Context, tournament: Tournament): Promise<void> {
  const { play, actor, interaction } = context;
  const snapshot = tournamentSnapshotOf(play, tournament);
  if (snapshot.pairings.length === 0) refuseFor('noGamesYet');
  if (!interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) refuse('cannotAttach');
  return play.heavyWork.run(actor.userId, async () => {
    const name = userName(tournament.name);
    const file = textFile('results.csv', 'text/csv', makeTournamentCsv(snapshot));
    await context.replyPrivately((t) => ({ content: t('tournament.exported.results', { name }), file }));
    let [records, parts] = ['', 0];
    for (const [index, { gameId }] of snapshot.pairings.entries()) {
      if (index % GAMES_BETWEEN_BREAKS === 0) await setImmediate();
      for (const game of readableGames(play, gameId === null ? [] : [gameId])) {
        records += `${recordOf(snapshotOf(play, game))}\n`;
      }
      if (records === '' || (records.length < PART_SIZE && index < snapshot.pairings.length - 1)) continue;
      const part = textFile(parts++ === 0 ? 'games.txt' : `games-${parts}.txt`, 'text/plain', records);
      await context.replyPrivately((t) => ({ content: t('tournament.exported.games', { name }), file: part }));
      records = '';
    }
  });
}
