import type { ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../../discord/command.js';
import type { Context } from '../../discord/context.js';
import { dotted, relativeTime, sentences, shorten, visibleText } from '../../discord/markdown.js';
import { MAX_SUGGESTIONS } from '../../discord/message.js';
import { confirmView } from '../../discord/views/menu.js';
import { userName } from '../../discord/views/names.js';
import { tournamentView } from '../../discord/views/tournament.js';
import type { Tournament } from '../../model/tournament.js';
import { isOpenToEntries } from '../../play/tournaments/entries.js';
import {
  tournamentHere,
  tournamentSnapshotOf,
  tournamentsHere,
  tournamentToShow,
} from '../../play/tournaments/lookup.js';
import { cancelTournament, requireInCharge, startTournament } from '../../play/tournaments/organise.js';
import { suggestClock } from '../clock.js';
import { autocompleted, command, serverOnly, subcommand } from '../definitions.js';
import { oneOf, parseInteger } from '../inputs.js';
import { create, createCommand, zoneHandlers } from './create.js';
import { entryHandlers, tournamentFromButton } from './entries.js';
import { exportTournament } from './export.js';

type Slash = Context<ChatInputCommandInteraction>;

function showStandings(context: Context, tournament: Tournament, page: number): Promise<void> {
  const { play, actor } = context;
  const snapshot = tournamentSnapshotOf(play, tournament);
  const mayJoin = isOpenToEntries(play, tournament);
  return context.showPage((t) => tournamentView(snapshot, mayJoin, t, { userId: actor.userId, page }));
}

function named({ play, actor, interaction }: Slash, needsGames: boolean): Tournament {
  return tournamentToShow(play, actor, interaction.options.getString('tournament'), needsGames);
}

const SUBCOMMANDS = {
  create,

  start(context: Slash): Promise<void> {
    const { play, actor } = context;
    const { state, startsAt } = startTournament(play, actor, tournamentHere(play, actor));
    const when = relativeTime(startsAt as number);
    return context.replyPrivately((t) => ({
      content: state === 'checkIn' ? t('tournament.startsAfterCheckIn', { when }) : t('tournament.started'),
    }));
  },

  standings: (context: Slash): Promise<void> => showStandings(context, named(context, false), 0),
  export: (context: Slash): Promise<void> => exportTournament(context, named(context, true)),

  cancel(context: Slash): Promise<void> {
    const tournament = tournamentHere(context.play, context.actor);
    requireInCharge(context.actor, tournament);
    return context.replyPrivately((t) => {
      const question = sentences(
        t('tournament.confirmCancel.question', { name: userName(tournament.name) }),
        tournament.state === 'running' && t('tournament.confirmCancel.running'),
        tournament.repeats && t('tournament.confirmCancel.weekly'),
      );
      return confirmView(
        question,
        t('tournament.buttons.cancel'),
        ['cancelTournament', tournament.id],
        t,
        t('tournament.buttons.keep'),
      );
    });
  },
};

export const tournament: Command = {
  data: serverOnly(
    command(
      'tournament',
      createCommand,
      subcommand('start', (t) => t('tournament.commands.start')),
      subcommand('standings', (t) => t('tournament.commands.standings'), autocompleted('tournament')),
      subcommand('export', (t) => t('tournament.commands.export'), autocompleted('tournament')),
      subcommand('cancel', (t) => t('tournament.commands.cancel')),
    ),
  ),

  run(context) {
    const names = Object.keys(SUBCOMMANDS) as (keyof typeof SUBCOMMANDS)[];
    return SUBCOMMANDS[oneOf(names, context.interaction.options.getSubcommand())](context);
  },

  suggest(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === 'clock') return suggestClock(context);
    const label = ({ name, startsAt, createdAt }: Tournament): string =>
      dotted(shorten(visibleText(name), 80), new Date(startsAt ?? createdAt).toISOString().slice(0, 10));
    return tournamentsHere(context.play, context.actor)
      .map((each) => ({ name: label(each), value: String(each.id) }))
      .filter((choice) => choice.name.toLowerCase().includes(value.trim().toLowerCase()))
      .slice(0, MAX_SUGGESTIONS);
  },

  forms: zoneHandlers.forms,

  components: {
    ...zoneHandlers.components,
    ...entryHandlers.components,
    standings: (context, [id, page]) => showStandings(context, tournamentFromButton(context, id), parseInteger(page)),

    cancelTournament(context, [id]) {
      cancelTournament(context.play, context.actor, tournamentFromButton(context, id));
      return context.showPage((t) => ({ content: t('tournament.cancelled') }));
    },
  },
};
