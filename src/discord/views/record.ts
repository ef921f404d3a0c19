import { currentPosition, type Game, outcomeOf } from '../../engine/game.js';
import { makeFen } from '../../engine/notation.js';
import { BLACK, WHITE } from '../../engine/position.js';
import {
  MAX_RECORD_BYTES,
  MAX_RECORD_PLIES,
  makeRecord,
  type NotedRecord,
  type RecordError,
  type RecordNote,
  resultOf,
  type UnclearMove,
} from '../../engine/record.js';
import type { Tags } from '../../engine/recordTags.js';
import type { Variation } from '../../engine/variations.js';
import { en, type Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import { parseTimeControl, type TimeControl } from '../../model/clock.js';
import { winnerOf } from '../../model/ending.js';
import { makeTermination } from '../../model/record.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { DAY, MINUTE, SECOND } from '../../model/time.js';
import { aside, bold, breakLinks, code, codeBlock, lines } from '../markdown.js';
import { buttonRows, type File, type Message } from '../message.js';
import { boardText } from './boardText.js';
import { explorePositionButton } from './explore.js';
import { boardFigure, themeIdOf } from './figure.js';
import { gameName, plainName, sideOf, userName } from './names.js';
import { badPositionText, refusalText } from './problem.js';

export function recordOf(snapshot: GameSnapshot<StudiedGame>, variations: readonly Variation[] = []): string {
  return makeRecord(snapshot.game, tagsOf(snapshot), resultOf(winnerOf(snapshot.game.ending)), variations);
}

export function recordFile(name: string | number, record: string): File {
  return {
    name: `merels-${name}.txt`,
    type: 'text/plain; charset=utf-8',
    data: () => Buffer.from(record),
    // Only the tags hold anybody's text. A date's dots make no link.
    text: () => codeBlock(record.replace(/^\[(?:White|Black|Event) .*$/gm, breakLinks)),
  };
}

export function exportView(
  snapshot: GameSnapshot<StudiedGame>,
  variations: readonly Variation[],
  t: Translator,
): Message {
  return {
    content: lines(...boardText(snapshot, t).header),
    file: recordFile(snapshot.game.id, recordOf(snapshot, variations)),
  };
}

function tagsOf(snapshot: GameSnapshot<StudiedGame>): Tags {
  const { game } = snapshot;
  const origin =
    game.kind === 'record'
      ? { Event: game.event || '?', Date: game.date || '????.??.??' }
      : {
          Event: snapshot.tournament?.name ?? 'Merels',
          Date: new Date(game.startedAt).toISOString().slice(0, 10).replaceAll('-', '.'),
        };
  const round: Tags = snapshot.tournament ? { Round: String(snapshot.tournament.round) } : {};
  const tags: Tags = {
    ...origin,
    ...round,
    White: plainName(snapshot, WHITE, en),
    Black: plainName(snapshot, BLACK, en),
  };
  if (game.kind === 'game' && game.clock) tags.TimeControl = timeControlTag(game.clock.control);
  const termination = makeTermination(game.ending);
  if (termination) tags.Termination = termination;
  return tags;
}

/** As in PGN: seconds plus increment, or one move in so many seconds. */
function timeControlTag(control: TimeControl): string {
  const time = parseTimeControl(control);
  return 'days' in time ? `1/${(time.days * DAY) / SECOND}` : `${(time.minutes * MINUTE) / SECOND}+${time.increment}`;
}

/** `sharer` is the name of whoever shares it from an analysis board. */
export function positionView(game: Game, theme: string, t: Translator, sharer?: string): Message {
  const { rules } = game;
  const position = currentPosition(game);
  return {
    content: lines(
      sharer !== undefined && t('analysis.shared', { name: userName(sharer) }),
      bold(t('position.toMove', { side: sideOf(position.turn) })),
      aside(gameName(rules, false, t)),
      code(makeFen(rules.board, position)),
      outcomeOf(game)
        ? t('problems.positionOver')
        : sharer === undefined && t('record.playPosition', { variant: t(`variants.${rules.variant}`) }),
    ),
    file: boardFigure({ game, theme: themeIdOf(theme) }, t),
    rows: buttonRows(explorePositionButton(t, game)),
    withoutNames: sharer === undefined ? undefined : () => positionView(game, theme, t),
  };
}

export function notesView({ game, notes }: NotedRecord, t: Translator): Message {
  return { content: lines(...notes.map((note) => noteText(note, game, t))) };
}

function noteText(note: RecordNote, { rules }: Game, t: Translator): string {
  switch (note.kind) {
    case 'variant': {
      const variant = bold(gameName(rules, false, t));
      const others = note.others.map((other) => t(`variants.${other}`)).join(', ');
      return others ? t('record.firstFit', { variant, others }) : t('record.onlyFit', { variant });
    }
    case 'pastDraw':
      return t('record.pastDraw', { plies: note.plies });
    case 'otherResult':
      return t('record.otherResult', { result: code(note.written) });
    case 'unfinishedTurn':
    case 'badVariation':
    case 'skipped':
      return t(`record.${note.kind}`, { text: userName(note.text) });
  }
}

export function recordErrorText(error: RecordError | UnclearMove, t: Translator): string {
  switch (error.kind) {
    case 'tooLarge':
      return t('record.tooLarge', { kilobytes: MAX_RECORD_BYTES / 1024 });
    case 'tooLong':
      return t('record.tooLong', { plies: MAX_RECORD_PLIES });
    case 'noMoves':
    case 'severalGames':
      return t(`record.${error.kind}`);
    case 'unknownVariant':
      return t('record.unknownVariant', { name: userName(error.name) });
    case 'unclear':
      return t('record.unclear', { text: userName(error.text) });
    case 'position':
      return badPositionText(error.error, t);
    default:
      return lines(
        t('record.at', { number: error.number, side: sideOf(error.color), text: userName(error.text) }),
        error.kind === 'move' ? refusalText(error.refusal, 'b2-c2', t) : t(`record.${error.kind}`),
        aside(t('record.readAs', { variant: t(`variants.${error.variant}`) })),
      );
  }
}
