import type { APIButtonComponent } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import { type Action, button } from '../message.js';

/** Start, Previous, Next and End. Each adds the ply that it leads to to the action. */
export function stepButtons(action: Action, ply: number, plies: number, t: Translator): APIButtonComponent[] {
  const jumps: [label: string, to: number][] = [
    [t('buttons.first'), 0],
    [t('buttons.previous'), Math.max(0, ply - 1)],
    [t('buttons.next'), Math.min(plies, ply + 1)],
    [t('buttons.last'), plies],
  ];
  // Two buttons may lead to the same turn, but their ids must differ.
  return jumps.map(([label, to], slot) => button(label, [...action, to, slot], 'plain', to === ply));
}
