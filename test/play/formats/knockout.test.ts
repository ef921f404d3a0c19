import { describe, expect, it } from 'vitest';
import { Event, forEvents, numberOf, pointsOf, seatedIn, seedOf, seedsOf, total } from './support.js';

const DRAW = '1/2-1/2';

/** Who won the games of one match, by the rules as an organiser reads them. */
function winnerOf(games) {
  const [lower, higher] = [games[0].white, games[0].black];
  if (higher === null) return lower;
  const last = games.at(-1);
  if (['+-', '-+', '--'].includes(last.result)) return pointsOf(last, lower) === 1 ? lower : higher;
  return total(games.map((game) => pointsOf(game, lower) - pointsOf(game, higher))) > 0 ? lower : higher;
}

it.each([
  [2, 17, 150],
  [18, 256, 15],
])('halves a field of %i to %i until one is left, whatever happens', (least, most, runs) =>
  forEvents('knockout', [least, most], runs, async (event) => {
    const rounds = event.rules.plannedRounds(event);
    const byes = 2 ** rounds - event.entrants.length;
    let alive = event.entrants.map(({ number }) => number);
    for (let round = 1; round <= rounds; round++) {
      expect(event.rules.isLastRoundPaired(event)).toBe(false);
      const pairings = await event.pairRound();
      expect(seatedIn(pairings).sort()).toEqual(alive.sort());
      expect(pairings.map(({ table }) => table)).toEqual(pairings.map((_, index) => index + 1));
      const resting = seedsOf(pairings).flatMap(([white, black]) => (black === null ? white : []));
      expect(resting.sort((a, b) => a - b)).toEqual(Array.from({ length: round === 1 ? byes : 0 }, (_, i) => i + 1));
      event.playRound(true);
      alive = pairings.map(({ table }) => {
        const games = event.pairings.filter((game) => game.round === round && game.table === table);
        const openers = games.filter((game, index) => game.black !== null && game.stage !== games[index - 1]?.stage);
        expect(seedsOf(openers).filter(([white, black]) => white < black)).toEqual([]);
        return winnerOf(games);
      });
      const survivors = event.standings.filter(({ isOut }) => !isOut);
      expect(survivors.map(({ entrant }) => entrant.number).sort()).toEqual(alive.toSorted());
      expect(survivors.map(({ points }) => points)).toEqual(alive.map(() => round));
    }
    expect(alive).toHaveLength(1);
    expect(await event.pairRound()).toBe('over');
  }),
);

it('comes to one winner, however an arbiter changes results meanwhile', () =>
  forEvents('knockout', [2, 20], 150, async (event) => {
    while (Array.isArray(await event.pairRound())) {
      for (let rulings = 0; rulings < 4; rulings++) {
        const games = event.pairings.filter(({ black }) => black !== null);
        event.pick(games).result = event.anyResult(true);
        event.followUp();
        const seated = seatedIn(event.running);
        expect(new Set(seated).size).toBe(seated.length);
      }
      event.playRound();
    }
    const rounds = event.rules.plannedRounds(event);
    expect(event.standings.filter(({ isOut }) => !isOut)).toMatchObject([{ rank: 1, points: rounds }]);
  }));

it('keeps the best seeds apart until the end, and lets the semi-finalists share third place', async () => {
  const event = new Event('knockout', 6);
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    rounds.push(seedsOf(await event.pairRound()).join(' '));
    event.finish('0-1');
  }
  expect(rounds).toEqual(['5,4 6,3 1, 2,', '4,1 3,2', '2,1']);
  expect(event.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 5]);
});

describe('a match', () => {
  it.each([
    [1, ['1-0'], 'regular 2', 2],
    [2, ['1-0', DRAW], 'regular 2, regular 1', 2],
    [2, ['1-0', '1-0', DRAW, '1-0'], 'regular 2, regular 1, faster 2, faster 1', 1],
    [1, [DRAW, '1-0', '1-0', DRAW], 'regular 2, faster 2, faster 1, decider 2', 1],
    [1, [DRAW, DRAW, DRAW, '1-0'], 'regular 2, faster 2, faster 1, decider 2', 2],
    [2, ['--'], 'regular 2', 1],
    [2, ['+-'], 'regular 2', 2],
    [2, ['0-1', '-+'], 'regular 2, regular 1', 2],
    [2, ['1-0', '--'], 'regular 2, regular 1', 1],
    [2, ['void', '1-0', 'void', DRAW], 'regular 2, regular 2, regular 1, regular 1', 2],
  ])('of %i games with the results %j is played as "%s" and won by seed %i', async (games, results, story, winner) => {
    const event = new Event('knockout', 2, { games });
    await event.pairRound();
    for (const result of results) event.finish(result);
    expect(event.pairings.map(({ stage, white }) => `${stage} ${seedOf(white)}`).join(', ')).toBe(story);
    expect(event.standings).toMatchObject([{ entrant: { seed: winner }, isOut: false }, { isOut: true }]);
  });

  it('goes on when an arbiter overturns its forfeit', async () => {
    const event = new Event('knockout', 4, { games: 2 });
    await event.pairRound();
    event.pairings[0].result = '-+';
    expect(event.followUp()).toEqual([]);
    event.pairings[0].result = DRAW;
    expect(seedsOf(event.followUp())).toEqual([[1, 4]]);
  });

  it('stands once the next round is paired', async () => {
    const event = new Event('knockout', 4);
    await event.pairRound();
    event.finish('0-1');
    await event.pairRound();
    const before = event.standings;
    for (const result of ['1-0', DRAW, 'void']) {
      event.pairings[0].result = result;
      expect(event.followUp()).toEqual([]);
      expect(event.standings).toEqual(before);
    }
  });
});

it('ranks those who are still playing ahead of those who are out', async () => {
  const event = new Event('knockout', 4);
  await event.pairRound();
  event.pairings.find(({ white }) => white === numberOf(4)).result = '1-0';
  expect(event.standings.map(({ entrant, rank }) => `${rank}: ${entrant.seed}`)).toEqual([
    '1: 4',
    '2: 2',
    '2: 3',
    '4: 1',
  ]);
});
