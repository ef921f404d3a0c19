import { gameAt, moveNumberOf } from '../../engine/game.js';
import { COLORS } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Moment, Review } from '../../model/review.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { markLetter, renderAdvantageChart } from '../../render/charts.js';
import { aside, bold, dotted, heading, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { moveText } from './boardText.js';
import { boardFigure, themeIdOf } from './figure.js';
import { playerName, STONES } from './names.js';

/** Page 0 is the summary; each later page is one deciding move. */
export function reviewView(snapshot: GameSnapshot, review: Review, page: number, t: Translator): Message {
  const moment = review.moments[page - 1] as Moment | undefined;
  const labels = [t('buttons.summary'), ...review.moments.map((_, index) => markLetter(index))];
  return {
    ...(moment ? momentPage(snapshot, moment, page - 1, t) : summaryPage(snapshot, review, t)),
    rows: buttonRows(
      ...labels.map((label, to) => to !== page && button(label, ['review', snapshot.game.id, to], 'main')),
    ),
  };
}

function summaryPage(snapshot: GameSnapshot, { whiteChances, accuracy, moments }: Review, t: Translator): Message {
  const marks = moments.map(({ ply }) => ply + 1);
  return {
    content: lines(
      heading(dotted(t('review.title'), `#${snapshot.game.id}`)),
      ...COLORS.map(
        (color) =>
          `${STONES[color]} ${t('review.accuracy', { name: playerName(snapshot, color, t), percent: Math.round(accuracy[color]) })}`,
      ),
      ...moments.map((moment, index) => momentLine(snapshot, moment, index, t)),
      moments.length === 0 && t('review.flawless'),
      aside(t('review.key')),
    ),
    file: {
      name: 'review.png',
      type: 'image/png',
      description: t('review.chart'),
      data: () => renderAdvantageChart(whiteChances, marks, themeIdOf(snapshot.theme)),
    },
  };
}

function momentLine(snapshot: GameSnapshot, { ply, reason }: Moment, index: number, t: Translator): string {
  const { game } = snapshot;
  return sentences(
    bold(`${markLetter(index)}:`),
    t('review.mistake', {
      name: playerName(snapshot, game.positions[ply].turn, t),
      move: moveText(game, game.moves[ply]),
      number: moveNumberOf(game, ply),
    }),
    t(`review.reasons.${reason.kind}`, { moves: 'moves' in reason ? reason.moves : 0 }),
  );
}

function momentPage(snapshot: GameSnapshot, moment: Moment, index: number, t: Translator): Message {
  const { game } = snapshot;
  const { ply, better } = moment;
  return {
    content: lines(momentLine(snapshot, moment, index, t), t('review.better', { move: moveText(game, better) })),
    file: boardFigure(
      { game: gameAt(game, ply), theme: themeIdOf(snapshot.theme), played: game.moves[ply], suggestion: better },
      t,
    ),
  };
}
