import type { Handlers } from '../../discord/command.js';
import type { Context } from '../../discord/context.js';
import { lines, sentences } from '../../discord/markdown.js';
import { boardLink } from '../../discord/views/links.js';
import { confirmView } from '../../discord/views/menu.js';
import { playerName } from '../../discord/views/names.js';
import { startText, statusText } from '../../discord/views/tournament.js';
import { opposite } from '../../engine/position.js';
import { type Entry, hasBegun, type Tournament } from '../../model/tournament.js';
import { preferencesOf } from '../../play/accounts/preferences.js';
import type { PlayContext } from '../../play/context.js';
import { requireSeat } from '../../play/games/guards.js';
import { snapshotOf } from '../../play/snapshot.js';
import {
  entryOf,
  isKnockedOut,
  joinTournament,
  requireEntered,
  runningGamesOf,
  withdrawFrom,
} from '../../play/tournaments/entries.js';
import { tournamentInScope, tournamentSnapshotOf } from '../../play/tournaments/lookup.js';
import { refuseFor } from '../../play/tournaments/problem.js';
import { parseInteger } from '../inputs.js';

/** As many links as fit a message, with the longest names. */
const GAMES_LISTED = 8;

export function tournamentFromButton({ play, actor }: Context, id: string | undefined): Tournament {
  return tournamentInScope(play, actor, parseInteger(id));
}

function join(context: Context, [id]: readonly string[]): Promise<void> {
  const tournament = tournamentFromButton(context, id);
  const outcome = joinTournament(context.play, context.actor, tournament);
  const { pings } = preferencesOf(context.play, context.actor.userId);
  return context.showPage((t) => ({
    content: lines(
      sentences(t(`tournament.entry.${outcome}`), !hasBegun(tournament) && startText(tournament, t)),
      t(pings ? 'tournament.entry.pinged' : 'tournament.entry.notPinged'),
    ),
  }));
}

function whyNoGame(
  play: PlayContext,
  tournament: Tournament,
  entry: Entry,
): 'waiting' | 'knockedOut' | 'resting' | 'withdrawn' | 'removed' {
  if (entry.status !== 'playing' && entry.status !== 'unconfirmed') return entry.status;
  return isKnockedOut(play, tournament, entry) ? 'knockedOut' : 'waiting';
}

export const entryHandlers: Handlers = {
  components: {
    join,
    checkIn: join,

    withdraw(context, [id, confirmed]) {
      const { play, actor } = context;
      const tournament = tournamentFromButton(context, id);
      requireEntered(play, tournament, actor.userId);
      if (hasBegun(tournament) && tournament.format !== 'arena' && confirmed !== 'yes') {
        const question =
          `tournament.confirmWithdraw.${tournament.format === 'swiss' ? 'mayReturn' : 'forGood'}` as const;
        return context.showPage((t) =>
          confirmView(t(question), t('tournament.buttons.withdraw'), ['withdraw', tournament.id, 'yes'], t),
        );
      }
      const outcome = withdrawFrom(play, actor, tournament);
      return context.showPage((t) => ({ content: t(`tournament.entry.${outcome}`) }));
    },

    myGame(context, [id]) {
      const { play, actor } = context;
      const tournament = tournamentFromButton(context, id);
      const entry = entryOf(play, tournament, actor.userId) ?? refuseFor('notEntered');
      const games = runningGamesOf(play, entry).map((game) => snapshotOf(play, game));
      return context.showPage((t) => {
        const links = games.slice(0, GAMES_LISTED).map((snapshot) => {
          const opponent = playerName(snapshot, opposite(requireSeat(snapshot.game, actor)), t);
          return sentences(t('tournament.against', { opponent }), boardLink(snapshot, t));
        });
        if (games.length > 0)
          return { content: lines(...links, games.length > GAMES_LISTED && t('tournament.moreGames')) };
        const why = t(`tournament.noGame.${whyNoGame(play, tournament, entry)}`);
        return { content: lines(why, statusText(tournamentSnapshotOf(play, tournament), t)) };
      });
    },
  },
};
