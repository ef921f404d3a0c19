import { BLACK, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { isLive } from '../../model/clock.js';
import type { Ending } from '../../model/ending.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { DAY, MINUTE } from '../../model/time.js';
import type { TournamentGame } from '../../model/tournament.js';
import { WINNING_LEAD } from '../../play/tournaments/results.js';
import { aside, dotted, escapeText, relativeTime, shorten } from '../markdown.js';
import { playerName } from './names.js';

/** How long before its round's deadline a board begins to mention it. */
const WARNING = { live: 10 * MINUTE, days: 14 * DAY };
/** More would push the round and the clock down a phone's screen. */
const LONGEST_NAME_ON_BOARD = 24;

/** A game's place in its tournament. */
export function roundText({ name, format, round, stage }: TournamentGame, t: Translator): string {
  return dotted(
    escapeText(shorten(name, LONGEST_NAME_ON_BOARD)),
    format !== 'arena' && t('tournament.round', { round }),
    stage !== 'regular' && t(`tournament.stages.${stage}`),
  );
}

export function tournamentNotes(snapshot: GameSnapshot, t: Translator): (string | false)[] {
  const { tournament, game } = snapshot;
  if (!tournament || game.kind !== 'game' || !game.clock) return [];
  const { stage, deadline, timeToDeadline } = tournament;
  return [
    stage === 'decider' && t('tournament.decider', { name: playerName(snapshot, BLACK, t) }),
    timeToDeadline < WARNING[isLive(game.clock.control) ? 'live' : 'days'] &&
      t('tournament.deadline', { when: relativeTime(deadline), lead: WINNING_LEAD }),
  ];
}

export function nextGameLines(snapshot: GameSnapshot, { winner }: Ending, t: Translator): string[] {
  const { tournament } = snapshot;
  if (!tournament) return [];
  const { absentee } = tournament;
  // They would else wait for a game that is not coming.
  if (winner !== null && (absentee === 'resting' || absentee === 'withdrawn')) {
    return [t(`tournament.absentee.${absentee}`, { name: playerName(snapshot, opposite(winner), t) })];
  }
  return [aside(t(tournament.format === 'arena' ? 'tournament.afterArenaGame' : 'tournament.afterGame'))];
}
