import { describe, expect, it } from 'vitest';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, labels, startTestBot } from '../support/testBot.js';
import { startWithTables } from './support.js';

const computerAt = (level) => `**${en('names.computerAt', { level })}**`;

describe('/computer', () => {
  it('shows the player’s move at once, and then the reply in the same message', async () => {
    const { discord, run, white } = await startTestBot();
    await run(white, 'computer', { level: 2, color: 'white', variant: 'morabaraba' });
    const shown = await run(white, 'move', { move: 'd6' });
    expect([shown.content.includes(en('board.thinking')), labels(shown), shown.pinged]).toEqual([
      true,
      [en('buttons.more')],
      [],
    ]);
    expect(discord.current(shown).content).toMatch(says('board.played', { name: computerAt(2) }));
    expect(labels(discord.current(shown))).toHaveLength(23);
  });

  it('is what challenging the bot starts, and moves first with White', async () => {
    const { discord, run, board, white } = await startTestBot();
    await run(white, 'challenge', { opponent: discord.botUser, color: 'black', variant: 'three' });
    expect(board().content).toMatch(says('board.played', { name: computerAt(1) }));
  });

  it('takes back freely but once a tap, and offers no draw', async () => {
    const { run, press, board, query, white } = await startTestBot();
    await run(white, 'computer', { color: 'white', variant: 'morabaraba' });
    for (let turn = 0; turn < 2; turn++) await press(white, board(), labels(board())[0]);
    const menu = await press(white, board(), en('buttons.more'));
    for (let tap = 0; tap < 2; tap++) await press(white, menu, en('buttons.undo'));
    expect(query('SELECT moves FROM games')[0].moves.split(' ')).toHaveLength(2);
    await run(white, 'undo');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: '' }]);
    expectPrivate(await run(white, 'draw'), says('problems.noDrawAlone'));
  });

  it('can be beaten with its own hints, which shows in the profile and not on the leaderboard', async () => {
    const { discord, run, press, board, white } = await startWithTables('six');
    await run(white, 'computer', { level: 1, color: 'white', variant: 'six' });
    while (labels(board()).includes(en('buttons.more'))) {
      const hint = discord.current(
        await press(white, await press(white, board(), en('buttons.more')), en('buttons.hint')),
      );
      await run(white, 'move', { move: says('menu.hint', { move: /`(.*)`/ }).exec(hint.content)[1] });
    }
    expect(board().content).toContain(en('ending.wins', { name: '**Light**' }));
    expect((await run(white, 'profile')).content).toContain(en('profile.bestLevel', { level: 1 }));
    expect((await run(white, 'leaderboard', { variant: 'six' })).content).toContain(en('leaderboard.empty'));
    expect((await press(white, board(), en('buttons.rematch'))).content).toMatch(
      pattern`⚪ ${computerAt(1)}.*\n.*${en('terms.series', { score: '0–1' })}`,
    );
    expect((await run(white, 'computer')).content).toContain(computerAt(2));
  });
});
