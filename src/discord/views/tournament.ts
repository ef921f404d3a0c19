import { type APIButtonComponent, channelLink } from 'discord.js';
import { rulesFor } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import { isLive } from '../../model/clock.js';
import { DAY, HOUR, MINUTE } from '../../model/time.js';
import type { Entrant } from '../../model/tournament.js';
import { hasBegun, isFinished, isLeague, type Tournament, type TournamentSnapshot } from '../../model/tournament.js';
import {
  aside,
  dotted,
  escapeText,
  fullTime,
  heading,
  lines,
  relativeTime,
  shorten,
  visibleText,
} from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import type { ScheduledEvent } from '../scheduledEvents.js';
import { gameName, stakes } from './names.js';
import { standingsPage } from './standings.js';

/** Characters for the names of those who have joined. */
const ROOM_FOR_NAMES = 600;

/** A message about a tournament that can also be written with nothing in it that anybody typed. */
export function namedOrNumbered(
  snapshot: TournamentSnapshot,
  t: Translator,
  write: (named: TournamentSnapshot) => Message,
): Message {
  const numbered = (entrant: Entrant): Entrant => ({ ...entrant, name: t('tournament.player', entrant) });
  const withoutNames = (): Message =>
    write({
      ...snapshot,
      tournament: { ...snapshot.tournament, name: t('tournament.unnamed') },
      entrants: snapshot.entrants.map(numbered),
      standings: snapshot.standings.map((standing) => ({ ...standing, entrant: numbered(standing.entrant) })),
    });
  return { ...write(snapshot), withoutNames };
}

function termsText(tournament: Tournament, rounds: number | null, t: Translator): string {
  const { format, ruleSet, control, rated, games, duration, repeats } = tournament;
  return dotted(
    t(`tournament.formats.${format}`),
    !!rounds && t('tournament.rounds', { rounds }),
    !!duration && t('tournament.minutes', { minutes: Math.round(duration / MINUTE) }),
    games === 2 && t('tournament.bothColors'),
    gameName(rulesFor(ruleSet), false, t),
    stakes(rated, control, t),
    repeats && t('tournament.weekly'),
  );
}

export function startText({ startsAt }: Tournament, t: Translator): string {
  if (startsAt === null) return t('tournament.status.open');
  return t('tournament.status.starts', { date: fullTime(startsAt), when: relativeTime(startsAt) });
}

export function statusText({ tournament, pairings, rounds }: TournamentSnapshot, t: Translator): string {
  const { state, cutShortBy, isPaused, nextRoundAt, endsAt, format } = tournament;
  if (isFinished(tournament))
    return cutShortBy ? t(`tournament.cutShort.${cutShortBy}`) : t('tournament.status.finished');
  if (state !== 'running') return startText(tournament, t);
  if (isPaused) return t('tournament.status.paused');
  const games = pairings.filter(({ result }) => result === null).length;
  const round = pairings.reduce((latest, pairing) => Math.max(latest, pairing.round), 0);
  if (format === 'arena') return t('tournament.status.arena', { games, when: relativeTime(endsAt as number) });
  if (nextRoundAt !== null)
    return t('tournament.status.nextRound', { round: round + 1, when: relativeTime(nextRoundAt) });
  if (isLeague(tournament)) return t('tournament.status.league', { games });
  return t('tournament.status.round', { round, rounds: rounds ?? round, games });
}

function entrantLines({ entrants, tournament }: TournamentSnapshot, t: Translator): string {
  if (entrants.length === 0) return isFinished(tournament) ? '' : t('tournament.nobodyYet');
  const names: string[] = [];
  let room = ROOM_FOR_NAMES;
  for (const { name, status } of entrants) {
    const shown = `${escapeText(name ?? t('names.anonymous'))}${status === 'unconfirmed' ? ' ⏳' : ''}`;
    room -= shown.length + 2;
    names.push(room < 0 ? '…' : shown);
    if (room < 0) break;
  }
  const isWaiting = !isFinished(tournament) && entrants.some(({ status }) => status === 'unconfirmed');
  return lines(
    t('tournament.entrants', { players: entrants.length, names: names.join(', ') }),
    isWaiting && aside(t('tournament.unconfirmedKey')),
  );
}

function actionButtons(
  { tournament, entrants }: TournamentSnapshot,
  mayJoin: boolean,
  t: Translator,
): (APIButtonComponent | false)[] {
  const { id, format } = tournament;
  if (isFinished(tournament)) return [];
  const isArena = format === 'arena' && hasBegun(tournament);
  return [
    mayJoin && button(t('tournament.buttons.join'), ['join', id], 'yes'),
    entrants.some(({ status }) => status === 'unconfirmed') &&
      button(t('tournament.buttons.checkIn'), ['checkIn', id], 'main'),
    button(t(isArena ? 'tournament.buttons.rest' : 'tournament.buttons.withdraw'), ['withdraw', id]),
    hasBegun(tournament) && button(t('tournament.buttons.myGame'), ['myGame', id], 'main'),
  ];
}

/** The tournament's one message; or with `reader`, a page of it for one person. */
export function tournamentView(
  snapshot: TournamentSnapshot,
  mayJoin: boolean,
  t: Translator,
  reader?: { readonly userId: string; readonly page: number },
): Message {
  return namedOrNumbered(snapshot, t, (named) => {
    const { tournament, standings, rounds } = named;
    const { id, name, format } = tournament;
    const table = standings.length > 0 ? standingsPage(named, reader?.page ?? 0, t, reader?.userId) : undefined;
    const pages = table?.pages ?? 1;
    const page = Math.min(reader?.page ?? 0, pages - 1);
    const turnTo = (label: string, to: number): APIButtonComponent =>
      button(label, ['standings', id, Math.max(0, to), to > page ? 'on' : 'back'], 'plain', to < 0 || to >= pages);
    const paging = reader
      ? [turnTo(t('buttons.previous'), page - 1), turnTo(t('buttons.next'), page + 1)]
      : [button(t('tournament.buttons.allStandings'), ['standings', id, 0])];
    return {
      content: lines(
        heading(`🏆 ${escapeText(name)}`),
        aside(termsText(tournament, rounds, t)),
        !table && !isFinished(tournament) && t(`tournament.explained.${format}`),
        ...(table?.lines ?? [entrantLines(named, t)]),
        statusText(named, t),
      ),
      file: table?.file,
      rows: [...buttonRows(...actionButtons(named, mayJoin, t)), ...(pages > 1 ? buttonRows(...paging) : [])],
    };
  });
}

export function tableName(tournament: string | null, table: number, t: Translator): string {
  return dotted(t('tournament.table', { table }), tournament && visibleText(tournament));
}

/** Discord wants an end, which is known only of an arena. */
export function scheduledEventOf(tournament: Tournament, t: Translator): ScheduledEvent {
  const { name, channelId, scopeId, duration, control, rounds, format } = tournament;
  const startsAt = tournament.startsAt as number;
  return {
    name: shorten(visibleText(name), 100),
    description: lines(
      termsText(tournament, rounds, t),
      t(`tournament.explained.${format}`),
      t('tournament.howToJoin'),
    ),
    location: channelLink(channelId, scopeId),
    startsAt,
    endsAt: startsAt + (duration ?? (isLive(control) ? 2 * HOUR : DAY)),
  };
}
