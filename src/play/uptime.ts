import type { UptimeLog } from '../store/uptime.js';
import { SECOND } from './time.js';

/** A crash hands the players at most this much extra time. */
const SAVE_INTERVAL = 5 * SECOND;

/** Play time: a clock that stands still while the bot is down or cut off from Discord. Game clocks run on it. */
export class Uptime {
  #connected = false;
  #connectedAt: number;
  #downtime: number;
  #savedAt: number;
  #savedDowntime: number | undefined;

  constructor(
    private readonly log: UptimeLog,
    now: number,
  ) {
    const saved = log.load();
    this.#connectedAt = saved?.connectedAt ?? now;
    this.#downtime = saved?.downtime ?? 0;
    this.#savedAt = this.#connectedAt;
    this.#savedDowntime = saved?.downtime;
  }

  /** Discord was heard at this moment. After a loss, all the time since it was last heard is downtime. */
  heard(now: number): void {
    if (now <= this.#connectedAt && this.#connected) return;
    if (!this.#connected) this.#downtime += Math.max(0, now - this.#connectedAt);
    this.#connected = true;
    this.#connectedAt = now;
  }

  lost(): void {
    this.#connected = false;
  }

  playTime(now: number): number {
    return (this.#connected ? now : this.#connectedAt) - this.#downtime;
  }

  /** The play time up to which a move would surely have reached us. A dead connection can look alive for a while. */
  provenPlayTime(): number {
    return this.#connectedAt - this.#downtime;
  }

  wallTime(playTime: number, now: number): number {
    return playTime + now - this.playTime(now);
  }

  saveIfDue(): void {
    if (this.#connectedAt - this.#savedAt >= SAVE_INTERVAL || this.#downtime !== this.#savedDowntime) this.save();
  }

  save(): void {
    this.log.save({ connectedAt: this.#connectedAt, downtime: this.#downtime });
    this.#savedAt = this.#connectedAt;
    this.#savedDowntime = this.#downtime;
  }
}
