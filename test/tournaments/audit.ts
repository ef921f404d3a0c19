import assert from 'node:assert/strict';
import { announcementView } from '../../src/discord/views/announcements.js';
import type { Channel } from '../../src/fake-discord/model.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';
import { translatorFor } from '../../src/locales/translator.js';
import type { Announcement } from '../../src/model/announcement.js';
import { isUser } from '../../src/model/players.js';
import {
  type Format,
  isFinished,
  isOnPodium,
  type StoredField,
  type StoredPairing,
  type Tournament,
} from '../../src/model/tournament.js';
import type { PlayContext } from '../../src/play/context.js';
import { fieldOf, tournamentSnapshotOf } from '../../src/play/tournaments/lookup.js';
import { type GameRow, select } from '../resilience/ledger.js';

export interface Audited {
  readonly play: PlayContext;
  readonly databasePath: string;
  readonly discord: StandIn;
  /** Messages that a moderator deleted. The bot only finds out when it next edits one. */
  readonly deleted?: ReadonlySet<string>;
}

type Games = ReadonlyMap<number | null, GameRow & { readonly startedAt: number }>;

const playersOf = ({ white, black }: StoredPairing): number[] => (black === null ? [white] : [white, black]);
const matchOf = (pairing: StoredPairing): string => playersOf(pairing).sort().join(' ');

function requireDistinct(values: readonly unknown[], what: string): void {
  assert.deepEqual(values, [...new Set(values)], what);
}

/** For each round, the first pairing of each of its matches. */
function roundsOf({ pairings }: StoredField): StoredPairing[][] {
  requireDistinct(
    pairings.map(({ round, stage, white, black }) => [round, stage, white, black].join()),
    'No game is paired twice',
  );
  return Array.from({ length: Math.max(0, ...pairings.map(({ round }) => round)) }, (_, index) => {
    const round = pairings.filter((pairing) => pairing.round === index + 1);
    const matches = round.filter((pairing) => round.find((other) => matchOf(other) === matchOf(pairing)) === pairing);
    assert(matches.length > 0, `Round ${index + 1} is lost`);
    requireDistinct(matches.flatMap(playersOf), `Round ${index + 1} is paired once`);
    return matches;
  });
}

/** A bye counts as a match, so nobody has two. */
function requireNoRematch(field: StoredField): StoredPairing[][] {
  const rounds = roundsOf(field);
  requireDistinct(rounds.flat().map(matchOf), 'Nobody meets twice');
  const count = (pairings: readonly StoredPairing[]): number => pairings.filter(({ black }) => black !== null).length;
  if (field.tournament.state === 'finished') {
    assert.equal(count(field.pairings), field.tournament.games * count(rounds.flat()), 'Each match has all its games');
  }
  return rounds;
}

const RULES: Record<Format, (field: StoredField, games: Games) => void> = {
  swiss(field) {
    const rounds = requireNoRematch(field);
    const { cutShortBy, rounds: planned } = field.tournament;
    const most = field.entrants.length - 1 + (field.entrants.length % 2);
    if (!cutShortBy && planned) assert.equal(rounds.length, Math.min(planned, most), 'Every round is played');
  },

  roundrobin(field) {
    const matches = requireNoRematch(field)
      .flat()
      .filter(({ black }) => black !== null);
    const players = field.entrants.length;
    if (!field.tournament.cutShortBy) assert.equal(matches.length, (players * (players - 1)) / 2, 'All meet all');
  },

  knockout(field) {
    const rounds = roundsOf(field);
    for (const [index, round] of rounds.entries()) {
      const players = round.flatMap(playersOf);
      if (index === 0) assert.equal(players.length, field.entrants.length, 'Everybody is in the first round');
      else {
        const through = rounds[index - 1].map(
          (match) => playersOf(match).filter((one) => players.includes(one)).length,
        );
        assert.deepEqual(through, Array(players.length).fill(1), 'One of each match goes through');
      }
    }
    if (!field.tournament.cutShortBy) assert.equal(rounds.at(-1)?.length, 1, 'It ends with a final');
  },

  arena({ entrants, pairings }, games) {
    for (const { number } of entrants) {
      const own = pairings.filter((pairing) => playersOf(pairing).includes(number));
      const times = own
        .flatMap(({ gameId }) => games.get(gameId) ?? [])
        .flatMap((game) => [game.startedAt, game.endedAt]);
      assert.deepEqual(
        times,
        times.toSorted((a, b) => Number(a) - Number(b)),
        'Nobody has two games at once',
      );
    }
  },
};

