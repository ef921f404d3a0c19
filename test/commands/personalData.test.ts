import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/model/time.js';
import { changeSettings } from '../../src/play/servers/settings.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { eraseData } from './support.js';

const three = { variant: 'three' };

/** Where a row of each table is in the download. */
const DOWNLOADED = {
  players: (data) => data,
  members: (data) => data.places[0],
  tournaments: (data) => data.tournamentsOrganised[0],
  entrants: (data) => data.entries[0],
  tournamentPairings: (data) => data.entries[0].pairings[0],
  rivals: (data) => data.headToHead[0],
  numbers: (data) => data.games[0],
  reviews: (data) => data.games[0],
  rulings: (data) => data.rulings[0],
  analyses: (data) => data.analyses[0],
  openingEntries: (data) => data.games[0].opening,
  boards: (data) => data.games[0].board,
  sideMessages: (data) => data.games.flatMap(({ sideMessages }) => sideMessages)[0],
  ...Object.fromEntries(
    [
      ...['games', 'puzzleAttempts', 'records', 'damagedRows', 'challenges', 'ratings', 'standings'],
      ...['pairings', 'blocks', 'strikes', 'hiddenMarks', 'erasures'],
      ...['tournamentTrophies', 'monthTrophies', 'roleGrants', 'puzzlesSeen'],
    ].map((table) => [table, (data) => data[table][0]]),
  ),
};

const NOT_PERSONAL = {
  tournamentThreads: ['tournamentId', 'number', 'threadId'],
  announcements: 'id scopeId channelId messageId locale label topic digest changes expiresAt triedAt'.split(' '),
  ladders: ['id', 'scopeId', 'archivedIn', 'archivedAt'],
  news: ['scopeId', 'locale', 'month', 'day', 'dueAt'],
  openingBooks: ['id', 'scopeId', 'variant', 'channelId'],
  openingMoves: ['bookId', 'position', 'move', 'white', 'draws', 'black'],
  playTime: ['id', 'elapsed'],
  pseudonymKey: ['id', 'secret'],
  puzzleRatings: ['position', 'rating', 'deviation', 'volatility'],
  servers: ['id', 'settings', 'removedAt', 'presence', 'locale', 'rolePingedAt'],
  solverCounts: ['day', 'scopeId', 'solvers'],
  tallies: ['ladderId', 'variant', 'season', 'score', 'players'],
};

async function download({ run, press }, user) {
  const answer = await press(user, await run(user, 'preferences'), en('buttons.download'));
  return JSON.parse(Buffer.from(answer.files[0].bytes).toString());
}

describe('the download', () => {
  it('has every column of every table, but those listed as not personal', async () => {
    const bot = await startTestBot();
    const { win, run, play, query, admin, white, black, watcher } = bot;
    await win();
    await run(white, 'import', { text: 'd6 f4' });
    play().store.numbers.setAside(2);
    await run(white, 'import', { text: 'd6 f4' });
    await run(white, 'analyze', three);
    await run(white, 'puzzle');
    await bot.begin();
    await run(white, 'challenge', { opponent: black });
    await run(white, 'preferences', { block: watcher });
    const { trophies, ladders, roleGrants } = play().store;
    const scopeId = bot.guild.id;
    trophies.addPlace({ scopeId, tournamentId: 1, title: 'Open', wonAt: 0 }, white.id, 1);
    trophies.addMonth(scopeId, { ladderId: ladders.idOf(scopeId), variant: 'three', season: '2027-01' }, 2);
    await run(admin, 'arbiter result', { game: '1', result: 'draw', reason: 'Agreed' });
    await run(admin, 'settings', { hide: white });
    changeSettings(play(), { scopeId: bot.guild.id }, { everyoneOrganises: true });
    await run(white, 'tournament create', { name: 'Open', format: 'swiss' });
    const invitation = bot.last();
    for (const player of [white, black]) await bot.press(player, invitation, en('tournament.buttons.join'));
    await run(white, 'tournament start');
    await bot.settle();
    roleGrants.set({ scopeId, userId: white.id, roleId: scopeId, month: '2027-01' });
    const before = await download(bot, white);
    await eraseData(bot, white);
    const { hiddenMarks, erasures } = await download(bot, white);
    const data = { ...before, hiddenMarks, erasures };

    const missing = query(
      `SELECT tables.name AS "table", columns.name AS "column"
       FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'`,
    ).filter(
      ({ table, column }) => !NOT_PERSONAL[table]?.includes(column) && !(column in (DOWNLOADED[table]?.(data) ?? {})),
    );
    expect(missing).toEqual([]);
  });

  it('does not give away who has blocked the user', async () => {
    const bot = await startTestBot();
    const before = await download(bot, bot.black);
    await bot.run(bot.white, 'preferences', { block: bot.black });
    expect(await download(bot, bot.black)).toEqual(before);
  });

  it('says so where it cannot be attached', async () => {
    const { discord, run, press, channel, white } = await startTestBot();
    discord.revoke(channel, 'AttachFiles');
    const answer = await press(white, await run(white, 'preferences'), en('buttons.download'));
    expect([answer.content, answer.ephemeral]).toEqual([en('problems.cannotAttach'), true]);
  });
});

