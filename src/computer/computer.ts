import { availableParallelism } from 'node:os';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Rules } from '../engine/variant.js';
import type { Appraisal, Effort } from '../model/analysis.js';
import type { Review, Trial } from '../model/review.js';
import { Analyst } from './analyst.js';
import { TableBuilder } from './builder.js';
import { type Answers, type Choice, type Job, packGame, type Request, WORKER_FILE } from './jobs.js';
import { PERFECT_LEVEL, TOP_LEVEL } from './levels.js';
import { Quota } from './queue.js';
import { conductReview, type Examiner } from './review/plan.js';
import { isSolvable, isSolvedIn } from './solution/solved.js';
import { type Priority, URGENT_SPELL_MS, WorkerPool } from './workerPool.js';

export { QueueFull } from './queue.js';
export { Closed } from './thread.js';

export interface ComputerOptions {
  /** Endgame tables are kept under it. */
  readonly cacheDirectory: string;
  readonly threads?: number;
  /** Seeds its choices between moves. */
  readonly random?: () => number;
  /** Hears of trouble that the computer gets past by itself, such as a worker that died. */
  onError(error: unknown): void;
}

export const MOVE_QUOTA = { total: 256, each: 64 };
const REVIEW_QUOTA = { total: 8, each: 2 };

const LONGEST_THOUGHT_MS = 1200;
const SHORTEST_THOUGHT_MS = 12;
const REPLY_WITHIN_MS = 1600;

const SOLUTION_UNREADABLE = 'Level 9 moved as level 8, since the solution is missing or damaged: run merels solve.';

/** What is left of the time for a reply, shared with the moves that wait behind this one. */
export function thinkingTime(waitedMs: number, backlog: number): number {
  const share = (REPLY_WITHIN_MS - waitedMs) / (1 + Math.ceil(backlog));
  return Math.max(SHORTEST_THOUGHT_MS, Math.min(LONGEST_THOUGHT_MS, share));
}

/**
 * The computer opponent and reviewer, off the main thread. An `owner` is whoever asks: owners take turns.
 * A request rejects with `QueueFull` past a quota, with `Closed` after `close`, or with a fault that kept recurring.
 */
export class Computer {
  private readonly threads: number;
  private readonly pool: WorkerPool;
  private readonly builder: TableBuilder;
  private readonly analyst: Analyst;
  private readonly moves = new Quota(MOVE_QUOTA);
  private readonly reviews = new Quota(REVIEW_QUOTA);

  constructor(private readonly options: ComputerOptions) {
    const onError = (error: unknown): void => options.onError(error);
    this.threads = options.threads ?? Math.max(1, Math.min(4, availableParallelism() - 1));
    this.pool = new WorkerPool({
      file: WORKER_FILE,
      threads: this.threads,
      patienceMs: 20_000,
      lingerMs: 600_000,
      onError,
    });
    this.builder = new TableBuilder(options.cacheDirectory, onError);
    this.analyst = new Analyst(options.cacheDirectory, this.builder, onError);
  }

  /** What each move is worth, in a game that is not over. */
  appraise(owner: string, game: Game, effort: Effort): Promise<Appraisal> {
    return this.analyst.appraise(owner, game, effort);
  }

  /** The move that this level plays in a game that is not over. */
  async move(owner: string, game: Game, level: number): Promise<Move> {
    const { move, value } = await this.choose(owner, game, level);
    if (level === PERFECT_LEVEL && value === undefined) this.options.onError(new Error(SOLUTION_UNREADABLE));
    return move;
  }

  /** The best move that it can find, with the solution if there is one. */
  hint(owner: string, game: Game): Promise<Choice> {
    return this.choose(owner, game, PERFECT_LEVEL);
  }

  /** It looks at the disk, so a solution counts as soon as it is finished. */
  highestLevel(): number {
    return isSolvedIn(this.options.cacheDirectory) ? PERFECT_LEVEL : TOP_LEVEL;
  }

  private choose(owner: string, game: Game, level: number): Promise<Choice> {
    const asked = performance.now();
    return this.moves.hold(owner, () =>
      this.ask(owner, 'urgent', game, () => {
        const ms = thinkingTime(performance.now() - asked, this.pool.backlog);
        const reviewWaits = this.reviews.used >= this.threads;
        return { kind: 'move', level, ms: reviewWaits ? Math.min(ms, URGENT_SPELL_MS) : ms, seed: this.nextSeed() };
      }),
    );
  }

  review(owner: string, game: Game, onProgress: (fraction: number) => void): Promise<Review> {
    const examiner: Examiner = {
      assess: (plies, nodesEach) => this.ask(owner, 'background', game, () => ({ kind: 'assess', plies, nodesEach })),
      explain: (ply, better) => this.ask(owner, 'background', game, () => ({ kind: 'explain', ply, better })),
    };
    return this.reviews.hold(owner, () => conductReview(game, examiner, onProgress));
  }

  /** How much a review could draw on now: 0 for the search alone, 1 with the tables, 2 with the solution. */
  learning(rules: Rules): number {
    return isSolvable(rules) && isSolvedIn(this.options.cacheDirectory) ? 2 : Number(this.builder.isBuilt(rules));
  }

  /** Judges a move that is suggested instead of the one played at this ply. */
  tryMove(owner: string, game: Game, ply: number, move: Move, better: Move): Promise<Trial> {
    return this.moves.hold(owner, () =>
      this.ask(owner, 'background', game, () => ({ kind: 'try', ply, move, better })),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.close(), this.analyst.close(), this.builder.close()]);
  }

  private nextSeed(): number {
    return Math.floor((this.options.random ?? Math.random)() * 2 ** 31);
  }

  private async ask<Asked extends Request>(
    owner: string,
    priority: Priority,
    game: Game,
    request: () => Asked,
  ): Promise<Answers[Asked['kind']]> {
    await this.builder.prepare(game.rules);
    const { cacheDirectory } = this.options;
    const job = (): Job => ({
      ...(request() as Request),
      game: packGame(game),
      cacheDirectory,
      tablesBuilt: this.builder.isBuilt(game.rules),
    });
    return (await this.pool.run(owner, priority, job)) as Answers[Asked['kind']];
  }
}
