import type { Topic } from '../../model/announcement.js';
import type { NewsProgress } from '../../model/news.js';
import { endOfMonth, monthBefore, monthOf } from '../../model/rating.js';
import type { Settings } from '../../model/server.js';
import { DAY, HOUR } from '../../model/time.js';
import { announce, announcementsLabelled, forgetAnnouncement, refreshAnnouncements } from '../boards/announcements.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { changeSettings } from '../servers/settings.js';
import { dayOf } from '../training/streak.js';
import { passRoleOn } from './championRole.js';
import { PUZZLE_POST_DAYS, puzzleLabel } from './puzzlePost.js';

export type NewsSettings = Pick<Settings, 'newsChannelId' | 'postsChampion' | 'postsPuzzle' | 'championRoleId'>;

function championLabel(month: string): string {
  return `champion:${month}`;
}

/** What is turned on is posted at once, unless this day or month has had its post. One that is stuck starts afresh. */
export function changeNews(play: PlayContext, actor: Actor, change: Partial<NewsSettings>): void {
  const { scopeId, locale } = actor;
  commit(play, () => {
    changeSettings(play, actor, change);
    const { month = null, day = null } = play.store.news.get(scopeId) ?? {};
    publishNews(play, {
      scopeId,
      locale,
      month: month === null || withdrawUnposted(play, scopeId, championLabel(month)) ? null : month,
      day: day === null || withdrawUnposted(play, scopeId, puzzleLabel(day)) ? null : day,
      dueAt: null,
    });
  });
}

/** Says whether there was one. A post that may be on its way is left alone. */
function withdrawUnposted(play: PlayContext, scopeId: string, label: string): boolean {
  const [post] = announcementsLabelled(play, scopeId, label);
  if (!post || post.messageId !== null || post.triedAt !== null) return false;
  forgetAnnouncement(play, post.id);
  return true;
}

export function dueNews(play: PlayContext, limit: number): NewsProgress[] {
  return play.store.news.due(play.time.wall(), limit);
}

/** Owes a server today's puzzle and last month's champions, each once. What a long downtime has skipped stays skipped. */
export function publishNews(play: PlayContext, progress: NewsProgress): void {
  const { news, servers } = play.store;
  const { scopeId } = progress;
  const { settings, presence, locale: communityLocale } = servers.get(scopeId);
  const { newsChannelId: channelId, postsChampion, postsPuzzle, championRoleId } = settings;
  const now = play.time.wall();
  const [today, lastMonth] = [dayOf(now), monthBefore(monthOf(now))];
  const [midnight, monthEnd] = [(today + 1) * DAY, endOfMonth(monthOf(now))];
  const locale = settings.language ?? communityLocale ?? progress.locale;

  commit(play, () => {
    if (presence === 'absent') return news.save({ ...progress, dueAt: now + HOUR });
    let { month, day } = progress;
    if (month !== null) refreshAnnouncements(play, scopeId, championLabel(month));
    if (day !== null) refreshAnnouncements(play, scopeId, puzzleLabel(day));
    if (channelId !== null) {
      const post = (label: string, topic: Topic, expiresAt: number): void =>
        announce(play, { scopeId, channelId, locale, label, topic, expiresAt });
      if (postsChampion && (month ?? '') < lastMonth) {
        month = lastMonth;
        post(championLabel(month), { kind: 'champion', month }, monthEnd);
      }
      if (postsPuzzle && (day ?? 0) < today) {
        day = today;
        post(puzzleLabel(day), { kind: 'puzzle', day }, (day + PUZZLE_POST_DAYS) * DAY);
      }
    }
    passRoleOn(play, scopeId, lastMonth, postsChampion ? championRoleId : null);
    // Today's post is closed at midnight even if it is the last.
    const dueAt = postsPuzzle || day === today ? midnight : postsChampion ? monthEnd : null;
    news.save({ ...progress, month, day, dueAt });
  });
}
