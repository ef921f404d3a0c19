import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

const stamp = (time) => `<t:${time / 1000}:R>`;

describe('clocks', () => {
  it('give three days a move by default, warn once, and announce the loss unasked', async () => {
    const { discord, begin, type, advance, board, boards, last, now, white, black } = await startTestBot();
    await begin();
    const deadline = now() + 3 * DAY;
    expect((await type('d6 f4')).content).toContain(stamp(deadline));
    const pings = discord.pings(white).length;

    // The typed move pinged already, so there is no nudge.
    await advance(2 * DAY);
    expect(discord.pings(white)).toHaveLength(pings);
    await advance(7 * HOUR);
    expect(last().content).toMatch(says('reminder.warning', { when: stamp(deadline) }));
    await advance(17 * HOUR - 1);
    expect(discord.pings(white)).toHaveLength(pings + 1);
    await advance(1);
    expect(board().content).toContain(
      `${en('ending.wins', { name: `<@${black.id}>` })} ${en('ending.reasons.timeout', { loser: `<@${white.id}>` })}`,
    );
    expect(boards()).toHaveLength(1);
  });

  it('nudge a player once, two minutes after a tapped move, with a link', async () => {
    const { discord, begin, tap, advance, last, black } = await startTestBot();
    const board = await tap(await begin(), 'd6');
    await advance(2 * MINUTE - 1);
    expect(last().content).not.toMatch(says('reminder.nudge'));
    await advance(1);
    await advance(HOUR);
    expect(
      discord
        .pings(black)
        .slice(1)
        .map(({ content }) => content),
    ).toEqual([expect.stringContaining(board.id)]);
  });

  it('never nudge in a live game, or a player who turned pings off', async () => {
    const { discord, begin, run, press, tap, advance, channel, black } = await startTestBot();
    await tap(await begin({ clock: '15+10' }), 'd6');
    await press(black, await run(black, 'preferences'), says('preferences.labels.pings'));
    await tap(await begin(), 'd6');
    const before = discord.messages(channel).length;
    await advance(5 * MINUTE);
    expect(discord.messages(channel)).toHaveLength(before);
    expect(discord.pings(black)).toHaveLength(1);
  });

  it('start once both have moved, and add the increment', async () => {
    const { begin, run, advance, board, now, white, black } = await startTestBot();
    await begin({ clock: '5+5' });
    await advance(9 * MINUTE);
    await run(white, 'move', { move: 'd6' });
    await advance(9 * MINUTE);
    expect((await run(black, 'move', { move: 'f4' })).content).toContain('⚪ 5:00 · ⚫ 5:00');
    await advance(65 * SECOND);
    const moved = await run(white, 'move', { move: 'b4' });
    expect(moved.content).toContain(`⚪ 4:00 · ⚫ 5:00 · ${en('board.deadline', { when: stamp(now() + 5 * MINUTE) })}`);
    await advance(5 * MINUTE);
    expect(board().content).toContain(en('ending.reasons.timeout', { loser: `<@${black.id}>` }));
  });

  it.each([
    ['5+5', 10 * MINUTE],
    ['1d', DAY],
  ])('abort a %s game, unrated, in which a side never moved', async (clock, patience) => {
    const { begin, type, advance, board, query } = await startTestBot();
    await begin({ clock });
    await type('d6');
    await advance(patience);
    expect(board().content).toContain(en('ending.reasons.aborted'));
    expect(query('SELECT * FROM ratings')).toEqual([]);
  });

  it('stand still while the bot is down', async () => {
    const { begin, type, run, advance, restart, board, now, white } = await startTestBot();
    await begin({ clock: '5+5' });
    await type('d6 f4');
    await advance(MINUTE);
    await restart(30 * DAY);
    await restart(DAY);
    expect((await run(white, 'board')).content).toContain(stamp(now() + 4 * MINUTE));
    await advance(4 * MINUTE - 1);
    expect(board().content).not.toMatch(says('ending.wins'));
    await advance(1);
    expect(board().content).toMatch(says('ending.reasons.timeout'));
  });

  it.each([
    ['startOutage', 'endOutage'],
    ['removeBot', 'inviteBot'],
  ])('stand still in one server between %s and %s', async (leave, comeBack) => {
    const { discord, begin, type, run, advance, restart, board, now, white, black } = await startTestBot();
    const guild = discord.addGuild();
    const place = discord.addChannel(guild);
    await begin({ clock: '5+5' }, [white, black], place);
    await type('d6 f4', [white, black], place);
    await advance(MINUTE);
    discord[leave](guild);
    await advance(0);
    await advance(DAY);
    discord[comeBack](guild);
    await advance(0);
    await restart();
    expect((await run(white, 'board', {}, place)).content).toContain(stamp(now() + 4 * MINUTE));
    await advance(4 * MINUTE);
    expect(board(place).content).toMatch(says('ending.reasons.timeout'));
  });

  it('announce a timeout that an autocomplete was the first to notice', async () => {
    const { begin, type, suggest, skip, advance, board, white } = await startTestBot();
    await begin({ clock: '3+2' });
    await type('d6 f4');
    skip(3 * MINUTE);
    await suggest(white, 'move', { move: '' });
    await advance(3 * SECOND);
    expect(board().content).toMatch(says('ending.reasons.timeout'));
  });

  it('keep a command that comes just after a timeout out of another game', async () => {
    const { begin, type, run, advance, query, white, black, watcher } = await startTestBot();
    await begin({ clock: '3+2' });
    await type('d6 f4');
    await begin({}, [white, watcher]);
    await advance(3 * MINUTE);
    expectPrivate(await run(white, 'resign'), says('trouble.justEnded'));
    expectPrivate(await run(white, 'move', { move: 'b4' }), says('trouble.justEnded'));
    expectPrivate(await run(black, 'resign'), says('trouble.gameOver'));
    await advance(MINUTE);
    await run(white, 'move', { move: 'a1' });
    expect(query('SELECT moves, reason FROM games WHERE id = 2')).toEqual([{ moves: 'a1', reason: null }]);
  });

  it('refuse a move that comes too late, even before the timeout was noticed', async () => {
    const { begin, type, run, overrun, board, query, white } = await startTestBot();
    await begin({ clock: '3+2' });
    await type('d6 f4');
    overrun(3 * MINUTE);
    expectPrivate(await run(white, 'move', { move: 'b4' }), says('trouble.gameOver'));
    expect(board().content).toMatch(says('ending.reasons.timeout'));
    expect(query('SELECT moves FROM games')).toEqual([{ moves: 'd6 f4' }]);
  });
});
