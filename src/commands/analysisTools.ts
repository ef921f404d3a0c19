import type { Handlers } from '../discord/command.js';
import { copyView } from '../discord/views/analysisTools.js';
import { positionView } from '../discord/views/record.js';
import { currentPosition } from '../engine/game.js';
import { makeFen } from '../engine/notation.js';
import { BLACK, opposite, WHITE } from '../engine/position.js';
import { type Analysis, gameOnShow, type SetUp } from '../model/analysis.js';
import { analyzePosition, changeAnalysis } from '../play/analysis/boards.js';
import { deleteMove } from '../play/analysis/lines.js';
import { checkedPosition, cleared, paint, setUpFrom, withHand } from '../play/analysis/setUp.js';
import type { GameOptions } from '../play/lobby/terms.js';
import { findGame } from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { requireAllowedChannel, settingsOf } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { changeBoard, onBoard, type Press, redrawBoard } from './analysisBoard.js';
import { challengeUser } from './challenge.js';
import { playComputer } from './computer.js';
import { oneOf, parseInteger, parsePoint, pickedIn } from './inputs.js';
import { userFromPick } from './userOptions.js';

// Whatever answers in a message of its own first brings the keypad back, which also makes a second press stale.

async function copy(context: Press, analysis: Analysis): Promise<void> {
  const { play } = context;
  await changeBoard(context, analysis, {});
  const game = analysis.gameId === null ? undefined : findGame(play, analysis.gameId);
  const isSame = game && game.kind !== 'puzzle' && String(game.moves) === String(analysis.moves);
  await context.replyPrivately((t) => copyView(analysis, isSame ? snapshotOf(play, game) : undefined, t));
}

/** Without the marks: somebody in the channel may be playing this position, or solving it. */
async function share(context: Press, analysis: Analysis): Promise<void> {
  const { play, actor } = context;
  requireAllowedChannel(play, actor);
  await changeBoard(context, analysis, {});
  await context.reply((t) => positionView(gameOnShow(analysis), settingsOf(play, actor).theme, t, actor.name));
}

/** The user takes the side to move. */
async function playOn(context: Press, analysis: Analysis, against: string): Promise<void> {
  const { variant, flying, quietMoves, board } = analysis.rules;
  const position = currentPosition(gameOnShow(analysis));
  const options: GameOptions = {
    variant,
    flying,
    quietMoves,
    color: position.turn,
    position: makeFen(board, position),
  };
  await changeBoard(context, analysis, {});
  if (against === 'friend') return challengeUser(context, userFromPick(context), options);
  return playComputer(context, options, parseInteger(pickedIn(context.interaction)));
}

function setUpOf({ page }: Analysis): SetUp {
  return 'setUp' in page ? page.setUp : refuse('unknownButton');
}

function editSetUp(analysis: Analysis, key: string): SetUp {
  const setUp = setUpOf(analysis);
  if (key === 'brush') return { ...setUp, brush: opposite(setUp.brush) };
  if (key === 'turn') return { ...setUp, turn: opposite(setUp.turn) };
  if (key === 'clear') return cleared(analysis.rules, setUp);
  return paint(analysis.rules, setUp, parsePoint(analysis.rules.board, key));
}

/** The position gets a board of its own, so that the lines of the old one are kept. */
function finishSetUp(context: Press, analysis: Analysis): Promise<void> {
  const { play, actor } = context;
  const position = checkedPosition(analysis.rules, setUpOf(analysis));
  if (!position.ok) refuse({ reason: 'badPosition', error: position.error });
  changeAnalysis(play, analysis, {});
  return redrawBoard(context, analyzePosition(play, actor, analysis.rules, position.value));
}

export const ANALYSIS_TOOLS: Handlers['components'] = {
  analysisPage: onBoard((context, analysis, value) => {
    const name = oneOf(['keys', 'tools', 'setUp', 'hands'], value);
    if (name === 'keys' || name === 'tools') return changeBoard(context, analysis, { page: { name } });
    const setUp = 'setUp' in analysis.page ? analysis.page.setUp : setUpFrom(currentPosition(gameOnShow(analysis)));
    return changeBoard(context, analysis, { page: { name, setUp } });
  }),

  analysisTool: onBoard((context, analysis, value) => {
    const tool = oneOf(['copy', 'share', 'delete'], value);
    return tool === 'delete'
      ? changeBoard(context, analysis, deleteMove(analysis))
      : { copy, share }[tool](context, analysis);
  }),

  playOn: onBoard(playOn),

  setUp: onBoard((context, analysis, key) =>
    key === 'done'
      ? finishSetUp(context, analysis)
      : changeBoard(context, analysis, { page: { name: 'setUp', setUp: editSetUp(analysis, key) } }),
  ),

  setHand: onBoard((context, analysis, side) => {
    const hand = parseInteger(pickedIn(context.interaction));
    const setUp = withHand(analysis.rules, setUpOf(analysis), side === 'white' ? WHITE : BLACK, hand);
    return changeBoard(context, analysis, { page: { name: 'hands', setUp } });
  }),
};
