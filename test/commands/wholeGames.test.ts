import { describe, expect, it } from 'vitest';
import { legalMoves, makeNotation, outcomeOf, VARIANTS } from '../../src/engine/index.js';
import { notationOf } from '../engine/support.js';
import { decisiveGame } from '../support/games.js';
import { en, pattern, says } from '../support/messages.js';
import { keys, labels, startTestBot } from '../support/testBot.js';

const PNG = Buffer.from('\x89PNG', 'latin1');

/** Where a legal move begins and, with an empty hand, where only one piece can go. */
function firstTaps(rules, position) {
  const steps = new Set(legalMoves(rules, position).map((move) => makeNotation(rules.board, move).split('x')[0]));
  const paths = [...steps].map((step) => step.split('-'));
  const ends = position.ownHand === 0 ? paths.map(([, to]) => to) : [];
  const soleEnds = ends.filter((end) => ends.indexOf(end) === ends.lastIndexOf(end));
  return [...new Set([...paths.map(([first]) => first), ...soleEnds])].sort();
}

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
    const layout = labels(board);
    for (const [ply, move] of game.moves.entries()) {
      expect(keys(board)).toEqual(firstTaps(rules, game.positions[ply]));
      expect(labels(board)).toEqual(layout);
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
