import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { currentPosition } from '../../engine/game.js';
import { COLORS } from '../../engine/position.js';
import { translatorFor } from '../../locales/translator.js';
import { hasPrivateBoard, isBetweenPeople } from '../../model/anyGame.js';
import type { BoardStatus, Place } from '../../model/board.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { noteShown, type Showing, type Shown } from '../../play/boards/shown.js';
import type { PlayContext } from '../../play/context.js';
import type { Channels } from '../channels.js';
import { isTokenDead } from '../errors.js';
import type { Tasks } from '../tasks.js';
import { boardView } from '../views/board.js';
import { reminderView } from '../views/notices.js';
import type { Sent, Webhooks } from '../webhooks.js';
import { reminderIn, type TokenFor, type Way } from './plan.js';

const TOKEN_LIFETIME = 14 * MINUTE;
const TOKENS_KEPT = 20_000;
/** Past this many deletions in flight, old boards are left standing. */
const MAX_TIDYING = 50;
const LONGEST_NONCE = 25;

/** Sends, edits and deletes the messages that hold boards, and takes note of each. A game keeps one: its newest. */
export class BoardMessages {
  /** By game. They are never stored. */
  readonly #tokens: LRUCache<number, { sent: Sent; until: number }> = new LRUCache({ max: TOKENS_KEPT });
  #tidying = 0;

  constructor(
    private readonly play: PlayContext,
    private readonly webhooks: Webhooks,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
  ) {}

  keepToken(id: number, sent: Sent): void {
    this.#tokens.set(id, { sent, until: this.play.time.monotonic() + TOKEN_LIFETIME });
  }

  tokenFor(board: BoardStatus): TokenFor {
    const sent = this.#token(board.id);
    if (sent?.messageId === board.messageId) return 'board';
    return sent?.how === 'deferred' && BigInt(sent.messageId) > BigInt(board.messageId ?? 0)
      ? 'placeholder'
      : undefined;
  }

  /** Delivers in one way, and says whether anything is still owed. */
  async send(snapshot: GameSnapshot, way: Way): Promise<boolean> {
    const { game, board } = snapshot;
    const t = translatorFor(board.locale);
    const edited = { ...board, messageId: board.messageId as string, isSilent: true, pinged: [] };
    switch (way) {
      case 'token': {
        const sent = this.#token(game.id) as Sent;
        await this.webhooks.edit(sent, boardView(snapshot, sent.audience.t));
        return this.note(snapshot, { ...edited, messageId: sent.messageId }, sent).isStillOwed;
      }
      case 'edit':
        await this.channels.edit(board.channelId, edited.messageId, boardView(snapshot, t), t);
        return this.note(snapshot, edited).isStillOwed;
      case 'post':
        return this.post(snapshot, board);
      case 'postInFallback':
        return this.post(snapshot, { ...board, channelId: board.fallbackId as string, fallbackId: null });
      case 'remind': {
        const message = reminderView(snapshot, reminderIn(snapshot) ?? 'nudge', currentPosition(game).turn, t);
        await this.channels.post(board.channelId, message, t, nonceFor(board, board.channelId));
        return false;
      }
    }
  }

  /** Posts a board unasked, which the game then follows. Says whether anything is still owed. */
  async post(snapshot: GameSnapshot, { channelId, fallbackId, locale }: Place): Promise<boolean> {
    const t = translatorFor(locale);
    const message = boardView(snapshot, t, COLORS);
    const messageId = await this.channels.post(channelId, message, t, nonceFor(snapshot.board, channelId));
    return this.note(snapshot, { channelId, fallbackId, locale, messageId, pinged: COLORS }).isStillOwed;
  }

  /** `sent` is the message as an interaction's token reaches it, if one does. */
  note(snapshot: GameSnapshot, showing: Showing, sent?: Sent): Shown {
    const { game } = snapshot;
    const shown = noteShown(this.play, game, showing);
    const { role, replaced } = shown;
    // When a game moves on unasked, or both players take it along, the old channel keeps what it had.
    const followsPlayer = showing.viewerId !== undefined && !isBetweenPeople(game);
    if (replaced && (replaced.channelId === showing.channelId || followsPlayer)) {
      this.#tidy(snapshot, replaced.channelId, replaced.messageId as string, this.#token(game.id));
    }
    // A new board can be superseded before Discord has confirmed it.
    if (role === 'older' && sent?.how !== 'updated') this.#tidy(snapshot, showing.channelId, showing.messageId, sent);
    if (role === 'board' && sent && sent !== this.#token(game.id)) this.keepToken(game.id, sent);
    return shown;
  }

  #token(id: number): Sent | undefined {
    const kept = this.#tokens.get(id);
    return kept && kept.until > this.play.time.monotonic() ? kept.sent : undefined;
  }

  #tidy({ game, canPost }: GameSnapshot, channelId: string, messageId: string, sent: Sent | undefined): void {
    if (this.#tidying >= MAX_TIDYING) return;
    const asMember = async (): Promise<void> => {
      if (canPost && !hasPrivateBoard(game)) await this.channels.remove(channelId, messageId);
    };
    const remove = (): Promise<unknown> =>
      sent?.messageId === messageId
        ? this.webhooks
            .request('delete', sent.route)
            .catch((error) => (isTokenDead(error) ? asMember() : Promise.reject(error)))
        : asMember();
    this.#tidying++;
    this.tasks.run(() => remove().finally(() => this.#tidying--));
  }
}

/** The same for every try at the same post, even after a restart. */
function nonceFor({ id, latestRevision, messageId, notice, originId }: BoardStatus, channelId: string): string {
  const post = [id, originId, latestRevision, messageId, notice, channelId].join();
  return createHash('sha256').update(post).digest('base64url').slice(0, LONGEST_NONCE);
}
