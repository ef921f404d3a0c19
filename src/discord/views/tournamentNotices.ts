import { userMention } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { TournamentTopic } from '../../model/announcement.js';
import { type Entrant, isFinished, isOnPodium, type Tournament } from '../../model/tournament.js';
import { preferencesOf } from '../../play/accounts/preferences.js';
import type { PlayContext } from '../../play/context.js';
import { isOpenToEntries } from '../../play/tournaments/entries.js';
import { fieldOf, tournamentOf, tournamentSnapshotOf } from '../../play/tournaments/lookup.js';
import { dotted, lines, relativeTime } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { address, MEDALS, pointsText, userName } from './names.js';
import { namedOrNumbered, statusText, tournamentView } from './tournament.js';
import type { Wording } from './wording.js';

/** Many may share a place. */
const MOST_MEDALS = 8;

/** What a tournament says in its channel. */
export function tournamentNotice(play: PlayContext, topic: TournamentTopic, t: Translator): Wording | undefined {
  const tournament = tournamentOf(play, topic.tournamentId);
  if (!tournament) return undefined;
  switch (topic.kind) {
    case 'tournament': {
      const message = tournamentView(tournamentSnapshotOf(play, tournament), isOpenToEntries(play, tournament), t);
      return { message, isReposted: !isFinished(tournament) };
    }
    case 'checkIn': {
      const called = fieldOf(play, tournament).entrants.filter(({ number }) => topic.numbers.includes(number));
      const waiting = called.filter(({ status }) => status === 'unconfirmed');
      return tournament.state === 'checkIn' && waiting.length > 0
        ? { message: checkInView(tournament, waiting, t) }
        : undefined;
    }
    case 'replaced':
      return undefined;
    case 'bye':
      return byeNotice(play, tournament, topic, t);
    case 'tournamentEnd':
      return { message: endView(play, tournament, t) };
  }
}

/** It pings whatever their preference, since silence would cost them their place. */
function checkInView({ id, startsAt }: Tournament, waiting: readonly Entrant[], t: Translator): Message {
  const ping = waiting.map(({ userId }) => userId);
  return {
    content: lines(
      t('tournament.checkIn', { when: relativeTime(startsAt as number) }),
      ping.map(userMention).join(' '),
    ),
    rows: buttonRows(button(t('tournament.buttons.checkIn'), ['checkIn', id], 'main')),
    ping,
  };
}

function byeNotice(
  play: PlayContext,
  tournament: Tournament,
  { round, number }: { round: number; number: number },
  t: Translator,
): Wording | undefined {
  const { entrants, pairings } = fieldOf(play, tournament);
  const entrant = entrants.find((each) => each.number === number);
  if (isFinished(tournament) || pairings.at(-1)?.round !== round || !entrant?.name) return undefined;
  const { text, ping } = address(
    { id: entrant.userId, ...preferencesOf(play, entrant.userId) },
    userName(entrant.name),
  );
  return {
    message: {
      content: t(tournament.format === 'swiss' ? 'tournament.bye' : 'tournament.sitOut', { name: text, round }),
      ping,
    },
  };
}

function endView(play: PlayContext, ended: Tournament, t: Translator): Message {
  return namedOrNumbered(tournamentSnapshotOf(play, ended), t, (named) => {
    const { tournament, standings } = named;
    const podium = tournament.state === 'finished' ? standings.filter(isOnPodium).slice(0, MOST_MEDALS) : [];
    return {
      content: lines(
        `${userName(tournament.name)} · ${statusText(named, t)}`,
        ...podium.map(({ rank, entrant, points }) =>
          dotted(
            `${MEDALS[rank - 1]} ${userName(entrant.name ?? t('names.anonymous'))}`,
            tournament.format !== 'knockout' && pointsText(points),
          ),
        ),
      ),
      rows: buttonRows(
        standings.length > 0 && button(t('tournament.buttons.standings'), ['standings', tournament.id, 0]),
      ),
    };
  });
}
