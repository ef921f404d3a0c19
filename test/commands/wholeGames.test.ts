import { describe, expect, it } from 'vitest';
import { choicesOf, makeNotation, NO_MOVE, outcomeOf, pointsOf, VARIANTS } from '../../src/engine/index.js';
import { notationOf } from '../engine/support.js';
import { decisiveGame } from '../support/games.js';
import { en, pattern, says } from '../support/messages.js';
import { labels, startTestBot } from '../support/testBot.js';

const PNG = Buffer.from('\x89PNG', 'latin1');

describe.each(VARIANTS)('a whole game of %s', (variant) => {
  it('is typed, with a new board and a ping after every move, and puts the winner on the leaderboard', async () => {
    const { begin, run, boards, white, black } = await startTestBot();
    const game = decisiveGame(variant);
    const players = [white, black];
    await begin({ variant });
    let board;
    for (const [ply, move] of notationOf(game).entries()) {
      board = await run(players[ply % 2], 'move', { move });
      expect(board.ephemeral, board.content).toBe(false);
      expect(board.pinged).toEqual([players[1 - (ply % 2)].id]);
      expect(Buffer.from(board.files[0].bytes).subarray(0, 4)).toEqual(PNG);
      expect(board.files[0].description).toContain(en('position.lastMove', { move }));
      expect(boards()).toEqual([board]);
    }
    const winner = players[outcomeOf(game).winner];
    expect(board.content).toContain(en('ending.wins', { name: `**${winner.name}**` }));
    expect(board.content).toMatch(
      pattern`${says('ending.reasons.twoPieces')}|${says('ending.reasons.blocked')}|${says('ending.reasons.firstMill')}`,
    );
    expect(board.content).toContain('1500 → **1662?** (+162)');
    expect(board.content).toContain('1500 → **1338?** (−162)');
    expect((await run(white, 'leaderboard', { variant })).content).toContain(`🥇 **${winner.name}**`);
  });

  it('is tapped in one message, with exactly the legal choices, and a restart in the middle', async () => {
    const { discord, begin, press, restart, boards, query, last, white, black } = await startTestBot();
    const game = decisiveGame(variant, 2);
    const { rules } = game;
    let board = await begin({ variant });
    for (const [ply, move] of game.moves.entries()) {
      const legal = pointsOf(choicesOf(rules, game.positions[ply], NO_MOVE)).map((point) => rules.board.names[point]);
      expect(labels(board)).toEqual([...legal.sort(), en('buttons.more')]);
      for (const point of makeNotation(rules.board, move).split(/[-x]/)) {
        board = await press([white, black][ply % 2], board, point);
        expect(board.files).toHaveLength(1);
        if (ply === game.moves.length >> 1) await restart(60_000);
      }
    }
    expect(boards()).toEqual([discord.current(board)]);
    expect(labels(board)).toEqual([en('buttons.rematch'), en('buttons.replay'), en('buttons.review')]);
    expect(query('SELECT moves FROM games')).toEqual([{ moves: notationOf(game).join(' ') }]);
    expect(last().content).toMatch(says('reminder.ended'));
  });
});
