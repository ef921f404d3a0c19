import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cheapestPairs } from '../../../src/play/tournaments/formats/matching.js';
import { balanceOf, coloursOf, Event, forEvents, numberOf, pointsOf, seatedIn, seedsOf, total } from './support.js';

const isFair = (colours: string) => Math.abs(balanceOf(colours)) <= 2 && !/WWW|BBB/.test(colours);

const scoreOf = (event, number) =>
  total(event.gamesOf(number).map((game) => (game.black === null ? event.tournament.games : pointsOf(game, number))));

/** Judges pairings by the rules alone: the points of whoever has the bye and then the squared gaps, or `null`. */
function judgeOf(event) {
  const players = new Map(
    event.playing.map(({ number }) => [
      number,
      {
        score: scoreOf(event, number),
        colours: coloursOf(event, number),
        met: event.gamesOf(number).map(({ white, black }) => (white === number ? black : white)),
      },
    ]),
  );
  return (white, black) => {
    const [a, b] = [players.get(white), players.get(black)];
    if (a.met.includes(black)) return null;
    if (black === null) return 1e6 * a.score;
    return isFair(`${a.colours}W`) && isFair(`${b.colours}B`) ? (a.score - b.score) ** 2 : null;
  };
}

function leastCost([first, ...rest], judge) {
  if (first === undefined) return 0;
  return Math.min(
    ...rest.map((other) => {
      const cost = judge(first, other) ?? (other === null ? null : judge(other, first));
      const others = rest.filter((number) => number !== other);
      return cost === null ? Number.POSITIVE_INFINITY : cost + leastCost(others, judge);
    }),
  );
}

/** Plays to the end amid forfeits, voids, withdrawals and late entries, and shows `onRound` what came of each pairing. */
async function playChecked(event, onRound = (_judge, _next) => {}) {
  for (let round = 1; ; round++) {
    const judge = judgeOf(event);
    const planned = event.rules.plannedRounds(event);
    expect(event.rules.isLastRoundPaired(event)).toBe(round > planned);
    const next = await event.rules.nextRound(event);
    expect(next === 'over').toBe(round > planned);
    if (next === 'over') break;
    onRound(judge, next);
    if (next === 'noPairing') break;
    expect(seatedIn(next).sort()).toEqual(event.playing.map(({ number }) => number).sort());
    expect(next.map((pairing) => [pairing.round, pairing.table])).toEqual(next.map((_, index) => [round, index + 1]));
    expect(next.filter(({ black }) => black === null)).toHaveLength(event.playing.length % 2);
    expect(next.filter(({ white, black }) => judge(white, black) === null)).toEqual([]);
    event.store(next);
    event.playRound(true);
    const games = event.pairings.filter((game) => game.round === round && game.black !== null);
    expect(games).toHaveLength(next.filter(({ black }) => black !== null).length * event.tournament.games);
    if (event.below(4) === 0 && event.entrants.length < 256) event.join();
    expect(event.rules.plannedRounds(event)).toBeGreaterThanOrEqual(planned);
  }
  const { standings, entrants } = event;
  expect(standings).toHaveLength(entrants.length);
  expect(standings.map(({ points }) => points)).toEqual(standings.map(({ entrant }) => scoreOf(event, entrant.number)));
}

describe('whatever happens', () => {
  it('small fields get the least gaps that the rules allow, and no pairing only if there is none', () =>
    forEvents(
      'swiss',
      [2, 10],
      300,
      (event) =>
        playChecked(event, (judge, next) => {
          const numbers = event.playing.map(({ number }) => number);
          const seats = numbers.length % 2 === 0 ? numbers : [...numbers, null];
          const cost = next === 'noPairing' ? Infinity : total(next.map(({ white, black }) => judge(white, black)));
          expect(cost).toBe(numbers.length < 2 ? Infinity : leastCost(seats, judge));
        }),
      { rounds: fc.option(fc.integer({ min: 1, max: 9 })) },
    ));

  it.each([
    [11, 32, 40],
    [33, 256, 3],
  ])('fields of %i to %i are paired by the rules to the last round', (least, most, runs) =>
    forEvents('swiss', [least, most], runs, async (event) => {
      await playChecked(event);
      if (event.playing.length > 10) expect(event.rules.isLastRoundPaired(event)).toBe(true);
    }),
  );
});

