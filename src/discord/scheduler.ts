import { isComputerToMove } from '../model/anyGame.js';
import { SECOND } from '../model/time.js';
import { countOpenings } from '../play/analysis/openings.js';
import type { PlayContext } from '../play/context.js';
import { dueAlarms, postponeAlarm, ringAlarm } from '../play/games/alarms.js';
import { ComputerOpponent } from '../play/opponent/computerOpponent.js';
import { Refused } from '../play/problem.js';
import { dueNews, publishNews } from '../play/seasons/news.js';
import { TournamentDirector } from '../play/tournaments/director.js';
import { endOverdueGame, overduePairings } from '../play/tournaments/results.js';
import { expiredPuzzles, putAwayPuzzle } from '../play/training/puzzles.js';
import { tidyUp } from '../play/upkeep.js';
import type { Tasks } from './tasks.js';

/** More wait in the database for the next round, so that none holds up a move for long. */
const ALARMS_A_ROUND = 40;
/** Every server's news fall due at midnight, and must leave most of Discord's rate limit to the boards. */
const NEWS_A_ROUND = 5;
/** Between two batches of a backlog of openings, so that moves get through. A slow disk makes it longer. */
const OPENINGS_PAUSE_MS = 100;
const PAUSE_TO_WORK = 20;

/** Does what nobody asks for: reminders, timeouts, the computer's moves, rounds and upkeep. It sends nothing itself. */
export class Scheduler {
  readonly #opponent: ComputerOpponent;
  readonly #director: TournamentDirector;
  #betweenRounds: NodeJS.Timeout | undefined;
  #moreOpenings: NodeJS.Timeout | undefined;

  constructor(
    private readonly play: PlayContext,
    private readonly tasks: Tasks,
  ) {
    this.#director = new TournamentDirector(play);
    this.#opponent = new ComputerOpponent(play);
    play.events.onChanged((game) => isComputerToMove(game) && this.#letComputerMove(game.id));
  }

  /** One duty that fails does not hold up the others. */
  runRound(): void {
    const { play, tasks } = this;
    for (const id of dueAlarms(play, ALARMS_A_ROUND)) tasks.attempt(() => this.#ring(id));
    for (const id of expiredPuzzles(play, ALARMS_A_ROUND)) tasks.attempt(() => putAwayPuzzle(play, id));
    for (const pairing of overduePairings(play, ALARMS_A_ROUND)) tasks.attempt(() => endOverdueGame(play, pairing));
    this.#advanceTournaments();
    // A tournament's round begins at the moment that was announced, and not up to a second later.
    const wait = this.#director.timeToNext();
    clearTimeout(this.#betweenRounds);
    if (wait < SECOND)
      this.#betweenRounds = setTimeout(() => tasks.attempt(() => this.#advanceTournaments()), wait + 1);
    for (const news of dueNews(play, NEWS_A_ROUND)) tasks.attempt(() => publishNews(play, news));
    tasks.attempt(() => tidyUp(play));
    this.#countOpenings();
    for (const id of this.#opponent.owed()) this.#letComputerMove(id);
  }

  stop(): void {
    clearTimeout(this.#betweenRounds);
    clearTimeout(this.#moreOpenings);
  }

  #countOpenings(): void {
    clearTimeout(this.#moreOpenings);
    this.tasks.attempt(() => {
      const started = performance.now();
      if (!countOpenings(this.play)) return;
      const pause = Math.max(OPENINGS_PAUSE_MS, PAUSE_TO_WORK * (performance.now() - started));
      this.#moreOpenings = setTimeout(() => this.#countOpenings(), pause);
    });
  }

  #advanceTournaments(): void {
    for (const id of this.#director.due()) this.tasks.run(() => this.#director.advance(id));
  }

  #ring(id: number): void {
    try {
      ringAlarm(this.play, id);
    } catch (error) {
      if (!(error instanceof Refused)) postponeAlarm(this.play, id);
      throw error;
    }
  }

  #letComputerMove(id: number): void {
    this.tasks.runSoon(() => this.#opponent.reply(id));
  }
}
