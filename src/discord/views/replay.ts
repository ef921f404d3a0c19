import { gameAt, moveNumberOf } from '../../engine/game.js';
import type { Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import { winnerOf } from '../../model/ending.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, dotted, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { boardText } from './boardText.js';
import { exploreButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';
import { lastMoveLine } from './moveText.js';
import { stepButtons } from './stepButtons.js';

export function replayView(snapshot: GameSnapshot<StudiedGame>, animation: Buffer, t: Translator): Message {
  return {
    content: lines(...boardText(snapshot, t).header),
    file: { name: 'replay.gif', type: 'image/gif', description: t('replay.description'), data: () => animation },
    rows: buttonRows(button(t('buttons.step'), ['step', snapshot.game.id, 0], 'main')),
  };
}

export function stepView(snapshot: GameSnapshot<StudiedGame>, wanted: number, t: Translator): Message {
  const { game } = snapshot;
  const plies = game.moves.length;
  const ply = Math.min(wanted, plies);
  const shown = gameAt(game, ply);
  return {
    content: lines(
      boardText(snapshot, t).header[0],
      lastMoveLine(snapshot, shown, t) ?? t('replay.start'),
      aside(
        dotted(
          ply > 0 && t('replay.move', { number: moveNumberOf(game, ply - 1), last: moveNumberOf(game, plies - 1) }),
          `#${game.id}`,
        ),
      ),
    ),
    file: boardFigure(
      { game: shown, theme: themeIdOf(snapshot.theme), winner: ply === plies ? winnerOf(game.ending) : undefined },
      t,
    ),
    rows: buttonRows(...stepButtons(['step', game.id], ply, plies, t), exploreButton(t, game.id, ply)),
  };
}
