import { STEP_KEYS } from '../../src/discord/views/analysis.js';
import { BACK_KEY, MENU_KEY } from '../../src/discord/views/keypad.js';
import type { Message } from '../../src/fake-discord/model.js';
import { monthBefore, monthOf } from '../../src/model/rating.js';
import { dayOf } from '../../src/play/training/streak.js';
import { CLUB_STOPS, nextMessage } from './clubTour.js';
import { PATIENCE_MS, type Party, type Visitor } from './visitor.js';

async function begin(visitor: Visitor, [host, guest]: Party, variant = 'nine'): Promise<Message> {
  const challenge = await visitor.run(host, 'challenge', { opponent: guest, color: 'white', variant });
  return visitor.press(guest, challenge, 'Accept');
}

async function playPeople(visitor: Visitor, party: Party): Promise<void> {
  const [host, guest] = party;
  await visitor.press(guest, await visitor.run(host, 'challenge', { opponent: guest }), 'Decline');
  await visitor.press(host, await visitor.run(host, 'challenge'), 'Cancel');
  await begin(visitor, party);
  await visitor.typeMoves(party, 'a1 a4 d1 b4');
  await visitor.suggest(host, 'move', 'move');
  for (const name of ['move', 'board', 'draw', 'undo', 'resign']) await visitor.suggest(host, name, 'game');
  await visitor.press(host, await visitor.press(host, await visitor.run(host, 'board'), 'g1'), BACK_KEY);
  await visitor.press(guest, await visitor.run(host, 'draw'), 'Decline');
  await visitor.press(host, await visitor.run(guest, 'undo'), 'Decline');
  const over = await visitor.run(guest, 'resign', {}, 'a rated game');

  await visitor.press(host, await visitor.press(guest, over, 'Rematch'), 'Accept');
  await visitor.typeMoves([guest, host], 'a1 a4');
  const menu = await visitor.press(host, await visitor.run(host, 'board'), MENU_KEY);
  await visitor.press(host, menu, 'Moves');
  await visitor.press(host, menu, 'Offer a draw');
  const question = await visitor.press(host, menu, 'Resign');
  await visitor.press(host, question, 'Cancel');
  await visitor.press(host, question, 'Resign', 'a rated game');
}

async function lookAround(visitor: Visitor, [host, guest]: Party): Promise<void> {
  await visitor.run(host, 'leaderboard', { period: 'month' }, 'this month');
  const leaderboard = await visitor.run(host, 'leaderboard');
  // The places that a player would reach by pressing Next again and again. A month's scores are half points.
  for (const [period, middle] of Object.entries({ all: 1300, month: 3 })) {
    const places = { top: '1:after:9999', middle: `5000:after:${middle}`, last: '9999:before:-9999' };
    for (const [name, place] of Object.entries(places)) {
      const customId = `leaderboard:${host.id}:nine:${period}:${place}:${host.id}`;
      await visitor.press(host, leaderboard, { customId }, `${period}, ${name} page`);
    }
  }
  await visitor.select(host, leaderboard, `leaderboardVariant:${host.id}:all`, 'nine');
  await visitor.press(host, leaderboard, { customId: `pastMonth:${monthBefore(monthOf(Date.now()))}` });
  await visitor.press(host, leaderboard, { customId: `trophies:${host.id}:0` });
  const games = await visitor.run(host, 'games');
  await visitor.press(host, games, { customId: 'games:1' }, 'second page');
  await visitor.press(host, games, { customId: 'games:50' }, 'page 51');
  await visitor.run(host, 'profile', { player: guest });
  await visitor.press(host, await visitor.run(host, 'rules'), 'Next');
}

/** A player has one costly request at a time, and on a slow machine its first answer only tells of progress. */
async function withFile({ discord }: Visitor, answer: Promise<Message>): Promise<Message> {
  const message = await answer;
  return discord.waitFor(() => [discord.current(message)].find((now) => now?.files.length), PATIENCE_MS);
}

