import { describe, expect, it } from 'vitest';
import { tieBreaker } from '../../../src/play/tournaments/formats/swissStandings.js';
import { Event } from './support.js';

/** `+9` beat player 9, `=` drew and `-` lost. `f` marks a forfeit, `+` alone is a bye, and the other lone signs are absences. */
function outcomeOf(cell: string) {
  const points = { '+': 1, '=': 0.5, '-': 0 }[cell[0]];
  const opponent = Number.parseInt(cell.slice(1), 10) || null;
  if (opponent === null) return { kind: points === 1 ? 'bye' : 'missed', opponent, points };
  const forfeit = points === 1 ? 'forfeitWin' : 'forfeitLoss';
  return { kind: cell.endsWith('f') ? forfeit : 'played', opponent, points };
}

describe('the Swiss of 16 in "Exercises in Tie-Breaking", by FIDE’s Technical Commission (2024)', () => {
  // Rounds, Buchholz cut 1 and Sonneborn-Berger. The exercises give no figure where there is a null.
  const published = [
    ['+9 =13 =2 +15 =4', 11, 8],
    ['+10 +7 =1 +16 =3', null, 9.5],
    ['=11 +6 +8 =4 =2', 13, 10.5],
    ['+12 = +13 =3 =1', 11.5, 9.75],
    ['-13 -15 +11 =7 +10', 7.5, 4.25],
    ['-14 -3 + +10 +8', null, 6.5],
    ['+15 -2 -16 =5 -11', 12.5, 3.25],
    ['=16 +14 -3 +13 -6', 12, 5.25],
    ['-1 -10 = -11f +', 7.5, null],
    ['-2 +9 -15 -6 -5', null, 1.5],
    ['=3 -16 -5 +9f +7', 12, 5.75],
    ['-4 + +14f - -', 9.5, 4],
    ['+5 =1 -4 -8 -14', 12, 4.25],
    ['+6 -8 -12f - +13', 9, 4.5],
    ['-7 +5 +10 -1 -16', 11, 3.5],
    ['=8 +11 +7 -2 +15', 11, 7.25],
  ];
  // Since March 2026 a dummy opponent scores no more than 50%, or than the absent player. These are the figures that
  // Otto Milvang's TieBreakServer 1.9.57 gives under that rule, where they differ.
  const since2026 = { 4: [11.5, 9.25], 6: [null, 6], 11: [11, 4.75] };
  const cards = new Map(published.map(([rounds], index) => [index + 1, rounds.split(' ').map(outcomeOf)]));

  it.each([...cards.keys()])('gives player %i the published tie-breaks', (player) => {
    const figures = since2026[player] ?? published[player - 1].slice(1);
    expect(tieBreaker(cards, 0.5)(cards.get(player))).toEqual(figures.map((figure) => figure ?? expect.any(Number)));
  });
});

it('agrees with TieBreakServer on byes, forfeits, withdrawals and a late entry', () => {
  const event = new Event('swiss', 6);
  const rounds = [
    ['1 4 1-0', '2 5 1-0', '3'],
    ['2 1 0-1', '3 4 1-0', '5 6 +-'],
    ['1 3 +-', '6 2 0-1', '4 5 --'],
    ['1 6 1/2-1/2', '2'],
  ];
  for (const [index, games] of rounds.entries()) {
    for (const [white, black, result] of games.map((game) => game.split(' '))) {
      event.record(index + 1, Number(white), Number(black) || null, result ?? 'bye');
    }
  }
  expect(event.standings.map(({ entrant, points, tieBreaks }) => [entrant.seed, points, ...tieBreaks])).toEqual([
    [1, 3.5, 6, 6.25],
    [2, 3, 7, 4],
    [3, 2, 4.5, 2.5],
    [5, 1, 4.5, 0.5],
    [6, 0.5, 7, 1.75],
    [4, 0, 6, 0],
  ]);
});

it('follows an arbiter’s change to an early round', () => {
  const event = new Event('swiss', 4);
  event.record(1, 1, 3, '1-0');
  event.record(1, 4, 2, '0-1');
  event.record(2, 2, 1, '1/2-1/2');
  event.record(2, 3, 4, '1-0');
  expect(event.standings.map(({ entrant }) => entrant.seed)).toEqual([1, 2, 3, 4]);
  event.pairings[0].result = 'void';
  expect(event.standings.map(({ entrant, points, tieBreaks }) => [entrant.seed, points, ...tieBreaks])).toEqual([
    [2, 1.5, 0.5, 0.25],
    [3, 1, 1, 0],
    [1, 0.5, 1.5, 0.75],
    [4, 0, 1.5, 0],
  ]);
});

it.each(['swiss', 'roundrobin', 'knockout', 'arena'])('ranks a %s that has yet to begin', (format) => {
  expect([0, 1, 4].map((players) => new Event(format, players).standings.map(({ rank }) => rank))).toEqual([
    [],
    [1],
    [1, 1, 1, 1],
  ]);
});
