import { gameAt, moveNumberOf } from '../../engine/game.js';
import type { Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import { winnerOf } from '../../model/ending.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, dotted, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { boardText, lastMoveLine } from './boardText.js';
import { exploreButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';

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
  const jumps: [label: string, to: number][] = [
    [t('buttons.first'), 0],
    [t('buttons.previous'), Math.max(0, ply - 1)],
    [t('buttons.next'), Math.min(plies, ply + 1)],
    [t('buttons.last'), plies],
  ];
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
    // Two buttons may lead to the same turn, but their ids must differ.
    rows: buttonRows(
      ...jumps.map(([label, to], slot) => button(label, ['step', game.id, to, slot], 'plain', to === ply)),
      exploreButton(t, game.id, ply),
    ),
  };
}
