import { dirname } from 'node:path';
import { loadTables } from '../../src/computer/tables/cache.js';
import { rulesOf } from '../../src/engine/index.js';
import { en } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

/** A bot that has solved this small variant already, so its hints and reviews there owe nothing to a timed search. */
export async function startWithTables(variant) {
  const bot = await startTestBot();
  loadTables(rulesOf(variant), dirname(bot.databasePath));
  return bot;
}

export async function eraseData({ run, pressTwice }, user) {
  return pressTwice(user, await run(user, 'preferences'), en('buttons.erase'));
}
