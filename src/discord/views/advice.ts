import { NO_POINT } from '../../engine/bits.js';
import { awaitsRemoval, continuations, type Draft } from '../../engine/draft.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, toOf } from '../../engine/move.js';
import { mayFly } from '../../engine/moves.js';
import { makeNotation } from '../../engine/notation.js';
import { BLACK, WHITE } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { type Appraisal, type OpeningMove, type RatedLine, timesPlayed } from '../../model/analysis.js';
import { type Advice, LINES_SHOWN } from '../../play/analysis/advice.js';
import { estimateText, type Rating } from '../../render/ratings.js';
import { aside, bold, code, dotted, sentences } from '../markdown.js';
import { moveText } from './boardText.js';
import { STONES, sideOf } from './names.js';

const SIGNS = { won: '✓', drawn: '=', lost: '✗' } as const;
/** Characters of notation that fit beside a verdict on a phone. */
const LINE_LENGTH = 26;

/** A mark for each choice that the keypad now offers, which is worth as much as the best move that it leads to. */
export function ratingsOf(game: Game, draft: Draft, appraisal: Appraisal): Rating[] {
  const position = currentPosition(game);
  const onlySlides = position.ownHand === 0 && !mayFly(game.rules, position);
  const placeOf = (move: Move): Pick<Rating, 'from' | 'point'> => {
    if (awaitsRemoval(draft)) return { from: NO_POINT, point: removalOf(move) };
    if (fromOf(move) === fromOf(draft)) return { from: NO_POINT, point: toOf(move) };
    return onlySlides ? { from: fromOf(move), point: toOf(move) } : { from: NO_POINT, point: fromOf(move) };
  };
  const open = continuations(game.rules, position, draft);
  const ratings = new Map<Move, Rating>();
  for (const { worth, moves } of appraisal.filter((line) => open.includes(line.moves[0]))) {
    const place = placeOf(moves[0]);
    const key = makeMove(place.from, place.point);
    if (!ratings.has(key)) ratings.set(key, { ...place, worth });
  }
  return [...ratings.values()];
}

/** The marks in words, for whoever does not see the picture. */
export function describeRatings({ rules }: Game, ratings: readonly Rating[], t: Translator): string {
  const nameOf = ({ from, point }: Rating): string => makeNotation(rules.board, makeMove(from, point));
  const exact = (['won', 'drawn', 'lost'] as const).map((result) => {
    const moves = ratings.filter(({ worth }) => worth === result).map(nameOf);
    return moves.length > 0 && t(`analysis.described.${result}`, { moves: moves.sort().join(', ') });
  });
  const estimates = ratings.flatMap((rating) =>
    typeof rating.worth === 'number' ? `${nameOf(rating)} ${estimateText(rating.worth)}` : [],
  );
  return sentences(
    ...exact,
    estimates.length > 0 && t('analysis.described.estimates', { moves: estimates.join(', ') }),
  );
}

export function appraisalIn(advice: Advice): Appraisal {
  return 'opinion' in advice && typeof advice.opinion !== 'string' ? advice.opinion : [];
}

/** The best lines and how to read them, or why there are none. */
export function opinionLines(game: Game, advice: Advice, t: Translator): string[] {
  if ('withheld' in advice)
    return [aside(t(`analysis.withheld.${advice.withheld === 'puzzleOpen' ? 'puzzle' : 'game'}`))];
  const { opinion } = advice;
  if (typeof opinion === 'string') return [aside(t(`analysis.${opinion}`))];
  const side = sideOf(currentPosition(game).turn);
  const estimates = opinion.filter(({ worth }) => typeof worth === 'number').length;
  const key = estimates === 0 ? 'exact' : estimates === opinion.length ? 'estimates' : 'mixed';
  return [
    ...opinion.slice(0, LINES_SHOWN).map((line) => lineText(game, line, t)),
    aside(t(`analysis.key.${key}`, { side })),
  ];
}

function lineText({ rules }: Game, { worth, within, moves }: RatedLine, t: Translator): string {
  const whole = moves.map((move) => makeNotation(rules.board, move)).join(' ');
  const line = whole.length <= LINE_LENGTH ? whole : whole.slice(0, whole.lastIndexOf(' ', LINE_LENGTH));
  const verdict =
    typeof worth === 'number'
      ? `\\${estimateText(worth)}`
      : `${SIGNS[worth]} ${t(`analysis.worth.${worth}`, { moves: within ?? 0 })}`;
  return `${bold(verdict)} ${code(line)}`;
}

function resultsOf({ white, draws, black }: OpeningMove): string {
  return `${STONES[WHITE]} ${white} ½ ${draws} ${STONES[BLACK]} ${black}`;
}

/** The `most` commonest moves here, with how their games ended. */
export function openingLines(game: Game, advice: Advice, most: number, t: Translator): string[] {
  const played = 'played' in advice ? advice.played : [];
  if (played.length === 0) return [];
  const games = played.reduce((sum, each) => sum + timesPlayed(each), 0);
  const entry = (each: OpeningMove): string =>
    dotted(`${moveText(game, each.move)} ${t('analysis.times', { games: timesPlayed(each) })}`, resultsOf(each));
  const title = t(played.length > most ? 'analysis.playedSome' : 'analysis.played', { games });
  return [title, ...played.slice(0, most).map(entry)].map(aside);
}

export function bestMoveIn(advice: Advice): Move {
  return appraisalIn(advice).at(0)?.moves[0] ?? NO_MOVE;
}
