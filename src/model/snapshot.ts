import type { AnyGame } from './anyGame.js';
import type { BoardStatus } from './board.js';
import type { Pair } from './players.js';
import type { TournamentGame } from './tournament.js';

/** Whoever sits on one side, as a view needs them. */
export interface Seat {
  readonly id: string;
  /** `null` for the computer, and for a player who erased their data or whom a record does not name. */
  readonly name: string | null;
  readonly pings: boolean;
  readonly locale: string | null;
}

/** A game with all that it takes to show it. */
export interface GameSnapshot<Kind extends AnyGame = AnyGame> {
  readonly game: Kind;
  readonly board: BoardStatus;
  readonly seats: Pair<Seat>;
  /** Whether all, some or none of those who play it want the board as text. */
  readonly textReaders: 'all' | 'some' | 'none';
  readonly tournament: TournamentGame | null;
  readonly theme: string;
  /** The server's language, if it has chosen one. */
  readonly serverLocale: string | null;
  /** Whether to say that the game does not count for the month. */
  readonly isBeyondMonth: boolean;
  /** Whether the bot is a member here, and so may post unasked. */
  readonly canPost: boolean;
  /** Whether the server is in an outage, or has removed the bot. */
  readonly isCutOff: boolean;
  /** What the player to move has left of this turn. */
  readonly timeLeft: number | null;
  /** In wall time: when the player to move runs out, if their clock runs from now on. */
  readonly deadline: number | null;
  /** The solver's run of daily puzzles, once this one is solved. */
  readonly streak: number | null;
}
