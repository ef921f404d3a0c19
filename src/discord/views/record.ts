import { BLACK, WHITE } from '../../engine/position.js';
import {
  MAX_RECORD_BYTES,
  MAX_RECORD_PLIES,
  makeRecord,
  type RecordError,
  type RecordResult,
} from '../../engine/record.js';
import { en, type Translator } from '../../locales/translator.js';
import type { Sheet } from '../../play/sheet.js';
import { codeBlock, lines } from '../markdown.js';
import type { Message } from '../message.js';
import { header, winnerOf } from './board.js';
import { plainName, sideOf, userName } from './names.js';
import { badPositionText, refusalText } from './problem.js';

export function exportView(sheet: Sheet, t: Translator): Message {
  const { match } = sheet;
  const winner = winnerOf(match);
  const result: RecordResult =
    winner === undefined ? '*' : winner === null ? '1/2-1/2' : winner === WHITE ? '1-0' : '0-1';
  const tags = {
    Event: 'Merels',
    Date: new Date(match.startedAt).toISOString().slice(0, 10).replaceAll('-', '.'),
    White: plainName(sheet, WHITE, en),
    Black: plainName(sheet, BLACK, en),
  };
  const record = makeRecord(match.game, tags, result);
  return {
    content: lines(...header(sheet, t)),
    file: {
      name: `merels-${match.id}.txt`,
      type: 'text/plain; charset=utf-8',
      data: () => Buffer.from(record),
      text: () => codeBlock(record),
    },
  };
}

export function recordErrorText(error: RecordError, t: Translator): string {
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
    case 'position':
      return badPositionText(error.error, t);
    default:
      return lines(
        t('record.at', { number: error.number, side: sideOf(error.color), text: userName(error.text) }),
        error.kind === 'move' ? refusalText(error.refusal, t) : t(`record.${error.kind}`),
      );
  }
}
