import type { APIButtonComponent } from 'discord.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, type Move, makeMove, removalOf, takes, toOf } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import { COLORS, type Color, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import { type Clock, isLive } from '../../model/clock.js';
import { type Ending, hasResult, winnerOf } from '../../model/ending.js';
import { bothHaveMoved, type SeatedGame } from '../../model/game.js';
import type { PuzzleAttempt } from '../../model/puzzle.js';
import type { ImportedRecord } from '../../model/record.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { makeStart } from '../../model/start.js';
import { seriesScore } from '../../play/lobby/rematch.js';
import { aside, bold, code, dotted, relativeTime, sentences } from '../markdown.js';
import { button } from '../message.js';
import { gameName, matchup, playerName, STONES, seriesText, sideOf, stakes } from './names.js';
import { limitLines, monthWarning } from './onePartner.js';

/** What a board says, as far as that differs between a game, a puzzle and a record. */
export interface BoardText {
  readonly header: readonly string[];
  /** Small print, shown while a person is to move. */
  readonly notes: readonly (string | false)[];
  readonly lastMove: string | undefined;
  readonly end?: {
    readonly lines: readonly string[];
    readonly buttons: readonly (APIButtonComponent | false)[];
    /** `null` in a draw, and `undefined` where there is no result. */
    readonly winner: Color | null | undefined;
  };
}

type NameOf = (color: Color) => string;

/** `nameOf` gives a side's name, or the mention that pings them. */
export function boardText(
  snapshot: GameSnapshot,
  t: Translator,
  nameOf: NameOf = (color) => playerName(snapshot, color, t),
): BoardText {
  const game: AnyGame = snapshot.game;
  switch (game.kind) {
    case 'game':
      return gameText(snapshot, game, nameOf, t);
    case 'puzzle':
      return puzzleText(snapshot, game, t);
    case 'record':
      return recordText(snapshot, game, nameOf, t);
  }
}

export function moveText({ rules }: Game, move: Move): string {
  return code(makeNotation(rules.board, move));
}

export function lastMoveLine(snapshot: GameSnapshot, game: Game, t: Translator): string | undefined {
  const last = game.moves.at(-1);
  if (last === undefined) return undefined;
  const name = playerName(snapshot, opposite(currentPosition(game).turn), t);
  const move = moveText(game, makeMove(fromOf(last), toOf(last)));
  if (!takes(last)) return t('board.played', { name, move });
  return t('board.playedAndTook', { name, move, point: code(game.rules.board.names[removalOf(last)]) });
}

function gameText(snapshot: GameSnapshot, game: SeatedGame, nameOf: NameOf, t: Translator): BoardText {
  const { id, rules, clock, rated, series, ending } = game;
  const isFromPosition = makeStart(game) !== null;
  const isOpening = !bothHaveMoved(game);
  const when = relativeTime(snapshot.deadline ?? 0);
  const details = dotted(
    gameName(rules, isFromPosition, t),
    stakes(rated, clock?.control, t),
    series && seriesText(seriesScore(game), t),
    `#${id}`,
  );
  return {
    header: [matchup(snapshot, t), aside(details)],
    notes: [
      !!clock &&
        (isOpening ? t('board.firstMove', { when }) : dotted(clockFaces(clock), t('board.deadline', { when }))),
      !!clock && isOpening && !snapshot.canPost && t('board.unreachable'),
      isOpening && !isFromPosition && t(rules.firstMillWins ? 'board.goalOfThree' : 'board.goal'),
      monthWarning(snapshot, t),
    ],
    lastMove: lastMoveLine(snapshot, game, t),
    end: ending
      ? {
          lines: [endingLine(ending, nameOf, t), ...ratingLines(snapshot, game, t), ...limitLines(snapshot, game, t)],
          buttons: [button(t('buttons.rematch'), ['rematch', id], 'main'), ...studyButtons(game, t)],
          winner: winnerOf(ending),
        }
      : undefined,
  };
}

function puzzleText(snapshot: GameSnapshot, attempt: PuzzleAttempt, t: Translator): BoardText {
  const { puzzle, slip, result, rules } = attempt;
  const solver = attempt.positions[0].turn;
  const title = dotted(t(puzzle.day ? 'puzzle.daily' : 'puzzle.title'), t(`puzzle.difficulties.${puzzle.difficulty}`));
  const task = t('puzzle.task', { side: sideOf(solver), moves: puzzle.winIn });
  const solved = (): string =>
    sentences(
      `✅ ${bold(t('puzzle.solved'))}`,
      t('puzzle.theme', { theme: t(`puzzle.themes.${puzzle.theme}`) }),
      !!snapshot.streak && t('puzzle.streak', { days: snapshot.streak }),
    );
  return {
    header: [`${bold(title)} · ${task}`, aside(gameName(rules, false, t))],
    notes: [],
    lastMove: slip ? `❌ ${t('puzzle.slip', { move: code(slip) })}` : lastMoveLine(snapshot, attempt, t),
    end: result
      ? {
          lines: [result === 'solved' ? solved() : t('puzzle.unsolved', { move: code(puzzle.solution) })],
          buttons: [button(t('buttons.nextPuzzle'), ['puzzle', puzzle.difficulty], 'main')],
          winner: result === 'solved' ? solver : undefined,
        }
      : undefined,
  };
}

function recordText(snapshot: GameSnapshot, record: ImportedRecord, nameOf: NameOf, t: Translator): BoardText {
  const { id, rules, ending } = record;
  const details = dotted(gameName(rules, makeStart(record) !== null, t), t('terms.imported'), `#${id}`);
  return {
    header: [matchup(snapshot, t), aside(details)],
    notes: [],
    lastMove: lastMoveLine(snapshot, record, t),
    end: { lines: [endingLine(ending, nameOf, t)], buttons: studyButtons(record, t), winner: winnerOf(ending) },
  };
}

function clockFaces({ control, left }: Clock): string | false {
  const face = (ms: number): string =>
    `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
  return isLive(control) && dotted(...COLORS.map((color) => `${STONES[color]} ${face(left[color])}`));
}

function endingLine(ending: Ending, nameOf: NameOf, t: Translator): string {
  const { reason, winner } = ending;
  const why = t(`ending.reasons.${reason}`, { loser: winner === null ? '' : nameOf(opposite(winner)) });
  const verdict =
    winner === null
      ? hasResult(ending) && `🤝 ${bold(t('ending.draw'))}`
      : `🏆 ${t('ending.wins', { name: nameOf(winner) })}`;
  // A ping needs a mention, and not every ending names both players.
  const told = sentences(verdict, why);
  return sentences(told, ...COLORS.map(nameOf).filter((name) => name.startsWith('<@') && !told.includes(name)));
}

function ratingLines(snapshot: GameSnapshot, { ratingChanges }: SeatedGame, t: Translator): string[] {
  return (ratingChanges ?? []).map(({ before, after, provisional }, color) => {
    const change = `${after < before ? '−' : '+'}${Math.abs(after - before)}`;
    const now = bold(`${after}${provisional ? '?' : ''}`);
    return `${STONES[color]} ${playerName(snapshot, color as Color, t)} ${before} → ${now} (${change})`;
  });
}

function studyButtons({ id, moves }: AnyGame, t: Translator): APIButtonComponent[] {
  if (moves.length === 0) return [];
  return [button(t('buttons.replay'), ['replay', id]), button(t('buttons.review'), ['review', id])];
}
