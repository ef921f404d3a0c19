import { type Game, outcomeOf } from '../engine/game.js';
import type { Review } from '../model/review.js';
import { type Assessment, lossOf, makeReview, NOTABLE_LOSS } from './review.js';

/** Assesses these plies of the game, spending about `msEach` on each. */
export type Assessor = (plies: readonly number[], msEach: number) => Promise<Assessment[]>;

/** Time for each ply: `most` if the clock allows, and never under `least`. */
interface Pace {
  readonly most: number;
  readonly least: number;
  readonly deadline: number;
}

const SLICE_MS = 200;
const SURVEY_MS_EACH = 70;
const LONGEST_SURVEY_MS = 20_000;
const CLOSER_LOOKS = 8;
const CLOSER_LOOK_MS = 250;

/** Surveys every move, then looks closer at those that seem to have mattered. A busy computer looks less deep. */
export async function conductReview(
  game: Game,
  assess: Assessor,
  onProgress: (fraction: number) => void,
  now: () => number = () => performance.now(),
): Promise<Review> {
  const assessments: Assessment[] = [];
  const pass = async (plies: readonly number[], pace: Pace, from: number, to: number): Promise<void> => {
    for (let done = 0; done < plies.length; ) {
      const msEach = Math.max(pace.least, Math.min(pace.most, (pace.deadline - now()) / (plies.length - done)));
      const slice = plies.slice(done, done + Math.max(1, Math.floor(SLICE_MS / msEach)));
      for (const [index, assessment] of (await assess(slice, msEach)).entries()) assessments[slice[index]] = assessment;
      done += slice.length;
      if (done < plies.length) onProgress(from + ((to - from) * done) / plies.length);
    }
    onProgress(to);
  };

  const plies = Array.from({ length: game.moves.length + (outcomeOf(game) ? 0 : 1) }, (_, ply) => ply);
  const surveyMs = Math.min(LONGEST_SURVEY_MS, plies.length * SURVEY_MS_EACH);
  const closerMs = CLOSER_LOOKS * CLOSER_LOOK_MS;
  const surveyShare = surveyMs / (surveyMs + closerMs);
  const most = surveyMs / plies.length;
  await pass(plies, { most, least: most / 5, deadline: now() + surveyMs + 500 }, 0, surveyShare);
  const closerPace = { most: CLOSER_LOOK_MS, least: SURVEY_MS_EACH, deadline: now() + closerMs };
  await pass(suspects(game, assessments), closerPace, surveyShare, 1);
  return makeReview(game, assessments);
}

/** A move is suspect if a better one was found, or if the next position shows that things went wrong unseen. */
function suspects(game: Game, assessments: readonly Assessment[]): number[] {
  const suspicion = (ply: number): number => {
    const { best } = assessments[ply];
    const next = assessments.at(ply + 1);
    return Math.max(lossOf(assessments[ply]), next ? best.chance - (1 - next.best.chance) : 0);
  };
  return game.moves
    .map((_, ply) => ply)
    .filter((ply) => suspicion(ply) >= NOTABLE_LOSS)
    .sort((a, b) => suspicion(b) - suspicion(a))
    .slice(0, CLOSER_LOOKS);
}
