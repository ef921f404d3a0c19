import { Closed, QueueFull } from '../computer/pool.js';
import { currentPosition } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { makeNotation } from '../engine/notation.js';
import { COMPUTER, type Match } from '../store/match.js';
import { type Club, transact } from './club.js';
import { applyMove, takeBack } from './progress.js';
import { isUser } from './sheet.js';

/** More owed moves than this wait in the database for their turn. */
const MAX_THINKING = 100;

export function isComputerToMove(match: Match): boolean {
  return !match.ending && match.players[currentPosition(match.game).turn] === COMPUTER;
}

/** Makes the computer's moves. What it owes is in the database, so a restart or a full queue only delays it. */
export class Opponent {
  readonly #thinking = new Set<number>();

  constructor(
    private readonly club: Club,
    private readonly now: () => number,
  ) {}

  /** The matches that wait for a move which nobody is working on. */
  owed(): number[] {
    return this.club.store.matches.awaitingComputer(MAX_THINKING).filter((id) => !this.#thinking.has(id));
  }

  /** Makes the move owed in this match, and says whether it did. */
  async reply(id: number): Promise<boolean> {
    const { matches } = this.club.store;
    const match = matches.get(id);
    if (!match || !isComputerToMove(match) || this.#thinking.has(id)) return false;
    this.#thinking.add(id);
    try {
      const move = await this.#choose(match);
      // The player may have taken back or resigned meanwhile.
      if (matches.get(id)?.revision !== match.revision) return false;
      transact(this.club, () =>
        move === undefined ? this.#retract(match) : applyMove(this.club, match, move, this.now()),
      );
      return true;
    } catch (error) {
      if (error instanceof QueueFull || error instanceof Closed) return false;
      throw error;
    } finally {
      this.#thinking.delete(id);
    }
  }

  /** No move means that the solver of a puzzle has let the win slip. */
  async #choose(match: Match): Promise<Move | undefined> {
    const { game, level, puzzle } = match;
    const owner = match.players.find(isUser) as string;
    if (!puzzle) return this.club.computer.move(owner, game, level as number);
    if (makeNotation(game.rules.board, game.moves[0]) !== puzzle.solution) return undefined;
    return this.club.computer.defend(owner, game);
  }

  #retract(match: Match): Match {
    const { game, puzzle } = match;
    const slip = makeNotation(game.rules.board, game.moves[game.moves.length - 1]);
    return takeBack(this.club, { ...match, puzzle: puzzle && { ...puzzle, slip } }, 1, this.now());
  }
}
