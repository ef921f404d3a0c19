import { setTimeout as sleep } from 'node:timers/promises';
import { makeRandom } from '../../src/computer/random.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';
import { usualGames } from './games.js';
import { Pairing, type Way } from './pairing.js';
import { seedGames } from './seed.js';

const GAMES_PER_SERVER = 100;
const RESUMED_AT_ONCE = 8;
/** Past this, moves wait here with their clocks running, so that an overloaded run still ends on time. */
const MOST_IN_FLIGHT = 200;

interface OpenGame {
  readonly pairing: Pairing;
  readonly way: Way;
}

/** Open games between people, at every stage. Half are typed and half tapped, and one that ends is begun again. */
export class Traffic {
  readonly #random = makeRandom(2);
  /** The games that wait for a move, the longest waiting first. */
  readonly #waiting: OpenGame[];
  #inFlight = 0;

  /** Seeds the games: call it before the bot starts, and `resume` after. */
  constructor(discord: StandIn, database: string, games: number) {
    const scripts = usualGames(Math.min(games, 200));
    const channels = Array.from({ length: Math.ceil(games / GAMES_PER_SERVER) }, () =>
      discord.addChannel(discord.addGuild()),
    );
    const pairings = Array.from({ length: games }, (_, index) => {
      const script = scripts[index % scripts.length];
      const ply = Math.floor(this.#random() * script.moves.length);
      return new Pairing(discord, channels[index % channels.length], script, ply);
    });
    seedGames(database, pairings, 'running');
    this.#waiting = pairings.map((pairing, index) => ({ pairing, way: index % 2 === 0 ? 'typed' : 'tapped' }));
  }

  /** Has every game's board posted. */
  async resume(): Promise<void> {
    const queue = this.#waiting.values();
    const work = async (): Promise<void> => {
      for (const { pairing } of queue) await pairing.resume();
    };
    await Promise.all(Array.from({ length: RESUMED_AT_ONCE }, work));
  }

  /**
   * Makes moves at random moments, `rate` a second on average, until the work is done, however slow the answers are.
   * Gives each move's milliseconds from the moment it was due to the board that shows it, all its presses included.
   */
  async during(work: Promise<unknown>, rate: number): Promise<number[]> {
    let isDone = false;
    const done = work.finally(() => {
      isDone = true;
    });
    const gap = (): number => -Math.log(1 - this.#random()) * (1000 / rate);
    const times: (number | Promise<number>)[] = [];
    let due = performance.now();
    while (!isDone) {
      const next = due <= performance.now() && this.#inFlight < MOST_IN_FLIGHT && this.#waiting.shift();
      if (next) {
        times.push(this.#move(next, due));
        due += gap();
      } else await sleep(Math.max(1, due - performance.now()));
    }
    // Moves that never got their turn have waited this long at least.
    for (const end = performance.now(); due < end; due += gap()) times.push(end - due);
    await done;
    return Promise.all(times);
  }

  async #move(game: OpenGame, due: number): Promise<number> {
    this.#inFlight++;
    await game.pairing.move(game.way);
    const ms = performance.now() - due;
    if (game.pairing.isOver) await game.pairing.begin();
    this.#inFlight--;
    this.#waiting.push(game);
    return ms;
  }
}
