import type { Entrant, Field, NewPairing, TournamentPairing } from '../../../model/tournament.js';
import { arenaScore } from './arenaScore.js';
import { type Colours, claimOf, coloursIn, deniedClaim, takesWhite } from './colours.js';
import { bySeed, type Histories, historiesOf, stillPlaying } from './field.js';
import { cheapestPairs } from './matching.js';
import { isPlayed, opponentIn } from './results.js';
import type { WaitingFor } from './rules.js';

/** An opponent within so many places is taken at once. */
const NEAR_PLACES = 10;
/** The reach grows with the wait, and after this long takes in the whole field. */
const PATIENCE_MS = 10_000;
/** A denied colour is as bad as so many places between two players, for each step of its strength. */
const PLACES_FOR_COLOUR = 2;
/** A crowd is paired from the top in batches, since the cost of a matching grows with the cube of its size. */
const BATCH = 16;

interface Seeker {
  readonly number: number;
  /** How many of those still playing have more points. */
  readonly place: number;
  /** How many places away an opponent may be. */
  readonly reach: number;
  readonly colours: Colours;
  readonly claim: number;
  readonly lastRound: number;
  readonly lastOpponent: number | null;
}

/** First games whose players are both still free, and so play again with colours swapped. */
function awaitingReturn(free: readonly Entrant[], historyOf: Histories): TournamentPairing[] {
  const latest = free.flatMap(({ number }) => {
    const [last, before] = historyOf(number).slice(-2).reverse();
    return last && isPlayed(last) && before?.round !== last.round ? last : [];
  });
  return latest.filter((game, index) => latest.indexOf(game) < index);
}

function pairSeekers(seekers: readonly Seeker[], mayRepeat: boolean): [Seeker, Seeker][] {
  const longestReach = Math.max(...seekers.map(({ reach }) => reach));
  const costsOf = (a: Seeker, b: Seeker): number[] | null => {
    const gap = Math.abs(a.place - b.place);
    const isRepeat = a.lastOpponent === b.number || b.lastOpponent === a.number;
    if (gap > Math.max(a.reach, b.reach) || (isRepeat && !mayRepeat)) return null;
    // When somebody must be left over, it is not the one who has waited longest.
    return [2 * longestReach - a.reach - b.reach, gap + PLACES_FOR_COLOUR * deniedClaim(a.claim, b.claim)];
  };
  const pairs: [Seeker, Seeker][] = [];
  let waiting: Seeker[] = [];
  for (let start = 0; start < seekers.length; start += BATCH) {
    waiting.push(...seekers.slice(start, start + BATCH));
    const found = cheapestPairs(waiting, costsOf);
    const seated = new Set(found.flat());
    pairs.push(...found);
    waiting = waiting.filter((seeker) => !seated.has(seeker));
  }
  return pairs;
}

/** The games for those who are free, at the lowest free tables. */
export function pairArena(field: Field, waitingFor: WaitingFor = () => PATIENCE_MS): NewPairing[] {
  const running = field.pairings.filter(({ result }) => result === null);
  const busy = new Set(running.flatMap(({ white, black }) => [white, black]));
  const playing = bySeed(stillPlaying(field));
  const free = playing.filter(({ number }) => !busy.has(number));
  if (free.length < 2) return [];

  const historyOf = historiesOf(field);
  const taken = new Set(running.map(({ table }) => table));
  let lowest = 1;
  const takeTable = (wanted = lowest): number => {
    const table = taken.has(wanted) ? lowest : wanted;
    taken.add(table);
    while (taken.has(lowest)) lowest++;
    return table;
  };
  while (taken.has(lowest)) lowest++;

  const firstGames = field.tournament.games === 2 ? awaitingReturn(free, historyOf) : [];
  const returnGames = firstGames.flatMap(({ round, table, stage, white, black }) =>
    black === null ? [] : { round, table: takeTable(table), stage, white: black, black: white },
  );
  const returning = new Set(returnGames.flatMap(({ white, black }) => [white, black]));

  const points = playing.map(({ number }) => arenaScore(historyOf(number), number).points);
  const leaderboard = points.toSorted((a, b) => b - a);
  const seekers = playing.flatMap(({ number }, index): Seeker[] => {
    if (busy.has(number) || returning.has(number)) return [];
    const last = historyOf(number).at(-1);
    const colours = coloursIn(historyOf(number), number);
    // While no game runs, nobody closer is about to come free.
    const waited = Math.max(0, waitingFor(number)) + (running.length === 0 ? PATIENCE_MS : 0);
    return [
      {
        number,
        place: leaderboard.indexOf(points[index]),
        reach: NEAR_PLACES + Math.floor(playing.length * Math.min(waited / PATIENCE_MS, 100)),
        colours,
        claim: claimOf(colours),
        lastRound: last?.round ?? 0,
        lastOpponent: last ? opponentIn(last, number) : null,
      },
    ];
  });
  seekers.sort((a, b) => a.place - b.place);

  const newGames = pairSeekers(seekers, playing.length === 2).map(([higher, lower]): NewPairing => {
    const table = takeTable();
    const [white, black] = takesWhite(higher.colours, lower.colours, table % 2 === 1)
      ? [higher, lower]
      : [lower, higher];
    const round = Math.max(higher.lastRound, lower.lastRound) + 1;
    return { round, table, stage: 'regular', white: white.number, black: black.number };
  });
  return [...returnGames, ...newGames];
}
