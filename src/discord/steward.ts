import { currentPosition } from '../engine/game.js';
import { catalogueFor } from '../locales/languages.js';
import type { Club } from '../play/club.js';
import { isComputerToMove, Opponent } from '../play/opponent.js';
import type { Match } from '../play/sheet.js';
import { type Notice, ringAlarms, tidyUp } from '../play/upkeep.js';
import type { Boards } from './boards.js';
import type { Channels } from './channels.js';
import type { Tasks } from './tasks.js';
import { reminderView } from './views/notices.js';

/** Well under Discord's 50 requests a second. Further alarms wait in the database. */
const NOTICES_IN_FLIGHT = 20;

/** Does what nobody asks for: reminders, timeouts, the computer's moves, and upkeep. */
export class Steward {
  readonly #opponent: Opponent;
  #sending = 0;

  constructor(
    private readonly club: Club,
    private readonly boards: Boards,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    private readonly now: () => number,
  ) {
    this.#opponent = new Opponent(club, now);
  }

  makeRound(): void {
    const { club, tasks } = this;
    for (const notice of ringAlarms(club, this.now(), NOTICES_IN_FLIGHT - this.#sending)) {
      this.#sending++;
      tasks.run(() => this.#deliver(notice).finally(() => this.#sending--));
    }
    for (const id of this.#opponent.owed()) this.#letComputerMove(id);
    tidyUp(club, this.now());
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

  async #deliver({ kind, sheet }: Notice): Promise<void> {
    if (kind === 'timeout') return this.boards.announce(sheet);
    const { channelId, locale, game } = sheet.match;
    const t = catalogueFor(locale);
    const reminder = reminderView(sheet, kind, currentPosition(game).turn);
    if (reminder) await this.channels.post(channelId, reminder(t), t);
  }
}