/** In Three Men's Morris the computer answers from a table, so its thinking does not drown the database's share. */
async function study(visitor: Visitor, party: Party): Promise<void> {
  const [host] = party;
  await begin(visitor, party, 'three');
  await visitor.typeMoves(party, 'a1 a2 b1 b2');
  const over = await visitor.run(host, 'move', { move: 'c1' }, 'that wins');
  for (const name of ['replay', 'review', 'export']) {
    await visitor.suggest(host, name, 'game');
    await visitor.suggest(host, name, 'game', 'Guest');
    await withFile(visitor, visitor.run(host, name));
  }
  const step = await visitor.press(host, await withFile(visitor, visitor.press(host, over, 'Replay')), 'Step through');
  await visitor.press(host, step, 'Explore');
  const moment = await visitor.press(host, await withFile(visitor, visitor.press(host, over, 'Review')), 'A');
  await withFile(visitor, visitor.press(host, await visitor.press(host, moment, 'Try again'), 'c1'));
  const imported = await visitor.run(host, 'import', { text: '1. a1 a4 2. d1 b4' });
  await visitor.fillForm(host, 'import', { text: '1. a1 a4\n2. d1 b4' });
  // The button that a player is offered at the limit of imports.
  await visitor.press(host, imported, { customId: 'makeRoom' });

  await visitor.suggest(host, 'computer', 'level');
  const board = await visitor.run(host, 'computer', { variant: 'three', color: 'white', level: 1 });
  await visitor.press(host, await visitor.press(host, board, MENU_KEY), 'Hint');
  await visitor.press(host, await visitor.run(host, 'help'), { customId: 'computer:three' });
  const daily = await visitor.run(host, 'puzzle');
  const asked = await visitor.press(host, await visitor.press(host, daily, MENU_KEY), 'Show solution');
  const solution = await visitor.press(host, asked, 'Show solution');
  // On a database that has been toured today, the daily puzzle is over.
  const isDaily = solution.buttons.some(({ label }) => label === 'Share result');
  if (isDaily) await visitor.press(host, solution, 'Share result');
  await visitor.press(host, solution, { customId: 'puzzle:easy' });
  // With two games and a puzzle open, each of these asks which is meant.
  for (const name of ['board', 'resign']) {
    const question = await visitor.run(host, name, {}, 'asking which game');
    await visitor.press(host, question, question.buttons[0].label);
  }
  await visitor.press(host, solution, { customId: `solve:${dayOf(Date.now())}` });
}

async function analyze(visitor: Visitor, [host]: Party): Promise<void> {
  const { discord, channel } = visitor;
  async function press(board: Message, ...labels: string[]): Promise<Message> {
    for (const label of labels) await visitor.press(host, discord.current(board), label);
    return discord.current(board);
  }
  await visitor.suggest(host, 'analyze', 'game');
  // The usual game has the server's opening statistics.
  const usual = await visitor.run(host, 'analyze', {}, 'nine');
  const hands = await press(usual, MENU_KEY, 'Set up', 'Clear', 'Hand');
  await visitor.select(host, hands, hands.menus[0].custom_id, '3');

  const board = await press(await visitor.run(host, 'analyze', { variant: 'three' }), 'a1', STEP_KEYS.back);
  await discord.waitFor(() => discord.current(board).buttons.at(-1)?.disabled === false, PATIENCE_MS);
  await press(board, 'Best', MENU_KEY, 'Share');
  const shared = await discord.waitFor(
    () => discord.messages(channel).findLast(({ id }) => id > board.id),
    PATIENCE_MS,
  );
  await visitor.press(host, shared, 'Explore');
  const menu = await press(board, MENU_KEY);
  await visitor.select(host, menu, menu.menus[0].custom_id, '1');
  // The game starts after the menu has been answered.
  await nextMessage(visitor, shared, 'point', host);
  await visitor.run(host, 'resign', { game: 'three' });
}

async function administer(visitor: Visitor, [host, guest]: Party): Promise<void> {
  await visitor.run(host, 'settings', { hide: guest }, 'hide');
  await visitor.run(host, 'settings', { unhide: guest }, 'unhide');
  const panel = await visitor.run(host, 'settings');
  for (const [key, pick] of Object.entries({ variant: 'nine', control: '3d', theme: 'wood' })) {
    await visitor.select(host, panel, `set:${key}`, pick);
  }
  await visitor.select(host, panel, 'set:channels');
  await visitor.press(host, panel, { customId: 'set:threads:off' });
  const hub = await visitor.press(host, panel, { customId: 'settings' });
  const languages = await visitor.press(host, hub, { customId: 'settings:language' });
  await visitor.select(host, languages, 'serverLanguage', 'auto');
  await visitor.press(host, panel, { customId: 'hidden:1' });
  await visitor.press(host, panel, 'Reset the leaderboard');

  const preferences = await visitor.run(guest, 'preferences');
  await visitor.press(guest, preferences, { customId: 'prefer:pings:1' });
  await visitor.select(guest, preferences, 'language', 'auto');
  await visitor.run(guest, 'preferences', { block: host }, 'block');
  await visitor.run(guest, 'preferences', { unblock: host }, 'unblock');
  await visitor.press(guest, preferences, 'Download my data');
  await visitor.press(guest, await visitor.press(guest, preferences, 'Erase my data'), 'Erase my data', 'confirmed');
}

/** Uses everything that the bot offers, once. The host must have Manage Server. */
export async function tour(visitor: Visitor, party: Party): Promise<void> {
  for (const stop of [playPeople, ...CLUB_STOPS, analyze, study, lookAround, administer]) await stop(visitor, party);
}
