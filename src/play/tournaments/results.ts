import { currentPosition } from '../../engine/game.js';
import { BLACK, materialOf, WHITE } from '../../engine/position.js';
import { ABORTED, type Ending } from '../../model/ending.js';
import { bothHaveMoved, type FinishedGame, type SeatedGame } from '../../model/game.js';
import { isCutOff } from '../../model/server.js';
import { isFinished, type PairingResult, type StoredPairing, type Tournament } from '../../model/tournament.js';
import { commit, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { enforceDeadline, finishGame } from '../games/finish.js';
import { changeTournament } from './change.js';
import { awardTrophies } from './end.js';
import { takeOut } from './entries.js';
import { pairingOf } from './lookup.js';
import { longestGame } from './timing.js';

const QUICK_DRAW_PLIES = 20;
const MAX_ABSENCES = 2;
/** A lead of this many pieces wins a game that is still going at the round's deadline. */
export const WINNING_LEAD = 2;

function resultOf({ reason, winner }: Ending): PairingResult {
  if (reason === 'aborted') return '--';
  if (reason === 'voided') return 'void';
  if (reason === 'forfeit') return winner === WHITE ? '+-' : '-+';
  return winner === null ? '1/2-1/2' : winner === WHITE ? '1-0' : '0-1';
}

/** Takes a game's result into its tournament: as it ends, and again if an arbiter changes it. */
export function noteTournamentResult(play: PlayContext, game: FinishedGame): void {
  const pairing = pairingOf(play, game);
  if (!pairing) return;
  const isQuickDraw = game.ending.reason === 'agreed' && game.moves.length < QUICK_DRAW_PLIES;
  const tournament = setPairingResult(play, pairing, resultOf(game.ending), isQuickDraw);
  if (pairing.result !== null || isFinished(tournament)) return;
  for (const [color, number] of [pairing.white, pairing.black as number].entries()) {
    const entry = { ...play.store.entrants.numbered(tournament.id, number), presentAt: play.time.wall() };
    const wasAbsent = game.ending.reason === 'forfeit' && game.ending.winner !== color && entry.status === 'playing';
    const counted = { ...entry, absences: entry.absences + Number(wasAbsent) };
    play.store.entrants.save(counted);
    // An arena would pair them again at once, and waste another player's time.
    if (wasAbsent && counted.absences >= MAX_ABSENCES) takeOut(play, tournament, counted, 'withdrawn');
    else if (wasAbsent && tournament.format === 'arena') takeOut(play, tournament, counted, 'resting');
  }
}

export function setPairingResult(
  play: PlayContext,
  pairing: StoredPairing,
  result: PairingResult,
  isQuickDraw = false,
): Tournament {
  play.store.tournamentPairings.setResult(pairing, result, isQuickDraw);
  const tournament = changeTournament(play, play.store.tournaments.get(pairing.tournamentId) as Tournament);
  awardTrophies(play, tournament);
  return tournament;
}

export function overduePairings(play: PlayContext, limit: number): StoredPairing[] {
  return play.store.tournamentPairings.overdue(play.playTime.proven(), limit);
}

/** Ends a game that has reached its round's deadline. */
export function endOverdueGame(play: PlayContext, pairing: StoredPairing): void {
  const { store } = play;
  commit(play, () => {
    // Ending one game of a league can end its players' others.
    if (store.tournamentPairings.ofGame(pairing.gameId as number)?.result !== null) return;
    const [stuck] = readableGames(play, [pairing.gameId as number]);
    if (!stuck) return void setPairingResult(play, pairing, '--');
    if (stuck.clock && isCutOff(store.servers.get(stuck.scopeId))) {
      return store.tournamentPairings.setDueAt(pairing.id, play.playTime.now() + longestGame(stuck.clock.control));
    }
    const game = enforceDeadline(play, stuck);
    if (!game.ending) finishGame(play, game, adjudicate(game));
  });
}

function adjudicate(game: SeatedGame): Ending {
  if (!bothHaveMoved(game)) return ABORTED;
  const position = currentPosition(game);
  const lead = materialOf(position, WHITE) - materialOf(position, BLACK);
  return { reason: 'adjudicated', winner: Math.abs(lead) < WINNING_LEAD ? null : lead > 0 ? WHITE : BLACK };
}
