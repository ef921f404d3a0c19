import { type Game, makeGame } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import type { StudiedGame } from '../../model/anyGame.js';
import type { Explanation, Moment, Review, Trial } from '../../model/review.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { refuseIfBusy } from './busy.js';
import { requireFairHelp } from './fairPlay.js';

/** A review is stored, and worked out again only if the computer has learned since what would make it surer. */
export async function reviewGame(
  play: PlayContext,
  actor: Actor,
  game: StudiedGame,
  onProgress: (fraction: number) => void,
): Promise<Review> {
  if (!game.ending) refuse('stillGoing');
  if (game.moves.length === 0) refuse('noMoves');
  const learning = play.computer.learning(game.rules);
  const stored = play.store.reviews.get(game.id);
  let review: Review | undefined = stored && (stored.isExact || stored.learning >= learning) ? stored : undefined;
  if (!review) {
    requireFairHelp(play, actor, game.rules.board, game.positions);
    review = await play.heavyWork.run(actor.userId, async () => {
      const made = await play.computer.review(actor.userId, game, onProgress).catch(refuseIfBusy);
      commit(play, () => play.store.reviews.save(game.id, { ...made, learning }));
      return made;
    });
  }
  const inLines = review.moments.flatMap((moment) => positionsIn(game, moment.ply, moment));
  requireFairHelp(play, actor, game.rules.board, [...game.positions, ...inLines]);
  return review;
}

/** Judges a legal move that the actor would play instead of a moment's mistake. */
export async function tryInstead(
  play: PlayContext,
  actor: Actor,
  game: Game,
  moment: Moment,
  move: Move,
): Promise<Trial> {
  const { ply, better } = moment;
  const trial = await play.heavyWork.run(actor.userId, () =>
    play.computer.tryMove(actor.userId, game, ply, move, better.moves[0]).catch(refuseIfBusy),
  );
  requireFairHelp(play, actor, game.rules.board, positionsIn(game, ply, trial));
  return trial;
}

/** The lines leave the game, and could run into one that the actor is playing. */
function positionsIn({ rules, positions }: Game, ply: number, { played, better }: Explanation): Position[] {
  return [played, better].flatMap(({ moves }) => makeGame(rules, positions[ply], moves).positions);
}
