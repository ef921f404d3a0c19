import type { REST } from 'discord.js';
import { COLORS } from '../engine/position.js';
import { catalogueFor } from '../locales/languages.js';
import type { Club } from '../play/club.js';
import { noteBoard } from '../play/places.js';
import { loadSheet, type Place, type Sheet } from '../play/sheet.js';
import { MINUTE } from '../play/time.js';
import type { Channels } from './channels.js';
import { undelivered } from './errors.js';
import { editSent, type Sent } from './exchange.js';
import { Lanes } from './lanes.js';
import { payloadOf } from './payload.js';
import { Recent } from './recent.js';
import type { Tasks } from './tasks.js';
import { boardView } from './views/board.js';

const TOKEN_LIFETIME = 14 * MINUTE;
const TOKENS_KEPT = 20_000;
/** Past this many deletions in flight, old boards are left standing. */
const MAX_TIDYING = 50;

/** Where a board went: everything but the message's id, which sending it tells. */
export type Destination = Omit<Place, 'messageId'>;

/**
 * Keeps one current board for each match: its newest message. Updates go out in order, the board before is tidied
 * away, and a board that may have fallen behind is edited to catch up.
 */
export class Boards {
  readonly #lanes = new Lanes((id) => this.refreshSoon(id));
  /** Tokens work where the bot is no member, and do not count against its rate limit. They are never stored. */
  readonly #tokens = new Recent<number, Sent>(TOKEN_LIFETIME, TOKENS_KEPT);
  #tidying = 0;

  constructor(
    private readonly club: Club,
    private readonly interactionRest: REST,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    private readonly now: () => number,
  ) {}

  /** Shows a board through an interaction. */
  async show(sheet: Sheet, destination: Destination, send: () => Promise<Sent>): Promise<Sent> {
    const { id } = sheet.match;
    let isCurrent = false;
    try {
      return await this.#lanes.run(id, async () => {
        const sent = await send();
        isCurrent = this.#adopt(sheet, { ...destination, messageId: sent.messageId });
        if (isCurrent) this.#tokens.set(id, sent, this.now());
        return sent;
      });
    } finally {
      if (!isCurrent) this.refreshSoon(id);
    }
  }

  /** Posts a new board unasked, and pings both players. A board left in another channel stays there. */
  post(sheet: Sheet, channelId: string = sheet.match.channelId): Promise<void> {
    const { id, locale } = sheet.match;
    const t = catalogueFor(locale);
    return this.#lanes.run(id, async () => {
      const messageId = await this.channels.post(channelId, boardView(sheet, t, COLORS), t);
      this.#adopt(sheet, { channelId, messageId, locale }, channelId === sheet.match.channelId);
    });
  }

  /** Shows an ending that no interaction brought about. Failing that, the players' next interaction will. */
  announce(sheet: Sheet): Promise<void> {
    const { id, kind, reachable } = sheet.match;
    return kind === 'people' && reachable ? this.post(sheet) : this.refresh(id);
  }

  /** Edits the current board to show the match as it stands, if there is a way to reach it. */
  refresh(id: number): Promise<void> {
    return this.#lanes.run(id, async () => {
      const sheet = loadSheet(this.club, id, this.now());
      if (!sheet?.match.messageId) return;
      const { channelId, messageId, locale, reachable } = sheet.match;
      const t = catalogueFor(locale);
      const sent = this.#tokenFor(id, messageId);
      if (sent) await editSent(this.interactionRest, sent, payloadOf(boardView(sheet, t), sent.audience));
      else if (reachable) await this.channels.edit(channelId, messageId, boardView(sheet, t), t);
      else return;
      // An edit tells nobody, so between people the end of the game is still to be announced.
      if (sheet.match.kind !== 'people') noteBoard(this.club, sheet.match, { channelId, messageId, locale });
    });
  }

  isSending(id: number): boolean {
    return this.#lanes.isBusy(id);
  }

  refreshSoon(id: number): void {
    this.tasks.run(() => this.refresh(id));
  }

  #tokenFor(id: number, messageId: string | null): Sent | undefined {
    const sent = this.#tokens.get(id, this.now());
    return sent?.messageId === messageId ? sent : undefined;
  }

  #adopt({ match }: Sheet, place: Place & { messageId: string }, tidy = true): boolean {
    // The board has been shown, so a failure to note where must not read as a failed move.
    const { isCurrent, displaced } = this.tasks.attempt(() => noteBoard(this.club, match, place)) ?? {
      isCurrent: false,
    };
    if (!tidy || !displaced || this.#tidying >= MAX_TIDYING) return isCurrent;
    const sent = this.#tokenFor(match.id, displaced.messageId);
    this.#tidying++;
    this.tasks.run(async () => {
      try {
        if (sent) await this.interactionRest.delete(sent.route, { auth: false }).catch(undelivered);
        else if (match.reachable) await this.channels.remove(displaced.channelId, displaced.messageId as string);
      } finally {
        this.#tidying--;
      }
    });
    return isCurrent;
  }
}
