import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import { QUIET_MOVES } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { CLOCK_LIMITS, type TimeControl } from '../../model/clock.js';
import type { Settings } from '../../model/server.js';
import { textForm } from '../form.js';
import { bold, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { timeControlName } from './names.js';
import { menu } from './panels.js';

export function termsPageView({ control, quietMoves }: Settings, t: Translator): Message {
  return {
    content: lines(t('settings.clock', { name: bold(timeControlName(control, t)) }), t('termsPage.quiet')),
    rows: [
      ...buttonRows(button(t('termsPage.typeClock'), ['typeClock'], 'main')),
      menu(['quietMoves'], QUIET_MOVES.map(String), String(quietMoves), (moves) =>
        t('termsPage.draw', { moves: Number(moves) }),
      ),
    ],
  };
}

export function clockForm(control: TimeControl, t: Translator): APIModalInteractionResponseCallbackData {
  return textForm(['serverClock'], {
    title: t('termsPage.form.title'),
    label: t('termsPage.form.label'),
    description: t('termsPage.form.description', CLOCK_LIMITS),
    value: control,
  });
}
