import type { Command } from '../discord/command.js';
import { downloadText } from '../discord/download.js';
import { exportView, recordErrorText } from '../discord/views/record.js';
import { MAX_RECORD_BYTES, parseRecord } from '../engine/record.js';
import { ok } from '../engine/result.js';
import { rulesOf } from '../engine/variant.js';
import { snapshotOf } from '../play/snapshot.js';
import { deleteOldImports, importRecord } from '../play/training/records.js';
import { command, option } from './definitions.js';
import { gameOption, studiedGameFromOption, suggestStudied, variantOf, variantOption } from './inputs.js';

export const exportCommand: Command = {
  data: command('export', gameOption),
  run(context) {
    const snapshot = snapshotOf(context.play, studiedGameFromOption(context));
    return context.replyPrivately((t) => exportView(snapshot, t));
  },
  suggest: suggestStudied,
};

export const importCommand: Command = {
  data: command('import', option('String', 'text'), option('Attachment', 'file'), variantOption),
  async run(context) {
    const { interaction, play, actor, t } = context;
    const complain = (content: string): Promise<void> => context.replyPrivately(() => ({ content }));
    const pasted = interaction.options.getString('text');
    const file = interaction.options.getAttachment('file');
    if (pasted && file) return complain(t('record.both'));
    if (!pasted && !file) return complain(t('record.nothing'));

    const reading = play.heavyWork.run(actor.userId, async () =>
      file ? downloadText(file, MAX_RECORD_BYTES) : ok(pasted ?? ''),
    );
    const text = await context.withProgress(reading, () => t('record.reading'));
    if (!text.ok)
      return complain(text.error === 'tooLarge' ? recordErrorText({ kind: 'tooLarge' }, t) : t('record.unavailable'));
    const record = parseRecord(text.value, rulesOf(variantOf(context)));
    if (!record.ok) return complain(recordErrorText(record.error, t));
    return context.postBoard(importRecord(play, actor, record.value));
  },
  components: {
    makeRoom(context) {
      deleteOldImports(context.play, context.actor);
      return context.showPage((t) => ({ content: t('record.roomMade') }));
    },
  },
};
