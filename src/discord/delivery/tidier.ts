import type { Translator } from '../../locales/translator.js';
import { translatorFor } from '../../locales/translator.js';
import type { SideMessage } from '../../model/sideMessage.js';
import {
  dueSideMessages,
  forgetSideMessage,
  noteSideMessageEdited,
  noteSideMessageUpToDate,
  sideMessageOf,
  trackSideMessage,
} from '../../play/boards/sideMessages.js';
import type { PlayContext } from '../../play/context.js';
import { serverOf } from '../../play/servers/presence.js';
import { loadSnapshot } from '../../play/snapshot.js';
import type { Channels } from '../channels.js';
import { isRejected } from '../errors.js';
import type { Message } from '../message.js';
import type { Tasks } from '../tasks.js';
import type { Fate } from '../views/sideMessages.js';
import { fateOf } from '../views/sideMessages.js';
import type { Sent, Webhooks } from '../webhooks.js';
import { type Attempt, Backlog, type DiscordState } from './backlog.js';
import { digestOf } from './digest.js';
import { byTokenOrAsMember, Tokens } from './tokens.js';

/** More wait in the database for the next round. */
const LOOKED_AT_A_ROUND = 200;

export type Tracked = Omit<SideMessage, 'id' | 'digest'>;

/** Keeps side messages true: edits each when its subject moves on, and deletes it once it has no more to say. */
export class Tidier {
  readonly backlog: Backlog;
  /** By message. */
  readonly #tokens: Tokens<string>;
  readonly #answering = new Set<string>();

  constructor(
    private readonly play: PlayContext,
    private readonly webhooks: Webhooks,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    discord: DiscordState,
    /** A message that is being pressed must not be edited from under the answer. */
    isBoardBusy: (gameId: number) => boolean,
  ) {
    this.#tokens = new Tokens(play.time.monotonic);
    const sender = {
      routeOf: (id: number) => {
        const side = sideMessageOf(play, id);
        return !side || this.#tokens.get(side.messageId)
          ? ('token' as const)
          : { channelId: side.channelId, fallbackId: null };
      },
      isSending: (id: number) => {
        const side = sideMessageOf(play, id);
        return !!side && (this.#answering.has(side.messageId) || isBoardBusy(side.gameId ?? 0));
      },
      deliver: (id: number) => this.#tidy(id),
    };
    this.backlog = new Backlog(sender, discord, tasks, play.time.monotonic);
  }

  /** `shown` is what it says now, and `sent` how a token reaches it. */
  track(side: Tracked, shown?: Message, sent?: Sent): void {
    if (sent) this.#tokens.keep(side.messageId, sent);
    // It has been sent, so a failure to note it must not read as a failed action.
    this.tasks.attempt(() => trackSideMessage(this.play, { ...side, digest: shown ? digestOf(shown.content) : '' }));
  }

  /** Leaves a message alone while an interaction changes it. If that fails, the message is tidied as usual. */
  async whileAnswering<Value>(messageId: string, answer: () => Promise<Value>): Promise<Value> {
    this.#answering.add(messageId);
    try {
      return await answer();
    } finally {
      this.#answering.delete(messageId);
    }
  }

  runRound(): void {
    this.backlog.addMissing(dueSideMessages(this.play, LOOKED_AT_A_ROUND).map((id) => ({ id, isLive: false })));
    this.backlog.run();
  }

  async #tidy(id: number): Promise<Attempt> {
    const { play } = this;
    const side = sideMessageOf(play, id);
    if (!side) return 'done';
    const t = translatorFor(side.locale);
    const fate = this.#fateOf(side, t);
    if (
      fate === 'keep' ||
      (typeof fate === 'object' && !fate.final && digestOf(fate.message.content) === side.digest)
    ) {
      noteSideMessageUpToDate(play, id);
      return 'done';
    }
    const { presence } = serverOf(play, side.scopeId);
    if (presence === 'outage') return 'rejected';
    const isInReach = fate !== 'forget' && (presence === 'member' || this.#tokens.get(side.messageId) !== undefined);
    try {
      if (isInReach) await this.#carryOut(side, fate === 'delete' ? undefined : fate.message, t);
    } catch (error) {
      if (!isRejected(error)) throw error;
      this.tasks.report(error);
      forgetSideMessage(play, side.messageId);
      return 'done';
    }
    if (isInReach && typeof fate === 'object' && !fate.final)
      noteSideMessageEdited(play, id, digestOf(fate.message.content));
    else forgetSideMessage(play, side.messageId);
    return 'done';
  }

  #fateOf({ subject, ...side }: SideMessage, t: Translator): Fate {
    if (subject.kind === 'challenge') {
      // One that was answered by its own buttons is no longer tracked.
      const hasExpired = this.play.time.wall() >= subject.expiresAt;
      const [lapsed, closed] = subject.isWait
        ? (['lobby.lapsed', 'lobby.closed'] as const)
        : (['challenge.expired', 'challenge.closed'] as const);
      return { message: { content: t(hasExpired ? lapsed : closed) }, final: true };
    }
    const snapshot = loadSnapshot(this.play, side.gameId as number);
    return snapshot ? fateOf(subject, side, snapshot, t) : 'delete';
  }

  /** Edits it, or without a message deletes it. */
  #carryOut(
    { scopeId, channelId, messageId }: SideMessage,
    message: Message | undefined,
    t: Translator,
  ): Promise<void> {
    const { webhooks, channels } = this;
    const silent = message && { ...message, ping: [] };
    return byTokenOrAsMember(
      this.#tokens.get(messageId),
      (sent) => (silent ? webhooks.edit(sent, silent) : webhooks.request('delete', sent.route)),
      serverOf(this.play, scopeId).presence === 'member' &&
        (() => (silent ? channels.edit(channelId, messageId, silent, t) : channels.remove(channelId, messageId))),
    );
  }
}
