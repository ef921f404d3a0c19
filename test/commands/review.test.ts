import { describe, expect, it } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { makeNotation } from '../../src/engine/index.js';
import { provenMistakes } from '../../src/play/training/mistakes.js';
import { WON_ALL_ALONG } from '../computer/review/support.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';
import { startWithTables } from './support.js';

/** Black's `c3`, on move 3, fails to stop `c2-c1`. */
const MOVES = 'c2 a2 b2 b1 a3 c3 c2-c1';

async function reviewed(moves = MOVES) {
  const bot = await startWithTables('three');
  await bot.begin({ variant: 'three' });
  await bot.type(moves);
  const press = async (message, label, user = bot.black) => {
    bot.skip(DOUBLE_TAP_MS);
    return bot.discord.current(await bot.press(user, bot.discord.current(message), label));
  };
  return { ...bot, press, summary: bot.discord.current(await bot.run(bot.black, 'review')) };
}

describe('/review', () => {
  it('is refused while people play', async () => {
    const { begin, type, run, white } = await startTestBot();
    await begin();
    await type('d6 f4');
    for (const game of [undefined, '1'])
      expectPrivate(await run(white, 'review', { game }), says('problems.stillGoing'));
  });

  it('begins with the losing move, says that it is exact, and is stored', async () => {
    const { summary, discord, run, query, white } = await reviewed();
    expectPrivate(summary, says('review.accuracy', { name: '**Dark**', percent: /\d+/ }));
    expect(summary.content).toContain(
      [
        `**A: ${en('review.kinds.losing')}** ·`,
        en('review.mistake', { name: '**Dark**', move: '`c3`', number: 3 }),
        en('review.allows.mill', { side: 'white' }),
      ].join(' '),
    );
    expect(summary.content).toContain(en('review.exact'));
    expect([labels(summary), summary.files[0].name]).toEqual([['A', 'B', 'C'], 'review.png']);
    expect(query('SELECT id FROM reviews')).toHaveLength(1);
    // Past the limit on heavy commands, which a stored review does not count against.
    for (let again = 0; again < 25; again++)
      expect(discord.current(await run(white, 'review')).content).toBe(summary.content);
  });

  it('gives no accuracy to a side that was lost from the start', async () => {
    const { summary } = await reviewed(WON_ALL_ALONG);
    expect(summary.content).toContain(en('review.notJudged', { name: '**Dark**' }));
    expect(summary.content).toContain(en('review.wonAllAlong', { side: 'white' }));
  });

  it('says how a game ended off the board, and gives its winner no losing move', async () => {
    const { begin, type, run, discord, white } = await startWithTables('three');
    await begin({ variant: 'three' });
    await type('c2 a2 b2 b1 a3 c3');
    await run(white, 'resign');
    const { content } = discord.current(await run(white, 'review'));
    expect(content).toContain(en('ending.reasons.resigned', { loser: '**Light**' }));
    expect(content).toContain(`**A: ${en('review.kinds.mistake')}** · **Dark**`);
  });

  it('numbers a move as the replay does', async () => {
    const { summary, press, run, discord, channel, black } = await reviewed();
    await run(black, 'replay');
    const replay = discord.messages(channel).findLast(({ files }) => files[0]?.name === 'replay.gif');
    let step = await press(replay, en('buttons.step'));
    step = await press(await press(step, en('buttons.last')), en('buttons.previous'));
    expect(step.content).toMatch(says('board.played', { move: '`c3`' }));
    expect(step.content).toContain(en('replay.move', { number: 3, last: 4 }));
    expect(summary.content).toMatch(says('review.mistake', { move: '`c3`', number: 3 }));
  });

  it('steps through what goes wrong, and shows the better move only when asked', async () => {
    const { summary, press } = await reviewed();
    const moment = await press(summary, 'A');
    const better = en('review.better', { move: '`c1`' });
    expect(moment.content).toContain(en('review.motifs.mill', { side: 'white', points: '`c1`' }));
    expect([moment.id, moment.content.includes(better)]).toEqual([summary.id, false]);
    const end = await press(await press(moment, en('buttons.next')), en('buttons.next'));
    expect(end.files[0].description).toContain(en('position.won', { side: 'white' }));
    expect((await press(end, en('review.buttons.showBetter'))).content).toContain(better);
  });

  it('points to where a missed chance can be seen', async () => {
    const { summary, press } = await reviewed();
    const moment = await press(summary, 'C');
    expect(moment.content).toMatch(says('review.lookForIt'));
    const better = await press(moment, en('review.buttons.showBetter'));
    expect(better.content).toContain(en('review.winsIn', { side: 'black', moves: 4 }));
  });

  it('leads from a moment to an analysis board of its position', async () => {
    const { summary, press } = await reviewed();
    const board = await press(await press(summary, 'A'), en('buttons.explore'));
    expect([board.id === summary.id, board.ephemeral]).toEqual([false, true]);
    expect(board.files[0].description).toContain(en('position.lastMove', { move: 'a3' }));
  });

  it('is worked out again once the computer knows more, and only then', async () => {
    const { play, run, discord, query, black } = await reviewed();
    const { reviews } = play().store;
    const contentWith = async (changes) => {
      reviews.save(1, { ...reviews.get(1), isExact: false, moments: [], ...changes });
      return discord.current(await run(black, 'review')).content;
    };
    expect(await contentWith({ learning: 1 })).toContain(en('review.estimated'));
    expect(await contentWith({ learning: 0 })).toContain(en('review.exact'));
    expect(query('SELECT id FROM reviews')).toHaveLength(1);
  });

  it('shows the summary for a moment that it no longer has', async () => {
    const { summary, press, play } = await reviewed();
    const { reviews } = play().store;
    reviews.save(1, { ...reviews.get(1), moments: [] });
    expect((await press(summary, 'A')).content).toContain(en('review.title'));
  });
});

