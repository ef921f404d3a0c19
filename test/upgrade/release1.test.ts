import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseNotation } from '../../src/engine/notation.js';
import { rulesFor } from '../../src/engine/ruleSet.js';
import { endOfMonth, monthOf } from '../../src/model/rating.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { timeLeft } from '../../src/play/games/clock.js';
import { MONTHLY_GAMES_PER_PAIR } from '../../src/play/ratings/onePartner.js';
import { openStore } from '../../src/store/store.js';
import { select } from '../resilience/ledger.js';
import { killMigration } from '../store/killMigration.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, isBoard, scratchDirectory } from '../support/testBot.js';
import { fixture, releasedDatabase, startUpgraded } from './release1.js';

const { scenarios, challenges, answers } = fixture;
const NAMES = new RegExp(fixture.users.map(({ name }) => name).join('|'), 'g');

function matchesIn(path, condition) {
  return select(path, `SELECT * FROM matches WHERE ${condition}`).map((row) => ({
    ...row,
    state: JSON.parse(row.state),
    ending: JSON.parse(row.ending),
  }));
}

/** The release's database, and a migrated one on which nothing has happened since. */
function migrated(sql = '') {
  const [before, after] = [releasedDatabase(sql), releasedDatabase(sql)];
  const store = openStore(after);
  onTestFinished(store.close);
  return { before, after, store, rowOf: (table, id) => select(after, `SELECT * FROM ${table} WHERE id = ?`, id)[0] };
}

