import type { Refusal } from '../engine/draft.js';
import type { FenError } from '../engine/notation.js';
import type { AnyGame } from '../model/anyGame.js';
import type { Listing, Pairing } from '../model/listing.js';

export type PlainProblem =
  | 'challengeSelf'
  | 'challengeBot'
  | 'challengesOff'
  | 'challengeGone'
  | 'ownChallenge'
  | 'notYourChallenge'
  | 'notChallenger'
  | 'ratedNeedsServer'
  | 'ratedPosition'
  | 'positionOver'
  | 'unreadableClock'
  | 'clockOutOfRange'
  | 'noGame'
  | 'noFinishedGame'
  | 'unknownGame'
  | 'notPlayer'
  | 'gameMovedOn'
  | 'stillGoing'
  | 'noMoves'
  | 'tooEarlyToDraw'
  | 'noDrawAlone'
  | 'noTakeBacks'
  | 'nothingToUndo'
  | 'alreadyOffered'
  | 'offerGone'
  | 'notYourOffer'
  | 'rematchTaken'
  | 'rematchWaiting'
  | 'opponentGone'
  | 'notManager'
  | 'notArbiter'
  | 'notOrganiser'
  | 'unknownToArbiter'
  | 'notBetweenPeople'
  | 'ownGame'
  | 'sameResult'
  | 'alreadyVoid'
  | 'noReason'
  | 'cannotAttach'
  | 'needsServer'
  | 'archiveGone'
  | 'puzzleClosed'
  | 'puzzlePutAway'
  | 'noSuchPuzzle'
  | 'noMistakes'
  | 'alreadyShared'
  | 'hintTooLate'
  | 'liveGameGoing'
  | 'positionWithheld'
  | 'puzzleOpen'
  | 'analysisGone'
  | 'analysisFull'
  | 'gameAndPosition'
  | 'computerBusy'
  | 'notSolved'
  | 'notSolvable'
  | 'oneAtATime'
  | 'unknownButton'
  | 'storage';

/** A command that would change a game, as a button can carry it until the player has said which game. */
export type PendingCommand = readonly ['move', text: string] | readonly ['resign' | 'draw' | 'undo'];
type CoolDown = 'askedTooOften' | 'tooManyUnaccepted' | 'tooManyAborts' | 'opponentAborts';

export type TournamentProblem =
  | 'noneHere'
  | 'unknown'
  | 'over'
  | 'begun'
  | 'notBegun'
  | 'closed'
  | 'full'
  | 'removed'
  | 'notEntered'
  | 'theyAreNotIn'
  | 'ownGame'
  | 'gameGoing'
  | 'notInCharge'
  | 'tooFew'
  | 'paused'
  | 'notPaused'
  | 'noGamesYet'
  | 'noName'
  | 'roundsNeedSwiss'
  | 'durationNeedsArena'
  | 'arenaHasNoRounds'
  | 'arenaNeedsLiveClock'
  | 'badDuration'
  | 'tooShort'
  | 'tooLong'
  | 'needsBot'
  | 'cannotPost'
  | 'oneInChannel'
  | 'tooMany'
  | 'tooManyOwn'
  | 'forgotten'
  | `start.${'unreadable' | 'past' | 'tooFar' | 'needsTime' | 'ambiguous'}`;

/** Why an action was not carried out. */
export type Problem =
  | { readonly reason: PlainProblem }
  | { readonly reason: 'notYourTurn' | 'gameOver'; readonly game: AnyGame }
  | { readonly reason: 'illegal'; readonly game: AnyGame; readonly refusal: Refusal }
  | {
      readonly reason: 'ambiguous' | 'justEnded' | 'elsewhere' | 'allWaiting';
      readonly games: readonly Listing[];
      readonly pending?: PendingCommand | 'look';
    }
  | { readonly reason: 'whichToWatch'; readonly games: readonly Pairing[] }
  | { readonly reason: 'longReason'; readonly limit: number }
  | { readonly reason: 'tournament'; readonly why: TournamentProblem; readonly limit: number }
  | { readonly reason: 'wrongChannel'; readonly channels: readonly string[] }
  | { readonly reason: 'badPosition'; readonly error: FenError }
  | { readonly reason: 'tooManyGames' | 'opponentBusy' | 'tooManyImports'; readonly limit: number }
  | { readonly reason: CoolDown; readonly limit: number; readonly retryAt: number }
  | { readonly reason: 'tooManyChallenges' | 'slowDown'; readonly limit: number; readonly retryAt: number };

/** Thrown rather than returned, because that also rolls the action's transaction back. */
export class Refused extends Error {
  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem.reason, options);
  }
}

export function refuse(problem: Problem | PlainProblem): never {
  throw new Refused(typeof problem === 'string' ? { reason: problem } : problem);
}
