import { describe, expect, it } from 'vitest';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { en, pattern, says } from '../support/messages.js';
import { expectPrivate, keys, labels, startTestBot } from '../support/testBot.js';
import { startWithTables } from './support.js';

const computerAt = (level) => `**${en('names.computerAt', { level })}**`;

describe('/computer', () => {
  it('shows the player’s move at once, and then the reply in the same message', async () => {
    const { discord, run, white } = await startTestBot();
    await run(white, 'computer', { level: 2, color: 'white', variant: 'morabaraba' });
    const shown = await run(white, 'move', { move: 'd6' });
    expect([shown.content.includes(en('board.thinking')), keys(shown), shown.pinged]).toEqual([true, [], []]);
    expect(labels(shown)).toContain(MENU_KEY);
    expect(discord.current(shown).content).toMatch(says('board.played', { name: computerAt(2) }));
    expect(keys(discord.current(shown))).toHaveLength(22);
  });

  it('is what challenging the bot starts, and moves first with White', async () => {
    const { discord, run, board, white } = await startTestBot();
    await run(white, 'challenge', { opponent: discord.botUser, color: 'black', variant: 'three' });
    expect(board().content).toMatch(says('board.played', { name: computerAt(1) }));
  });

  it('takes back freely but once a tap, and offers no draw', async () => {
    const { skip, run, press, board, query, white } = await startTestBot();
    await run(white, 'computer', { color: 'white', variant: 'morabaraba' });
    for (let turn = 0; turn < 2; turn++) await press(white, board(), keys(board())[0]);
    const menu = await press(white, board(), MENU_KEY);
    skip(1000);
    for (let tap = 0; tap < 2; tap++) await press(white, menu, en('buttons.undo'));
    expect(query('SELECT moves FROM games')[0].moves.split(' ')).toHaveLength(2);
    await run(white, 'undo');
    expect(query('SELECT moves FROM games')).toEqual([{ moves: '' }]);
    expectPrivate(await run(white, 'draw'), says('problems.noDrawAlone'));
  });

  it('marks a hint on the board, where it lasts through a restart and a picked-up piece, until the move', async () => {
    const bot = await startWithTables('six');
    const { discord, run, press, skip, board, channel, white } = bot;
    const position = '..BBW.WB.WB.W... w 0 0';
    const plain = await run(white, 'computer', { level: 1, color: 'white', variant: 'six', position });
    await press(white, await press(white, plain, MENU_KEY), en('buttons.hint'));
    const HINT = says('menu.hint', { move: /`(.*)`/ });
    const move = HINT.exec(board().content)[1];
    expect(discord.messages(channel, white)).toEqual([board()]);
    expect(board().files[0].bytes).not.toEqual(plain.files[0].bytes);
    await bot.restart();
    skip(1000);
    expect((await press(white, board(), move.slice(0, 2))).content).toMatch(HINT);
    await run(white, 'move', { move });
    expect(board().content).not.toMatch(HINT);
  });

  it('can be beaten with its own hints, which shows in the profile and not on the leaderboard', async () => {
    const { run, press, skip, board, white } = await startWithTables('six');
    await run(white, 'computer', { level: 1, color: 'white', variant: 'six' });
    while (labels(board()).includes(MENU_KEY)) {
      await press(white, await press(white, board(), MENU_KEY), en('buttons.hint'));
      await run(white, 'move', { move: says('menu.hint', { move: /`(.*)`/ }).exec(board().content)[1] });
    }
    skip(1000);
    expect(board().content).toContain(en('ending.wins', { name: '**Light**' }));
    expect((await run(white, 'profile')).content).toContain(en('profile.bestLevel', { level: 1 }));
    expect((await run(white, 'leaderboard', { variant: 'six' })).content).toContain(en('leaderboard.empty'));
    expect((await press(white, board(), en('buttons.rematch'))).content).toMatch(
      pattern`${en('terms.series', { score: '0–1' })}[\s\S]*\n⚪ ${computerAt(1)} · `,
    );
    expect((await run(white, 'computer')).content).toContain(computerAt(2));
  });
});
