import { refuse, type TournamentProblem } from '../problem.js';

export function refuseFor(why: TournamentProblem, limit = 0): never {
  refuse({ reason: 'tournament', why, limit });
}