describe('Try again', () => {
  it('shows why a wrong move fails, and takes another, also after a restart', async () => {
    const { summary, press, restart } = await reviewed();
    const keys = await press(await press(summary, 'A'), en('review.buttons.tryAgain'));
    expectPrivate(keys, en('review.task', { move: '`c3`', side: 'black' }));
    const wrong = await press(keys, 'a1');
    expect(wrong.content).toContain(en('review.verdicts.wrong', { move: '`a1`' }));
    expect(wrong.content).toContain(en('review.motifs.mill', { side: 'white', points: '`c1`' }));
    expect((await press(wrong, 'c3')).content).toContain(en('review.sameMove', { move: '`c3`' }));
    await restart();
    const right = await press(wrong, 'c1');
    expect([right.id, right.content]).toEqual([
      summary.id,
      expect.stringContaining(en('review.verdicts.right', { move: '`c1`' })),
    ]);
    expect(labels(right)).toContain('B');
  });

  it('picks a piece up and puts it down, and goes back to the moment', async () => {
    const { summary, press } = await reviewed('c2 a2 b2 b1 a3 c1 a3-b3 a2-a3 b3-c3 a3-a2 c3-b3 a2-a1');
    const moment = await press(summary, 'A');
    const keys = await press(moment, en('review.buttons.tryAgain'));
    const piece = keys.buttons.find(({ disabled, style }) => !disabled && style === 3).label;
    const lifted = await press(keys, piece);
    expect(lifted.content).toMatch(says('board.destination', { point: `\`${piece}\`` }));
    expect((await press(lifted, '↩')).content).toBe(keys.content);
    expect((await press(keys, '↩')).content).toBe(moment.content);
  });

  it('judges a double tap once', async () => {
    const { summary, press, discord, settle, channel, black } = await reviewed();
    const keys = await press(await press(summary, 'A'), en('review.buttons.tryAgain'));
    const before = discord.messages(channel, black).length;
    await Promise.all([discord.press(black, keys, 'a1'), discord.press(black, keys, 'a1')]);
    await settle();
    expect(discord.messages(channel, black)).toHaveLength(before);
  });

  it('takes no move from the second half of a double tap on its button', async () => {
    const { summary, press, discord, settle, black } = await reviewed();
    const keys = await press(await press(summary, 'A'), en('review.buttons.tryAgain'));
    await discord.press(black, keys, 'a1');
    await settle();
    expect(discord.current(keys).content).toMatch(says('review.task'));
  });

  it('is withheld during a live rated game on the board', async () => {
    const { summary, press, begin } = await reviewed();
    const keys = await press(await press(summary, 'A'), en('review.buttons.tryAgain'));
    await begin({ variant: 'three', clock: '3+2' });
    expectPrivate(await press(keys, 'c1'), en('problems.liveGameGoing'));
  });
});

it("a player's proven mistakes are their own, in this server, with one good move", async () => {
  const { play, guild, white, black, watcher } = await reviewed();
  const mistakesOf = ({ id }, scopeId = guild.id) =>
    provenMistakes(play(), { userId: id, scopeId }).map(({ gameId, ply, rules, move, goal }) =>
      [gameId, ply, makeNotation(rules.board, move), goal].join(' '),
    );
  expect([white, black, watcher].map((user) => mistakesOf(user))).toEqual([
    ['1 0 b2 win'],
    ['1 5 c1 draw', '1 1 b2 win'],
    [],
  ]);
  expect(mistakesOf(black, '1')).toEqual([]);
});
