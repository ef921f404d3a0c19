/** Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". The step numbers are his. */
export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const UNRATED: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

const SCALE = 173.7178;
const TAU = 0.5;
const TOLERANCE = 1e-6;

/** The player after one rating period. A score is 1, ½ or 0. */
export function rate(player: Glicko, games: readonly { opponent: Glicko; score: number }[]): Glicko {
  const phi = player.deviation / SCALE;
  // Steps 3 and 4.
  let information = 0;
  let surprise = 0;
  for (const { opponent, score } of games) {
    const weight = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-weight * (player.rating - opponent.rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const volatility = nextVolatility(player.volatility, phi ** 2 + 1 / information, surprise / information);
  // Steps 6 to 8.
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    rating: player.rating + SCALE * nextPhi ** 2 * surprise,
    deviation: Math.min(SCALE * nextPhi, UNRATED.deviation),
    volatility,
  };
}

/** Step 5, by the Illinois method. */
function nextVolatility(volatility: number, variance: number, delta: number): number {
  const origin = Math.log(volatility ** 2);
  const slope = (x: number): number =>
    (Math.exp(x) * (delta ** 2 - variance - Math.exp(x))) / (2 * (variance + Math.exp(x)) ** 2) -
    (x - origin) / TAU ** 2;

  let kept = origin;
  let latest = origin - TAU;
  if (delta ** 2 > variance) latest = Math.log(delta ** 2 - variance);
  else while (slope(latest) < 0) latest -= TAU;

  let keptSlope = slope(kept);
  while (Math.abs(latest - kept) > TOLERANCE) {
    const next = kept + ((kept - latest) * keptSlope) / (slope(latest) - keptSlope);
    if (slope(next) * slope(latest) <= 0) [kept, keptSlope] = [latest, slope(latest)];
    else keptSlope /= 2;
    latest = next;
  }
  return Math.exp(kept / 2);
}

/** The player after some rating periods without a game. */
export function idle(player: Glicko, periods: number): Glicko {
  const deviation = Math.sqrt(player.deviation ** 2 + periods * (SCALE * player.volatility) ** 2);
  return { rating: player.rating, deviation: Math.min(deviation, UNRATED.deviation), volatility: player.volatility };
}
