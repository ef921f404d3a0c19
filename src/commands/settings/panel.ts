import type { MessageComponentInteraction } from 'discord.js';
import type { Handlers } from '../../discord/command.js';
import type { Context, View } from '../../discord/context.js';
import { lines, sentences } from '../../discord/markdown.js';
import { hiddenView } from '../../discord/views/hidden.js';
import { confirmView } from '../../discord/views/menu.js';
import { settingsView } from '../../discord/views/panels.js';
import { VARIANTS } from '../../engine/variant.js';
import type { Settings } from '../../model/server.js';
import { refuse } from '../../play/problem.js';
import { hiddenPage } from '../../play/ratings/hiding.js';
import { archivesOf, MAX_ARCHIVES, resetLeaderboard } from '../../play/seasons/archives.js';
import { changeSettings, settingsOf } from '../../play/servers/settings.js';
import { THEMES } from '../../render/themes.js';
import { requireClock } from '../clock.js';
import { oneOf, parseInteger, pickedLanguage } from '../inputs.js';

export function panelOf({ play, actor }: Context): View {
  return (t) => settingsView(settingsOf(play, actor), hiddenPage(play, actor), t);
}

function changeIn(interaction: MessageComponentInteraction, [key, state]: readonly string[]): Partial<Settings> {
  const picked = interaction.isAnySelectMenu() ? interaction.values : [];
  switch (key) {
    case 'variant':
      return { variant: oneOf(VARIANTS, picked[0]) };
    case 'control':
      return { control: requireClock(picked[0] ?? '') };
    case 'theme':
      return { theme: oneOf(THEMES, picked[0]) };
    case 'language':
      return { language: pickedLanguage(interaction) };
    case 'channels':
      return { channels: picked };
    case 'flying':
      return { flying: state === 'variant' ? null : state === 'on' };
    case 'threads':
      return { threads: state === 'on' };
    default:
      return refuse('unknownButton');
  }
}

/** The first page of the settings. */
export const panel: Handlers = {
  components: {
    set(context, values) {
      changeSettings(context.play, context.actor, changeIn(context.interaction, values));
      return context.showPage(panelOf(context));
    },

    hidden(context, [page]) {
      const hidden = hiddenPage(context.play, context.actor, parseInteger(page));
      // The panel is the first page.
      return context.showPage(hidden.page === 0 ? panelOf(context) : (t) => hiddenView(hidden, t));
    },

    reset(context, [confirmed]) {
      const { play, actor } = context;
      if (confirmed !== 'yes') {
        const isFull = archivesOf(play, actor.scopeId).length >= MAX_ARCHIVES;
        return context.showPage((t) => {
          const limit = t(isFull ? 'seasons.archiveDropped' : 'seasons.archiveLimit', { limit: MAX_ARCHIVES });
          return confirmView(lines(t('settings.confirmReset'), limit), t('buttons.reset'), ['reset', 'yes'], t);
        });
      }
      resetLeaderboard(play, actor);
      return context.showPage((t) => ({ content: sentences(t('settings.reset'), t('seasons.archived')) }));
    },
  },
};
