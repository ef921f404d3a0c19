import { Closed, Thread } from '../../../computer/thread.js';
import type { Field, NewPairing } from '../../../model/tournament.js';
import { coloursIn } from './colours.js';
import { bySeed, historiesOf, latestRound, roundsToMeetAll, stillPlaying } from './field.js';
import { isForfeit, opponentIn, pointsIn } from './results.js';
import type { FormatRules } from './rules.js';
import { secondGames } from './secondGames.js';
import { type Contender, pairSwiss, type SwissRound } from './swissPairing.js';
import { swissPoints, swissStandings } from './swissStandings.js';

/** Right from both `src` and `dist`, since a worker always runs compiled code. */
const WORKER_FILE = new URL('../../../../dist/play/tournaments/formats/swissWorker.js', import.meta.url);
/** So few are paired sooner than a thread starts. */
const MOST_PAIRED_INLINE = 32;
const PATIENCE_MS = 60_000;

/** One more than finds a single winner, as draws are common. After three rounds, six players may have no fourth. */
function usualRounds(players: number): number {
  return players <= 6 ? 3 : Math.ceil(Math.log2(players)) + 1;
}

function plannedRounds({ tournament, entrants, pairings }: Field): number {
  if (tournament.rounds !== null) return Math.min(tournament.rounds, roundsToMeetAll(entrants.length));
  // Latecomers do not move the finish.
  const starters = new Set(pairings.filter(({ round }) => round === 1).flatMap(({ white, black }) => [white, black]));
  starters.delete(null);
  const players = starters.size || entrants.length;
  return Math.min(usualRounds(players), roundsToMeetAll(players));
}

function isLastRoundPaired(field: Field): boolean {
  return latestRound(field) >= plannedRounds(field);
}

function contendersOf(field: Field): Contender[] {
  const historyOf = historiesOf(field);
  return bySeed(stillPlaying(field))
    .map(({ number }): Contender => {
      const history = historyOf(number);
      return {
        number,
        halfPoints: 2 * swissPoints(history, number, field.tournament.games),
        opponents: new Set(history.map((pairing) => opponentIn(pairing, number))),
        colours: coloursIn(history, number),
        shunsBye: history.length === 0 || history.some((game) => isForfeit(game.result) && pointsIn(game, number) > 0),
      };
    })
    .sort((a, b) => b.halfPoints - a.halfPoints);
}

async function pairOnThread(round: SwissRound): Promise<NewPairing[] | 'noPairing'> {
  const thread = new Thread({ file: WORKER_FILE, patienceMs: PATIENCE_MS, lingerMs: 0 });
  try {
    return (await thread.ask(round)) as ReturnType<typeof pairSwiss>;
  } finally {
    await thread.stop(new Closed());
  }
}

export const swiss: FormatRules = {
  maxEntrants: 256,
  allowsLateEntry: true,
  plannedRounds,
  followUps: secondGames,
  async nextRound(field) {
    if (isLastRoundPaired(field)) return 'over';
    const round = { round: latestRound(field) + 1, contenders: contendersOf(field) };
    return round.contenders.length <= MOST_PAIRED_INLINE ? pairSwiss(round) : pairOnThread(round);
  },
  isLastRoundPaired,
  standings: swissStandings,
};
