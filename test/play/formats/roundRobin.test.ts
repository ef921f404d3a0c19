import fc from 'fast-check';
import { expect, it } from 'vitest';
import { balanceOf, coloursOf, Event, forEvents, pointsOf, seatedIn, seedsOf, total } from './support.js';

const scheduleOf = async (players: number) => {
  const pairings = await new Event('roundrobin', players, { control: '3d' }).pairRound();
  const rounds = [...new Set(pairings.map(({ round }) => round))];
  return rounds.map((round) =>
    seedsOf(pairings.filter((pairing) => pairing.round === round))
      .map(([white, black]) => `${white}-${black ?? 'bye'}`)
      .join(' '),
  );
};

it('follows the Berger tables', async () => {
  expect(await scheduleOf(6)).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1']);
  expect(await scheduleOf(3)).toEqual(['2-3 1-bye', '1-2 3-bye', '3-1 2-bye']);
  expect(await scheduleOf(2)).toEqual(['1-2']);
});

it('has all meet all, once a round, whoever leaves', () =>
  forEvents(
    'roundrobin',
    [2, 20],
    60,
    async (event) => {
      const { entrants, tournament } = event;
      const rounds = event.rules.plannedRounds(event);
      let times = 0;
      while (!event.rules.isLastRoundPaired(event)) {
        const pairings = await event.pairRound();
        for (const round of new Set(pairings.map((pairing) => pairing.round))) {
          const seated = seatedIn(pairings.filter((pairing) => pairing.round === round));
          expect(seated.sort()).toEqual(entrants.map(({ number }) => number).sort());
        }
        event.playRound(true);
        times++;
      }
      expect(await event.pairRound()).toBe('over');
      expect(times).toBe(tournament.control === '3d' ? 1 : rounds);
      for (const { entrant, points } of event.standings) {
        const games = event.gamesOf(entrant.number).filter(({ black }) => black !== null);
        const opponents = seatedIn(games).filter((number) => number !== entrant.number);
        expect(new Set(opponents).size).toBe(entrants.length - 1);
        expect(new Set(games.map(({ white, black }) => `${white} ${black}`)).size).toBe(games.length);
        expect(games).toHaveLength((entrants.length - 1) * tournament.games);
        expect(points).toBe(total(games.map((game) => pointsOf(game, entrant.number))));
      }
    },
    { control: fc.constantFrom('5+5', '3d') },
  ));

it('keeps colours within one of each other, and never three in a row', async () => {
  for (let players = 2; players <= 20; players++) {
    const event = await new Event('roundrobin', players).playRounds();
    for (const { number } of event.entrants) {
      expect(Math.abs(balanceOf(coloursOf(event, number)))).toBeLessThanOrEqual(1);
      expect(coloursOf(event, number)).not.toMatch(/WWW|BBB/);
    }
  }
});

it('breaks ties by Sonneborn-Berger, counting a forfeit as a game, and then by wins', () => {
  const event = new Event('roundrobin', 4);
  event.record(1, 1, 4, '0-1');
  event.record(1, 2, 3, '0-1');
  event.record(2, 4, 3, '1/2-1/2');
  event.record(2, 1, 2, '1/2-1/2');
  event.record(3, 2, 4, '+-');
  event.record(3, 3, 1, '1/2-1/2');
  expect(
    event.standings.map(({ entrant, rank, points, tieBreaks }) => [entrant.seed, rank, points, tieBreaks]),
  ).toEqual([
    [3, 1, 2, [2.75, 1]],
    [2, 2, 1.5, [2, 1]],
    [4, 2, 1.5, [2, 1]],
    [1, 4, 1, [1.75, 0]],
  ]);
});

it('ranks a removed player last, and leaves a withdrawn one their place', async () => {
  const event = await new Event('roundrobin', 6).playRounds();
  const [first, second] = event.standings.map(({ entrant }) => entrant);
  first.status = 'removed';
  second.status = 'withdrawn';
  expect(event.standings[0]).toMatchObject({ entrant: second, rank: 1 });
  expect(event.standings[5]).toMatchObject({ entrant: first, rank: 6 });
});
