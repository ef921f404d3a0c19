import { LRUCache } from 'lru-cache';
import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { themeIdOf } from '../discord/views/figure.js';
import { replayView, stepView } from '../discord/views/replay.js';
import { ruleSetOf } from '../engine/ruleSet.js';
import type { StudiedGame } from '../model/anyGame.js';
import { winnerOf } from '../model/ending.js';
import type { GameSnapshot } from '../model/snapshot.js';
import { makeStart } from '../model/start.js';
import { requireStudied } from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { snapshotOf } from '../play/snapshot.js';
import { renderReplay } from '../render/replay.js';
import { command } from './definitions.js';
import { gameFromButton, gameOption, parseInteger, studiedGameFromOption, suggestStudied } from './inputs.js';

/** A long game takes seconds to draw, and its button may be pressed again and again. */
const animations = new LRUCache<string, Buffer>({ maxSize: 16 * 2 ** 20, sizeCalculation: ({ length }) => length });

async function animationOf({ game, theme }: GameSnapshot<StudiedGame>): Promise<Buffer> {
  const winner = winnerOf(game.ending);
  const key = [theme, ruleSetOf(game.rules), makeStart(game), winner, game.moves].map(String).join(' ');
  const animation = animations.get(key) ?? (await renderReplay(game, themeIdOf(theme), winner));
  animations.set(key, animation);
  return animation;
}

async function showReplay(context: Context, game: StudiedGame, isPrivate = false): Promise<void> {
  const { play, actor } = context;
  if (game.moves.length === 0) refuse('noMoves');
  const snapshot = snapshotOf(play, game);
  const drawing = play.heavyWork.run(actor.userId, () => animationOf(snapshot));
  const animation = await context.withProgress(drawing, (t) => t('replay.working'));
  const view: View = (t) => replayView(snapshot, animation, t);
  await (isPrivate ? context.replyPrivately(view) : context.reply(view));
}

export const replay: Command = {
  data: command('replay', gameOption),
  run: (context) => showReplay(context, studiedGameFromOption(context)),
  suggest: suggestStudied,
  components: {
    replay: (context, [id, how]) => showReplay(context, requireStudied(gameFromButton(context, id)), how === 'private'),
    step(context, [id, ply]) {
      const snapshot = snapshotOf(context.play, requireStudied(gameFromButton(context, id)));
      const wanted = parseInteger(ply);
      return context.showPage((t) => stepView(snapshot, wanted, t));
    },
  },
};
