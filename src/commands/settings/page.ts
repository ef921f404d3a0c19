import type { Handlers } from '../../discord/command.js';
import type { Context, View } from '../../discord/context.js';
import { furtherPageView } from '../../discord/views/panels.js';
import type { Translator } from '../../locales/translator.js';

/** A page behind the panel's "More". Its handlers are reached only by those who may manage the server. */
export interface SettingsPage extends Handlers {
  /** Stands in the id of the button that opens it. */
  readonly name: string;
  title(t: Translator): string;
  /** Four rows at most. The title and the way back are added to it. */
  view(context: Context): View;
}

/** `report` says what came of the last action, where the page itself does not show it. */
export function showSettingsPage(
  context: Context,
  page: SettingsPage,
  report?: (t: Translator) => string,
): Promise<void> {
  const view = page.view(context);
  return context.showPage((t) => furtherPageView(page.title(t), view(t), report?.(t), t));
}
