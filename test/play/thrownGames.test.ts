import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { makeRandom } from '../../src/computer/random.js';
import { gameAt } from '../../src/engine/game.js';
import { ALL_TIME, monthOf } from '../../src/model/rating.js';
import { DAY, MINUTE } from '../../src/model/time.js';
import { erase } from '../../src/play/accounts/erase.js';
import { enrol } from '../../src/play/accounts/names.js';
import { finishGame } from '../../src/play/games/finish.js';
import { startGame } from '../../src/play/games/start.js';
import { leaderboardOf } from '../../src/play/ratings/leaderboard.js';
import { makePlayContext } from '../../src/play/setup.js';
import { tidyUp } from '../../src/play/upkeep.js';
import { openStore } from '../../src/store/store.js';
import { decisiveGame } from '../support/games.js';
import { scratchDirectory } from '../support/testBot.js';

const LONG = decisiveGame('nine');
const SHORT = gameAt(LONG, 2);
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Real games, ratings and erasures, without Discord. Each `server` has leaderboards of its own. */
function simulate(work) {
  const store = openStore(join(scratchDirectory(), 'merels.db'));
  onTestFinished(() => store.close());
  let now = Date.UTC(2027, 0, 2);
  const play = makePlayContext(store, undefined, { wall: () => now, monotonic: () => now }, makeRandom(1));
  const server = (scopeId) => {
    const place = { scopeId, channelId: scopeId, parentId: null, locale: 'en-US', isInstalled: true };
    const actor = (userId) => ({ ...place, userId, name: userId });
    return {
      /** `score` is the first player's. */
      game(seats, score, opening = SHORT) {
        now += MINUTE;
        for (const userId of seats) enrol(play, actor(userId));
        const game = startGame(play, { scopeId, source: 'challenge', seats, opening, rated: true }, place);
        const ending = score === 0.5 ? { reason: 'agreed', winner: null } : { reason: 'resigned', winner: 1 - score };
        finishGame(play, game, ending);
      },
      erase: (userId) => erase(play, actor(userId)),
      entry: (userId, period = 'all') =>
        leaderboardOf(
          play,
          actor(userId),
          { season: period === 'all' ? ALL_TIME : monthOf(now), archiveId: null },
          { chosen: 'nine' },
        ).own,
    };
  };
  const wait = (ms) => {
    now += ms;
    tidyUp(play);
  };
  store.withoutSync(() => work(server, wait));
}

/** 24 wins and 6 losses in a seeded order, against three to six opponents in turn. */
function playHonestly({ game }, seed) {
  const random = makeRandom(seed);
  for (let played = 0, losses = 6; played < 30; played++) {
    const isLoss = random() < losses / (30 - played);
    losses -= Number(isLoss);
    game(['Light', `Guest ${played % (3 + (seed % 4))}`], isLoss ? 0 : 1);
  }
}

const PLANS = {
  'all won': () => 1,
  'drawn first, to shrink the deviation': (played, games) => (played < games / 2 ? 0.5 : 1),
  'won in turn first, to shrink the deviation': (played, games) => (played < games / 2 ? played % 2 : 1),
};

const THROWS = [
  ...Object.keys(PLANS).flatMap((plan) =>
    ['nobody', 'the partner', 'both'].flatMap((erasing) => [
      { plan, erasing, games: 40, length: 'short', daysApart: 0 },
      { plan, erasing, games: 40, length: 'long', daysApart: 3 },
    ]),
  ),
  ...Object.keys(PLANS).map((plan) => ({ plan, erasing: 'nobody', games: 400, length: 'short', daysApart: 1 })),
  { plan: 'all won', erasing: 'the partner', games: 400, length: 'long', daysApart: 0 },
];

describe('games thrown by one partner', () => {
  it('never beat an honest 24–6 against several, on either board', { timeout: 120_000 }, () =>
    simulate((server, wait) => {
      const honest = SEEDS.map((seed) => {
        const place = server(`honest ${seed}`);
        playHonestly(place, seed);
        return ['all', 'month'].map((period) => place.entry('Light', period).score);
      });
      const [worstEver, worstMonth] = [0, 1].map((board) => Math.min(...honest.map((scores) => scores[board])));

      for (const [index, scheme] of THROWS.entries()) {
        const { plan, erasing, games, length, daysApart } = scheme;
        const { game, entry, erase } = server(`thrown ${index}`);
        const [cheat, partner] = [`Dark ${index}`, `Watcher ${index}`];
        for (let played = 0; played < games; played++) {
          wait(daysApart * DAY);
          game([cheat, partner], PLANS[plan](played, games), length === 'long' ? LONG : SHORT);
          expect(entry(cheat).score, JSON.stringify(scheme)).toBeLessThan(worstEver);
          expect(entry(cheat, 'month')?.score ?? 0, JSON.stringify(scheme)).toBeLessThan(worstMonth);
          if (erasing !== 'nobody') erase(partner);
          if (erasing === 'both' && played % 10 === 4) erase(cheat);
        }
      }
    }),
  );

  it('stay one partner’s after that partner’s pseudonym has been swept', () =>
    simulate((server, wait) => {
      const { game, entry, erase } = server('server');
      for (let played = 0; played < 40; played++) {
        game(['Dark', 'Watcher'], 1);
        erase('Watcher');
      }
      wait(366 * DAY);
      game(['Dark', 'Light'], 1);
      expect(entry('Dark')).toMatchObject({ score: 1420, isCapped: true });
    }));
});

it.each([0, 100, 200, 400])('rates two friends who are %i points apart by their true strengths', (gap) =>
  simulate((server) => {
    const found = SEEDS.slice(0, 8).map((seed) => {
      const { game, entry } = server(`friends ${seed}`);
      const random = makeRandom(seed);
      for (let played = 0; played < 60; played++)
        game(['Light', 'Dark'], Number(random() < 1 / (1 + 10 ** (-gap / 400))));
      const [light, dark] = [entry('Light'), entry('Dark')];
      const difference = light.rating - dark.rating;
      expect(Math.abs(difference - gap)).toBeLessThan(light.margin + dark.margin);
      if (gap >= 200) expect([light.rank, dark.rank]).toEqual([1, 2]);
      return difference;
    });
    expect(Math.abs(found.reduce((sum, difference) => sum + difference) / found.length - gap)).toBeLessThan(50);
  }),
);
