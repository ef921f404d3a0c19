import { gameAt } from '../../engine/game.js';
import type { Translator } from '../../locales/translator.js';
import type { Sheet } from '../../play/sheet.js';
import { aside, dotted, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { header, lastMoveLine, winnerOf } from './board.js';
import { boardFigure, themeIdOf } from './figure.js';

export function replayView(sheet: Sheet, animation: Buffer, t: Translator): Message {
  return {
    content: lines(...header(sheet, t)),
    file: { name: 'replay.gif', type: 'image/gif', description: t('replay.description'), data: () => animation },
    rows: buttonRows(button(t('buttons.step'), ['step', sheet.match.id, 0], 'main')),
  };
}

export function stepView(sheet: Sheet, wanted: number, t: Translator): Message {
  const { match } = sheet;
  const plies = match.game.moves.length;
  const ply = Math.min(wanted, plies);
  const game = gameAt(match.game, ply);
  const jumps: [label: string, to: number][] = [
    [t('buttons.first'), 0],
    [t('buttons.previous'), Math.max(0, ply - 1)],
    [t('buttons.next'), Math.min(plies, ply + 1)],
    [t('buttons.last'), plies],
  ];
  return {
    content: lines(
      header(sheet, t)[0],
      lastMoveLine(sheet, game, t) ?? t('replay.start'),
      aside(dotted(t('replay.progress', { ply, plies }), `#${match.id}`)),
    ),
    file: boardFigure({ game, theme: themeIdOf(sheet.theme), winner: ply === plies ? winnerOf(match) : undefined }, t),
    // Two buttons may lead to the same turn, but their ids must differ.
    rows: buttonRows(
      ...jumps.map(([label, to], slot) => button(label, ['step', match.id, to, slot], 'plain', to === ply)),
    ),
  };
}
