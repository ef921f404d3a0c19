import { LRUCache } from 'lru-cache';
import { isCutOff } from '../../model/server.js';
import { DAY, MINUTE, SECOND } from '../../model/time.js';
import { isFinished, type StoredField, type Tournament } from '../../model/tournament.js';
import { commit, type PlayContext } from '../context.js';
import { messageOf } from './change.js';
import { endTournament } from './end.js';
import { FORMAT_RULES } from './formats/all.js';
import type { FormatRules } from './formats/rules.js';
import { fieldOf, tournamentOf } from './lookup.js';
import { goOn, type Next, startRound } from './rounds.js';
import { approachStart } from './start.js';

/** More wait in the database for the next second. */
const DUE_AT_ONCE = 20;
const LOOK_AGAIN_AFTER = MINUTE;
/** A server that has removed the bot has this long to bring it back. */
const WAITS_FOR_SERVER = DAY;
const PAIRED_AHEAD = 5 * SECOND;

/** A round as it would be paired at this revision of its tournament. */
interface Draft {
  readonly revision: number;
  readonly round: ReturnType<FormatRules['nextRound']>;
}

/** Moves tournaments on. Each step is one transaction, and follows from the database alone, so a restart loses none. */
export class TournamentDirector {
  readonly #pairing = new Set<number>();
  readonly #drafts = new LRUCache<number, Draft>({ max: 100 });

  constructor(private readonly play: PlayContext) {}

  due(): number[] {
    const { store, time } = this.play;
    return store.tournaments.due(time.wall(), DUE_AT_ONCE).filter((id) => !this.#pairing.has(id));
  }

  /** How long it is until the next that is not due yet. */
  timeToNext(): number {
    const now = this.play.time.wall();
    return (this.play.store.tournaments.nextDueAfter(now) ?? Number.POSITIVE_INFINITY) - now;
  }

  /** Takes every step that is due. */
  async advance(id: number): Promise<void> {
    const { play } = this;
    try {
      for (let tournament = tournamentOf(play, id); tournament; tournament = tournamentOf(play, id)) {
        const next = commit(play, () => step(play, tournament as Tournament));
        if (next === 'pair') await this.#pairRound(fieldOf(play, tournament));
        else if (next !== 'changed') return await this.#waitFor(tournament, next);
      }
    } catch (error) {
      this.#drafts.delete(id);
      // One that fails must not stay first in line.
      setDueAt(play, id, play.time.wall() + LOOK_AGAIN_AFTER);
      throw error;
    }
  }

  /** Pairing a large Swiss takes half a second, so it is done in the last moments of the pause. */
  async #waitFor(tournament: Tournament, dueAt: number | null): Promise<void> {
    const { play } = this;
    const isPause = dueAt !== null && tournament.format === 'swiss' && dueAt === tournament.nextRoundAt;
    const isNear = isPause && play.time.wall() >= dueAt - PAIRED_AHEAD;
    setDueAt(play, tournament.id, isPause && !isNear ? dueAt - PAIRED_AHEAD : dueAt);
    if (isNear) await this.#roundFor(fieldOf(play, tournament));
  }

  #roundFor(field: StoredField): Draft['round'] {
    const { id, format, revision } = field.tournament;
    const draft = this.#drafts.get(id);
    const round = draft?.revision === revision ? draft.round : FORMAT_RULES[format].nextRound(field);
    this.#drafts.set(id, { revision, round });
    return round;
  }

  async #pairRound(field: StoredField): Promise<void> {
    const { play } = this;
    const { id, revision } = field.tournament;
    this.#pairing.add(id);
    try {
      const round = await this.#roundFor(field);
      // Somebody may have joined or left meanwhile, and then it is paired again.
      if (tournamentOf(play, id)?.revision === revision) commit(play, () => startRound(play, field, round));
    } finally {
      this.#pairing.delete(id);
    }
  }
}

function setDueAt(play: PlayContext, id: number, dueAt: number | null): void {
  commit(play, () => play.store.tournaments.setDueAt(id, dueAt));
}

function step(play: PlayContext, tournament: Tournament): Next {
  if (isFinished(tournament)) return null;
  const now = play.time.wall();
  const server = play.store.servers.get(tournament.scopeId);
  const isGone = server.presence === 'absent' && now > (server.removedAt ?? 0) + WAITS_FOR_SERVER;
  if (isGone || !messageOf(play, tournament)) {
    endTournament(play, tournament, 'channelLost');
    return 'changed';
  }
  if (isCutOff(server)) return now + LOOK_AGAIN_AFTER;
  return tournament.state === 'running' ? goOn(play, fieldOf(play, tournament)) : approachStart(play, tournament);
}