describe('erasing', () => {
  async function eraseHiddenAndBlocked() {
    const bot = await startTestBot();
    const { win, run, admin, white, black, watcher } = bot;
    await win();
    await run(admin, 'settings', { hide: white });
    await run(watcher, 'preferences', { block: white });
    await run(white, 'preferences', { block: admin });
    await run(white, 'challenge', { opponent: black });
    const pseudonym = bot.play().store.blocks.madeBy(white.id)[0].player;
    await eraseData(bot, white);
    return { ...bot, pseudonym };
  }

  it('keeps a mark and blocks without the id or name, and for good once the player is back', async () => {
    const { win, run, advance, databasePath, admin, white, black, watcher } = await eraseHiddenAndBlocked();
    for (const file of [databasePath, `${databasePath}-wal`]) {
      for (const trace of [white.id, 'Light']) expect(readFileSync(file).includes(trace)).toBe(false);
    }
    await advance(364 * DAY);
    await win();
    await advance(2 * DAY);
    for (const period of ['all', 'month'])
      expect((await run(black, 'leaderboard', { ...three, period })).content).not.toContain('Light');
    expectPrivate(await run(white, 'challenge', { opponent: watcher }), says('problems.challengesOff'));
    expectPrivate(await run(admin, 'challenge', { opponent: white }), says('problems.challengesOff'));
  });

  it('leaves no pseudonym after a year', async () => {
    const { advance, query, pseudonym } = await eraseHiddenAndBlocked();
    const holding = () =>
      query("SELECT name FROM sqlite_schema WHERE type = 'table'").filter(({ name }) =>
        JSON.stringify(query(`SELECT * FROM ${name}`)).includes(pseudonym),
      );
    expect(holding()).toHaveLength(5);
    await advance(365 * DAY);
    expect(holding()).toEqual([]);
  });

  it('leaves an admin able to unhide the player', async () => {
    const { win, run, admin, white, black } = await eraseHiddenAndBlocked();
    expectPrivate(await run(admin, 'settings'), says('settings.hiddenErased', { players: 1 }));
    expectPrivate(await run(admin, 'settings', { unhide: white }), says('settings.hiding.shown'));
    await win();
    expect((await run(black, 'leaderboard', three)).content).toContain('Light');
  });

  it('keeps nothing about someone who left nothing', async () => {
    const bot = await startTestBot();
    await eraseData(bot, bot.watcher);
    expect(bot.query('SELECT * FROM erasures')).toEqual([]);
  });

  it('takes the name off imports of the user’s games, and off no others', async () => {
    const bot = await startTestBot();
    const { begin, type, run, query, white, black } = bot;
    const moves = 'a1 d1 g1 a4 b4 g4 a7 d7 g7 b2 d2 f2 b6';
    await begin();
    await type(moves);
    const imports = [
      [['Light', 'Dark'], moves, ['', 'Dark']],
      [['Light', 'Dark'], 'a1 d1 g1', ['', 'Dark']],
      [['An older name', 'Dark'], moves.slice(0, -3), ['', 'Dark']],
      [['Watcher', 'Dark'], 'a1 d1 g1', ['Watcher', 'Dark']],
      [['Dark', 'Light'], 'a1 d1 g1', ['Dark', 'Light']],
      [['Light', 'Dark'], `${moves.slice(0, -3)} d6`, ['Light', 'Dark']],
    ];
    for (const [[first, second], text] of imports)
      await run(black, 'import', { text: `[White "${first}"] [Black "${second}"] ${text}` });
    await eraseData(bot, white);
    expect(query('SELECT whiteName, blackName FROM records ORDER BY id').map(Object.values)).toEqual(
      imports.map(([, , names]) => names),
    );
  });
});
