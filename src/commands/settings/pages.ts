import { clubPage } from './club.js';
import { languagePage } from './language.js';
import { lobbyPage } from './lobby.js';
import { newsPage } from './news.js';
import type { SettingsPage } from './page.js';
import { termsPage } from './terms.js';

export const PAGES: readonly SettingsPage[] = [
  // In the order of their buttons.
  clubPage,
  lobbyPage,
  languagePage,
  newsPage,
  termsPage,
];
