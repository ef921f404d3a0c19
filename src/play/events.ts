import type { AnyGame } from '../model/anyGame.js';
import type { FinishedGame } from '../model/game.js';

/** Games announce, and features listen: a game does not know what follows from it. */
export class GameEvents {
  readonly #onFinished: ((game: FinishedGame, endedAt: number) => void)[] = [];
  readonly #onChanged: ((game: AnyGame) => void)[] = [];
  readonly #uncommitted = new Map<number, AnyGame>();

  /** Called inside the game's transaction, so the result and what follows from it commit together. */
  onFinished(listener: (game: FinishedGame, endedAt: number) => void): void {
    this.#onFinished.push(listener);
  }

  /** Called once the change is committed. The listener must not throw: the action has already succeeded. */
  onChanged(listener: (game: AnyGame) => void): void {
    this.#onChanged.push(listener);
  }

  finished(game: FinishedGame, endedAt: number): void {
    for (const listener of this.#onFinished) listener(game, endedAt);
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
