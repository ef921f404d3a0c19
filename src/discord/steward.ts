import { currentPosition } from '../engine/game.js';
import { translatorFor } from '../locales/translator.js';
import type { Club } from '../play/club.js';
import { isComputerToMove, Opponent } from '../play/opponent.js';
import type { Match } from '../play/sheet.js';
import { SECOND } from '../play/time.js';
import { dueAlarms, type Notice, ringAlarm, tidyUp } from '../play/upkeep.js';
import type { Boards } from './boards.js';
import type { Channels } from './channels.js';
import type { Tasks } from './tasks.js';
import { reminderView } from './views/notices.js';

/** Well under Discord's 50 requests a second. Further alarms wait in the database. */
const NOTICES_IN_FLIGHT = 20;
/** A failed notice keeps its slot this long, which holds refusals under the rate at which Discord bans an address. */
const REST_AFTER_FAILURE = 5 * SECOND;

/** Does what nobody asks for: reminders, timeouts, the computer's moves, and upkeep. */
export class Steward {
  readonly #opponent: Opponent;
  #sending = 0;
  #failedAt: number[] = [];

  constructor(
    private readonly club: Club,
    private readonly boards: Boards,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    private readonly now: () => number,
  ) {
    this.#opponent = new Opponent(club, now);
  }

  /** One duty that fails does not hold up the others. */
  makeRound(): void {
    this.tasks.attempt(() => this.#sendNotices());
    this.tasks.attempt(() => tidyUp(this.club, this.now()));
    for (const id of this.#opponent.owed()) this.#letComputerMove(id);
  }

  /** Spares a player the wait for the next round. */
  promptComputer(match: Match): void {
    if (isComputerToMove(match)) this.#letComputerMove(match.id);
  }

  #letComputerMove(id: number): void {
    this.tasks.run(async () => {
      if (await this.#opponent.reply(id)) await this.boards.refresh(id);
    });
  }

  #sendNotices(): void {
    const now = this.now();
    this.#failedAt = this.#failedAt.filter((time) => Math.abs(now - time) < REST_AFTER_FAILURE);
    for (const id of dueAlarms(this.club, NOTICES_IN_FLIGHT - this.#sending - this.#failedAt.length)) {
      const notice = this.tasks.attempt(() => ringAlarm(this.club, id, now));
      if (!notice) continue;
      this.#sending++;
      this.tasks.run(async () => {
        try {
          await this.#deliver(notice);
        } catch (error) {
          this.#failedAt.push(this.now());
          throw error;
        } finally {
          this.#sending--;
        }
      });
    }
  }

  async #deliver({ kind, sheet }: Notice): Promise<void> {
    if (kind === 'ending') return this.boards.isSending(sheet.match.id) ? undefined : this.boards.announce(sheet);
    const { channelId, locale, game } = sheet.match;
    const t = translatorFor(locale);
    const reminder = reminderView(sheet, kind, currentPosition(game).turn);
    if (reminder) await this.channels.post(channelId, reminder(t), t);
  }
}
