import { NO_POINT } from '../../engine/bits.js';
import { awaitsRemoval, continuations, type Draft } from '../../engine/draft.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, toOf } from '../../engine/move.js';
import { mayFly } from '../../engine/moves.js';
import { makeNotation } from '../../engine/notation.js';
import type { Translator } from '../../locales/translator.js';
import { type OpeningMove, type RatedLine, type RatedMove, timesPlayed } from '../../model/analysis.js';
import type { Advice } from '../../play/analysis/advice.js';
import { estimateText, type Rating } from '../../render/ratings.js';
import { aside, bold, code, dotted, sentences } from '../markdown.js';
import { moveText } from './moveText.js';
import { sideOf } from './names.js';

const SIGNS = { won: '✓', drawn: '=', lost: '✗' } as const;
/** Characters of notation that fit beside a verdict on a phone. */
const LINE_LENGTH = 26;
const OPENING_MOVES_SHOWN = 3;
/** More than there are points, so that only a crowd of different removals is cut short. */
const OPENING_MOVES_LISTED = 30;

/** A mark for each choice that the keypad now offers, which is worth as much as the best move that it leads to. */
export function ratingsOf(game: Game, draft: Draft, advice: Advice): Rating[] {
  const position = currentPosition(game);
  const onlySlides = position.ownHand === 0 && !mayFly(game.rules, position);
  const placeOf = (move: Move): Pick<Rating, 'from' | 'point'> => {
    if (awaitsRemoval(draft)) return { from: NO_POINT, point: removalOf(move) };
    if (fromOf(move) === fromOf(draft)) return { from: NO_POINT, point: toOf(move) };
    return onlySlides ? { from: fromOf(move), point: toOf(move) } : { from: NO_POINT, point: fromOf(move) };
  };
  const open = continuations(game.rules, position, draft);
  const ratings = new Map<Move, Rating>();
  for (const { worth, move } of movesIn(advice).filter((each) => open.includes(each.move))) {
    const place = placeOf(move);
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

function movesIn(advice: Advice): readonly RatedMove[] {
  return 'opinion' in advice && typeof advice.opinion !== 'string' ? advice.opinion.moves : [];
}

/** The best lines and how to read them, or why there are none. */
export function opinionLines(game: Game, advice: Advice, t: Translator): string[] {
  if ('withheld' in advice)
    return [aside(t(`analysis.withheld.${advice.withheld === 'puzzleOpen' ? 'puzzle' : 'game'}`))];
  const { opinion } = advice;
  if (typeof opinion === 'string') return [aside(t(`analysis.${opinion}`))];
  const side = sideOf(currentPosition(game).turn);
  const estimates = opinion.moves.filter(({ worth }) => typeof worth === 'number').length;
  const key = estimates === 0 ? 'exact' : estimates === opinion.moves.length ? 'estimates' : 'mixed';
  return [...opinion.lines.map((line) => lineText(game, line, t)), aside(t(`analysis.key.${key}`, { side }))];
}

function lineText({ rules }: Game, { worth, within, line: moves }: RatedLine, t: Translator): string {
  const whole = moves.map((move) => makeNotation(rules.board, move)).join(' ');
  const line = whole.length <= LINE_LENGTH ? whole : whole.slice(0, whole.lastIndexOf(' ', LINE_LENGTH));
  const verdict =
    typeof worth === 'number'
      ? `≈ ${estimateText(worth)}`
      : `${SIGNS[worth]} ${t(`analysis.worth.${worth}`, { moves: within ?? 0 })}`;
  return `${bold(verdict)} ${code(line)}`;
}

function playedIn(advice: Advice): readonly OpeningMove[] {
  return 'played' in advice ? advice.played : [];
}

/** The commonest moves here, as briefly as can be. */
export function openingSummary(game: Game, advice: Advice, t: Translator): string | false {
  const played = playedIn(advice);
  const entries = played
    .slice(0, OPENING_MOVES_SHOWN)
    .map((each) => `${moveText(game, each.move)} ${timesPlayed(each)}× (${each.white}–${each.draws}–${each.black})`);
  const more = played.length > entries.length && t('analysis.morePlayed');
  return played.length > 0 && aside(t('analysis.played', { moves: dotted(...entries, more) }));
}

/** Every move that was played here, with how its games ended. */
export function openingTable(game: Game, advice: Advice, t: Translator): string[] {
  const played = playedIn(advice);
  const games = played.reduce((sum, each) => sum + timesPlayed(each), 0);
  const entries = played
    .slice(0, OPENING_MOVES_LISTED)
    .map((each) =>
      aside(t('analysis.playedMove', { ...each, move: moveText(game, each.move), games: timesPlayed(each) })),
    );
  return games === 0 ? [] : [t('analysis.playedIn', { games }), ...entries];
}

export function bestMoveIn(advice: Advice): Move {
  return movesIn(advice).at(0)?.move ?? NO_MOVE;
}
