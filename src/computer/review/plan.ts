import { type Game, outcomeOf } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Explanation, Moment, Review } from '../../model/review.js';
import type { Assessment } from './assess.js';
import { withHindsight } from './hindsight.js';
import { type Suspect, suspectsOf } from './losingMove.js';
import { MOST_MOMENTS, mistakesOf, summaryOf } from './summary.js';

/** The searches that a review needs. Each call is one short slice of work. */
export interface Examiner {
  assess(plies: readonly number[], nodesEach: number): Promise<Assessment[]>;
  explain(ply: number, better: Move): Promise<Explanation>;
}

// Effort is counted in nodes, so a game gets the same review on any host, however busy.
export const SLICE_NODES = 160_000;
const SURVEY_NODES_EACH = 8000;
const MOST_SURVEY_NODES = 4_000_000;
const HUNT_NODES = 800_000;
const DEEPER = 4;
const CHECK_NODES_EACH = 20_000;
const MOST_CHECKS = 10;
/** A search is not worth repeating if the verdict hangs on it less than this. */
const SETTLED = 0.004;

/** Surveys every ply, hunts for the losing move, checks the other mistakes, and explains those that it will show. */
export async function conductReview(
  game: Game,
  examiner: Examiner,
  onProgress: (fraction: number) => void,
): Promise<Review> {
  const plies = Array.from({ length: game.moves.length + (outcomeOf(game) ? 0 : 1) }, (_, ply) => ply);
  const assessments: Assessment[] = [];
  const effort: number[] = [];
  const examine = async (wanted: readonly number[], nodes: number): Promise<void> => {
    for (const [index, assessment] of (await examiner.assess(wanted, nodes)).entries()) {
      assessments[wanted[index]] = assessment;
      effort[wanted[index]] = nodes;
    }
  };

  const surveyNodes = Math.min(SURVEY_NODES_EACH, Math.ceil(MOST_SURVEY_NODES / plies.length));
  const surveyShare = (surveyNodes * plies.length) / (surveyNodes * plies.length + HUNT_NODES);
  const sliceLength = Math.floor(SLICE_NODES / surveyNodes);
  for (let done = 0; done < plies.length; done += sliceLength) {
    await examine(plies.slice(done, done + sliceLength), surveyNodes);
    onProgress((0.8 * surveyShare * assessments.length) / plies.length);
  }

  for (let spent = 0; ; ) {
    const suspects = suspectsOf(game, assessments, withHindsight(game, assessments));
    const affordable = suspects.filter(({ ply }) => DEEPER * effort[ply] <= Math.min(SLICE_NODES, HUNT_NODES - spent));
    const ply = mostInDoubt(affordable, effort);
    if (ply === undefined) break;
    await examine([ply], DEEPER * effort[ply]);
    spent += effort[ply];
    onProgress(0.8 * (surveyShare + ((1 - surveyShare) * spent) / HUNT_NODES));
  }

  // A check can clear a move, and so bring another among those to show. The played move's worth is the next ply's.
  for (let checks = 0; checks < MOST_CHECKS; ) {
    const shown = mistakesOf(game, assessments).slice(0, MOST_MOMENTS);
    const involved = new Set(shown.flatMap(({ ply, isProven }) => (isProven ? [ply] : [ply, ply + 1])));
    const unchecked = [...involved].filter((ply) => effort[ply] < CHECK_NODES_EACH);
    if (unchecked.length === 0) break;
    await examine(unchecked, CHECK_NODES_EACH);
    checks += unchecked.length;
  }

  const moments: Moment[] = [];
  for (const { betterMove, ...mistake } of mistakesOf(game, assessments).slice(0, MOST_MOMENTS)) {
    onProgress(0.8 + (0.2 * moments.length) / MOST_MOMENTS);
    moments.push({ ...mistake, ...(await examiner.explain(mistake.ply, betterMove)) });
  }
  onProgress(1);
  return { ...summaryOf(game, assessments), moments };
}

/** The ply at which a deeper search would most change the verdict, for its cost. */
function mostInDoubt(suspects: readonly Suspect[], effort: readonly number[]): number | undefined {
  const doubt = ({ lostAfter, holds }: Suspect): number => lostAfter * holds * (1 - holds);
  const yieldOf = (suspect: Suspect): number => doubt(suspect) / effort[suspect.ply];
  return suspects.filter((suspect) => doubt(suspect) > SETTLED).sort((a, b) => yieldOf(b) - yieldOf(a))[0]?.ply;
}
