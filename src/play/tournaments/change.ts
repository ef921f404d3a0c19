import type { Announcement, Topic } from '../../model/announcement.js';
import type { Tournament } from '../../model/tournament.js';
import type { TournamentChange } from '../../store/tournaments.js';
import { announce, announcementsLabelled, refreshAnnouncements } from '../boards/announcements.js';
import type { PlayContext } from '../context.js';

const labelOf = ({ id }: Tournament): string => `tournament ${id}`;

/** Call it after any change to a tournament, its entrants or its games. Its messages and its next step follow. */
export function changeTournament(play: PlayContext, tournament: Tournament, change: TournamentChange = {}): Tournament {
  play.store.tournaments.change(tournament.id, change);
  refreshMessages(play, tournament);
  return play.store.tournaments.get(tournament.id) as Tournament;
}

export function refreshMessages(play: PlayContext, tournament: Tournament): void {
  refreshAnnouncements(play, tournament.scopeId, labelOf(tournament));
}

/** An arbiter may change a result at any time, so by default it is kept up to date for good. */
export function announceIn(
  play: PlayContext,
  tournament: Tournament,
  topic: Topic,
  expiresAt = Number.MAX_SAFE_INTEGER,
): void {
  announce(play, { ...tournament, label: labelOf(tournament), topic, expiresAt });
}

/** Where its one message is. That is only forgotten once its channel has been deleted or locked. */
export function messageOf(play: PlayContext, tournament: Tournament): Announcement | undefined {
  return announcementsLabelled(play, tournament.scopeId, labelOf(tournament)).find(
    ({ topic }) => topic.kind === 'tournament',
  );
}

/** Brings its message to the bottom of the channel. */
export function postMessageAgain(play: PlayContext, tournament: Tournament): void {
  const old = messageOf(play, tournament);
  if (old) play.store.announcements.setTopic(old.id, { kind: 'replaced', tournamentId: tournament.id });
  announceIn(play, tournament, { kind: 'tournament', tournamentId: tournament.id });
}
