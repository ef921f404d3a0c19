import type { NewPairing } from '../../../model/tournament.js';
import { ABSOLUTE, type Colours, claimOf, deniedClaim, takesWhite } from './colours.js';
import { cheapestPairs } from './matching.js';

/** What the pairing needs to know of a player. */
export interface Contender {
  readonly number: number;
  readonly halfPoints: number;
  readonly opponents: ReadonlySet<number | null>;
  readonly colours: Colours;
  /** Whether they have had points without playing, or have yet to play at all. Others take the bye first. */
  readonly shunsBye: boolean;
}

export interface SwissRound {
  readonly round: number;
  /** By points, and then by seed. */
  readonly contenders: readonly Contender[];
}

interface Placed extends Contender {
  readonly claim: number;
  /** From 0, in the whole field. */
  readonly index: number;
  /** From 0, among those with the same points, of whom there are `groupSize`. */
  readonly place: number;
  readonly groupSize: number;
}

const BYE = null;
type Seat = Placed | typeof BYE;

/**
 * Weighing every pair of 256 players takes a second, so a larger field than this weighs only those who are near: within
 * a place for each round, since so many may have met already, and some to spare for colours.
 */
const MOST_FULLY_WEIGHED = 64;
const SPARE_REACH = 10;

/** Among equals the top half meets the bottom half in order, and the last of a group meets the first of the next. */
function displacement(higher: Placed, lower: Placed): number {
  if (higher.halfPoints !== lower.halfPoints) return higher.groupSize - 1 - higher.place + lower.place;
  const half = Math.floor(higher.groupSize / 2);
  const sameHalf = higher.place < half === lower.place < half;
  return Math.abs(lower.place - higher.place - half) + Number(sameHalf);
}

/** In order of weight: the points of whoever has the bye, gaps in points, who has the bye, colours, and seeds. */
function costsOf(higher: Placed, lower: Seat, fewestHalfPoints: number): number[] | null {
  if (lower === BYE) {
    if (higher.opponents.has(BYE)) return null;
    const placesBelow = higher.groupSize - 1 - higher.place;
    return [higher.halfPoints - fewestHalfPoints, 0, higher.shunsBye ? ABSOLUTE * 2 : 0, placesBelow * 2];
  }
  const denied = deniedClaim(higher.claim, lower.claim);
  if (denied === ABSOLUTE || higher.opponents.has(lower.number)) return null;
  return [0, (higher.halfPoints - lower.halfPoints) ** 2, denied, displacement(higher, lower)];
}

/** Whether two are within so many places of being each other's obvious opponent. */
function areNear(higher: Placed, lower: Placed, reach: number): boolean {
  const isSameGroup = higher.halfPoints === lower.halfPoints;
  return (isSameGroup ? displacement(higher, lower) : lower.index - higher.index) <= reach;
}

function pairsWithin(reach: number, players: readonly Placed[]): [Seat, Seat][] | undefined {
  const fewest = Math.min(...players.map(({ halfPoints }) => halfPoints));
  const seats = players.length % 2 === 0 ? players : [...players, BYE];
  const pairs = cheapestPairs(seats, (higher, lower) =>
    higher && (lower === BYE || areNear(higher, lower, reach)) ? costsOf(higher, lower, fewest) : null,
  );
  return pairs.length * 2 === seats.length ? pairs : undefined;
}

/** The best pairing that seats everybody, if there is one. The bye has the last table. */
export function pairSwiss({ round, contenders }: SwissRound): NewPairing[] | 'noPairing' {
  const players = contenders.map((contender, index): Placed => {
    const group = contenders.filter(({ halfPoints }) => halfPoints === contender.halfPoints);
    return {
      ...contender,
      index,
      claim: claimOf(contender.colours),
      place: group.indexOf(contender),
      groupSize: group.length,
    };
  });
  const pairs =
    (players.length > MOST_FULLY_WEIGHED && pairsWithin(round + SPARE_REACH, players)) ||
    pairsWithin(players.length, players);
  if (!pairs || players.length < 2) return 'noPairing';
  return pairs
    .sort(([, a], [, b]) => Number(a === BYE) - Number(b === BYE))
    .flatMap(([higher, lower], index) => {
      if (!higher) return [];
      const swaps = lower && !takesWhite(higher.colours, lower.colours, index % 2 === 0);
      const [white, black] = swaps ? [lower, higher] : [higher, lower];
      return { round, table: index + 1, stage: 'regular', white: white.number, black: black?.number ?? null };
    });
}
