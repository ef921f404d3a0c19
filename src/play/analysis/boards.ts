import { type Game, makeGame } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { parseFen } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { type Rules, rulesOf, VARIANTS, type VariantId } from '../../engine/variant.js';
import { type Variation, variationsBeside } from '../../engine/variations.js';
import type { Analysis } from '../../model/analysis.js';
import { type AnyGame, isOver } from '../../model/anyGame.js';
import { isRevealed, type PuzzleAttempt, solutionOf } from '../../model/puzzle.js';
import { DAY } from '../../model/time.js';
import { type Actor, commitWithoutSync, type PlayContext } from '../context.js';
import { openingOf, termsFor } from '../lobby/terms.js';
import { refuse } from '../problem.js';
import { requireNoLiveGame } from '../training/fairPlay.js';

// Nothing here waits for the disk: a step that a power cut takes is simply made again.

export const ANALYSIS_KEPT_FOR = 14 * DAY;
/** For one user, in all scopes. One more takes the place of the longest unused. */
export const MAX_ANALYSES = 30;

export type Change = Partial<Pick<Analysis, 'moves' | 'variations' | 'path' | 'draft' | 'page'>>;

/** A change that says nothing of them puts down a piece that was picked up, and brings the keypad back. */
const AT_REST = { draft: NO_MOVE, page: { name: 'keys' } } as const;

function addAnalysis(
  play: PlayContext,
  actor: Actor,
  { rules, moves, positions: [start] }: Game,
  rest: Pick<Analysis, 'gameId' | 'variations' | 'path'>,
): Analysis {
  const { userId, scopeId } = actor;
  const { analyses } = play.store;
  return commitWithoutSync(play, () => {
    analyses.keepLastUsed(userId, MAX_ANALYSES - 1);
    return analyses.add({ ...rest, ...AT_REST, userId, scopeId, rules, start, moves, revision: 0 }, play.time.wall());
  });
}

export function analyzePosition(play: PlayContext, actor: Actor, rules: Rules, start: Position): Analysis {
  requireNoLiveGame(play, actor, rules.board);
  return addAnalysis(play, actor, makeGame(rules, start), { gameId: null, variations: [], path: [] });
}

/** The usual start, or a typed position, under the server's rules. Without a variant, another that fits will do. */
export function analyzeTyped(play: PlayContext, actor: Actor, text: string | null, wanted: VariantId | null): Analysis {
  const { rules, positions } = openingOf(termsFor(play, actor, { variant: wanted }));
  if (!text) return analyzePosition(play, actor, rules, positions[0]);
  const start = parseFen(rules, text);
  if (start.ok) return analyzePosition(play, actor, rules, start.value);
  // A slip in a position of the usual game must not turn it into one of another game on the same board.
  const other =
    !wanted && start.error === 'pointCount' && VARIANTS.find((variant) => parseFen(rulesOf(variant), text).ok);
  return other ? analyzeTyped(play, actor, text, other) : refuse({ reason: 'badPosition', error: start.error });
}

/** The actor's board for this game. If the game has since moved on, the board's main line follows it. */
function analysisOfGame(play: PlayContext, actor: Actor, game: AnyGame): Analysis | undefined {
  const found = play.store.analyses.ofGame(actor.userId, game.id);
  if (!found || String(found.moves) === String(game.moves)) return found;
  return { ...found, moves: game.moves, variations: variationsBeside(game.moves, found), path: game.moves };
}

/** Those of the actor's board, or else those that the game was imported with. */
export function variationsOfGame(play: PlayContext, actor: Actor, game: AnyGame): readonly Variation[] {
  return analysisOfGame(play, actor, game)?.variations ?? (game.kind === 'record' ? game.variations : []);
}

/** A puzzle's main line is its solution, however far the solver came. */
function withSolution(actor: Actor, attempt: PuzzleAttempt): PuzzleAttempt {
  if (attempt.userId !== actor.userId) refuse('unknownGame');
  return isRevealed(attempt) ? { ...attempt, ...solutionOf(attempt) } : refuse('puzzleOpen');
}

/** A game has one board for each user, which keeps their variations. Without a ply, it opens where they left it. */
export function analyzeGame(play: PlayContext, actor: Actor, played: AnyGame, ply?: number): Analysis {
  const game = played.kind === 'puzzle' ? withSolution(actor, played) : played;
  requireNoLiveGame(play, actor, game.rules.board);
  const path = game.moves.slice(0, ply ?? (isOver(game) ? 0 : game.moves.length));
  const before = analysisOfGame(play, actor, game);
  if (before) return changeAnalysis(play, before, ply === undefined ? {} : { path });
  const gameId = game.moves.length > 0 ? game.id : null;
  return addAnalysis(play, actor, game, { gameId, variations: variationsOfGame(play, actor, game), path });
}

export function ownAnalysis(play: PlayContext, actor: Actor, id: number): Analysis {
  const analysis = play.store.analyses.get(id);
  if (analysis?.userId !== actor.userId || analysis.scopeId !== actor.scopeId) refuse('analysisGone');
  requireNoLiveGame(play, actor, analysis.rules.board);
  return analysis;
}

export function changeAnalysis(play: PlayContext, before: Analysis, change: Change): Analysis {
  const analysis = { ...before, ...AT_REST, ...change, revision: before.revision + 1 };
  commitWithoutSync(play, () => play.store.analyses.save(analysis, play.time.wall()));
  return analysis;
}

export function isCurrent(play: PlayContext, { id, revision }: Analysis): boolean {
  return play.store.analyses.revisionOf(id) === revision;
}
