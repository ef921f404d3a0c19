import type { Command } from '../discord/command.js';
import { downloadText } from '../discord/download.js';
import { exportView, recordErrorText } from '../discord/views/record.js';
import { MAX_RECORD_BYTES, parseRecord } from '../engine/record.js';
import { ok } from '../engine/result.js';
import { rulesOf } from '../engine/variant.js';
import { sheetOf } from '../play/sheet.js';
import { importGame } from '../play/study.js';
import { command, option } from './definitions.js';
import { gameOption, studied, suggestStudied, variantOf, variantOption } from './inputs.js';

export const exportRecord: Command = {
  data: command('export', gameOption),
  run(context) {
    const sheet = sheetOf(context.club, studied(context), context.actor.now);
    return context.whisper((t) => exportView(sheet, t));
  },
  suggest: suggestStudied,
};

export const importRecord: Command = {
  data: command('import', option('String', 'text'), option('Attachment', 'file'), variantOption),
  async run(context) {
    const { interaction, club, actor, t } = context;
    const complain = (content: string): Promise<void> => context.whisper(() => ({ content }));
    const pasted = interaction.options.getString('text');
    const file = interaction.options.getAttachment('file');
    if (pasted && file) return complain(t('record.both'));
    if (!pasted && !file) return complain(t('record.nothing'));
    club.heavyWork.spend(actor.userId, actor.now);

    const text = file
      ? await context.patiently(downloadText(file, MAX_RECORD_BYTES), () => t('record.reading'))
      : ok(pasted ?? '');
    if (!text.ok)
      return complain(text.error === 'tooLarge' ? recordErrorText({ kind: 'tooLarge' }, t) : t('record.unavailable'));
    const record = parseRecord(text.value, rulesOf(variantOf(context)));
    if (!record.ok) return complain(recordErrorText(record.error, t));
    return context.postBoard(importGame(club, actor, record.value));
  },
};
