import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageComponentInteraction } from 'discord.js';
import type { ComponentHandler } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { KeyedQueue } from '../discord/delivery/keyedQueue.js';
import { analysisView } from '../discord/views/analysis.js';
import { toolsView } from '../discord/views/analysisTools.js';
import { setUpView } from '../discord/views/setUp.js';
import type { Sent } from '../discord/webhooks.js';
import { type Analysis, gameOnShow } from '../model/analysis.js';
import { adviceOn, askComputer, type Opinion, wantsOpinion } from '../play/analysis/advice.js';
import { type Change, changeAnalysis, isCurrent, ownAnalysis } from '../play/analysis/boards.js';
import { settingsOf } from '../play/servers/settings.js';
import { levelChoices } from './computer.js';
import { parseInteger } from './inputs.js';

export type Press = Context<MessageComponentInteraction>;

/** Past this, the board goes out without the computer's first glance. */
const GLANCE_WAIT_MS = 80;

/** Keeps a late opinion from being drawn over a newer position. If it still is, the next press only redraws. */
const drawings = new KeyedQueue(() => {});

function viewOf(context: Context, analysis: Analysis, opinion: Opinion): View {
  const { play, actor } = context;
  const { page } = analysis;
  const { theme } = settingsOf(play, actor);
  return (t) => {
    if ('setUp' in page) return setUpView(analysis, page.setUp, theme, t);
    const advice = adviceOn(play, actor, () => context.inSight(), analysis, opinion);
    return page.name === 'tools'
      ? toolsView(analysis, advice, levelChoices(play, t, analysis.rules), theme, t)
      : analysisView(analysis, advice, theme, t);
  };
}

/** Answers with what the computer sees at a glance, and edits in what it then finds by thinking. */
async function show(context: Context, analysis: Analysis, send: (view: View) => Promise<Sent>): Promise<void> {
  const { play, actor } = context;
  const { id } = analysis;
  if (!wantsOpinion(play, actor, analysis)) {
    return void (await drawings.run(id, () => send(viewOf(context, analysis, 'thinking'))));
  }
  const game = gameOnShow(analysis);
  const glance = Promise.race([askComputer(play, actor, game, 'glance'), sleep(GLANCE_WAIT_MS, 'thinking' as const)])
    // The fault comes again with the thought, and is reported there.
    .catch((): Opinion => 'busy');
  const sending = drawings.run(id, async () => send(viewOf(context, analysis, await glance)));
  context.services.tasks.run(async () => {
    const [first, sent, opinion] = await Promise.all([
      glance,
      sending.catch(() => undefined),
      glance.then((seen) => (isCurrent(play, analysis) ? askComputer(play, actor, game, 'thought') : seen)),
    ]);
    if (!sent || opinion === first || (opinion === 'busy' && first !== 'thinking')) return;
    await drawings.run(
      id,
      async () => isCurrent(play, analysis) && context.edit(sent, viewOf(context, analysis, opinion)),
    );
  });
  await sending;
}

/** In a new private message, so that whatever led here stays where it is. */
export function openBoard(context: Context, analysis: Analysis): Promise<void> {
  return show(context, analysis, (view) => context.openPrivately(view));
}

export function redrawBoard(context: Press, analysis: Analysis): Promise<void> {
  return show(context, analysis, (view) => context.update(view));
}

export function changeBoard(context: Press, analysis: Analysis, change: Change): Promise<void> {
  return redrawBoard(context, changeAnalysis(context.play, analysis, change));
}

/** A control of the board. If the board has changed since it was drawn, using it only brings the board up to date. */
export function onBoard(
  act: (context: Press, analysis: Analysis, value: string) => Promise<unknown>,
): ComponentHandler {
  return (context, [id, revision, value = '']) => {
    const analysis = ownAnalysis(context.play, context.actor, parseInteger(id));
    return analysis.revision === parseInteger(revision)
      ? act(context, analysis, value)
      : redrawBoard(context, analysis);
  };
}
