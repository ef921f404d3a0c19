import { count } from '../../engine/bits.js';
import { type Game, moveNumberOf } from '../../engine/game.js';
import { fromOf, toOf } from '../../engine/move.js';
import { type Color, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import { winnerOf } from '../../model/ending.js';
import type { Explanation, Line, Moment } from '../../model/review.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { markLetter } from '../../render/charts.js';
import { bold, code, sentences } from '../markdown.js';
import { coordinates } from './figure.js';
import { moveText } from './moveText.js';
import { playerName, sideOf } from './names.js';

const CIRCLED_ONE = 0x2460;

/** A side can be lost on the board and yet win or draw: by the clock, say. Its move was then only a mistake. */
export function momentTitle({ game }: GameSnapshot<StudiedGame>, moment: Moment, index: number, t: Translator): string {
  const { ply, isProven } = moment;
  const winner = winnerOf(game.ending);
  const gotAway = winner === null || winner === game.positions[ply].turn;
  const kind = gotAway && moment.kind !== 'missedWin' ? 'mistake' : moment.kind;
  const title = isProven && kind !== 'perhapsLosing' ? t(`review.kinds.${kind}`) : t(`review.likelyKinds.${kind}`);
  return bold(`${markLetter(index)}: ${title}`);
}

export function whoPlayed(snapshot: GameSnapshot, { ply }: Moment, t: Translator): string {
  const { game } = snapshot;
  return t('review.mistake', {
    name: playerName(snapshot, game.positions[ply].turn, t),
    move: moveText(game, game.moves[ply]),
    number: moveNumberOf(game, ply),
  });
}

/** What is wrong with the player's move, in a few words that do not give the better move away. */
export function reasonText({ played, better }: Explanation, player: Color, t: Translator): string {
  if (played.motif) {
    const { kind, points } = played.motif;
    return t(`review.allows.${kind}`, { side: sideOf(opposite(player)), count: count(points) });
  }
  if (better.motif) {
    const { kind, points } = better.motif;
    return t(`review.misses.${kind}`, { side: sideOf(player), count: count(points) });
  }
  if (better.winsIn) return t('review.forcedWin', { moves: better.winsIn });
  if (played.winsIn) return t('review.allowsWin', { moves: played.winsIn });
  const [[move], [instead]] = [played.moves, better.moves];
  return t(fromOf(move) === fromOf(instead) && toOf(move) === toOf(instead) ? 'review.wrongPiece' : 'review.tooDeep');
}

/** The moves, numbered as on the picture. The one at `current` stands out. */
export function lineText(game: Game, { moves }: Line, t: Translator, current?: number): string {
  const [move, ...rest] = moves.map((each, index) => {
    const numbered = `${index === 0 ? '' : `${String.fromCodePoint(CIRCLED_ONE + index - 1)}\u00a0`}${moveText(game, each)}`;
    return index === current ? `▶\u00a0${bold(numbered)}` : numbered;
  });
  return rest.length === 0 ? move : t('review.line', { move, line: rest.join(' ') });
}

/** What `side` gets out of the line. */
export function gainText({ rules }: Game, { motif, winsIn }: Line, side: Color, t: Translator): string {
  if (!motif) return '';
  const points = coordinates(rules.board, motif.points).map(code).join(', ');
  return sentences(
    t(`review.motifs.${motif.kind}`, { side: sideOf(side), points, more: 0, fewer: 0, ...motif.steps }),
    !!winsIn && t('review.winsIn', { side: sideOf(side), moves: winsIn }),
  );
}
