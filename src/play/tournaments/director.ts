import { isCutOff } from '../../model/server.js';
import { DAY, MINUTE } from '../../model/time.js';
import { isFinished, type StoredField, type Tournament } from '../../model/tournament.js';
import { commit, type PlayContext } from '../context.js';
import { messageOf } from './change.js';
import { endTournament } from './end.js';
import { FORMAT_RULES } from './formats/all.js';
import { fieldOf, tournamentOf } from './lookup.js';
import { goOn, type Next, startRound } from './rounds.js';
import { approachStart } from './start.js';

/** More wait in the database for the next second. */
const DUE_AT_ONCE = 20;
const LOOK_AGAIN_AFTER = MINUTE;
/** A server that has removed the bot has this long to bring it back. */
const WAITS_FOR_SERVER = DAY;

/** Moves tournaments on. Each step is one transaction, and follows from the database alone, so a restart loses none. */
export class TournamentDirector {
  readonly #pairing = new Set<number>();

  constructor(private readonly play: PlayContext) {}

  due(): number[] {
    const { store, time } = this.play;
    return store.tournaments.due(time.wall(), DUE_AT_ONCE).filter((id) => !this.#pairing.has(id));
  }

  /** Takes every step that is due. */
  async advance(id: number): Promise<void> {
    const { play } = this;
    const setDueAt = (dueAt: number | null): void => commit(play, () => play.store.tournaments.setDueAt(id, dueAt));
    try {
      for (let tournament = tournamentOf(play, id); tournament; tournament = tournamentOf(play, id)) {
        const next = commit(play, () => step(play, tournament as Tournament));
        if (next === 'pair') await this.#pairRound(fieldOf(play, tournament));
        else if (next !== 'changed') return setDueAt(next);
      }
    } catch (error) {
      // One that fails must not stay first in line.
      setDueAt(play.time.wall() + LOOK_AGAIN_AFTER);
      throw error;
    }
  }

  async #pairRound(field: StoredField): Promise<void> {
    const { play } = this;
    const { id, format, revision } = field.tournament;
    this.#pairing.add(id);
    try {
      const round = await FORMAT_RULES[format].nextRound(field);
      // Somebody may have joined or left meanwhile, and then it is paired again.
      if (tournamentOf(play, id)?.revision === revision) commit(play, () => startRound(play, field, round));
    } finally {
      this.#pairing.delete(id);
    }
  }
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
