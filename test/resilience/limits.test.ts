import { gunzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import { currentPosition, legalMoves, makeGame, outcomeOf, rulesOf, takes, withMove } from '../../src/engine/index.js';
import { en } from '../../src/locales/translator.js';
import { DAY, HOUR } from '../../src/model/time.js';
import { commit } from '../../src/play/context.js';
import { IMPORTS_KEPT, importRecord, MAX_IMPORTS } from '../../src/play/training/records.js';
import { renderReplay } from '../../src/render/replay.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

vi.mock('../../src/render/replay.js', { spy: true });

function longGame(plies) {
  const random = makeRandom(1);
  let game = makeGame(rulesOf('nine'));
  while (game.moves.length < plies && !outcomeOf(game)) {
    const legal = legalMoves(game.rules, currentPosition(game));
    game = withMove(
      game,
      pick(random, legal.some((move) => !takes(move)) ? legal.filter((move) => !takes(move)) : legal),
    );
  }
  return game;
}

/** Fills the database as that many imports would, each already shown. */
function importMany({ play, guild, channel }, user, count, game) {
  const actor = {
    userId: user.id,
    name: user.name,
    scopeId: guild.id,
    channelId: channel.id,
    parentId: null,
    fallbackId: null,
    locale: 'en-US',
  };
  commit(play(), () => {
    for (let done = 0; done < count; done++)
      play().store.boards.dismiss(importRecord(play(), actor, { game, tags: {}, variations: [] }).id);
  });
}

describe('imports', () => {
  it('are refused past the limit, until their owner makes room', async () => {
    const bot = await startTestBot();
    const { run, press, query, white, black } = bot;
    importMany(bot, white, MAX_IMPORTS, longGame(4));
    const refusal = await run(white, 'import', { text: 'd6 f4' });
    expectPrivate(refusal, en('trouble.tooManyImports', { limit: MAX_IMPORTS, kept: IMPORTS_KEPT }));
    expect((await run(black, 'import', { text: 'd6 f4' })).ephemeral).toBe(false);
    for (let tap = 0; tap < 2; tap++) await press(white, refusal, 'makeRoom');
    expect(query('SELECT count(*) AS count, min(id) AS first FROM records WHERE userId = ?', white.id)).toEqual([
      { count: IMPORTS_KEPT, first: MAX_IMPORTS - IMPORTS_KEPT + 1 },
    ]);
    expect((await run(white, 'import', { text: 'd6 f4' })).ephemeral).toBe(false);
  });
});

describe('a download', () => {
  it('that is too large for one file comes in parts, with nothing left out', async () => {
    const bot = await startTestBot();
    const { discord, channel, play, run, press, white } = bot;
    importMany(bot, white, 300, longGame(4));
    for (let id = 1; id <= 300; id++) play().store.reviews.save(id, { whiteChances: Array(10_000).fill(0.5) });
    await press(white, await run(white, 'preferences'), 'download');
    const files = discord.messages(channel, white).flatMap((message) => message.files);
    expect(files.map(({ name }) => name)).toEqual(['merels-data-1.json.gz', 'merels-data-2.json.gz']);
    const ids = files.flatMap(({ bytes }) => JSON.parse(gunzipSync(bytes).toString()).records.map(({ id }) => id));
    expect(ids).toEqual(Array.from({ length: 300 }, (_, index) => index + 1));
  });

  it('that is large is deferred, and says so if it then fails', async () => {
    const bot = await startTestBot();
    const { discord, channel, run, press, white } = bot;
    importMany(bot, white, 300, longGame(60));
    discord.inject({ kind: 'server-error', route: 'editReply', times: 4 });
    await press(white, await run(white, 'preferences'), 'download');
    expect(discord.messages(channel, white).at(-1).content).toBe(en('trouble.notSent'));
  });
});

it('draws one replay at a time for a user, and the same one only once', async () => {
  const { discord, channel, run, press, settle, white } = await startTestBot();
  const board = await run(white, 'import', { text: 'd6 f4 b4 g4' });
  let finish;
  vi.mocked(renderReplay).mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  const first = discord.press(white, board, 'replay:1');
  expectPrivate((await discord.press(white, board, 'replay:1')).message, en('problems.oneAtATime'));
  finish(Buffer.from('GIF89a'));
  await first;
  await settle();
  await press(white, board, 'replay:1');
  const replays = discord.messages(channel).filter(({ files }) => files[0]?.name === 'replay.gif');
  expect([replays.length, vi.mocked(renderReplay).mock.calls.length]).toEqual([2, 1]);
});

it('clears away games and puzzles without a move a week after they end, and nothing else', async () => {
  const { begin, type, run, advance, query, white } = await startTestBot();
  await begin();
  await run(white, 'resign');
  await begin();
  await type('d6');
  await run(white, 'resign');
  await run(white, 'puzzle');
  await advance(HOUR);
  const left = (table) => query(`SELECT id FROM ${table}`).map(({ id }) => id);
  await advance(7 * DAY - HOUR);
  expect(left('numbers')).toEqual([1, 2, 3]);
  await advance(HOUR + 1);
  expect([left('numbers'), left('boards'), left('games'), left('puzzleAttempts')]).toEqual([[2], [2], [2], []]);
});
