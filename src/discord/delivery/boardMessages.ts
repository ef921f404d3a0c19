import { currentPosition } from '../../engine/game.js';
import { COLORS } from '../../engine/position.js';
import { translatorFor } from '../../locales/translator.js';
import { hasPrivateBoard, isBetweenPeople } from '../../model/anyGame.js';
import type { BoardStatus, Place } from '../../model/board.js';
import { NO_REVISION } from '../../model/board.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { noteShown, type Showing, type Shown } from '../../play/boards/shown.js';
import type { PlayContext } from '../../play/context.js';
import type { Channels } from '../channels.js';
import { isRejected } from '../errors.js';
import type { Tasks } from '../tasks.js';
import { boardView } from '../views/board.js';
import { localeForBoard } from '../views/language.js';
import { reminderView } from '../views/sideMessages.js';
import type { Sent, Webhooks } from '../webhooks.js';
import { digestOf } from './digest.js';
import { reminderIn, type TokenFor, type Way } from './plan.js';
import type { Tidier, Tracked } from './tidier.js';
import { byTokenOrAsMember, Tokens } from './tokens.js';

/** Past this many deletions in flight, old boards are left to the tidier. */
const MAX_TIDYING = 50;

/** Sends, edits and deletes the messages that hold boards, and takes note of each. A game keeps one: its newest. */
export class BoardMessages {
  /** By game. */
  readonly tokens: Tokens<number>;
  #tidying = 0;

  constructor(
    private readonly play: PlayContext,
    private readonly webhooks: Webhooks,
    private readonly channels: Channels,
    private readonly tidier: Tidier,
    private readonly tasks: Tasks,
  ) {
    this.tokens = new Tokens(play.time.monotonic);
  }

  tokenFor(board: BoardStatus): TokenFor {
    const sent = this.tokens.get(board.id);
    if (sent?.messageId === board.messageId) return 'board';
    return sent?.how === 'deferred' && BigInt(sent.messageId) > BigInt(board.messageId ?? 0)
      ? 'placeholder'
      : undefined;
  }

  /** Delivers in one way, and says whether anything is still owed. */
  async send(snapshot: GameSnapshot, way: Way): Promise<boolean> {
    const { game, board } = snapshot;
    const t = translatorFor(localeForBoard(snapshot));
    const edited = { ...board, messageId: board.messageId as string, isSilent: true, pinged: [] };
    switch (way) {
      case 'token': {
        const sent = this.tokens.get(game.id) as Sent;
        await this.webhooks.edit(sent, boardView(snapshot, sent.isPrivate ? sent.audience.t : t));
        return this.note(snapshot, { ...edited, messageId: sent.messageId }, sent).isStillOwed;
      }
      case 'edit':
        await this.channels.edit(board.channelId, edited.messageId, boardView(snapshot, t), t);
        return this.note(snapshot, edited).isStillOwed;
      case 'post':
        return this.post(snapshot, board);
      case 'postInFallback':
        return this.post(snapshot, { ...board, channelId: board.fallbackId as string, fallbackId: null });
      case 'remind':
        await this.#remind(snapshot);
        return false;
    }
  }

  /** Posts a board unasked, which the game then follows. Says whether anything is still owed. */
  async post(snapshot: GameSnapshot, { channelId, fallbackId, locale }: Place): Promise<boolean> {
    const t = translatorFor(localeForBoard(snapshot, locale));
    const message = boardView(snapshot, t, COLORS);
    const messageId = await this.channels.post(channelId, message, t, nonceFor(snapshot.board, channelId));
    return this.note(snapshot, { channelId, fallbackId, locale, messageId, pinged: COLORS }).isStillOwed;
  }

  /** `sent` is the message as an interaction's token reaches it, if one does. */
  note(snapshot: GameSnapshot, showing: Showing, sent?: Sent): Shown {
    const { game } = snapshot;
    const shown = noteShown(this.play, game, showing);
    const { role, replaced } = shown;
    const side = { scopeId: game.scopeId, gameId: game.id, challengeId: null, locale: showing.locale };
    if (replaced) {
      const old = { ...side, channelId: replaced.channelId, messageId: replaced.messageId as string };
      const token = this.tokens.get(game.id);
      const oldSent = token?.messageId === old.messageId ? token : undefined;
      // In a channel that a game between people has left, a pointer takes the board's place.
      const isLeftBehind =
        old.channelId !== showing.channelId && (isBetweenPeople(game) || showing.viewerId === undefined);
      if (isLeftBehind)
        this.tidier.track({ ...old, subject: { kind: 'copy', revision: NO_REVISION } }, undefined, oldSent);
      else if (showing.viewerId !== undefined) this.#remove(snapshot, old, oldSent);
      // Boards are posted unasked by the dozen after a restart, and another crash must not leave the old ones standing.
      else this.tidier.track({ ...old, subject: { kind: 'leftover' } }, undefined, oldSent);
    }
    const message = { ...side, channelId: showing.channelId, messageId: showing.messageId };
    // A new board can be superseded before Discord has confirmed it.
    if (role === 'older' && sent?.how !== 'updated') this.#remove(snapshot, message, sent);
    else if (role !== 'board' && !showing.isPrivate) {
      this.tidier.track({ ...message, subject: { kind: 'copy', revision: game.revision } }, undefined, sent);
    }
    if (role === 'board' && sent) this.tokens.keep(game.id, sent);
    return shown;
  }

  async #remind(snapshot: GameSnapshot): Promise<void> {
    const { game, board } = snapshot;
    const { channelId } = board;
    const locale = localeForBoard(snapshot);
    const t = translatorFor(locale);
    const reminder = reminderIn(snapshot) ?? 'nudge';
    const subject = { kind: 'reminder', reminder, color: currentPosition(game).turn, ply: game.moves.length } as const;
    const message = reminderView(snapshot, subject, t);
    const messageId = await this.channels.post(channelId, message, t, nonceFor(board, channelId));
    const side = { scopeId: game.scopeId, gameId: game.id, challengeId: null, channelId, messageId, locale, subject };
    this.tidier.track(side, message);
  }

  /** Deletes an old board at once, which spares the database. If that cannot be, the tidier does it later. */
  #remove({ game, canPost }: GameSnapshot, old: Omit<Tracked, 'subject'>, sent: Sent | undefined): void {
    const leaveForLater = (): void => this.tidier.track({ ...old, subject: { kind: 'leftover' } }, undefined, sent);
    if (this.#tidying >= MAX_TIDYING) {
      leaveForLater();
      return;
    }
    this.#tidying++;
    this.tasks.run(async () => {
      try {
        await byTokenOrAsMember(
          sent,
          ({ route }) => this.webhooks.request('delete', route),
          canPost && !hasPrivateBoard(game) && (() => this.channels.remove(old.channelId, old.messageId)),
        );
      } catch (error) {
        if (!isRejected(error)) leaveForLater();
        throw error;
      } finally {
        this.#tidying--;
      }
    });
  }
}

/** The same for every try at the same post, even after a restart. */
function nonceFor({ id, latestRevision, messageId, notice, originId }: BoardStatus, channelId: string): string {
  return digestOf([id, originId, latestRevision, messageId, notice, channelId]);
}
