import type { APIButtonComponent } from 'discord.js';
import { has, type PointSet } from '../../engine/bits.js';
import { awaitsRemoval, choicesOf } from '../../engine/draft.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, takes, toOf } from '../../engine/move.js';
import { mayFly } from '../../engine/moves.js';
import { makeNotation } from '../../engine/notation.js';
import { COLORS, type Color, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { bothHaveMoved, isLive } from '../../play/clock.js';
import { isComputerToMove } from '../../play/opponent.js';
import { hasResult } from '../../play/progress.js';
import { seriesScore, termsOf } from '../../play/rematch.js';
import type { Ending, Match, Sheet } from '../../play/sheet.js';
import { aside, bold, code, dotted, lines, relativeTime, sentences } from '../markdown.js';
import { button, buttonRows, type Message, type Row } from '../message.js';
import { boardFigure, coordinates, themeIdOf } from './figure.js';
import { address, gameName, matchup, playerName, pointsText, STONES, sideOf, stakes } from './names.js';

/** The board of a match, with what to do next. `notify` holds the sides to ping, if they allow it. */
export function boardView(sheet: Sheet, t: Translator, notify: readonly Color[] = []): Message {
  const { match, seats } = sheet;
  const { game, draft, ending } = match;
  const isOpen = !ending && !isComputerToMove(match);
  const choices = isOpen ? choicesOf(game.rules, currentPosition(game), draft) : 0;
  const called = COLORS.map((color) =>
    address({ id: seats[color].id, pings: seats[color].pings && notify.includes(color) }, playerName(sheet, color, t)),
  );
  const nameOf = (color: Color): string => called[color].text;
  const readers = seats.filter((seat) => seat.isUser).map((seat) => seat.textBoard);
  return {
    content: lines(
      ...header(sheet, t),
      ...(isOpen ? smallPrint(sheet, t) : []),
      lastMoveLine(sheet, game, t),
      // What to do comes last: on a phone, the top of the message may be off the screen.
      ...(ending ? endingLines(sheet, ending, nameOf, t) : [turnLine(match, nameOf, t)]),
    ),
    rows: ending ? endingRows(match, t) : turnRows(match, choices, t),
    file: boardFigure({ game, draft, choices, theme: themeIdOf(sheet.theme), winner: winnerOf(match) }, t),
    asText: readers.includes(true) ? (readers.includes(false) ? 'also' : 'only') : undefined,
    ping: called.flatMap(({ ping }) => ping),
  };
}

/** `null` in a draw, and `undefined` where there is no result. */
export function winnerOf({ ending }: Match): Color | null | undefined {
  return ending && hasResult(ending) ? ending.winner : undefined;
}

export function moveText(game: Game, move: Move): string {
  return code(makeNotation(game.rules.board, move));
}

export function header(sheet: Sheet, t: Translator): string[] {
  const { match } = sheet;
  const { puzzle, game } = match;
  if (puzzle) {
    const title = dotted(
      puzzle.day ? t('puzzle.daily') : t('puzzle.title'),
      t(`puzzle.difficulties.${puzzle.difficulty}`),
    );
    const task = t('puzzle.task', { side: sideOf(game.positions[0].turn), moves: puzzle.winIn });
    return [`${bold(title)} · ${task}`, aside(gameName({ ...termsOf(match), start: null }, t))];
  }
  const terms = termsOf(match);
  const details = dotted(
    gameName(terms, t),
    match.kind === 'people' && stakes(terms, t),
    match.kind === 'computer' && t('terms.unrated'),
    match.kind === 'import' && t('terms.imported'),
    match.series && t('terms.series', { score: seriesScore(match).map(pointsText).join('–') }),
    `#${match.id}`,
  );
  return [matchup(sheet, t), aside(details)];
}

export function lastMoveLine(sheet: Sheet, game: Game, t: Translator): string | undefined {
  const slip = sheet.match.puzzle?.slip;
  if (slip && game === sheet.match.game) return `❌ ${t('puzzle.slip', { move: code(slip) })}`;
  const move = game.moves.at(-1);
  if (move === undefined) return undefined;
  const name = playerName(sheet, opposite(currentPosition(game).turn), t);
  const step = moveText(game, makeMove(fromOf(move), toOf(move)));
  if (!takes(move)) return t('board.played', { name, move: step });
  return t('board.playedAndTook', { name, move: step, point: code(game.rules.board.names[removalOf(move)]) });
}

function smallPrint({ match, deadline }: Sheet, t: Translator): string[] {
  const { kind, game, reachable } = match;
  const when = relativeTime(deadline);
  const isOpening = !bothHaveMoved(match);
  const notes = [
    kind === 'people' &&
      (isOpening ? t('board.firstMove', { when }) : dotted(timeLeft(match), t('board.deadline', { when }))),
    kind === 'people' && isOpening && !reachable && t('board.unreachable'),
    isOpening && termsOf(match).start === null && (game.rules.firstMillWins ? t('board.goalOfThree') : t('board.goal')),
  ];
  return notes.filter((note) => note !== false).map(aside);
}

function turnLine(match: Match, nameOf: (color: Color) => string, t: Translator): string {
  const { turn } = currentPosition(match.game);
  return isComputerToMove(match) ? t('board.thinking') : `${STONES[turn]} ${prompt(match, nameOf(turn), t)}`;
}

function prompt({ game, draft }: Match, name: string, t: Translator): string {
  const { rules } = game;
  const position = currentPosition(game);
  if (awaitsRemoval(draft)) return t('board.remove', { name });
  if (draft !== NO_MOVE) return t('board.destination', { name, point: code(rules.board.names[fromOf(draft)]) });
  if (position.ownHand === 0)
    return mayFly(rules, position) ? t('board.pickToFly', { name }) : t('board.pick', { name });
  return rules.slidesWhilePlacing && position.own !== 0
    ? t('board.placeOrSlide', { name })
    : t('board.place', { name });
}

function timeLeft({ clock }: Match): string | false {
  const face = (ms: number): string =>
    `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
  return isLive(clock.control) && dotted(...COLORS.map((color) => `${STONES[color]} ${face(clock.left[color])}`));
}

function endingLines(sheet: Sheet, ending: Ending, nameOf: (color: Color) => string, t: Translator): string[] {
  const { puzzle, game } = sheet.match;
  const { reason, winner, ratings } = ending;
  if (puzzle) {
    if (winner !== game.positions[0].turn) return [t('puzzle.unsolved', { move: code(puzzle.solution) })];
    const theme = t('puzzle.theme', { theme: t(`puzzle.themes.${puzzle.theme}`) });
    return [
      sentences(`✅ ${bold(t('puzzle.solved'))}`, theme, !!sheet.streak && t('puzzle.streak', { days: sheet.streak })),
    ];
  }
  const why = t(`ending.reasons.${reason}`, { loser: winner === null ? '' : nameOf(opposite(winner)) });
  const verdict =
    winner === null
      ? hasResult(ending) && `🤝 ${bold(t('ending.draw'))}`
      : `🏆 ${t('ending.wins', { name: nameOf(winner) })}`;
  const changes = (ratings ?? []).map(({ before, after, provisional }, color) => {
    const change = `${after < before ? '−' : '+'}${Math.abs(after - before)}`;
    const now = bold(`${after}${provisional ? '?' : ''}`);
    return `${STONES[color]} ${playerName(sheet, color as Color, t)} ${before} → ${now} (${change})`;
  });
  // A ping needs a mention, and not every ending names both players.
  const told = sentences(verdict, why);
  const mentions = COLORS.map(nameOf).filter((name) => name.startsWith('<@') && !told.includes(name));
  return [sentences(told, ...mentions), ...changes];
}

function turnRows({ id, revision, game, draft }: Match, choices: PointSet, t: Translator): Row[] {
  const { board } = game.rules;
  const { own, foe } = currentPosition(game);
  const pointButton = (name: string): APIButtonComponent => {
    const point = board.names.indexOf(name);
    return button(name, ['point', id, revision, name], has(foe, point) ? 'danger' : has(own, point) ? 'yes' : 'main');
  };
  return buttonRows(
    ...coordinates(board, choices).map(pointButton),
    draft !== NO_MOVE && button(t('buttons.back'), ['back', id, revision]),
    button(t('buttons.more'), ['menu', id, revision]),
  );
}

function endingRows({ id, kind, game, puzzle }: Match, t: Translator): Row[] {
  if (puzzle) return buttonRows(button(t('buttons.nextPuzzle'), ['puzzle', puzzle.difficulty], 'main'));
  const hasMoves = game.moves.length > 0;
  return buttonRows(
    kind !== 'import' && button(t('buttons.rematch'), ['rematch', id], 'main'),
    hasMoves && button(t('buttons.replay'), ['replay', id]),
    hasMoves && button(t('buttons.review'), ['review', id]),
  );
}
