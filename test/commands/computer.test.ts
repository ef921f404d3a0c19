import { describe, expect, it } from 'vitest';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';

describe('/computer', () => {
  it('shows the player’s move at once, and then the reply in the same message', async () => {
    const { discord, run, white } = await startTestBot();
    await run(white, 'computer', { level: 2, color: 'white', variant: 'morabaraba' });
    const shown = await run(white, 'move', { move: 'd6' });
    expect([shown.content.includes('thinking'), labels(shown), shown.pinged]).toEqual([true, ['More…'], []]);
    expect(discord.current(shown).content).toContain('**Computer level 2** played');
    expect(labels(discord.current(shown))).toHaveLength(23);
  });

  it('is what challenging the bot starts, and moves first with White', async () => {
    const { discord, run, board, white } = await startTestBot();
    await run(white, 'challenge', { opponent: discord.botUser, color: 'black', variant: 'three' });
    expect(board().content).toContain('**Computer level 1** played');
  });

  it('takes back freely but once a tap, and offers no draw', async () => {
    const { run, press, board, query, white } = await startTestBot();
    await run(white, 'computer', { color: 'white', variant: 'morabaraba' });
    for (let turn = 0; turn < 2; turn++) await press(white, board(), labels(board())[0]);
    const menu = await press(white, board(), 'More…');
    for (let tap = 0; tap < 2; tap++) await press(white, menu, 'Take back');
    expect(query('SELECT moves FROM games')[0].moves.split(' ')).toHaveLength(2);
    await run(white, 'undo');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: '' }]);
    expectPrivate(await run(white, 'draw'), /always plays on/);
  });

  it('can be beaten with its own hints, which shows in the profile and not on the leaderboard', async () => {
    const { discord, run, press, board, white } = await startTestBot();
    await run(white, 'computer', { level: 1, color: 'white', variant: 'six' });
    while (labels(board()).includes('More…')) {
      const hint = discord.current(await press(white, await press(white, board(), 'More…'), 'Hint'));
      await run(white, 'move', { move: /`(.*)`/.exec(hint.content)[1] });
    }
    expect(board().content).toContain('**Light** wins!');
    expect((await run(white, 'profile')).content).toContain('Best computer level beaten: 1');
    expect((await run(white, 'leaderboard', { variant: 'six' })).content).toContain('Nobody');
    expect((await press(white, board(), 'Rematch')).content).toMatch(/⚪ \*\*Computer level 1.*\n.*score 0–1/);
    expect((await run(white, 'computer')).content).toContain('Computer level 2');
  });
});
