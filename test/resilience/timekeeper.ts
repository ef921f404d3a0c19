import { expect } from 'vitest';
import { DAY } from '../../src/model/time.js';

const pliesOf = ({ moves }) => moves.split(' ').filter(Boolean).length;

/** Keeps its own count of the time for which each player was able to move, and holds the bot's clocks to it. */
export class Timekeeper {
  /** By game: the turn that is running. */
  #turns = new Map();
  /** By game and moves: the clocks as that turn began. */
  #began = new Map();
  checked = 0;

  /** A player can move while their board is on show, or once they have used the bot during their turn. */
  pass(ms, games, isShown) {
    for (const game of games) {
      const turn = this.#turns.get(game.id);
      if (turn && (turn.hasActed || isShown(game))) turn.able += ms;
    }
  }

  /** `actors` are those who have just used the bot, each as a user's id and a server's. */
  check(games, actors = []) {
    for (const game of games) {
      const clock = JSON.parse(game.clock);
      const before = this.#turns.get(game.id);
      const isSameTurn = before?.moves === game.moves;
      if (before && pliesOf(game) < pliesOf(before)) this.#expectPutBack(game, clock);
      else if (before && !isSameTurn) this.#expectCharge(game, before, clock);
      if (!isSameTurn) this.#began.set(`${game.id} ${game.moves}`, clock.left);
      if (before && isSameTurn && game.reason === 'timeout') this.#expectTimeout(game, before);
      if (game.reason) {
        this.#turns.delete(game.id);
        continue;
      }
      const turn = isSameTurn ? before : { moves: game.moves, color: game.turn, clock, able: 0, hasActed: false };
      turn.hasActed ||= actors.includes(`${[game.white, game.black][game.turn]} ${game.scopeId}`);
      this.#turns.set(game.id, turn);
    }
  }

  #expectCharge(game, { color, clock, able }, after) {
    if (!clock.control.includes('+') || pliesOf(game) < 2) return;
    expect(clock.left[color] - after.left[color], `The time charged in game ${game.id}`).toBeLessThanOrEqual(able);
    this.checked++;
  }

  /** A take-back also takes back the increments. A turn that came and went between two checks was not seen. */
  #expectPutBack({ id, moves }, { left }) {
    const began = this.#began.get(`${id} ${moves}`);
    if (began) expect(left, `The clocks of game ${id} after a take-back`).toEqual(began);
  }

  #expectTimeout(game, { color, clock, able }) {
    const allowed = clock.control.includes('+') ? clock.left[color] : Number.parseInt(clock.control, 10) * DAY;
    expect(able, `The time before game ${game.id} was lost`).toBeGreaterThanOrEqual(allowed);
    this.checked++;
  }
}
