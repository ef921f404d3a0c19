import { type ChatInputCommandInteraction, PermissionFlagsBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Handlers } from '../../discord/command.js';
import type { Context } from '../../discord/context.js';
import { typedIn } from '../../discord/form.js';
import { aside, lines } from '../../discord/markdown.js';
import { button, buttonRows } from '../../discord/message.js';
import { timeZoneForm } from '../../discord/views/club.js';
import { startText } from '../../discord/views/tournament.js';
import { VARIANTS } from '../../engine/variant.js';
import { MINUTE, SECOND } from '../../model/time.js';
import { parseTimeZone } from '../../model/timeZone.js';
import { FORMATS } from '../../model/tournament.js';
import { changeSettings, settingsOf } from '../../play/servers/settings.js';
import {
  createTournament,
  LONGEST_NAME,
  LONGEST_PAUSE,
  MAX_ROUNDS,
  type TournamentOptions,
  tournamentTermsFor,
} from '../../play/tournaments/create.js';
import { refuseFor } from '../../play/tournaments/problem.js';
import { parseDuration, parseStart } from '../../play/tournaments/typedTime.js';
import { clockOf, clockOption } from '../clock.js';
import { atMost, between, choice, describedAs, option, required, subcommand } from '../definitions.js';
import { maySend } from '../firstBoard.js';
import { chosen, oneOf, variantOption } from '../inputs.js';

export const createCommand = subcommand(
  'create',
  (t) => t('tournament.commands.create'),
  required(atMost(option('String', 'name'), LONGEST_NAME)),
  required(choice('format', FORMATS, (format, t) => t(`tournament.formatChoices.${format}`))),
  variantOption,
  describedAs(clockOption, (t) => t('tournament.clockOption')),
  between(option('Integer', 'rounds'), 1, MAX_ROUNDS),
  choice('games', [1, 2], (games, t) => t('tournament.gamesChoice', { games })),
  option('String', 'starts'),
  option('String', 'duration'),
  between(option('Integer', 'pause'), 0, LONGEST_PAUSE / SECOND),
  option('Boolean', 'rated'),
  option('Boolean', 'repeat'),
);

interface Request {
  readonly options: TournamentOptions;
  readonly starts: string | null;
}

/** Requests that wait for their time zone, by user and channel. A form's id has no room for one. */
const waiting = new LRUCache<string, Request>({ max: 500, ttl: 30 * MINUTE });
const keyOf = ({ actor }: Context): string => `${actor.userId} ${actor.channelId}`;

function requestIn(context: Context<ChatInputCommandInteraction>): Request {
  const { options } = context.interaction;
  const [duration, pause] = [options.getString('duration'), options.getInteger('pause')];
  return {
    starts: options.getString('starts'),
    options: {
      name: options.getString('name', true),
      format: oneOf(FORMATS, options.getString('format', true)),
      variant: chosen(context, 'variant', VARIANTS),
      control: clockOf(context),
      rounds: options.getInteger('rounds'),
      games: options.getInteger('games'),
      duration: duration === null ? null : (parseDuration(duration) ?? refuseFor('badDuration')),
      pause: pause === null ? null : pause * SECOND,
      rated: options.getBoolean('rated'),
      repeats: options.getBoolean('repeat') ?? false,
    },
  };
}

export function create(context: Context<ChatInputCommandInteraction>): Promise<void> {
  return carryOut(context, requestIn(context), settingsOf(context.play, context.actor).timeZone);
}

/** The tournament's own message is posted by the bot as a member, and so outlasts any failure of this answer. */
function carryOut(context: Context, request: Request, timeZone: string | null): Promise<void> {
  const { play, actor, channel, interaction } = context;
  const terms = tournamentTermsFor(play, actor, request.options);
  if (!maySend(context)) refuseFor('cannotPost');
  const start =
    request.starts === null ? undefined : parseStart(request.starts, play.time.wall(), timeZone, interaction.locale);
  if (start && !start.ok) {
    if (start.error !== 'needsZone') refuseFor(`start.${start.error}`);
    waiting.set(keyOf(context), request);
    return askForZone(context);
  }
  const may = (permission: bigint): boolean => interaction.appPermissions.has(permission);
  const { CreatePublicThreads, SendMessagesInThreads, CreateEvents } = PermissionFlagsBits;
  const hasTables = channel.allowsThreads && may(CreatePublicThreads | SendMessagesInThreads);
  const hasEvent = actor.isArbiter && may(CreateEvents);
  const tournament = createTournament(play, actor, terms, { startsAt: start?.value ?? null, hasTables, hasEvent });
  return context.replyPrivately((t) => ({
    content: lines(
      t('tournament.created'),
      tournament.startsAt === null ? t('tournament.howToStart') : startText(tournament, t),
      !hasTables && aside(t(channel.allowsThreads ? 'tournament.noThreadPermission' : 'tournament.noThreadsHere')),
    ),
  }));
}

function askForZone(context: Context): Promise<void> {
  return context.openForm(timeZoneForm(['tournamentZone'], null, context.t));
}

export const zoneHandlers: Handlers = {
  components: { tournamentZone: askForZone },
  forms: {
    async tournamentZone(context) {
      const { play, actor, interaction } = context;
      const timeZone = parseTimeZone(typedIn(interaction));
      if (!timeZone) {
        return context.replyPrivately((t) => ({
          content: t('tournament.badZone'),
          rows: buttonRows(button(t('tournament.buttons.tryAgain'), ['tournamentZone'], 'main')),
        }));
      }
      const request = waiting.get(keyOf(context)) ?? refuseFor('forgotten');
      waiting.delete(keyOf(context));
      // Anybody else's answer serves for this once.
      if (actor.isArbiter && settingsOf(play, actor).timeZone === null) changeSettings(play, actor, { timeZone });
      await carryOut(context, request, timeZone);
    },
  },
};
