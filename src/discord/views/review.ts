import { gameAt, makeGame, outcomeOf } from '../../engine/game.js';
import { COLORS, opposite, WHITE } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import type { Line, Moment, Review } from '../../model/review.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { markLetter, renderAdvantageChart } from '../../render/charts.js';
import type { Scene } from '../../render/scene.js';
import { aside, dotted, heading, lines, sentences } from '../markdown.js';
import { type Action, button, buttonRows, type Message, type Row } from '../message.js';
import { endingLine } from './boardText.js';
import { exploreButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';
import { moveText } from './moveText.js';
import { playerName, STONES, sideOf } from './names.js';
import { gainText, lineText, momentTitle, reasonText, whoPlayed } from './reviewText.js';

export const LINES = ['played', 'better'] as const;

/** Where a reader is in a moment. Step 0 shows a line on one picture, and each later step the board after a move. */
export interface Place {
  readonly line: (typeof LINES)[number];
  readonly step: number;
}

export const FIRST_PLACE: Place = { line: 'played', step: 0 };

/** More numbers than this on one board cannot be followed. */
const MOST_NUMBERED = 6;

export function momentAction(gameId: number, { ply }: Moment, { line, step }: Place = FIRST_PLACE): Action {
  return ['moment', gameId, ply, line, step];
}

/** To the summary and to every moment. The page on show is greyed out. */
export function pageRows(gameId: number, { moments }: Review, t: Translator, shown?: Moment | 'summary'): Row[] {
  return buttonRows(
    shown !== 'summary' && button(t('buttons.summary'), ['review', gameId], 'main'),
    ...moments.map((moment, index) =>
      button(markLetter(index), [...momentAction(gameId, moment), 'page'], 'main', moment === shown),
    ),
  );
}

export function summaryView(snapshot: GameSnapshot<StudiedGame>, review: Review, t: Translator): Message {
  const { game } = snapshot;
  const { whiteChances, accuracy, moments } = review;
  const marks = moments.map(({ ply }) => ply + 1);
  const alwaysWinning = COLORS.find((color) => whiteChances.every((chance) => chance === Number(color === WHITE)));
  return {
    content: lines(
      heading(dotted(t('review.title'), `#${game.id}`)),
      endingOffTheBoard(snapshot, t),
      ...COLORS.map((color) => {
        const [name, percent] = [playerName(snapshot, color, t), accuracy[color]];
        return `${STONES[color]} ${percent === null ? t('review.notJudged', { name }) : t('review.accuracy', { name, percent })}`;
      }),
      ...moments.map((moment, index) =>
        dotted(
          momentTitle(snapshot, moment, index, t),
          sentences(whoPlayed(snapshot, moment, t), reasonText(moment, game.positions[moment.ply].turn, t)),
        ),
      ),
      moments.length === 0 &&
        (alwaysWinning === undefined ? t('review.flawless') : t('review.wonAllAlong', { side: sideOf(alwaysWinning) })),
      aside(
        sentences(
          moments.length > 0 && t('review.howToOpen'),
          t('review.key'),
          t(review.isExact ? 'review.exact' : 'review.estimated'),
        ),
      ),
    ),
    file: {
      name: 'review.png',
      type: 'image/png',
      description: t('review.chart'),
      data: () => renderAdvantageChart(whiteChances, marks, themeIdOf(snapshot.theme), game.positions[0].turn),
    },
    rows: pageRows(game.id, review, t, 'summary'),
  };
}

/** The graph does not show a resignation, a clock or an agreement, and may seem to say the opposite. */
function endingOffTheBoard(snapshot: GameSnapshot<StudiedGame>, t: Translator): string | false {
  const { game } = snapshot;
  if (!game.ending || outcomeOf(game)) return false;
  return endingLine(game.ending, game.rules, (color) => playerName(snapshot, color, t), t);
}

/** The better move stays hidden until it is asked for, so that the player can look for it first. */
export function momentView(
  snapshot: GameSnapshot<StudiedGame>,
  review: Review,
  moment: Moment,
  place: Place,
  t: Translator,
): Message {
  const { game } = snapshot;
  const player = game.positions[moment.ply].turn;
  const isPlayed = place.line === 'played';
  const line = moment[place.line];
  const step = Math.min(place.step, line.moves.length);
  const stepTo = (to: number, slot: string): Action => [...momentAction(game.id, moment, { ...place, step: to }), slot];
  const move = moveText(game, line.moves[0]);
  return {
    content: lines(
      momentTitle(snapshot, moment, review.moments.indexOf(moment), t),
      whoPlayed(snapshot, moment, t),
      isPlayed ? reasonText(moment, player, t) : t(moment.isProven ? 'review.better' : 'review.preferred', { move }),
      lineText(game, line, t, step - 1),
      gainText(game, line, isPlayed ? opposite(player) : player, t),
      isPlayed &&
        !!moment.better.motif &&
        t('review.lookForIt', { retry: t('review.buttons.tryAgain'), better: t('review.buttons.showBetter') }),
      isPlayed && moment.isProven && moment.kind !== 'perhapsLosing' && aside(t(`review.proven.${moment.kind}`)),
    ),
    file: boardFigure(lineScene(snapshot, moment.ply, line, { ...place, step }), t),
    rows: [
      ...buttonRows(
        button(t('buttons.previous'), stepTo(Math.max(0, step - 1), 'back'), 'plain', step === 0),
        button(t('buttons.next'), stepTo(step + 1, 'on'), 'plain', step === line.moves.length),
        exploreButton(t, game.id, moment.ply),
      ),
      ...buttonRows(
        button(t('review.buttons.tryAgain'), ['retry', game.id, moment.ply], 'yes'),
        button(
          t(isPlayed ? 'review.buttons.showBetter' : 'review.buttons.showPlayed'),
          momentAction(game.id, moment, { line: isPlayed ? 'better' : 'played', step: 0 }),
        ),
      ),
      ...pageRows(game.id, review, t, moment),
    ],
  };
}

/** A line that leaves the game at this ply. */
export function lineScene({ game, theme }: GameSnapshot, ply: number, { moves }: Line, { line, step }: Place): Scene {
  if (step > 0) {
    const shown = makeGame(game.rules, game.positions[0], [...game.moves.slice(0, ply), ...moves.slice(0, step)]);
    return { game: shown, theme: themeIdOf(theme), winner: outcomeOf(shown)?.winner };
  }
  return {
    game: gameAt(game, ply),
    theme: themeIdOf(theme),
    ...(line === 'played' ? { played: moves[0] } : { suggestion: moves[0] }),
    followUp: moves.slice(1, 1 + MOST_NUMBERED),
  };
}
