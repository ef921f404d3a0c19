import { InteractionContextType } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { button, buttonRows } from '../discord/message.js';
import { alreadyWaitingView, waitView } from '../discord/views/lobby.js';
import { PANEL_CLOCKS } from '../discord/views/playPanel.js';
import { VARIANTS } from '../engine/variant.js';
import type { Wishes } from '../model/challenge.js';
import type { SeatedGame } from '../model/game.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import { requireRoomForGame } from '../play/lobby/limits.js';
import { isBusy, isStillOn, type Match, matchesFor } from '../play/lobby/matching.js';
import { claimRolePing, releaseRolePing } from '../play/lobby/playRole.js';
import { type Waiting, waitForGame } from '../play/lobby/waiting.js';
import { refuse } from '../play/problem.js';
import { requireAllowedChannel, settingsOf } from '../play/servers/settings.js';
import { clockOf, clockOption, suggestClock } from './clock.js';
import { command, describedAs } from './definitions.js';
import { chosen, oneOf, variantOption } from './inputs.js';
import { togglePlayRole } from './playRole.js';
import { postChallenge } from './postChallenge.js';
import { announceSeating, placeFor, seat } from './seating.js';

/** Each costs a request to Discord. */
const MAX_TRIED = 10;

/** The users whose search is under way. A second would leave them both playing and waiting. */
const searching = new Set<string>();

/** The last look for a match and the wait are one step, or two who ask at once would both wait. */
async function seatOrWait(context: Context, wishes: Wishes): Promise<SeatedGame | Waiting> {
  const { play, actor } = context;
  const inSight = context.inSight();
  const tried = new Set<number>();
  const next = (): Match | undefined => {
    for (const match of matchesFor(play, actor, wishes, inSight)) if (!tried.has(match.challenge.id)) return match;
    return undefined;
  };
  for (let match = next(); match && tried.size < MAX_TRIED; match = next()) {
    tried.add(match.challenge.id);
    const place = await placeFor(context, match);
    if (place && isStillOn(play, actor, match)) return seat(context, match, place);
  }
  return waitForGame(play, actor, wishes);
}

async function showWait(context: Context, { wait, isNew }: Waiting): Promise<void> {
  const { play, actor } = context;
  if (!isNew) return context.replyPrivately((t) => alreadyWaitingView(wait, t));
  const roleId = mayPingRole(context) ? claimRolePing(play, actor) : null;
  const isPosted = await postChallenge(context, wait, (t) => waitView(wait, actor.name, roleId, t)).catch(
    (error: unknown) => {
      if (roleId) releaseRolePing(play, actor);
      throw error;
    },
  );
  if (isPosted && isBusy(play, wait)) await context.replyPrivately((t) => ({ content: t('tournament.holdsWait') }));
  if (isPosted && !preferencesOf(play, actor.userId).pings)
    await context.replyPrivately((t) => ({ content: t('lobby.pingsOff') }));
}

/** In a private thread, a mention would let the role's members in. */
function mayPingRole({ play, actor, channel, services }: Context): boolean {
  const { playRoleId } = settingsOf(play, actor);
  return !!playRoleId && !channel.isPrivateThread && services.roles.obstacleTo(actor.scopeId, playRoleId) !== 'gone';
}

async function findGame(context: Context, wishes: Wishes): Promise<void> {
  const { play, actor, interaction } = context;
  if (interaction.context === InteractionContextType.BotDM) {
    return context.replyPrivately((t) => ({
      content: t('lobby.alone'),
      rows: buttonRows(button(t('buttons.play'), wishes.variant ? ['computer', wishes.variant] : ['computer'], 'yes')),
    }));
  }
  requireAllowedChannel(play, actor);
  requireRoomForGame(play, actor, actor.userId);
  if (searching.has(actor.userId)) refuse('oneAtATime');
  searching.add(actor.userId);
  const search = seatOrWait(context, wishes).finally(() => searching.delete(actor.userId));
  const found = await context.withProgress(search, (t) => t('lobby.searching'));
  return 'wait' in found ? showWait(context, found) : announceSeating(context, found);
}

export const playCommand: Command = {
  data: command(
    'play',
    describedAs(variantOption, (t) => t('lobby.variantOption')),
    describedAs(clockOption, (t) => t('lobby.clockOption')),
  ),
  run: (context) => findGame(context, { variant: chosen(context, 'variant', VARIANTS), control: clockOf(context) }),
  suggest: suggestClock,
  components: {
    play: (context, [control]) =>
      findGame(context, { variant: null, control: control === undefined ? null : oneOf(PANEL_CLOCKS, control) }),
    playRole: togglePlayRole,
  },
};
