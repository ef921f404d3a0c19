import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Message, User } from '../../src/fake-discord/model.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';
import type { Traffic } from './traffic.js';

export const OTHER_MOVES_PER_SECOND = 40;
export const PATIENCE_MS = 300_000;
/** Other games are under way before the action begins. */
const LEAD_MS = 100;

/** Tells an action's result among its user's messages and edits. `answer` is the first of those. */
export type IsResult = (message: Message, answer: Message) => boolean;

export const AT_ONCE: IsResult = () => true;
/** Past any "working…" message. */
export const HAS_FILE: IsResult = ({ files }) => files.length > 0;
export const IS_EDITED: IsResult = (message, answer) => message !== answer && message.id === answer.id;
export const FOLLOWS: IsResult = (message, answer) => message.id !== answer.id;

/** Every run of one action on one subject. */
export interface Timing {
  readonly action: string;
  readonly subject: string;
  readonly answerMs: number[];
  readonly resultMs: number[];
  /** What the moves of other games took meanwhile. */
  readonly othersMs: number[];
  bytes: number;
}

/** Times a user's actions, and the moves that other games make meanwhile. */
export class Stopwatch {
  readonly timings: Timing[] = [];

  constructor(
    readonly discord: StandIn,
    private readonly traffic: Traffic,
  ) {}

  /** Gives the message with the result. It takes long enough that the next press is no double tap. */
  async time(
    action: string,
    subject: string,
    user: User,
    act: () => Promise<Reply>,
    isResult: IsResult = AT_ONCE,
  ): Promise<Message> {
    const timing = this.#timingOf(action, subject);
    const running = sleep(LEAD_MS).then(() => this.#run(timing, user, act, isResult));
    const watched = Promise.all([running, sleep(LEAD_MS + DOUBLE_TAP_MS)]);
    timing.othersMs.push(...(await this.traffic.during(watched, OTHER_MOVES_PER_SECOND)));
    return running;
  }

  async #run(timing: Timing, user: User, act: () => Promise<Reply>, isResult: IsResult): Promise<Message> {
    const { discord } = this;
    const seen: { message: Message; at: number }[] = [];
    const note = (message: Message, change: string): void => {
      if (message.origin?.user === user && change !== 'delete') seen.push({ message, at: performance.now() });
    };
    discord.events.on('message', note);
    const started = performance.now();
    const reply = await act();
    const result = await discord.waitFor(
      () => seen.find(({ message }) => isResult(message, reply.message)),
      PATIENCE_MS,
    );
    discord.events.off('message', note);
    timing.answerMs.push(reply.latencyMs);
    timing.resultMs.push(result.at - started);
    timing.bytes = Math.max(timing.bytes, result.message.files.at(0)?.size ?? 0);
    return result.message;
  }

  #timingOf(action: string, subject: string): Timing {
    const known = this.timings.find((each) => each.action === action && each.subject === subject);
    const timing = known ?? { action, subject, answerMs: [], resultMs: [], othersMs: [], bytes: 0 };
    if (!known) this.timings.push(timing);
    return timing;
  }
}
