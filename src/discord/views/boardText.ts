import type { APIButtonComponent } from 'discord.js';
import { currentPosition, type Game, outcomeOf } from '../../engine/game.js';
import { COLORS, type Color, opposite } from '../../engine/position.js';
import { ruleSetOf } from '../../engine/ruleSet.js';
import type { Rules } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import { type Clock, isLive } from '../../model/clock.js';
import { type Ending, hasResult, winnerOf } from '../../model/ending.js';
import { bothHaveMoved, policyOf, type SeatedGame } from '../../model/game.js';
import type { PuzzleAttempt } from '../../model/puzzle.js';
import type { ImportedRecord } from '../../model/record.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { makeStart } from '../../model/start.js';
import { pliesToUndo } from '../../play/games/offers.js';
import { nextLevel, seriesScore } from '../../play/lobby/rematch.js';
import { aside, bold, dotted, relativeTime, sentences } from '../markdown.js';
import { button } from '../message.js';
import { exploreButton } from './explore.js';
import { lastMoveLine, moveText } from './moveText.js';
import {
  gameName,
  matchup,
  playerName,
  ratingChangeText,
  STONES,
  seriesText,
  sideOf,
  stakes,
  timeControlName,
} from './names.js';
import { limitLines, monthWarning } from './onePartner.js';
import { endingButtons, endingLines, puzzleHeader, verdictLines } from './puzzle.js';
import { nextGameLines, roundText, tournamentNotes } from './tournamentGame.js';

/** What a board says, as far as that differs between a game, a puzzle and a record. */
export interface BoardText {
  readonly header: readonly string[];
  /** Small print, shown while a person is to move. */
  readonly notes: readonly (string | false)[];
  /** Small print for a board that has keys. */
  readonly keys?: string | false;
  /** The clock and open offers, or the verdict on a puzzle's last try. */
  readonly status: readonly (string | false)[];
  readonly lastMove: string | undefined;
  readonly end?: {
    readonly lines: readonly string[];
    readonly buttons: readonly (APIButtonComponent | false)[];
    /** `null` in a draw, and `undefined` where there is no result. */
    readonly winner: Color | null | undefined;
  };
}

type NameOf = (color: Color) => string;

/** `nameOf` gives a side's name, or the mention that pings them. */
export function boardText(
  snapshot: GameSnapshot,
  t: Translator,
  nameOf: NameOf = (color) => playerName(snapshot, color, t),
): BoardText {
  const game: AnyGame = snapshot.game;
  switch (game.kind) {
    case 'game':
      return gameText(snapshot, game, nameOf, t);
    case 'puzzle':
      return puzzleText({ ...snapshot, game }, t);
    case 'record':
      return recordText(snapshot, game, nameOf, t);
  }
}

function gameText(snapshot: GameSnapshot, game: SeatedGame, nameOf: NameOf, t: Translator): BoardText {
  const { id, rules, clock, rated, series, ending } = game;
  const isFromPosition = makeStart(game) !== null;
  const isOpening = !bothHaveMoved(game);
  const level = nextLevel(game);
  const { tournament } = snapshot;
  // A tournament's message has its terms, and a phone has no room for them beside its name.
  const isBrief = !!tournament && !ending;
  const details = dotted(
    tournament && roundText(tournament, t),
    !isBrief && gameName(rules, isFromPosition, t),
    isBrief ? clock && timeControlName(clock.control, t) : stakes(rated, clock?.control, t),
    series && seriesText(seriesScore(game), t),
    `#${id}`,
  );
  // A ping needs a mention, and the line below a new board names only the side to move.
  const waiting = (color: Color): string | undefined =>
    game.moves.length === 0 && color !== currentPosition(game).turn ? nameOf(color) : undefined;
  return {
    header: [matchup(snapshot, t, ending ? unnamedIn(ending, rules, nameOf, t) : waiting), aside(details)],
    status: [!!clock && aside(clockLine(snapshot, clock, t)), ...offerLines(snapshot, game, t)],
    notes: [
      !!clock && isOpening && !snapshot.canPost && t('board.unreachable'),
      isOpening && !isFromPosition && t(rules.firstMillWins ? 'board.goalOfThree' : 'board.goal'),
      monthWarning(snapshot, t),
      ...tournamentNotes(snapshot, t),
    ],
    keys: isOpening && (!tournament || tournament.round === 1) && t('board.keys'),
    lastMove: lastMoveLine(snapshot, game, t),
    end: ending
      ? {
          lines: [
            endingLine(ending, rules, nameOf, t),
            ...ratingLines(snapshot, game, t),
            ...limitLines(snapshot, game, t),
            ...nextGameLines(snapshot, ending, t),
          ],
          buttons: [
            level !== undefined &&
              button(t('buttons.nextLevel', { level }), ['computer', ruleSetOf(rules), level], 'yes'),
            policyOf(game).isCasual && button(t('buttons.rematch'), ['rematch', id], 'main'),
            tournament?.absentee === 'resting' && button(t('tournament.buttons.join'), ['join', tournament.id], 'yes'),
            !!tournament && button(t('tournament.buttons.standings'), ['standings', tournament.id, 0], 'main'),
            ...studyButtons(game, t),
          ],
          winner: winnerOf(ending),
        }
      : undefined,
  };
}

