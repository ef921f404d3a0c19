import { type REST, RESTJSONErrorCodes } from 'discord.js';
import { currentPosition } from '../engine/game.js';
import { COLORS, type Color } from '../engine/position.js';
import { translatorFor } from '../locales/translator.js';
import type { Club } from '../play/club.js';
import { noteBoard, type Showing } from '../play/places.js';
import { loadSheet, type Match, type Place, type Sheet } from '../play/sheet.js';
import { MINUTE } from '../play/time.js';
import type { Channels } from './channels.js';
import { hasCode, isBoardGone, undelivered } from './errors.js';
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
export type Destination = Omit<Showing, 'messageId'>;

/**
 * Keeps one current board for each match: its newest message. Updates go out in order, the board before is tidied
 * away, and a board that may have fallen behind is edited to catch up.
 */
export class Boards {
  readonly #lanes = new Lanes((id) => this.#refreshSoon(id));
  /** Tokens work where the bot is no member, and do not count against its rate limit. They are never stored. */
  readonly #tokens = new Recent<number, Sent>(TOKEN_LIFETIME, TOKENS_KEPT);
  /** The highest revision that has been shown. */
  readonly #shown = new Recent<number, number>(TOKEN_LIFETIME, TOKENS_KEPT);
  #tidying = 0;

  constructor(
    private readonly club: Club,
    private readonly interactionRest: REST,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    private readonly now: () => number,
  ) {}

  /** Shows a board through an interaction, or else by whatever way is left. */
  async show({ match }: Sheet, destination: Destination, send: () => Promise<Sent>): Promise<Sent> {
    try {
      return await this.#lanes.run(match.id, async () => {
        const sent = await send();
        this.#adopt(match, { ...destination, messageId: sent.messageId }, sent, false);
        return sent;
      });
    } catch (error) {
      const current = this.tasks.attempt(() => loadSheet(this.club, match.id, this.now()));
      if (current) this.tasks.run(() => this.announce(current));
      throw error;
    }
  }

  /** Posts a new board unasked. A board left in another channel stays there. */
  post(sheet: Sheet, channelId: string, notify: readonly Color[] = COLORS): Promise<void> {
    const { match } = sheet;
    const t = translatorFor(match.locale);
    return this.#lanes.run(match.id, async () => {
      const messageId = await this.channels.post(channelId, boardView(sheet, t, notify), t);
      this.#adopt(match, { channelId, messageId, locale: match.locale, notified: notify }, undefined, true);
    });
  }

  /** Shows a change that no interaction has shown. Failing that, the players' next interaction will. */
  async announce(sheet: Sheet): Promise<void> {
    const { id, kind, reachable, channelId, ending, unannounced, game } = sheet.match;
    if (kind !== 'people' || !reachable || (ending && !unannounced)) return this.refresh(id);
    try {
      await this.post(sheet, channelId, ending ? COLORS : [currentPosition(game).turn]);
    } catch (error) {
      // An edit needs no permission to post.
      if (!hasCode(error, RESTJSONErrorCodes.UnknownChannel)) this.#refreshSoon(id);
      throw error;
    }
  }

  /** Edits the current board to show the match as it stands, if there is a way to reach it. */
  refresh(id: number): Promise<void> {
    return this.#lanes.run(id, async () => {
      const sheet = loadSheet(this.club, id, this.now());
      if (!sheet?.match.messageId) return;
      const { match } = sheet;
      const { channelId, messageId, locale } = sheet.match;
      const t = translatorFor(locale);
      const view = boardView(sheet, t);
      this.#noteShown(match);
      const reached = await this.#reach(
        match,
        this.#tokenFor(id, messageId),
        (sent) => editSent(this.interactionRest, sent, payloadOf(view, sent.audience)),
        () => this.channels.edit(channelId, messageId, view, t),
      );
      // An edit tells nobody, so between people the end of the game is still to be announced.
      if (reached && match.kind !== 'people') noteBoard(this.club, match, { channelId, messageId, locale }, false);
    });
  }

  isSending(id: number): boolean {
    return this.#lanes.isBusy(id);
  }

  #refreshSoon(id: number): void {
    this.tasks.run(() => this.refresh(id));
  }

  #tokenFor(id: number, messageId: string | null): Sent | undefined {
    const sent = this.#tokens.get(id, this.now());
    return sent?.messageId === messageId ? sent : undefined;
  }

  /** Acts on a message through its token while that works, and else as a member. Says whether there was a way. */
  async #reach(
    match: Match,
    sent: Sent | undefined,
    byToken: (sent: Sent) => Promise<unknown>,
    asMember: () => Promise<void>,
  ): Promise<boolean> {
    if (sent) {
      try {
        await byToken(sent);
        return true;
      } catch (error) {
        if (!hasCode(error, RESTJSONErrorCodes.InvalidWebhookToken, RESTJSONErrorCodes.UnknownWebhook)) throw error;
      }
    }
    if (match.reachable) await asMember();
    return match.reachable;
  }

  /** Says whether this is the latest state to be shown. */
  #noteShown({ id, revision }: Match): boolean {
    const isLatest = revision >= (this.#shown.get(id, this.now()) ?? 0);
    if (isLatest) this.#shown.set(id, revision, this.now());
    return isLatest;
  }

  /** Takes note of a message that now shows the match: through the interaction's token, if there was one. */
  #adopt(match: Match, place: Showing, sent: Sent | undefined, mayMove: boolean): void {
    // The board has been shown, so a failure to note where must not read as a failed move.
    const sighting = this.tasks.attempt(() => noteBoard(this.club, match, place, mayMove));
    const { role, displaced } = sighting ?? {};
    const isCurrent = role === 'current';
    if (displaced && (!mayMove || displaced.channelId === place.channelId)) {
      this.#tidy(match, displaced, this.#tokenFor(match.id, displaced.messageId));
    }
    // A new board can be superseded before Discord has confirmed it.
    if (role === 'old' && sent?.isNew !== false) this.#tidy(match, place, sent);
    if (isCurrent && sent) this.#tokens.set(match.id, sent, this.now());
    if (this.#noteShown(match) && isCurrent) return;
    this.tasks.run(() =>
      this.refresh(match.id).catch((error: unknown) => {
        // A game whose own board is gone settles where it was last shown.
        if (role !== 'copy' || !isBoardGone(error)) throw error;
        this.#adopt(match, place, sent, true);
      }),
    );
  }

  #tidy(match: Match, { channelId, messageId }: Place, sent: Sent | undefined): void {
    if (this.#tidying >= MAX_TIDYING) return;
    this.#tidying++;
    this.tasks.run(() =>
      this.#reach(
        match,
        sent,
        ({ route }) => this.interactionRest.delete(route, { auth: false }).catch(undelivered),
        () => this.channels.remove(channelId, messageId as string),
      ).finally(() => this.#tidying--),
    );
  }
}