function resultOf({ reason, winner }: GameRow): string {
  if (reason === 'aborted') return '--';
  return winner === null ? '1/2-1/2' : (reason === 'forfeit' ? ['+-', '-+'] : ['1-0', '0-1'])[winner];
}

function auditGames({ entrants, pairings }: StoredField, games: Games): void {
  const userOf = (number: number | null): string | undefined => entrants.find((each) => each.number === number)?.userId;
  for (const { id, white, black, gameId, result } of pairings) {
    const game = games.get(gameId);
    // A game without moves is cleared away in time.
    if (!game) assert(['bye', '+-', '-+', '--'].includes(String(result)), `Pairing ${id} has no game`);
    else assert.deepEqual([userOf(white), userOf(black), result], [game.white, game.black, resultOf(game)]);
  }
}

function auditTrophies({ play, databasePath }: Audited, tournament: Tournament): void {
  const { standings } = tournamentSnapshotOf(play, tournament);
  const podium = tournament.state === 'finished' ? standings.filter(isOnPodium) : [];
  const held = select<{ userId: string; place: number }>(
    databasePath,
    'SELECT userId, place FROM tournamentTrophies WHERE tournamentId = ?',
    tournament.id,
  );
  assert.deepEqual(
    held.map(({ userId, place }) => `${place} ${userId}`).sort(),
    podium.flatMap(({ rank, entrant: { userId } }) => (isUser(userId) ? `${rank} ${userId}` : [])).sort(),
    'The podium has its trophies, once',
  );
}

/** Its messages say what the bot would say now, and it has one with its standings. */
function auditChannel({ play, discord, deleted, databasePath }: Audited, { id, name, channelId }: Tournament): void {
  const standing = discord.messages(discord.channels.get(channelId) as Channel).filter(({ ephemeral }) => !ephemeral);
  const sql = "SELECT id FROM announcements WHERE topic ->> 'tournamentId' = ?";
  const kept = select<{ id: number }>(databasePath, sql, id).map(
    (row) => play.store.announcements.get(row.id) as Announcement,
  );
  for (const announcement of kept) {
    const { topic, messageId, locale } = announcement;
    assert(['tournament', 'tournamentEnd'].includes(topic.kind), `A ${topic.kind} notice outlives its tournament`);
    if (deleted?.has(messageId as string)) continue;
    const wanted = announcementView(play, announcement, translatorFor(locale))?.message.content;
    assert.equal(standing.find((message) => message.id === messageId)?.content, wanted);
  }
  const own = standing.filter(({ content }) => content.includes(`🏆 ${name}\n`) && content.startsWith('#'));
  assert(own.length === 1 || (own.length === 0 && deleted?.size), `${name} has ${own.length} messages`);
}

/** Checks every tournament once all have ended: its games, its format's rules, its trophies and its messages. */
export function auditTournaments(audited: Audited): StoredField[] {
  const { play, databasePath } = audited;
  const rows = select<GameRow & { startedAt: number }>(databasePath, "SELECT * FROM games WHERE source = 'tournament'");
  const games: Games = new Map(rows.map((game) => [game.id, game]));
  const fields = select<{ id: number }>(databasePath, 'SELECT id FROM tournaments').map(({ id }) =>
    fieldOf(play, play.store.tournaments.get(id) as Tournament),
  );
  const paired = new Set(fields.flatMap(({ pairings }) => pairings.map(({ gameId }) => gameId)));
  assert.deepEqual(
    rows.filter(({ id }) => !paired.has(id)),
    [],
    'Every game has its pairing',
  );
  for (const field of fields) {
    const { tournament } = field;
    assert(isFinished(tournament), `${tournament.name} has not ended`);
    auditGames(field, games);
    RULES[tournament.format](field, games);
    auditTrophies(audited, tournament);
    auditChannel(audited, tournament);
  }
  return fields;
}
