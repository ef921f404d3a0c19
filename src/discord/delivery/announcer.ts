import { RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Translator, translatorFor } from '../../locales/translator.js';
import type { Announcement } from '../../model/announcement.js';
import { MINUTE, SECOND } from '../../model/time.js';
import {
  announcementOf,
  dueAnnouncements,
  forgetAnnouncement,
  noteAnnounced,
  noteAnnouncementDeleted,
  noteAnnouncementTried,
  refreshAnnouncements,
} from '../../play/boards/announcements.js';
import type { PlayContext } from '../../play/context.js';
import type { Channels } from '../channels.js';
import { hasCode, isChannelLost, isRejected, isUnanswered } from '../errors.js';
import type { Message } from '../message.js';
import type { Tasks } from '../tasks.js';
import { announcementView } from '../views/announcements.js';
import type { Wording } from '../views/wording.js';
import type { Sent } from '../webhooks.js';
import { type Attempt, Backlog, type DiscordState } from './backlog.js';
import { digestOf } from './digest.js';
import { Rotation } from './rotation.js';

/** Live standings change with every game, and must leave their channel's rate limit to the boards. */
export const EDIT_INTERVAL = 4 * SECOND;
/** Far more than can be sent in one such interval. */
const SENT_REMEMBERED = 2000;
/** Discord remembers a nonce for "a few minutes". */
export const NONCE_LIFE = 2 * MINUTE;

/** Posts announcements, and keeps them up to date. */
export class Announcer {
  readonly backlog: Backlog;
  readonly #beingAnswered = new Set<number>();
  readonly #sentAt = new LRUCache<number, number>({ max: SENT_REMEMBERED });
  readonly #due: Rotation;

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
    this.#due = new Rotation((after, limit) => dueAnnouncements(play, after, limit));
  }

  runRound(): void {
    this.backlog.addMissing(this.#due.next());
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
    const { channelId, messageId, triedAt } = announcement;
    const t = translatorFor(announcement.locale);
    const wording = announcementView(play, announcement, t);
    const mayPostTwice = triedAt !== null && play.time.wall() - triedAt > NONCE_LIFE;
    try {
      if (wording && !(mayPostTwice && wording.isDroppedInDoubt)) await this.#show(announcement, wording, t);
      else {
        // A try whose answer was lost may have posted it. Repeating the nonce is the only way to learn the message's id.
        const isInDoubt = triedAt !== null && !mayPostTwice;
        const posted = messageId ?? (isInDoubt ? await this.#post(announcement, { content: '…' }, t) : null);
        if (posted) await this.channels.remove(channelId, posted);
        forgetAnnouncement(play, id);
      }
    } catch (error) {
      if (!isRejected(error)) throw error;
      this.tasks.report(error);
      const isDeleted = hasCode(error, RESTJSONErrorCodes.UnknownMessage);
      if (!isDeleted && !isChannelLost(error)) return 'rejected';
      (isDeleted && wording?.isReposted ? noteAnnouncementDeleted : forgetAnnouncement)(play, id);
    }
    return 'done';
  }

  async #show(announcement: Announcement, { message, isFinal }: Wording, t: Translator): Promise<void> {
    const { play } = this;
    const { id, channelId, triedAt } = announcement;
    const digest = digestOf([message.content, message.rows, message.file?.description]);
    let { messageId } = announcement;
    if (digest !== announcement.digest) {
      if (messageId) await this.channels.edit(channelId, messageId, { ...message, ping: [] }, t);
      else messageId = await this.#post(announcement, message, t);
      this.#sentAt.set(id, play.time.monotonic());
    }
    // A repeated post may have brought back the first try's message, with older words, so an edit follows.
    if (triedAt !== null) refreshAnnouncements(play, announcement.scopeId, announcement.label);
    noteAnnounced(play, { ...announcement, messageId, digest: triedAt === null ? digest : announcement.digest });
    if (isFinal && announcementOf(play, id)?.changes === 0) forgetAnnouncement(play, id);
  }

  async #post(
    { id, channelId, expiresAt, digest, triedAt }: Announcement,
    message: Message,
    t: Translator,
  ): Promise<string> {
    const { play } = this;
    if (triedAt === null) noteAnnouncementTried(play, id, play.time.wall());
    try {
      // The nonce is the same for every try at this post, so that a retry does not post twice.
      return await this.channels.post(channelId, message, t, digestOf([id, expiresAt, digest]));
    } catch (error) {
      if (triedAt === null && !isUnanswered(error)) noteAnnouncementTried(play, id, null);
      throw error;
    }
  }
}
