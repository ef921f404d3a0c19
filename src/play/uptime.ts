import type { UptimeLog, UptimeRecord } from '../store/uptime.js';

/** Play time: a clock that stands still while the bot is down or cut off from Discord. Game clocks run on it. */
export class Uptime {
  #connected = false;
  #connectedAt: number;
  #downtime: number;
  #saved: UptimeRecord | undefined;

  constructor(
    private readonly log: UptimeLog,
    now: number,
  ) {
    this.#saved = log.load();
    this.#connectedAt = this.#saved?.connectedAt ?? now;
    this.#downtime = this.#saved?.downtime ?? 0;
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

  /** After a crash, the time since the last save counts as downtime. */
  save(): void {
    if (this.#connectedAt === this.#saved?.connectedAt && this.#downtime === this.#saved.downtime) return;
    const record = { connectedAt: this.#connectedAt, downtime: this.#downtime };
    this.log.save(record);
    this.#saved = record;
  }
}
