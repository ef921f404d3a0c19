import {
  type ButtonInteraction,
  type ModalMessageModalSubmitInteraction as FromMessage,
  LabelBuilder,
  ModalBuilder,
  type ModalSubmitInteraction,
  TextInputBuilder,
  TextInputStyle,
} from 'discord.js';
import { expect, test } from 'vitest';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { inChannel, MODAL, slash } from './harness.js';

test('a command opens a modal, and discord.js reads what is submitted', async () => {
  const { discord, channel, host, interaction, pending, receive } = await slash();
  const input = new TextInputBuilder().setCustomId('lines').setStyle(TextInputStyle.Paragraph);
  const label = new LabelBuilder().setLabel('Lines').setTextInputComponent(input);
  await interaction.showModal(new ModalBuilder().setCustomId('paste').setTitle('Paste').addLabelComponents(label));
  const opened = await pending;
  expect(opened.type).toBe(9);
  expect(opened.modal).toMatchObject({
    customId: 'paste',
    title: 'Paste',
    fields: [{ customId: 'lines', label: 'Lines', paragraph: true, required: true, maxLength: 4000 }],
  });
  expect(() => opened.message).toThrow(/modal/);
  expect(discord.messages(channel)).toEqual([]);

  const sent = await receive(discord.submit(host, opened, { lines: 'one\ntwo é' }));
  const submission = sent.interaction as ModalSubmitInteraction;
  expect([submission.isModalSubmit(), submission.isFromMessage(), submission.customId]).toEqual([true, false, 'paste']);
  expect(submission.fields.getTextInputValue('lines')).toBe('one\ntwo é');
  await submission.deferReply({ flags: 'Ephemeral' });
  expect((await submission.editReply('Read')).interactionMetadata?.type).toBe(5);
  expect(await (await sent.pending).settled()).toMatchObject({ content: 'Read', ephemeral: true });
  expect(discord.violations).toEqual([]);
});

test("a button's modal can update the message, and untouched fields are sent as they opened", async () => {
  const { discord, channel, host, text, receive } = await inChannel();
  await text.send({ components: [{ type: 1, components: [{ type: 2, style: 2, label: 'Open', custom_id: 'open' }] }] });
  const [message] = discord.messages(channel);
  const press = await receive(discord.press(host, message, 'Open'));
  await (press.interaction as ButtonInteraction).showModal(MODAL);
  const opened = await press.pending;
  expect(opened.message.id).toBe(message.id);
  const sent = await receive(discord.submit(host, opened, { lines: 'abc' }));
  const submission = sent.interaction as FromMessage;
  expect(submission.fields.getTextInputValue('name')).toBe('Untitled');
  await submission.update('Done');
  expect(await sent.pending).toMatchObject({ type: 7, message: { id: message.id, content: 'Done' } });
  expect(discord.violations).toEqual([]);
});

test('a person can submit only what the form takes', async () => {
  const { discord, host, guest, interaction, pending } = await slash();
  await interaction.showModal(MODAL);
  const opened = await pending;
  const refused: Record<string, string>[] = [
    {},
    { lines: 'ab' },
    { lines: 'a'.repeat(4001) },
    { lines: 'abc', name: 'two\nlines' },
    { lines: 'abc', other: 'a' },
  ];
  for (const values of refused) await expect(discord.submit(host, opened, values)).rejects.toThrow(NotOffered);
  await expect(discord.submit(guest, opened, { lines: 'abc' })).rejects.toThrow(NotOffered);
});

test("a modal past Discord's limits is refused, as is a wrong response to a submission", async () => {
  const { discord, client, host, interaction, pending, receive } = await slash();
  const respond = ({ id, token }: { id: string; token: string }, type: number, data?: object) =>
    client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false });
  const [label] = MODAL.components;
  const withLabel = (changes: object) => ({ components: [{ ...label, ...changes }] });
  const withInput = (changes: object) => withLabel({ component: { ...label.component, ...changes } });
  const mistakes = [
    { title: 'a'.repeat(46) },
    { custom_id: 'a'.repeat(101) },
    { components: [] },
    { components: [label, label] },
    { components: [...'abcdef'].flatMap((custom_id) => withInput({ custom_id }).components) },
    withLabel({ label: 'a'.repeat(46) }),
    withLabel({ description: 'a'.repeat(101) }),
    withInput({ label: 'Its own' }),
    withInput({ style: 3 }),
    withInput({ max_length: 4001 }),
    withInput({ max_length: 2 }),
    withInput({ value: 'ab' }),
    withInput({ placeholder: 'a'.repeat(101) }),
  ];
  for (const mistake of mistakes) {
    await expect(respond(interaction, 9, { ...MODAL, ...mistake })).rejects.toMatchObject({ code: 50035 });
  }
  expect(discord.violations.length).toBeGreaterThanOrEqual(mistakes.length);

  await interaction.showModal(MODAL);
  const sent = await receive(discord.submit(host, await pending, { lines: 'abc' }));
  await expect(respond(sent.interaction, 9, MODAL)).rejects.toMatchObject({ code: 50035 });
  await expect(respond(sent.interaction, 6)).rejects.toMatchObject({ code: 50035 });
  await respond(sent.interaction, 5);
  expect((await sent.pending).type).toBe(5);
});
