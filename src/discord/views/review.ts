import { gameAt, moveNumberOf } from '../../engine/game.js';
import { COLORS } from '../../engine/position.js';
import type { Catalogue } from '../../locales/en.js';
import type { Sheet } from '../../play/sheet.js';
import type { Moment, Review } from '../../play/study.js';
import { markLetter, renderAdvantageChart } from '../../render/charts.js';
import { aside, bold, dotted, heading, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { moveText } from './board.js';
import { boardFigure, themeIdOf } from './figure.js';
import { playerName, STONES } from './names.js';

/** Page 0 is the summary; each later page is one deciding move. */
export function reviewView(sheet: Sheet, review: Review, page: number, t: Catalogue): Message {
  const moment = review.moments[page - 1] as Moment | undefined;
  const labels = [t.buttons.summary, ...review.moments.map((_, index) => markLetter(index))];
  return {
    ...(moment ? momentPage(sheet, moment, page - 1, t) : summaryPage(sheet, review, t)),
    rows: buttonRows(
      ...labels.map((label, to) => to !== page && button(label, ['review', sheet.match.id, to], 'main')),
    ),
  };
}

function summaryPage(sheet: Sheet, { whiteChances, accuracy, moments }: Review, t: Catalogue): Message {
  const marks = moments.map(({ ply }) => ply + 1);
  return {
    content: lines(
      heading(dotted(t.review.title, `#${sheet.match.id}`)),
      ...COLORS.map(
        (color) => `${STONES[color]} ${t.review.accuracy(playerName(sheet, color, t), Math.round(accuracy[color]))}`,
      ),
      ...moments.map((moment, index) => momentLine(sheet, moment, index, t)),
      moments.length === 0 && t.review.flawless,
      aside(t.review.key),
    ),
    file: {
      name: 'review.png',
      type: 'image/png',
      description: t.review.chart,
      data: () => renderAdvantageChart(whiteChances, marks, themeIdOf(sheet.theme)),
    },
  };
}

function momentLine(sheet: Sheet, { ply, reason }: Moment, index: number, t: Catalogue): string {
  const { game } = sheet.match;
  return sentences(
    bold(`${markLetter(index)}:`),
    t.review.mistake(
      playerName(sheet, game.positions[ply].turn, t),
      moveText(game, game.moves[ply]),
      moveNumberOf(game, ply),
    ),
    t.review.reasons[reason.kind]('moves' in reason ? reason.moves : 0),
  );
}

function momentPage(sheet: Sheet, moment: Moment, index: number, t: Catalogue): Message {
  const { game } = sheet.match;
  const { ply, better } = moment;
  return {
    content: lines(momentLine(sheet, moment, index, t), t.review.better(moveText(game, better))),
    file: boardFigure(
      { game: gameAt(game, ply), theme: themeIdOf(sheet.theme), played: game.moves[ply], suggestion: better },
      t,
    ),
  };
}
