import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { downloadText } from '../discord/download.js';
import { typedIn } from '../discord/form.js';
import { importForm } from '../discord/views/importForm.js';
import { exportView, notesView, positionView, recordErrorText } from '../discord/views/record.js';
import { MAX_RECORD_BYTES, readRecord } from '../engine/record.js';
import { rulesOf, VARIANTS, type VariantId } from '../engine/variant.js';
import { variationsOfGame } from '../play/analysis/boards.js';
import { settingsOf } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { deleteOldImports, importRecord } from '../play/training/records.js';
import { command, option } from './definitions.js';
import { chosen, gameOption, oneOf, studiedGameFromOption, suggestStudied, variantOption } from './inputs.js';

type Reading = ReturnType<typeof readRecord>;

/** Imports a text, within the user's ration of heavy work. `variant` serves a record that names none. */
async function importText(context: Context, text: string, variant?: VariantId | null): Promise<void> {
  const reading = context.play.heavyWork.run(context.actor.userId, async () => readAs(text, variant));
  return showReading(context, await reading);
}

function readAs(text: string, variant?: VariantId | null): Reading {
  return readRecord(text, variant ? rulesOf(variant) : undefined);
}

/** Shows the game or position, then says privately how it was read. */
async function showReading(context: Context, read: Reading): Promise<void> {
  const { play, actor } = context;
  if (!read.ok) return context.replyPrivately((t) => ({ content: recordErrorText(read.error, t) }));
  const record = read.value;
  if (record.tags.FEN && record.game.moves.length === 0) {
    await context.reply((t) => positionView(record.game, settingsOf(play, actor).theme, t));
  } else await context.postBoard(importRecord(play, actor, record));
  if (record.notes.length > 0) await context.replyPrivately((t) => notesView(record, t));
}

export const exportCommand: Command = {
  data: command('export', gameOption),
  run(context) {
    const { play, actor } = context;
    const game = studiedGameFromOption(context);
    return context.replyPrivately((t) => exportView(snapshotOf(play, game), variationsOfGame(play, actor, game), t));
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
    const variant = chosen(context, 'variant', VARIANTS);
    if (!file) return pasted ? importText(context, pasted, variant) : context.openForm(importForm(variant, t));

    const download = play.heavyWork.run(actor.userId, () => downloadText(file, MAX_RECORD_BYTES));
    const text = await context.withProgress(download, () => t('record.reading'));
    if (text.ok) return showReading(context, readAs(text.value, variant));
    return complain(text.error === 'tooLarge' ? recordErrorText({ kind: 'tooLarge' }, t) : t('record.unavailable'));
  },
  forms: {
    import: (context, [variant]) =>
      importText(context, typedIn(context.interaction), variant === undefined ? null : oneOf(VARIANTS, variant)),
  },
  components: {
    makeRoom(context) {
      deleteOldImports(context.play, context.actor);
      return context.showPage((t) => ({ content: t('record.roomMade') }));
    },
  },
};
