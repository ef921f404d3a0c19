import { describe, expect, it } from 'vitest';
import { balanceOf, coloursOf, Event, forEvents, numberOf, seatedIn, seedsOf } from './support.js';

const DRAW = '1/2-1/2';

const opponentIn = (game, number) => (game?.white === number ? game.black : game?.white);

it.each([
  [2, 9, 120],
  [10, 500, 8],
])('keeps %i to %i players busy by the rules, as they come, rest and go', (least, most, runs) =>
  forEvents('arena', [least, most], runs, (event) => {
    const last = new Map();
    const isRepeat = (a, b) => opponentIn(last.get(a), a) === b || opponentIn(last.get(b), b) === a;
    for (let step = 0; step < 25; step++) {
      const pairings = event.followUp();
      const { running, playing } = event;
      const seated = seatedIn(running);
      const tables = running.map(({ table }) => table);
      expect(new Set(seated).size).toBe(2 * running.length);
      expect(new Set(tables).size).toBe(running.length);
      expect(playing.map(({ number }) => number)).toEqual(expect.arrayContaining(seatedIn(pairings)));
      const lowestFree = Array.from({ length: 300 }, (_, index) => index + 1).find((table) => !tables.includes(table));
      for (const game of pairings) {
        const { round, table, white, black } = game;
        if (round === last.get(white)?.round) {
          expect([event.tournament.games, last.get(white)]).toMatchObject([2, { white: black, black: white }]);
        } else {
          expect(round).toBe(1 + Math.max(last.get(white)?.round ?? 0, last.get(black)?.round ?? 0));
          expect(isRepeat(white, black) && playing.length > 2).toBe(false);
          expect(table).toBeLessThan(lowestFree);
        }
        last.set(white, game).set(black, game);
      }
      const idle = playing.map(({ number }) => number).filter((number) => !seated.includes(number));
      expect(idle.filter((a) => idle.some((b) => a !== b && (playing.length === 2 || !isRepeat(a, b))))).toEqual([]);

      for (const game of running) if (event.below(3) === 0) game.result = event.anyResult(true);
      event.pick(event.entrants).status = event.pick(['playing', 'playing', 'playing', 'resting', 'withdrawn']);
      if (event.below(8) === 0) event.join();
    }
  }),
);

it.each([2, 3, 5, 16, 41])('shares games and colours fairly among %i', (players) => {
  const event = new Event('arena', players);
  const freeSince = new Map();
  for (let second = 0; second < 1500; second++) {
    event.followUp((number) => 1000 * (second - (freeSince.get(number) ?? 0)));
    for (const game of event.running.filter(() => event.below(30) === 0)) {
      game.result = event.anyResult(false);
      freeSince.set(game.white, second).set(game.black, second);
    }
  }
  const colours = event.entrants.map(({ number }) => coloursOf(event, number));
  const games = colours.map(({ length }) => length);
  expect(Math.min(...games)).toBeGreaterThan(Math.max(...games) / 2);
  expect(Math.max(...colours.map((each) => Math.abs(balanceOf(each))))).toBeLessThanOrEqual(3);
});

describe('an opponent', () => {
  /** Seeds 1 to 20 have beaten 21 to 40, and all but the given seeds are playing again. */
  function arenaWithFree(...free) {
    const event = new Event('arena', 40);
    for (let seed = 1; seed <= 20; seed++) event.record(1, seed, seed + 20, '1-0');
    const busy = event.entrants.map(({ seed }) => seed).filter((seed) => !free.includes(seed));
    while (busy.length > 0) event.record(2, busy.pop(), busy.pop(), null);
    return event;
  }
  const matchups = (pairings) => seedsOf(pairings).map((seeds) => seeds.sort((a, b) => a - b));

  it('of the same score is taken at once', () => {
    expect(matchups(arenaWithFree(1, 2, 30, 31).followUp(() => 0))).toEqual([
      [1, 2],
      [30, 31],
    ]);
  });

  it('far down the table is taken after a short wait', () => {
    const event = arenaWithFree(1, 30);
    expect(event.followUp(() => 0)).toEqual([]);
    expect(matchups(event.followUp((number) => (number === numberOf(30) ? 10_000 : 0)))).toEqual([[1, 30]]);
  });

  it('goes first to whoever has waited longest', () => {
    const event = arenaWithFree(1, 2, 3, 30);
    event.seeded(3).status = 'resting';
    expect(seatedIn(event.followUp((number) => (number === numberOf(30) ? 20_000 : 0)))).toContain(numberOf(30));
  });
});

it('plays a second game with colours swapped, but not after a forfeit or with somebody who rests', async () => {
  const event = new Event('arena', 6, { games: 2 });
  const [first, , third] = await event.pairRound();
  event.entrants.find(({ number }) => number === third.white).status = 'resting';
  const next = event.finish('1-0', '-+', DRAW);
  expect(next).toMatchObject([{ ...first, white: first.black, black: first.white }, { round: 2 }]);
});

it.each([
  ['W D L', 3, false],
  ['W W', 4, true],
  ['W W W W', 12, true],
  ['W W D W', 8, false],
  ['W W L W', 6, false],
  ['W W quick W', 6, false],
  ['W void W void W', 8, true],
  ['W forfeitWin forfeitLoss W', 6, false],
])('scores %s as %i', (story, points, isOnStreak) => {
  const results = { W: '1-0', D: DRAW, L: '0-1', quick: DRAW, void: 'void', forfeitWin: '+-', forfeitLoss: '-+' };
  const event = new Event('arena', 2);
  for (const [index, word] of story.split(' ').entries()) {
    event.record(index + 1, 1, 2, results[word], { isQuickDraw: word === 'quick' });
  }
  expect(event.standingOf(1)).toMatchObject({ points, isOnStreak });
});

it('ranks more wins first among equal points', () => {
  const event = new Event('arena', 4);
  event.record(1, 1, 2, DRAW);
  event.record(2, 2, 1, DRAW);
  event.record(1, 3, 4, '0-1');
  expect(event.standings.map(({ entrant, rank }) => `${rank}: ${entrant.seed}`)).toEqual([
    '1: 4',
    '2: 1',
    '2: 2',
    '4: 3',
  ]);
});
