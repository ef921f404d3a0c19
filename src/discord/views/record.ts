import { BLACK, WHITE } from '../../engine/position.js';
import {
  MAX_RECORD_BYTES,
  MAX_RECORD_PLIES,
  makeRecord,
  type RecordError,
  type RecordResult,
} from '../../engine/record.js';
import { en, type Translator } from '../../locales/translator.js';
import type { StudiedGame } from '../../model/anyGame.js';
import { winnerOf } from '../../model/ending.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { breakLinks, codeBlock, lines } from '../markdown.js';
import type { Message } from '../message.js';
import { boardText } from './boardText.js';
import { plainName, sideOf, userName } from './names.js';
import { badPositionText, refusalText } from './problem.js';

export function exportView(snapshot: GameSnapshot<StudiedGame>, t: Translator): Message {
  const { game } = snapshot;
  const winner = winnerOf(game.ending);
  const result: RecordResult =
    winner === undefined ? '*' : winner === null ? '1/2-1/2' : winner === WHITE ? '1-0' : '0-1';
  const tags = {
    Event: 'Merels',
    Date: new Date(game.startedAt).toISOString().slice(0, 10).replaceAll('-', '.'),
    White: plainName(snapshot, WHITE, en),
    Black: plainName(snapshot, BLACK, en),
  };
  const record = makeRecord(game, tags, result);
  return {
    content: lines(...boardText(snapshot, t).header),
    file: {
      name: `merels-${game.id}.txt`,
      type: 'text/plain; charset=utf-8',
      data: () => Buffer.from(record),
      text: () =>
        codeBlock(makeRecord(game, { ...tags, White: breakLinks(tags.White), Black: breakLinks(tags.Black) }, result)),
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
        error.kind === 'move' ? refusalText(error.refusal, 'b2-c2', t) : t(`record.${error.kind}`),
      );
  }
}
