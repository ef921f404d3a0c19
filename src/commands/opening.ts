import { channelMention, PermissionFlagsBits } from 'discord.js';
import type { Context } from '../discord/context.js';
import { Undelivered } from '../discord/errors.js';
import type { Sent } from '../discord/exchange.js';
import { plainName, playerName } from '../discord/views/names.js';
import { reminderView } from '../discord/views/notices.js';
import { BLACK, COLORS, opposite, WHITE } from '../engine/position.js';
import { colorOf } from '../play/lookup.js';
import { settingsOf } from '../play/servers.js';
import { loadSheet, type Sheet } from '../play/sheet.js';

const LONGEST_THREAD_NAME = 100;

/** Shows the first board of a game, gives it a thread if the server wants one, and tells the challenger. */
export async function openGame(context: Context, sheet: Sheet, where: 'here' | 'below'): Promise<void> {
  const { club, actor } = context;
  const sent = await (where === 'here' ? context.updateBoard(sheet) : context.postBoard(sheet));
  const current = (): Sheet => loadSheet(club, sheet.match.id, actor.now) ?? sheet;
  const wantsThread = actor.atHome && actor.parentId === null && settingsOf(club, actor).threads;
  // The board in a new thread pings both players itself.
  if (wantsThread && (await moveToThread(context, current, sent))) return;
  if (sheet.match.kind !== 'people') return;

  const accepted = reminderView(current(), 'accepted', opposite(colorOf(sheet.match, actor)));
  if (accepted) await context.publish(accepted);
  if (actor.atHome && !mayPost(context)) await context.whisper((t) => ({ content: t('challenge.noSend') }));
}

function mayPost({ interaction, actor }: Context): boolean {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  return interaction.appPermissions.has(ViewChannel | (actor.parentId === null ? SendMessages : SendMessagesInThreads));
}

async function moveToThread(context: Context, current: () => Sheet, sent: Sent): Promise<boolean> {
  const { channels, boards, tasks } = context.services;
  const sheet = current();
  const names = COLORS.map((color) => plainName(sheet, color, sent.audience.t)).join(' – ');
  let threadId: string;
  try {
    threadId = await channels.openThread(context.actor.channelId, sent.messageId, names.slice(0, LONGEST_THREAD_NAME));
    await boards.post(current(), threadId);
  } catch (error) {
    if (!(error instanceof Undelivered)) throw error;
    tasks.report(error);
    await context.whisper((t) => ({ content: t('challenge.noThread') }));
    return false;
  }
  await context.edit(sent, (t) => ({
    content: t('challenge.inThread', {
      white: playerName(sheet, WHITE, t),
      black: playerName(sheet, BLACK, t),
      thread: channelMention(threadId),
    }),
  }));
  return true;
}
