import type { APIButtonComponent } from 'discord.js';
import { gameAt, outcomeOf } from '../../engine/game.js';
import { parseNotation } from '../../engine/notation.js';
import type { Color } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import {
  ANY_PUZZLE,
  isRevealed,
  isTactic,
  keepsStreak,
  type PuzzleAttempt,
  type PuzzleLine,
  type PuzzleWish,
  solutionOf,
  WRONG_MOVES_LIMIT,
} from '../../model/puzzle.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { DAY } from '../../model/time.js';
import { aside, bold, code, dotted, lines, sentences } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { exploreButton, explorePositionButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';
import { lastMoveBy, moveText } from './moveText.js';
import { colorName, gameName, namedOrNot, playerName, ratingChangeText, sideOf } from './names.js';
import { pointOf, whyRight, whyWrong } from './puzzleReasons.js';
import { stepButtons } from './stepButtons.js';

type Snapshot = GameSnapshot<PuzzleAttempt>;
type Buttons = (APIButtonComponent | false)[];

/** In a button's id, for a wish that leaves the difficulty open. */
export const ANY_DIFFICULTY = 'any';

/** A win is promised only where it is forced. Otherwise repetition or the move count might yet spoil it. */
export function taskText({ goal, winIn }: Pick<PuzzleLine, 'goal' | 'winIn'>, solver: Color, t: Translator): string {
  const side = sideOf(solver);
  return winIn === null ? t(`puzzle.goals.${goal}`, { side }) : t('puzzle.task', { side, moves: winIn });
}

function titleOf({ puzzle: { day, mistake, difficulty } }: PuzzleAttempt, t: Translator): string {
  if (mistake) return t('puzzle.mistake', { game: `#${mistake.gameId}`, move: mistake.moveNumber });
  return dotted(t(day ? 'puzzle.daily' : 'puzzle.title'), difficulty && t(`puzzle.difficulties.${difficulty}`));
}

export function puzzleHeader(attempt: PuzzleAttempt, t: Translator): string[] {
  const task = taskText(attempt.puzzle, attempt.positions[0].turn, t);
  return [`${bold(titleOf(attempt, t))} · ${task}`, aside(gameName(attempt.rules, false, t))];
}

/** The verdict on the solver's last try. */
export function verdictLines(attempt: PuzzleAttempt, t: Translator): (string | false)[] {
  const { puzzle, slip, moves, score } = attempt;
  // Off the line nothing is proven, whatever version 0.1.0 took back.
  if (puzzle.isPlayedOut && moves.length > 0) return [];
  if (slip) {
    const left = Math.max(0, WRONG_MOVES_LIMIT - score.wrongMoves);
    const wrong = parseNotation(attempt.rules.board, slip);
    const why = wrong === undefined ? undefined : whyWrong(attempt, wrong, puzzle.line[moves.length], t);
    return [
      `❌ ${t(`puzzle.slips.${puzzle.goal}`, { move: code(slip) })} ${why ?? t('puzzle.tryAgain')}`,
      puzzle.day !== null && aside(t('puzzle.triesLeft', { left })),
    ];
  }
  return [moves.length > 1 && `✅ ${t('puzzle.right', { move: moveText(attempt, moves[moves.length - 2]) })}`];
}

export function endingLines({ game: attempt, streak }: Snapshot, t: Translator): string[] {
  const { puzzle, result, score } = attempt;
  if (result === 'putAway') return [t('puzzle.putAway')];
  const rest = result === 'solved' ? solutionOf(attempt).moves.slice(attempt.moves.length) : [];
  const theme = puzzle.themes.at(0);
  return [
    result === 'solved'
      ? sentences(
          `✅ ${bold(t('puzzle.solved'))}`,
          whyRight(attempt, t),
          rest.length > 0 && t('puzzle.goesOn', { moves: rest.map((move) => moveText(attempt, move)).join(' ') }),
          pointOf(attempt, t),
        )
      : t('puzzle.givenUp'),
    puzzle.day !== null &&
      (keepsStreak(attempt) ? !!streak && `🔥 ${t('puzzle.streak', { days: streak })}` : t('puzzle.noStreak')),
    score.ratingChange
      ? t('puzzle.yourRating', { change: ratingChangeText(score.ratingChange) })
      : puzzle.rating !== null && t(score.hints > 0 ? 'puzzle.unratedByHint' : 'puzzle.unratedAsSeen'),
    !!score.ratingChange && result === 'solved' && score.wrongMoves > 0 && aside(t('puzzle.firstTryCounts')),
    !!theme &&
      aside(
        sentences(
          t('puzzle.theme', { theme: t(`puzzle.themes.${theme}`) }),
          isTactic(theme) && t(`puzzle.tactics.${theme}`),
          puzzle.rating !== null && t('puzzle.rating', { rating: String(puzzle.rating) }),
        ),
      ),
  ].filter((line) => line !== false);
}

export function nextPuzzleButton({ difficulty, topic }: PuzzleWish, t: Translator): APIButtonComponent {
  return button(t('buttons.nextPuzzle'), ['puzzle', difficulty ?? ANY_DIFFICULTY, ...(topic ? [topic] : [])], 'main');
}

/** It opens at the move that the solver did not find, or at the first. */
export function solutionAction({ id, moves, result }: PuzzleAttempt): Action {
  return ['solution', id, result === 'solved' ? 1 : moves.length + 1];
}

export function endingButtons(attempt: PuzzleAttempt, t: Translator): Buttons {
  if (!isRevealed(attempt)) return [button(t('puzzle.daily'), ['solve'], 'main')];
  return [
    nextPuzzleButton(attempt.puzzle.wish, t),
    button(t('puzzle.buttons.solution'), solutionAction(attempt)),
    exploreButton(t, attempt.id, 0),
    shareButton(attempt, t),
  ];
}

function shareButton({ id, puzzle }: PuzzleAttempt, t: Translator): APIButtonComponent | false {
  return puzzle.day !== null && button(t('puzzle.buttons.share'), ['sharePuzzle', id], 'yes');
}

export function solutionView(snapshot: Snapshot, wanted: number, t: Translator): Message {
  const { game: attempt } = snapshot;
  const solution = solutionOf(attempt);
  const plies = solution.moves.length;
  const ply = Math.min(wanted, plies);
  const shown = gameAt(solution, ply);
  const { goal, asked } = attempt.puzzle;
  const isOnlyMove = ply % 2 === 1 && ply < 2 * asked;
  return {
    content: lines(
      `${bold(t('puzzle.solution'))} · ${taskText(attempt.puzzle, attempt.positions[0].turn, t)}`,
      solution.moves
        .map((move, at) => (at === ply - 1 ? `▸${moveText(solution, move)}` : moveText(solution, move)))
        .join(' '),
      ply === 0
        ? t('replay.start')
        : sentences(
            lastMoveBy(bold(colorName(solution.positions[ply - 1].turn, t)), shown, t),
            isOnlyMove && whyRight(shown, t),
            isOnlyMove && t(`puzzle.onlyMove.${goal}`),
          ),
      ply === plies && pointOf(attempt, t),
    ),
    file: boardFigure({ game: shown, theme: themeIdOf(snapshot.theme), winner: outcomeOf(shown)?.winner }, t),
    rows: [
      ...buttonRows(...stepButtons(['solution', attempt.id], ply, plies, t)),
      ...buttonRows(nextPuzzleButton(attempt.puzzle.wish, t), explorePositionButton(t, shown), shareButton(attempt, t)),
    ],
  };
}

/** How it went, and nothing of the position, the moves, their number or the theme. */
export function sharedResultView(snapshot: Snapshot, t: Translator): Message {
  const { game: attempt, streak } = snapshot;
  const { puzzle, result, score, positions } = attempt;
  const marks = '🟥'.repeat(Math.min(score.wrongMoves, WRONG_MOVES_LIMIT)) + (result === 'solved' ? '🟩' : '⬛');
  return namedOrNot(snapshot, t, (named) => ({
    content: lines(
      t(result === 'solved' ? 'puzzle.shared.solved' : 'puzzle.shared.givenUp', {
        name: playerName(named, positions[0].turn, t),
        when: (puzzle.day ?? 0) * DAY,
      }),
      dotted(
        `${marks} ${t('puzzle.shared.wrongMoves', { moves: score.wrongMoves })}`,
        score.hints > 0 && `💡 ${t('puzzle.shared.helped')}`,
        keepsStreak(attempt) && !!streak && `🔥 ${t('puzzle.shared.streak', { days: streak })}`,
      ),
    ),
    rows: buttonRows(button(t('puzzle.daily'), ['solve'], 'yes')),
  }));
}

export function doneForTodayView(t: Translator): Message {
  return { content: t('puzzle.doneForToday'), rows: buttonRows(nextPuzzleButton(ANY_PUZZLE, t)) };
}
