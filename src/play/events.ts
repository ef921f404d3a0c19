import type { Color } from '../engine/position.js';
import type { AnyGame } from '../model/anyGame.js';
import type { FinishedGame } from '../model/game.js';

/** `abortedBy` is the side that called the game off or let its first move lapse, if one did. */
type FinishListener = (game: FinishedGame, endedAt: number, abortedBy: Color | null) => void;

/** Games announce, and features listen: a game does not know what follows from it. */
export class GameEvents {
  readonly #onFinished: FinishListener[] = [];
  readonly #onResultChanged: ((game: FinishedGame) => void)[] = [];
  readonly #onChanged: ((game: AnyGame) => void)[] = [];
  readonly #uncommitted = new Map<number, AnyGame>();

  /** Called inside the game's transaction, so the result and what follows from it commit together. */
  onFinished(listener: FinishListener): void {
    this.#onFinished.push(listener);
  }

  /** Called inside the transaction in which an arbiter changes or voids the result of a game that was already over. */
  onResultChanged(listener: (game: FinishedGame) => void): void {
    this.#onResultChanged.push(listener);
  }

  /** Called once the change is committed. The listener must not throw: the action has already succeeded. */
  onChanged(listener: (game: AnyGame) => void): void {
    this.#onChanged.push(listener);
  }

  finished(game: FinishedGame, endedAt: number, abortedBy: Color | null): void {
    for (const listener of this.#onFinished) listener(game, endedAt, abortedBy);
  }

  resultChanged(game: FinishedGame): void {
    for (const listener of this.#onResultChanged) listener(game);
  }

  /** The game has moved on, or its board needs attention for another reason. */
  changed(game: AnyGame): void {
    this.#uncommitted.set(game.id, game);
  }

  committed(): void {
    const games = [...this.#uncommitted.values()];
    this.#uncommitted.clear();
    for (const game of games) for (const listener of this.#onChanged) listener(game);
  }

  rolledBack(): void {
    this.#uncommitted.clear();
  }
}