function puzzleText(snapshot: GameSnapshot<PuzzleAttempt>, t: Translator): BoardText {
  const { game: attempt } = snapshot;
  return {
    header: puzzleHeader(attempt, t),
    notes: [],
    keys: attempt.moves.length === 0 && t('puzzle.keys'),
    status: verdictLines(attempt, t),
    lastMove: lastMoveLine(snapshot, attempt, t),
    end: attempt.result
      ? { lines: endingLines(snapshot, t), buttons: endingButtons(attempt, t), winner: outcomeOf(attempt)?.winner }
      : undefined,
  };
}

function recordText(snapshot: GameSnapshot, record: ImportedRecord, nameOf: NameOf, t: Translator): BoardText {
  const { id, rules, ending } = record;
  const details = dotted(gameName(rules, makeStart(record) !== null, t), t('terms.imported'), `#${id}`);
  return {
    header: [matchup(snapshot, t), aside(details)],
    notes: [],
    status: [],
    lastMove: lastMoveLine(snapshot, record, t),
    end: {
      lines: [endingLine(ending, rules, nameOf, t)],
      buttons: [...studyButtons(record, t), record.variations.length > 0 && exploreButton(t, id, 0)],
      winner: winnerOf(ending),
    },
  };
}

function clockLine(
  { game, deadline, timeLeft, tournament }: GameSnapshot,
  { control, left }: Clock,
  t: Translator,
): string {
  const { turn } = currentPosition(game);
  const when = relativeTime(deadline ?? 0);
  if (!bothHaveMoved(game))
    return t(tournament ? 'tournament.firstMove' : 'board.firstMove', { side: sideOf(turn), when });
  const face = (color: Color): string => {
    const seconds = Math.max(0, Math.floor((color === turn ? (timeLeft ?? 0) : left[color]) / 1000));
    return `${STONES[color]} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  };
  return dotted(...(isLive(control) ? COLORS.map(face) : []), t('board.deadline', { when }));
}

export function movesToUndo(game: Game, by: Color): string {
  return game.moves
    .slice(-pliesToUndo(game, by))
    .map((move) => moveText(game, move))
    .join(' ');
}

function offerLines(snapshot: GameSnapshot, game: SeatedGame, t: Translator): string[] {
  return game.offers
    .filter(({ declined }) => !declined)
    .map(({ kind, by }) =>
      aside(t(`board.offers.${kind}`, { name: playerName(snapshot, by, t), moves: movesToUndo(game, by) })),
    );
}

/** A ping needs a mention, so a player whom the ending does not name is mentioned above it. */
function unnamedIn(ending: Ending, rules: Rules, nameOf: NameOf, t: Translator): (color: Color) => string | undefined {
  const told = endingLine(ending, rules, nameOf, t);
  return (color) => (told.includes(nameOf(color)) ? undefined : nameOf(color));
}

export function endingLine(ending: Ending, rules: Rules, nameOf: NameOf, t: Translator): string {
  const { reason, winner } = ending;
  const why = t(`ending.reasons.${reason}`, {
    loser: winner === null ? '' : nameOf(opposite(winner)),
    moves: rules.quietMoves,
  });
  const verdict =
    winner === null
      ? hasResult(ending) && `🤝 ${bold(t('ending.draw'))}`
      : `🏆 ${t('ending.wins', { name: nameOf(winner) })}`;
  return sentences(verdict, why);
}

function ratingLines(snapshot: GameSnapshot, { ratingChanges }: SeatedGame, t: Translator): string[] {
  return (ratingChanges ?? []).map(
    (change, color) => `${STONES[color]} ${playerName(snapshot, color as Color, t)} ${ratingChangeText(change)}`,
  );
}

function studyButtons({ id, moves }: AnyGame, t: Translator): APIButtonComponent[] {
  if (moves.length === 0) return [];
  return [button(t('buttons.replay'), ['replay', id]), button(t('buttons.review'), ['review', id])];
}