function contentsOf(path, tables = select(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
  return tables.map(({ name }) => [name, select(path, `SELECT * FROM ${name}`).map(Object.values)]);
}

function movesOf(bot, id) {
  return bot.query('SELECT moves FROM games WHERE id = ?', id)[0].moves;
}

function buttonOf(message, name) {
  return message.buttons.find(({ customId }) => customId.split(':')[0] === name);
}

describe('the database', () => {
  it('keeps every number, with its rules, moves and board', () => {
    const { before, after, rowOf } = migrated();
    const tables = { people: 'games', computer: 'games', puzzle: 'puzzleAttempts', import: 'records' };
    const matches = matchesIn(before, 'TRUE');
    expect(select(after, 'SELECT id FROM numbers ORDER BY id').map(({ id }) => id)).toEqual(Object.values(scenarios));
    for (const { id, kind, realmId, variant, flying, start, moves, channelId, messageId, locale } of matches) {
      const row = rowOf(tables[kind], id);
      expect(row).toMatchObject({ scopeId: realmId, start, moves });
      expect(rulesFor(row.ruleSet)).toMatchObject({ variant, flying: flying === 1 });
      expect(rowOf('boards', id)).toMatchObject({ channelId, messageId, locale });
    }
  });

  it('keeps the seats, drafts, offers, series and results of games', () => {
    const { before, store, rowOf } = migrated();
    for (const match of matchesIn(before, "kind IN ('people', 'computer')")) {
      const { id, white, black, rated, draft, revision, startedAt, endedAt, rematchId, state, ending } = match;
      expect(rowOf('games', id)).toMatchObject({ white, black, rated, draft, revision, startedAt, endedAt, rematchId });
      expect(store.games.get(id)).toMatchObject({
        offers: state.offers,
        level: state.level ?? null,
        series: state.series ?? null,
        ending: ending && { reason: ending.reason, winner: ending.winner },
        ratingChanges: ending?.ratings ?? null,
      });
    }
  });

  it('keeps puzzles and imported records', () => {
    const { before, store } = migrated();
    for (const { id, revision, state } of matchesIn(before, "kind = 'puzzle'")) {
      const { slip, solution, theme, ...task } = state.puzzle;
      const attempt = store.puzzleAttempts.get(id);
      const line = [parseNotation(attempt.rules.board, solution)];
      expect(attempt).toMatchObject({ revision, puzzle: { ...task, line, themes: [theme], goal: 'win' }, slip });
    }
    const attempts = [scenarios.puzzleSolvedDaily, scenarios.puzzleAbandoned, scenarios.puzzleRunning];
    expect(attempts.map((id) => store.puzzleAttempts.get(id).result)).toEqual(['solved', 'unsolved', null]);
    for (const { id, white, state, ending } of matchesIn(before, "kind = 'import'")) {
      expect(store.records.get(id)).toMatchObject({ userId: white, names: state.names, ending });
    }
  });

  it('keeps ratings, results, reviews, preferences, streaks, settings and challenges', () => {
    const { before, after, store } = migrated();
    const names = ['ladders', 'ratings', 'standings', 'tallies', 'members', 'rivals', 'players', 'reviews'];
    const tables = names.map((name) => ({ name }));
    // A member has gained a locale, which is not known yet, and a ladder the place and time of its archiving.
    const gained = { members: [null], ladders: [null, null] };
    const withGained = ([name, rows]) => [name, rows.map((row) => [...row, ...(gained[name] ?? [])])];
    expect(contentsOf(after, tables)).toEqual(contentsOf(before, tables).map(withGained));
    for (const { id, settings } of select(before, 'SELECT * FROM servers')) {
      expect(store.servers.get(id).settings).toMatchObject(JSON.parse(settings));
    }
    for (const { realmId, terms, ...challenge } of select(before, 'SELECT * FROM challenges')) {
      const { variant, flying, ...rest } = JSON.parse(terms);
      const kept = store.challenges.get(challenge.id);
      expect(kept).toMatchObject({ ...challenge, scopeId: realmId, terms: rest });
      expect(kept.expiresAt - kept.issuedAt).toBe(DAY);
      expect(rulesFor(kept.terms.ruleSet)).toMatchObject({ variant, flying });
    }
  });

  it('never gives out the number of a game that was deleted', () => {
    const { store } = migrated(`DELETE FROM matches WHERE id = ${scenarios.computerOwesMove}`);
    expect(store.numbers.take('scope', 0)).toBe(scenarios.computerOwesMove + 1);
  });

  it.each([
    ['state', '{"clock":'],
    ['ending', 'won'],
    ['state', '[]'],
    ['state', '{"clock":{"since":"soon"}}'],
    ['state', '{"clock":{"since":1},"level":"top"}'],
    ['ending', '{}'],
    ['ending', '{"reason":"resigned","winner":"white"}'],
  ])('sets aside a game whose %s is %s, and migrates the rest', (column, text) => {
    const id = scenarios.wonByRule;
    const { after, store, rowOf } = migrated(`UPDATE matches SET ${column} = '${text}' WHERE id = ${id}`);
    expect(JSON.parse(rowOf('damagedRows', id).content)).toMatchObject({ [column]: text, moves: 'a1 a2 b1 b2 c1' });
    expect(store.games.get(id)).toBeUndefined();
    expect(select(after, 'SELECT id FROM boards')).toHaveLength(Object.keys(scenarios).length - 1);
  });

  it('drops a challenge whose terms are damaged', () => {
    const { after } = migrated(`UPDATE challenges SET terms = '{' WHERE id = ${challenges.open}`);
    expect(select(after, 'SELECT id FROM challenges ORDER BY id')).toEqual([
      { id: challenges.direct },
      { id: challenges.rematch },
    ]);
  });

  it('loses nothing to a kill -9 in the middle of the migration', async () => {
    const [path, folder] = [releasedDatabase(), scratchDirectory()];
    cpSync('migrations', folder, { recursive: true });
    // The migration is held before its boards. With so small a cache, what it has done so far reaches the disk.
    const held = `PRAGMA cache_size = 1; CREATE TABLE filler AS SELECT zeroblob(2000000);
-- Step: Held
WITH RECURSIVE endless (n) AS (VALUES (1) UNION ALL SELECT n FROM endless) SELECT count(*) FROM endless;
$&`;
    const file = join(folder, '002-games-and-boards.sql');
    writeFileSync(file, readFileSync(file, 'utf8').replace('CREATE TABLE boards', held));
    await killMigration(path, folder, (line) => line.endsWith('Held'));

    openStore(path).close();
    // Each migration draws a secret of its own.
    const secret = ['pseudonymKey', [[1, expect.objectContaining({ length: 32 })]]];
    const expected = contentsOf(migrated().after).map((table) => (table[0] === secret[0] ? secret : table));
    expect(contentsOf(path)).toEqual(expected);
  });
});

describe('the clocks', () => {
  it('have the same time left, to the millisecond', async () => {
    const bot = await startUpgraded();
    const before = releasedDatabase();
    const [{ playTime }] = select(before, 'SELECT connectedAt - downtime AS playTime FROM uptime');
    for (const { id, realmId, turn, state } of matchesIn(before, "kind = 'people' AND endedAt IS NULL")) {
      const { control, left, since } = state.clock;
      const stoppedAt = select(before, 'SELECT cutOffAt FROM servers WHERE id = ?', realmId)[0]?.cutOffAt ?? playTime;
      const game = bot.game(id);
      expect(game.clock).toMatchObject({ control, left });
      expect(timeLeft(game, game.clock, bot.play().playTime.now()), `#${id}`).toBe(left[turn] - (stoppedAt - since));
    }
  });

  it('run on from there', async () => {
    const bot = await startUpgraded();
    // White had 284 s, and had been thinking for 10.
    await bot.advance(274_000 - 1);
    expect(bot.game(scenarios.live).ending).toBeNull();
    await bot.advance(1);
    expect(bot.game(scenarios.live).ending).toEqual({ reason: 'timeout', winner: 1 });
  });
});

describe('the answers', () => {
  // A medal stands for its rank.
  const ranked = (text) => text.replace(/[🥇🥈🥉]/gu, (medal) => [...'🥇🥈🥉'].indexOf(medal) + 1);
  const figuresOf = (text) => ranked(text).match(/\d+½?/g);
  const factsOf = (text) => ({ names: text.match(NAMES), figures: figuresOf(text).sort() });

  it.each(['leaderboard', 'profile'])('to /%s give the same names and figures', async (name) => {
    const bot = await startUpgraded();
    for (const answer of answers[name]) {
      const { text } = await bot.ask(answer, name, answer.options);
      // The release had no such limit to tell of.
      const limit = en('onePartner.monthKey', { games: MONTHLY_GAMES_PER_PAIR });
      expect(factsOf(text.replace(limit, '')), text).toEqual(factsOf(answer.text));
    }
  });

  it('to /leaderboard for the month can still be had once that month is over', async () => {
    const bot = await startUpgraded();
    await bot.advance(endOfMonth(monthOf(bot.now())) - bot.now());
    const monthly = answers.leaderboard.filter(({ options }) => options.period === 'month');
    expect(monthly.length).toBeGreaterThan(0);
    for (const answer of monthly) {
      const { text } = await bot.ask(answer, 'leaderboard', { ...answer.options, period: 'lastMonth' });
      expect(text.match(NAMES)).toEqual(answer.text.match(NAMES));
    }
  });

  it('to /games list the same games, in the same order and states', async () => {
    const bot = await startUpgraded();
    const linesOf = (pages) =>
      pages
        .flatMap((page) => page.split('\n'))
        .map((line) => ({
          id: Number(/#(\d+)/.exec(line)?.[1]),
          channel: /channels\/[^/]+\/\d+/.exec(line)?.[0],
          names: line.match(NAMES),
          time: /<t:(\d+)/.exec(line)?.[1],
          words: line.replace(/\[.*\)|<t:.*>/g, ''),
        }))
        // The computer has made its move since.
        .filter(({ id }) => id && id !== scenarios.computerOwesMove);
    const wordings = new Map();
    for (const answer of answers.games) {
      const pages = [await bot.ask(answer, 'games')];
      for (;;) {
        const next = pages.at(-1).buttons.find((each) => each.customId === `games:${pages.length}` && !each.disabled);
        if (!next) break;
        pages.push(await bot.press(bot.discord.users.get(answer.user), pages.at(-1), next));
      }
      const [now, then] = [linesOf(pages.map(({ text }) => text)), linesOf(answer.pages)];
      expect(now).toEqual(then.map((line) => ({ ...line, words: expect.any(String) })));
      // Whatever the words are, games that read alike still do, and no others.
      for (const [index, { words }] of then.entries()) {
        expect(now[index].words).toBe(wordings.get(words) ?? now[index].words);
        wordings.set(words, now[index].words);
      }
    }
    expect(new Set(wordings.values()).size).toBe(wordings.size);
  });

  it('to /export hold the same tags and moves', async () => {
    const bot = await startUpgraded();
    const recordOf = (text) => ({
      tags: text.match(/^\[(Date|Result|Variant|Flying|FEN|SetUp) .*/gm).sort(),
      names: text.match(NAMES),
      moves: text.split('\n\n')[1],
    });
    const { store } = bot.play();
    // A puzzle has no export, and the computer has made its move since.
    const kept = answers.export.filter(
      ({ game }) => !store.puzzleAttempts.get(game) && game !== scenarios.computerOwesMove,
    );
    expect(kept).toHaveLength(32);
    for (const answer of kept) {
      const { files } = await bot.ask(answer, 'export', { game: `#${answer.game}` });
      // The release did not keep an import's date, and gave the day of importing in its place.
      const file = store.records.get(answer.game)
        ? answer.file.replace(/\[Date .*/, '[Date "????.??.??"]')
        : answer.file;
      expect(recordOf(Buffer.from(files[0].bytes).toString()), `#${answer.game}`).toEqual(recordOf(file));
    }
  });
});

describe('the buttons already posted', () => {
  it.each([
    ['daysClock', 'white', 'g1'],
    ['live', 'white', 'g1'],
    ['dm', 'black', 'g1'],
    ['inThread', 'white', 'e1'],
    ['setPosition', 'white', 'g1'],
    ['wronglyRemovedRunning', 'white', 'g1'],
    ['piecePickedUp', 'white', 'a3', 'b3-a3'],
    ['millAwaitingRemoval', 'white', 'b2', 'g1xb2'],
  ])('make a move in %s', async (...[scenario, side, point, move = point]) => {
    const bot = await startUpgraded();
    const { id, revision, moves } = bot.game(scenarios[scenario]);
    const board = await bot.pressPosted(bot[side], 'point', id, revision, point);
    expect(movesOf(bot, id).split(' ')[moves.length]).toBe(move);
    expect([isBoard(board), board.ephemeral]).toEqual([true, false]);
  });

  it('make a move against the computer, once the live rated game is over', async () => {
    const bot = await startUpgraded();
    const { id, revision } = bot.game(scenarios.computerHumanToMove);
    const tap = () => bot.pressPosted(bot.white, 'point', id, revision, 'g1');
    expectPrivate(await tap(), says('problems.liveGameGoing'));
    await bot.advance(HOUR);
    const board = await tap();
    expect(movesOf(bot, id)).toMatch(/^d6 b4 g1 \S+$/);
    expect([isBoard(board), board.ephemeral]).toEqual([true, false]);
  });

  it('put a piece back, and open the menu', async () => {
    const bot = await startUpgraded();
    await bot.pressPosted(bot.white, 'back', scenarios.piecePickedUp);
    expect(bot.query('SELECT draft FROM games WHERE id = ?', scenarios.piecePickedUp)).toEqual([{ draft: '' }]);
    const menu = await bot.pressPosted(bot.white, 'menu', scenarios.daysClock);
    expect(buttonOf(menu, 'leave').customId).toBe(`leave:${scenarios.daysClock}`);
  });

  it('answer offers', async () => {
    const bot = await startUpgraded();
    await bot.pressPosted(bot.black, 'answer', scenarios.drawOffered, 'draw:0:3:yes');
    expect(bot.game(scenarios.drawOffered).ending).toEqual({ reason: 'agreed', winner: null });
    await bot.pressPosted(bot.black, 'answer', scenarios.takeBackPending, 'undo:0:3:yes');
    expect(movesOf(bot, scenarios.takeBackPending)).toBe('d6 f4');
  });

  it('accept challenges and rematches, under the next numbers', async () => {
    const bot = await startUpgraded();
    const { white, black, watcher } = bot;
    const next = Math.max(...Object.values(scenarios)) + 1;
    await bot.pressPosted(black, 'accept', challenges.direct);
    expect(bot.game(next)).toMatchObject({ seats: [black.id, white.id], rated: false, rules: { flying: true } });
    await bot.pressPosted(black, 'accept', challenges.open);
    expect(bot.game(next + 1)).toMatchObject({ rules: { variant: 'morabaraba' }, clock: { control: '1d' } });
    expect(bot.game(next + 1).seats).toContain(watcher.id);
    await bot.pressPosted(white, 'accept', challenges.rematch);
    expect(bot.game(next + 2)).toMatchObject({ seats: [black.id, white.id], series: [0, 1] });
    expect(bot.game(scenarios.wonByRule).rematchId).toBe(next + 2);

    for (const player of [white, black]) await bot.pressPosted(player, 'rematch', scenarios.resigned);
    expect(bot.game(scenarios.resigned).rematchId).toBe(next + 3);
    await bot.pressPosted(white, 'rematch', scenarios.computerWon);
    expect(bot.game(next + 4)).toMatchObject({ seats: ['computer', white.id], level: 1 });
  });

  it.each(['wonByRule', 'importWithResult'])('replay %s, and work its stored review out again', async (scenario) => {
    const bot = await startUpgraded();
    const reviews = bot.query('SELECT * FROM reviews');
    await bot.pressPosted(bot.white, 'replay', scenarios[scenario]);
    const files = () => bot.last(bot.channelOf(scenarios[scenario])).files.map(({ name }) => name);
    await bot.discord.waitFor(() => files().some((name) => name.endsWith('.gif')));
    // Light has games going in the import's positions, which withholds its review until they have timed out.
    await bot.advance(3 * DAY);
    const page = bot.discord.current(await bot.pressPosted(bot.white, 'review', scenarios[scenario], 1));
    expect(page.files).toHaveLength(1);
    expect(bot.play().store.reviews.get(scenarios[scenario])).toBeDefined();
    expect(bot.query('SELECT id FROM reviews')).toHaveLength(reviews.length);
  });

  it('play the open puzzle, leave the abandoned one closed, and start the next', async () => {
    const bot = await startUpgraded();
    const attempt = (id) => bot.query('SELECT moves, draft, result FROM puzzleAttempts WHERE id = ?', id)[0];
    await bot.pressPosted(bot.black, 'point', scenarios.puzzleAbandoned);
    expect(attempt(scenarios.puzzleAbandoned)).toEqual({ moves: '', draft: '', result: 'unsolved' });
    await bot.press(bot.black, await bot.pressPosted(bot.black, 'point', scenarios.puzzleRunning, '0:f2'), 'f4');
    expect(attempt(scenarios.puzzleRunning).moves).toMatch(/^f2-f4 \S+$/);
    expect(isBoard(await bot.pressPosted(bot.white, 'puzzle', 'easy'))).toBe(true);
  });

  it.each([
    ['', 'f2-f4 d2-d1'],
    ['f2-f4', 'd2-d1'],
    ['f2-f4 d1-a1', 'd2-d1'],
    ['d7-a7', 'f2-f4 d2-d1'],
  ])('play a puzzle that stood at "%s" to its end', async (moves, rest) => {
    const id = scenarios.puzzleRunning;
    const turn = moves.split(' ').filter(Boolean).length % 2;
    const sql = `UPDATE matches SET moves = '${moves}', turn = ${turn}, computerToMove = ${turn} WHERE id = ${id}`;
    const bot = await startUpgraded(releasedDatabase(sql));
    let board;
    for (const move of rest.split(' '))
      board = await bot.run(bot.black, 'move', { move, game: `#${id}` }, bot.channelOf(id));
    expect(board.content).toMatch(pattern`${en('puzzle.task', { side: 'white', moves: 2 })}[^]*${en('puzzle.solved')}`);
    const solution = await bot.press(bot.black, board, en('puzzle.buttons.solution'));
    expect(solution.content).toContain('`f2-f4` `d1-a1` `d2-d1`');
  });
});

describe('what the release left undone', () => {
  it('has the computer make its move, and show it', async () => {
    const bot = await startUpgraded();
    const id = scenarios.computerOwesMove;
    expect(movesOf(bot, id)).toMatch(/^d6 \S+$/);
    expect(buttonOf(bot.board(bot.channelOf(id)), 'menu').customId).toBe(`menu:${id}:${bot.game(id).revision}`);
  });

  it('shows a timeout in a DM at the next interaction, once', async () => {
    const bot = await startUpgraded();
    const dm = bot.channelOf(scenarios.dmTimeoutUnannounced);
    expect(bot.boards(dm)).toEqual([]);
    for (const player of [bot.white, bot.black]) await bot.run(player, 'games', {}, dm);
    expect(bot.boards(dm).map((board) => buttonOf(board, 'rematch').customId)).toEqual([
      `rematch:${scenarios.dmTimeoutUnannounced}`,
    ]);
  });

  it('purges the server that removed the bot, and not the one that has only the commands', async () => {
    const bot = await startUpgraded();
    const [removed, commandsOnly] = ['removed', 'commandsOnly'].map(
      (state) => fixture.guilds.find((guild) => guild.bot === state).id,
    );
    const dataOf = (id) =>
      ['numbers WHERE scopeId', 'members WHERE scopeId', 'ladders WHERE scopeId', 'servers WHERE id'].map(
        (source) => bot.query(`SELECT 1 FROM ${source} = ?`, id).length,
      );
    await bot.advance(89 * DAY);
    expect(dataOf(removed)).toEqual([2, 2, 1, 1]);
    await bot.advance(2 * DAY);
    expect([dataOf(removed), dataOf(commandsOnly)]).toEqual([
      [0, 0, 0, 0],
      [2, 2, 1, 1],
    ]);
  });
});
