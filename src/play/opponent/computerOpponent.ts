import { Closed, QueueFull } from '../../computer/computer.js';
import { TOP_LEVEL } from '../../computer/levels.js';
import { outcomeOf } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import { isComputerToMove } from '../../model/anyGame.js';
import { isUser } from '../../model/players.js';
import { MINUTE } from '../../model/time.js';
import { commit, type PlayContext } from '../context.js';
import { DamagedGame } from '../damage.js';
import type { Playable } from '../games/guards.js';
import { findGame } from '../lookup.js';
import { handlersOf } from '../moves.js';
import { takeBackUnjudged } from '../training/puzzles.js';

/** More owed moves than this wait in the database for their turn. */
const MAX_THINKING = 100;
/** A search that has failed is likely to fail again. */
const REST_AFTER_FAILURE = MINUTE;

/** Makes the computer's moves. What it owes is in the database, so a restart or a full queue only delays it. */
export class ComputerOpponent {
  /** The games that it thinks about, or leaves alone until some monotonic time. */
  readonly #busyUntil = new Map<number, number>();

  constructor(private readonly play: PlayContext) {}

  /** The games that wait for a move which nobody is working on. */
  owed(): number[] {
    const { store, time } = this.play;
    for (const [id, until] of this.#busyUntil) if (until <= time.monotonic()) this.#busyUntil.delete(id);
    const ids = [store.games, store.puzzleAttempts].flatMap((table) => table.awaitingComputer(MAX_THINKING));
    return ids.filter((id) => !this.#busyUntil.has(id));
  }

  async reply(id: number): Promise<void> {
    const { play } = this;
    const game = findGame(play, id) as Playable | undefined;
    if (!game || !isComputerToMove(game) || this.#busyUntil.has(id)) return;
    requireLegal(game);
    this.#busyUntil.set(id, Number.POSITIVE_INFINITY);
    let move: Move | undefined;
    try {
      move = await this.#choose(game);
      this.#busyUntil.delete(id);
    } catch (error) {
      const isPassing = error instanceof QueueFull || error instanceof Closed;
      this.#busyUntil.set(id, play.time.monotonic() + (isPassing ? 0 : REST_AFTER_FAILURE));
      if (isPassing) return;
      throw error;
    }
    // The player may have taken back or resigned meanwhile, and even have moved again.
    if (findGame(play, id)?.revision !== game.revision) return this.reply(id);
    commit(play, () => {
      if (move !== undefined) handlersOf(game).move(play, game, move);
      else if (game.kind === 'puzzle') takeBackUnjudged(play, game);
    });
  }

  /** A puzzle waits for the computer only if it is played out, and gets no reply to a wrong first move. */
  async #choose(game: Playable): Promise<Move | undefined> {
    const { computer } = this.play;
    if (game.kind === 'game') return computer.move(game.seats.find(isUser) as string, game, game.level as number);
    return game.moves[0] === game.puzzle.line[0] ? computer.move(game.userId, game, TOP_LEVEL) : undefined;
  }
}

/** Stored moves are trusted when they are read, but a search cannot start from nonsense. */
function requireLegal(game: Playable): void {
  const ply = game.moves.findIndex((move, before) => !legalMoves(game.rules, game.positions[before]).includes(move));
  if (ply >= 0) throw new DamagedGame(game.id, new Error(`Ply ${ply + 1} is illegal.`));
  if (outcomeOf(game)) throw new DamagedGame(game.id, new Error('It is over, but has no result.'));
}
