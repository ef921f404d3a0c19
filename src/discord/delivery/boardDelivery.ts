import { RESTJSONErrorCodes } from 'discord.js';
import type { Color } from '../../engine/position.js';
import { hasLiveClock, seatsOf, seatToMove } from '../../model/anyGame.js';
import type { Place } from '../../model/board.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import {
  boardOf,
  clearNotice,
  dismissBoard,
  markBoardOwed,
  noteChannelLost,
  noteNotShown,
  postableBoards,
} from '../../play/boards/owed.js';
import { noteTurnSeen } from '../../play/boards/shown.js';
import type { PlayContext } from '../../play/context.js';
import { loadSnapshot } from '../../play/snapshot.js';
import { hasCode, isBlockedByAutoMod, isChannelLost, isRejected } from '../errors.js';
import type { Tasks } from '../tasks.js';
import type { Sent } from '../webhooks.js';
import { type Attempt, Backlog, type DiscordState, type Route } from './backlog.js';
import type { BoardMessages } from './boardMessages.js';
import { KeyedQueue } from './keyedQueue.js';
import { isPutAwaySolo, planDelivery, reminderIn } from './plan.js';

/** Whom an interaction's answer is for, and where. */
export interface Viewer extends Place {
  readonly userId: string;
  /** The sides that the message names for a ping. */
  readonly pinged: readonly Color[];
}

/**
 * Brings every board up to date. The answer to an interaction is the fast way; whatever is still owed after that goes
 * through the backlog until it has been shown. One game's updates go out in order.
 */
export class BoardDelivery {
  readonly backlog: Backlog;
  readonly #queue = new KeyedQueue((id) => this.#redraw(id));

  constructor(
    private readonly play: PlayContext,
    private readonly messages: BoardMessages,
    private readonly tasks: Tasks,
    discord: DiscordState,
  ) {
    const sender = {
      routeOf: (id: number) => this.#routeOf(id),
      isSending: (id: number) => this.#queue.isBusy(id),
      deliver: (id: number) => this.#inOrder(id, () => this.#deliver(id)),
    };
    this.backlog = new Backlog(sender, discord, tasks, play.time.monotonic);
    play.events.onChanged((game) =>
      this.backlog.add(game.id, hasLiveClock(game), game.kind === 'record' ? [game.userId] : seatsOf(game)),
    );
  }

  /** Takes up what the database says is owed: at the start, and when the bot is back in a server. */
  loadOwed(): void {
    this.backlog.addMissing(postableBoards(this.play));
  }

  /** Shows a board in the answer to an interaction. */
  answer(snapshot: GameSnapshot, viewer: Viewer, send: () => Promise<Sent>): Promise<Sent> {
    const { id } = snapshot.game;
    return this.#inOrder(id, async () => {
      const sent = await send().catch((error: unknown) => {
        const isToMove = seatToMove(snapshot.game) === viewer.userId;
        // Otherwise a player could stall for ever behind a board that AutoMod blocks.
        if (isToMove && isBlockedByAutoMod(error)) noteTurnSeen(this.play, snapshot.game);
        throw error;
      });
      const { channelId, fallbackId, locale, userId: viewerId } = viewer;
      const { messageId, isPrivate } = sent;
      const pinged = sent.how === 'posted' ? viewer.pinged : [];
      const showing = { channelId, fallbackId, locale, messageId, viewerId, isPrivate, pinged };
      // The board has been shown, so a failure to note where must not read as a failed move.
      const shown = this.tasks.attempt(() => this.messages.note(snapshot, showing, sent));
      if (shown?.isStillOwed === false) this.backlog.remove(id);
      else if (shown) this.backlog.addMissing([{ id, isLive: hasLiveClock(snapshot.game) }]);
      return sent;
    });
  }

  /** An answer was deferred and then failed. If it is where the board belongs, the next try fills it in. */
  usePlaceholder({ game, board }: GameSnapshot, viewer: Viewer, placeholder: Sent): boolean {
    const fits = viewer.channelId === board.channelId;
    if (!fits) return false;
    this.messages.tokens.keep(game.id, placeholder);
    this.#redraw(game.id);
    return true;
  }

  /** Moves a game by posting its board in another channel. */
  async moveTo(id: number, place: Place): Promise<void> {
    await this.#queue.run(id, async () => {
      const snapshot = loadSnapshot(this.play, id);
      if (snapshot) await this.messages.post(snapshot, place);
    });
  }

  isSending(id: number): boolean {
    return this.#queue.isBusy(id);
  }

  /** Whether it will be shown in a moment, with no help from an interaction. */
  isAboutToSend(snapshot: GameSnapshot): boolean {
    const { board } = snapshot;
    return this.backlog.isFresh(board.id) && planDelivery(snapshot, this.messages.tokenFor(board)).length > 0;
  }

  async #inOrder<Value>(id: number, update: () => Promise<Value>): Promise<Value> {
    try {
      return await this.#queue.run(id, update);
    } catch (error) {
      this.tasks.attempt(() => noteNotShown(this.play, id));
      throw error;
    }
  }

  #redraw(id: number): void {
    this.tasks.attempt(() => markBoardOwed(this.play, id));
    this.backlog.add(id, true);
  }

  #routeOf(id: number): Route | undefined {
    const board = boardOf(this.play, id);
    // A tournament's round brings a hundred of these at once, and loading each game would hold up everybody else.
    if (board?.messageId === null && !this.messages.tokenFor(board)) return board;
    const snapshot = loadSnapshot(this.play, id);
    const way = snapshot && planDelivery(snapshot, this.messages.tokenFor(snapshot.board)).at(0);
    return way === undefined || way === 'token' ? 'token' : snapshot?.board;
  }

  async #deliver(id: number): Promise<Attempt> {
    const { play } = this;
    const snapshot = loadSnapshot(play, id);
    if (!snapshot) return 'done';
    const attempt = await this.#tryEachWay(snapshot);
    const reminder = reminderIn(snapshot);
    // A reminder that cannot be given now is not worth giving later.
    if (reminder) clearNotice(play, id, reminder);
    if (attempt === 'rejected') noteNotShown(play, id);
    if (attempt !== 'again' && isPutAwaySolo(snapshot)) dismissBoard(play, id);
    return reminder ? 'done' : attempt;
  }

  async #tryEachWay(snapshot: GameSnapshot): Promise<Attempt> {
    const { board } = snapshot;
    let attempt: Attempt = 'done';
    let isMessageGone = false;
    for (const way of planDelivery(snapshot, this.messages.tokenFor(board))) {
      if (way === 'edit' && isMessageGone) continue;
      try {
        const isStillOwed = await this.messages.send(snapshot, way);
        return !isStillOwed ? 'done' : attempt === 'done' ? 'again' : attempt;
      } catch (error) {
        if (!isRejected(error)) throw error;
        this.tasks.report(error);
        attempt = 'rejected';
        isMessageGone ||= hasCode(error, RESTJSONErrorCodes.UnknownMessage);
        if (way !== 'postInFallback' && isChannelLost(error)) {
          return noteChannelLost(this.play, board.id, board.channelId, null) ? 'again' : attempt;
        }
      }
    }
    return attempt;
  }
}
