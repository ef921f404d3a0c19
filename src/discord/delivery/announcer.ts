import { RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Translator, translatorFor } from '../../locales/translator.js';
import type { Announcement } from '../../model/announcement.js';
import { SECOND } from '../../model/time.js';
import {
  announcementOf,
  dueAnnouncements,
  forgetAnnouncement,
  noteAnnounced,
  noteAnnouncementDeleted,
} from '../../play/boards/announcements.js';
import type { PlayContext } from '../../play/context.js';
import type { Channels } from '../channels.js';
import { hasCode, isChannelLost, isRejected } from '../errors.js';
import type { Message } from '../message.js';
import type { Tasks } from '../tasks.js';
import { announcementView } from '../views/announcements.js';
import type { Sent } from '../webhooks.js';
import { type Attempt, Backlog, type DiscordState } from './backlog.js';
import { digestOf } from './digest.js';

const LOOKED_AT_A_ROUND = 2000;
/** Live standings change with every game, and must leave their channel's rate limit to the boards. */
export const EDIT_INTERVAL = 4 * SECOND;

/** Posts announcements, and keeps them up to date. */
export class Announcer {
  readonly backlog: Backlog;
  readonly #beingAnswered = new Set<number>();
  readonly #sentAt = new LRUCache<number, number>({ max: LOOKED_AT_A_ROUND });

  constructor(
    private readonly play: PlayContext,
    private readonly channels: Channels,
    private readonly tasks: Tasks,
    discord: DiscordState,
  ) {
    const sender = {
      routeOf(id: number) {
        const announcement = announcementOf(play, id);
        return announcement && { channelId: announcement.channelId, fallbackId: null };
      },
      isSending: (id: number) =>
        this.#beingAnswered.has(id) || play.time.monotonic() < (this.#sentAt.get(id) ?? -EDIT_INTERVAL) + EDIT_INTERVAL,
      deliver: (id: number) => this.#deliver(id),
    };
    this.backlog = new Backlog(sender, discord, tasks, play.time.monotonic);
  }

  runRound(): void {
    this.backlog.addMissing(dueAnnouncements(this.play, LOOKED_AT_A_ROUND).map((id) => ({ id, isLive: false })));
    this.backlog.run();
  }

  /** Lets an interaction's answer stand for one that is posted only once. It stays owed unless everybody can see that. */
  async answerInstead(id: number, send: () => Promise<Sent>): Promise<void> {
    this.#beingAnswered.add(id);
    try {
      const { isPrivate } = await send();
      if (!isPrivate) this.tasks.attempt(() => forgetAnnouncement(this.play, id));
    } finally {
      this.#beingAnswered.delete(id);
    }
  }

  async #deliver(id: number): Promise<Attempt> {
    const { play } = this;
    const announcement = announcementOf(play, id);
    if (!announcement || announcement.expiresAt <= play.time.wall()) return 'done';
    const t = translatorFor(announcement.locale);
    const wording = announcementView(play, announcement, t);
    try {
      if (wording) noteAnnounced(play, await this.#show(announcement, wording.message, t));
      else if (announcement.messageId) await this.channels.remove(announcement.channelId, announcement.messageId);
      if (!wording || wording.isFinal) forgetAnnouncement(play, id);
    } catch (error) {
      if (!isRejected(error)) throw error;
      this.tasks.report(error);
      const isDeleted = hasCode(error, RESTJSONErrorCodes.UnknownMessage);
      if (!isDeleted && !isChannelLost(error)) return 'rejected';
      (isDeleted && wording?.isReposted ? noteAnnouncementDeleted : forgetAnnouncement)(play, id);
    }
    return 'done';
  }

  async #show(announcement: Announcement, message: Message, t: Translator): Promise<Announcement> {
    const { id, channelId, messageId, expiresAt } = announcement;
    const digest = digestOf([message.content, message.rows, message.file?.description]);
    if (digest === announcement.digest) return announcement;
    if (messageId) await this.channels.edit(channelId, messageId, { ...message, ping: [] }, t);
    // The same for every try at this post, so that a retry does not post twice.
    const nonce = digestOf([id, expiresAt, announcement.digest]);
    const shownIn = messageId ?? (await this.channels.post(channelId, message, t, nonce));
    this.#sentAt.set(id, this.play.time.monotonic());
    return { ...announcement, messageId: shownIn, digest };
  }
}
