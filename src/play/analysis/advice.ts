import { Closed, QueueFull } from '../../computer/computer.js';
import { currentPosition, type Game, makeGame, outcomeOf } from '../../engine/game.js';
import { linesAfter } from '../../engine/variations.js';
import { type Analysis, type Appraisal, type Effort, gameOnShow, type OpeningMove } from '../../model/analysis.js';
import type { InSight } from '../../model/sight.js';
import type { Actor, PlayContext } from '../context.js';
import { type Objection, objectionTo } from '../training/fairPlay.js';
import { openingMoves } from './openings.js';

/** The computer's opinion, or why it has none yet. */
export type Opinion = Appraisal | 'thinking' | 'busy';

/** All the help that a board gives with its position. */
export type Advice =
  { readonly withheld: Objection } | { readonly opinion: Opinion; readonly played: readonly OpeningMove[] };

/** Whether the board has a place for the computer's opinion, and may have it. */
export function wantsOpinion(play: PlayContext, actor: Actor, analysis: Analysis): boolean {
  const game = gameOnShow(analysis);
  const isAsking = analysis.page.name === 'keys' && !outcomeOf(game);
  return isAsking && !objectionTo(play, actor, game.rules.board, [currentPosition(game)]);
}

export function askComputer(play: PlayContext, actor: Actor, game: Game, effort: Effort): Promise<Opinion> {
  return play.computer
    .appraise(actor.userId, game, effort)
    .catch((error: unknown) =>
      error instanceof QueueFull || error instanceof Closed ? 'busy' : Promise.reject(error),
    );
}

/** Call it just before drawing: a game or a puzzle may have begun while the computer thought. */
export function adviceOn(
  play: PlayContext,
  actor: Actor,
  inSight: () => InSight,
  analysis: Analysis,
  opinion: Opinion,
): Advice {
  const game = gameOnShow(analysis);
  const withheld = objectionTo(play, actor, game.rules.board, [currentPosition(game)]);
  if (withheld) return { withheld };
  const onBoard = linesAfter(analysis, analysis.path).map(([move]) => move);
  return {
    opinion: typeof opinion === 'string' ? opinion : fairPart(play, actor, game, opinion),
    played: openingMoves(play, actor, inSight, game, onBoard),
  };
}

/** A line that runs through a withheld position would tell what to play there, so then only first moves are given. */
function fairPart(play: PlayContext, actor: Actor, game: Game, appraisal: Appraisal): Appraisal {
  const { rules } = game;
  const passed = appraisal.lines.flatMap(({ line }) =>
    makeGame(rules, currentPosition(game), line).positions.slice(1, -1),
  );
  if (!objectionTo(play, actor, rules.board, passed)) return appraisal;
  return { ...appraisal, lines: appraisal.lines.map((each) => ({ ...each, line: [each.move] })) };
}
