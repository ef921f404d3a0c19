import { ChannelType, PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import type { Context } from '../discord/context.js';
import { hasCode, isBlockedByAutoMod, Undelivered } from '../discord/errors.js';
import { shorten } from '../discord/markdown.js';
import { localeForBoard } from '../discord/views/language.js';
import { plainName } from '../discord/views/names.js';
import { threadLinkView } from '../discord/views/sideMessages.js';
import type { Sent } from '../discord/webhooks.js';
import type { Color } from '../engine/position.js';
import { COLORS, opposite } from '../engine/position.js';
import { translatorFor } from '../locales/translator.js';
import { isBetweenPeople } from '../model/anyGame.js';
import type { SeatedGame } from '../model/game.js';
import type { GameSnapshot } from '../model/snapshot.js';
import { requireSeat } from '../play/games/guards.js';
import { settingsOf } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { remind, sideMessageFor } from './notify.js';

/** Two of these and a dash fit the 100 units of a thread's name. */
const LONGEST_NAME = 48;

/** Shows the first board of a game, gives it a thread if the server wants one, and tells the challenger. */
export async function showFirstBoard(
  context: Context,
  game: SeatedGame,
  where: 'here' | 'below',
  pinged: readonly Color[] = [],
): Promise<void> {
  const { play, actor, channel } = context;
  const snapshot = snapshotOf(play, game);
  const wantsThread = snapshot.canPost && channel.allowsThreads && settingsOf(play, actor).threads;
  // The board in a new thread does its own pinging.
  const sent = await (where === 'here'
    ? context.updateBoard(game)
    : context.postBoard(game, wantsThread ? [] : pinged));
  if (wantsThread && (await moveToThread(context, snapshot, sent))) return;
  if (!isBetweenPeople(game)) return;

  await remind(context, game, 'accepted', opposite(requireSeat(game, actor)));
  if (snapshot.canPost && !maySend(context)) await context.replyPrivately((t) => ({ content: t('challenge.noSend') }));
}

export function maySend({ interaction, actor }: Context): boolean {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  return interaction.appPermissions.has(ViewChannel | (actor.parentId === null ? SendMessages : SendMessagesInThreads));
}

/** For a game that begins in another channel than this, where there is no message to hang a thread on. */
export async function giveThreadElsewhere(context: Context, game: SeatedGame, channelId: string): Promise<void> {
  const { play, actor, interaction } = context;
  const { channels, tasks } = context.services;
  const allowsThreads = interaction.client.channels.cache.get(channelId)?.type === ChannelType.GuildText;
  if (!allowsThreads || !settingsOf(play, actor).threads) return;
  try {
    await moveInto(context, snapshotOf(play, game), channelId, (name) => channels.openTable(channelId, name, false));
  } catch (error) {
    if (!(error instanceof Undelivered)) throw error;
    // Its board is still owed to the channel.
    tasks.report(error);
  }
}

/** Moves a game into the thread that `open` makes in this channel, and gives the thread's id. */
async function moveInto(
  { actor: { locale }, services }: Context,
  snapshot: GameSnapshot,
  channelId: string,
  open: (name: string) => Promise<string>,
): Promise<string> {
  const { id } = snapshot.game;
  const t = translatorFor(localeForBoard(snapshot, locale));
  const names = COLORS.map((color) => shorten(plainName(snapshot, color, t), LONGEST_NAME)).join(' – ');
  const threadId = await open(names).catch((error: unknown) =>
    isBlockedByAutoMod(error) ? open(`#${id}`) : Promise.reject(error),
  );
  await services.delivery.moveTo(id, { channelId: threadId, fallbackId: channelId, locale });
  return threadId;
}

async function moveToThread(context: Context, snapshot: GameSnapshot, sent: Sent): Promise<boolean> {
  const { channels, tidier, tasks } = context.services;
  const { channelId, locale } = context.actor;
  const { id } = snapshot.game;
  let threadId: string;
  try {
    threadId = await moveInto(context, snapshot, channelId, (name) =>
      channels.openThread(channelId, sent.messageId, name),
    );
  } catch (error) {
    if (!(error instanceof Undelivered)) throw error;
    tasks.report(error);
    const isForbidden = hasCode(error, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess);
    await context.replyPrivately((t) => ({ content: t(isForbidden ? 'challenge.noThread' : 'challenge.noThreadNow') }));
    return false;
  }
  const subject = { kind: 'threadLink', threadId } as const;
  const message = threadLinkView(snapshot, subject, translatorFor(locale));
  const side = sideMessageFor(context, id, sent.messageId, locale, subject);
  tidier.track(side, undefined, sent);
  await tidier.whileAnswering(sent.messageId, async () => {
    await context.edit(sent, () => message);
    tidier.track(side, message, sent);
  });
  return true;
}
