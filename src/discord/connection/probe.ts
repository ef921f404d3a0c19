import { type REST, Routes } from 'discord.js';
import { MINUTE, SECOND } from '../../model/time.js';
import type { PlayContext } from '../../play/context.js';
import { hasAlarmWithin } from '../../play/games/alarms.js';
import { waitAskedBy } from '../errors.js';
import type { ConnectionMonitor } from './monitor.js';

const LONGEST_SILENCE = MINUTE;
/** While some game's time is short. */
const LONGEST_SILENCE_NEAR_ALARM = 5 * SECOND;
const NEAR = 30 * MINUTE;

/** Players cannot press a button while Discord's API is down, so a quiet bot must ask to learn of an outage. */
export class ApiProbe {
  /** In monotonic time. */
  #notBefore = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly play: PlayContext,
    private readonly rest: REST,
    private readonly monitor: ConnectionMonitor,
  ) {}

  async sendIfDue(): Promise<void> {
    const { play, monitor } = this;
    if (play.time.monotonic() < this.#notBefore || !this.#isDue()) return;
    this.#notBefore = Number.POSITIVE_INFINITY;
    let wait = 0;
    try {
      await this.rest.get(Routes.user());
    } catch (error) {
      monitor.apiFailed();
      wait = waitAskedBy(error);
    }
    this.#notBefore = play.time.monotonic() + wait;
  }

  #isDue(): boolean {
    const { isApiUp, apiSilence } = this.monitor;
    if (!isApiUp || apiSilence >= LONGEST_SILENCE) return true;
    if (apiSilence > 0 && hasAlarmWithin(this.play, 0)) return true;
    return apiSilence >= LONGEST_SILENCE_NEAR_ALARM && hasAlarmWithin(this.play, NEAR);
  }
}
