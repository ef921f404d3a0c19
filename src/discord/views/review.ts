import { gameAt, moveNumberOf } from '../../engine/game.js';
import { COLORS } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Sheet } from '../../play/sheet.js';
import type { Moment, Review } from '../../play/study.js';
import { markLetter, renderAdvantageChart } from '../../render/charts.js';
import { aside, bold, dotted, heading, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { moveText } from './board.js';
import { boardFigure, themeIdOf } from './figure.js';
import { playerName, STONES } from './names.js';

/** Page 0 is the summary; each later page is one deciding move. */
export function reviewView(sheet: Sheet, review: Review, page: number, t: Translator): Message {
  const moment = review.moments[page - 1] as Moment | undefined;
  const labels = [t('buttons.summary'), ...review.moments.map((_, index) => markLetter(index))];
  return {
    ...(moment ? momentPage(sheet, moment, page - 1, t) : summaryPage(sheet, review, t)),
    rows: buttonRows(
      ...labels.map((label, to) => to !== page && button(label, ['review', sheet.match.id, to], 'main')),
    ),
  };
}

function summaryPage(sheet: Sheet, { whiteChances, accuracy, moments }: Review, t: Translator): Message {
  const marks = moments.map(({ ply }) => ply + 1);
  return {
    content: lines(
      heading(dotted(t('review.title'), `#${sheet.match.id}`)),
      ...COLORS.map(
        (color) =>
          `${STONES[color]} ${t('review.accuracy', { name: playerName(sheet, color, t), percent: Math.round(accuracy[color]) })}`,
      ),
      ...moments.map((moment, index) => momentLine(sheet, moment, index, t)),
      moments.length === 0 && t('review.flawless'),
      aside(t('review.key')),
    ),
    file: {
      name: 'review.png',
      type: 'image/png',
      description: t('review.chart'),
      data: () => renderAdvantageChart(whiteChances, marks, themeIdOf(sheet.theme)),
    },
  };
}

function momentLine(sheet: Sheet, { ply, reason }: Moment, index: number, t: Translator): string {
  const { game } = sheet.match;
  return sentences(
    bold(`${markLetter(index)}:`),
    t('review.mistake', {
      name: playerName(sheet, game.positions[ply].turn, t),
      move: moveText(game, game.moves[ply]),
      number: moveNumberOf(game, ply),
    }),
    t(`review.reasons.${reason.kind}`, { moves: 'moves' in reason ? reason.moves : 0 }),
  );
}

function momentPage(sheet: Sheet, moment: Moment, index: number, t: Translator): Message {
  const { game } = sheet.match;
  const { ply, better } = moment;
  return {
    content: lines(momentLine(sheet, moment, index, t), t('review.better', { move: moveText(game, better) })),
    file: boardFigure(
      { game: gameAt(game, ply), theme: themeIdOf(sheet.theme), played: game.moves[ply], suggestion: better },
      t,
    ),
  };
}