it('gives a large field, in which only near players are weighed, gaps as small as a search of all pairs', () =>
  forEvents('swiss', [66, 90], 3, (event) =>
    playChecked(event, (judge, next) => {
      const numbers = event.playing.map(({ number }) => number);
      const costOf = (a, b) => judge(a, b) ?? (b === null ? null : judge(b, a));
      const best = cheapestPairs(numbers.length % 2 === 0 ? numbers : [...numbers, null], (a, b) => {
        const cost = costOf(a, b);
        return cost === null ? null : [4 * cost];
      });
      expect(total(next.map(({ white, black }) => judge(white, black)))).toBe(
        total(best.map(([a, b]) => costOf(a, b))),
      );
    }),
  ));

it('opens with the top half against the bottom half, in alternating colours, and the last seed rests', async () => {
  expect(seedsOf(await new Event('swiss', 9).pairRound())).toEqual([
    [1, 5],
    [6, 2],
    [3, 7],
    [8, 4],
    [9, null],
  ]);
});

it('gives everybody the other colour in the second round, where it can', async () => {
  const event = new Event('swiss', 16);
  await event.pairRound();
  event.finish('1-0', '0-1');
  await event.pairRound();
  event.finish('1-0');
  expect(event.entrants.map(({ number }) => balanceOf(coloursOf(event, number)))).toEqual(Array(16).fill(0));
});

it('lets a latecomer play, and gives the bye to another with no points', async () => {
  const event = new Event('swiss', 6);
  await event.pairRound();
  event.finish('1-0', '0-1');
  event.join();
  expect(seedsOf(await event.pairRound()).at(-1)).toEqual([6, null]);
});

it('pairs two large fields at once', async () => {
  const rounds = await Promise.all([40, 60].map((players) => new Event('swiss', players).pairRound()));
  expect(rounds.map((pairings) => pairings.length)).toEqual([20, 30]);
});

describe('the number of rounds', () => {
  it.each([
    [2, null, 1],
    [3, null, 3],
    [6, null, 3],
    [8, null, 4],
    [40, null, 7],
    [256, null, 9],
    [40, 5, 5],
    [4, 9, 3],
    [5, 9, 5],
  ])('for %i players who chose %s is %i', (players, rounds, planned) => {
    const event = new Event('swiss', players, { rounds });
    expect(event.rules.plannedRounds(event)).toBe(planned);
  });

  it('is not changed by a latecomer, unless more were chosen than could be paired', async () => {
    const events = [new Event('swiss', 8), new Event('swiss', 2, { rounds: 5 })];
    for (const event of events) (await event.playRounds(1)).join();
    expect(events.map((event) => event.rules.plannedRounds(event))).toEqual([4, 3]);
  });
});

describe('with two games a pairing', () => {
  it('swaps colours at the same table, and repeats a forfeit without a game', async () => {
    const event = new Event('swiss', 9, { games: 2 });
    await event.pairRound();
    const game = (table, white, black) => ({
      round: 1,
      table,
      stage: 'regular',
      white: numberOf(white),
      black: numberOf(black),
    });
    expect(event.finish('1-0', '-+', '--', 'void')).toEqual([
      game(1, 5, 1),
      { ...game(2, 2, 6), forfeit: '+-' },
      { ...game(3, 7, 3), forfeit: '--' },
      game(4, 4, 8),
    ]);
    expect(event.finish('1/2-1/2')).toEqual([]);
    expect([1, 2, 3, 4, 9].map((seed) => event.standingOf(seed).points)).toEqual([1.5, 2, 0, 0.5, 2]);
  });
});
