import { type APIEmbed, ComponentType, InteractionType, MessageFlags } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { checkAutoMod } from './automod.js';
import { insist } from './form.js';
import { checkLayout, picturesIn, rowsIn, textsIn } from './layout.js';
import type { MessageBody } from './message-form.js';
import type { Button, Channel, Menu, Message, Origin, Row, StoredFile, Upload, User } from './model.js';
import { fileAt, picturesOf } from './payloads.js';
import { allows, appPermissions, canSee } from './permissions.js';
import { type Change, MAX_FILE_BYTES, publishChannel, remember, type State, storeFile } from './state.js';

/** A request's JSON, with its files by the N of `files[N]`. */
export interface Draft {
  body: MessageBody;
  uploads: Map<string, Upload>;
}

type Parts = Pick<Message, 'content' | 'embeds' | 'blocks' | 'components' | 'buttons' | 'menus' | 'files' | 'text'>;

const NOTHING: Parts = {
  content: '',
  embeds: [],
  blocks: [],
  components: [],
  buttons: [],
  menus: [],
  files: [],
  text: '',
};
const SETTABLE_FLAGS =
  MessageFlags.Ephemeral |
  MessageFlags.SuppressEmbeds |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

function controlsOf(rows: Row[]): Pick<Message, 'buttons' | 'menus'> {
  const buttons: Button[] = [];
  const menus: Menu[] = [];
  for (const control of rows.flatMap((row) => row.components)) {
    if (control.type !== ComponentType.Button) menus.push(control as Menu);
    else if (!('sku_id' in control)) {
      const { label, emoji, style, disabled = false } = control;
      const target = 'url' in control ? { url: control.url } : { customId: control.custom_id };
      buttons.push({ label: label ?? emoji?.name ?? '', style, disabled, ...target });
    }
  }
  return { buttons, menus };
}

function wordsOf({ author, title, description, fields, footer }: APIEmbed): (string | undefined)[] {
  return [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ];
}

/** With `attachments`, only the files listed stay. Without it, the old ones stay and new ones pile on. */
function filesAfter(state: State, before: StoredFile[], { body, uploads }: Draft): StoredFile[] {
  const listed = new Map(body.attachments?.map((entry) => [String(entry.id), entry]));
  for (const id of listed.keys()) {
    const known = uploads.has(id) || before.some((file) => file.id === id);
    insist(known, 'attachments', `lists ${id}, which is neither uploaded nor on the message`);
  }
  const kept = body.attachments === undefined ? before : before.filter((file) => listed.has(file.id));
  const added = [...uploads].map(([id, upload]) => {
    const { name, bytes } = upload;
    if (bytes.length > MAX_FILE_BYTES)
      throw new DiscordApiError('tooLarge', `${name} has ${bytes.length} bytes, over 10 MiB`);
    const entry = listed.get(id);
    insist(entry || body.attachments === undefined, 'attachments', `leaves out the upload ${name}`);
    return storeFile(state, { ...upload, name: entry?.filename ?? name }, state.settings.history, entry?.description);
  });
  insist(kept.length + added.length <= 10, 'attachments', 'come to more than 10 files');
  return [...kept, ...added];
}

function proseOf({ content, components }: MessageBody): string {
  return content || textsIn(components ?? []).join('\n');
}

function partsAfter(state: State, channel: Channel, before: Parts & { flags?: number }, draft: Draft): Parts {
  const { body } = draft;
  insist(((body.flags ?? 0) & ~SETTABLE_FLAGS) === 0, 'flags', 'has a bit that the stand-in does not take');
  checkAutoMod(channel, proseOf(body), 'messageBlocked');
  const content = body.content === undefined ? before.content : (body.content ?? '').trim();
  const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
  const blocks = body.components === undefined ? before.blocks : (body.components ?? []);
  checkLayout({ content, embeds, blocks }, (before.flags ?? 0) | (body.flags ?? 0));
  const components = rowsIn(blocks);
  const files = filesAfter(state, before.files, draft);
  for (const url of [...embeds.flatMap(picturesOf), ...picturesIn(blocks)]) {
    insist(!url.startsWith('attachment:') || fileAt(files, url), 'embeds', `show ${url}, which is not attached`);
  }
  if (!content && embeds.length + blocks.length + files.length === 0) {
    throw new DiscordApiError('emptyMessage', 'the message is empty');
  }
  const text = [content, ...textsIn(blocks), ...embeds.flatMap(wordsOf)].filter(Boolean).join('\n');
  return { content, embeds, blocks, components, files, text, ...controlsOf(components) };
}

function canPingRole(channel: Channel, id: string): boolean {
  const role = channel.guild?.roles.get(id);
  return role !== undefined && (role.mentionable || allows(appPermissions(channel), 'MentionEveryone'));
}

/** Nobody hears of a message in a channel that they cannot see. */
function notifiedBy(state: State, channel: Channel, pinged: string[]): string[] {
  const users = pinged.flatMap((id) => state.users.get(id) ?? [...(channel.guild?.roles.get(id)?.members ?? [])]);
  return users.filter((user) => canSee(user, channel)).map(({ id }) => id);
}

/** Mentions in the content, outside code, that `allowed_mentions` lets through. Those in embeds never ping. */
function pingedBy(channel: Channel, body: MessageBody): string[] {
  const { allowed_mentions: allowed = {}, flags } = body;
  const content = proseOf(body);
  if (!content || (flags ?? 0) & MessageFlags.SuppressNotifications) return [];
  const parsed: string[] = allowed.parse ?? [];
  const prose = content.replace(/```.*?```|`[^`]*`/gs, '');
  const pinged = new Set<string>();
  for (const [, mark, id] of prose.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (kind === 'roles' && !canPingRole(channel, id)) continue;
    if (parsed.includes(kind) || allowed[kind]?.includes(id)) pinged.add(id);
  }
  if (parsed.includes('everyone') && /@(everyone|here)/.test(prose)) pinged.add('everyone');
  return [...pinged];
}

function publish(state: State, message: Message, change: Change): Message {
  if (change === 'delete') state.messages.delete(message.id);
  else remember(state, state.messages, message.id, message);
  if (change === 'create' && message.pinged.length > 0 && state.settings.history) state.pings.push(message);
  state.events.emit('message', message, change);
  state.events.emit('change');
  return message;
}

function post(state: State, channel: Channel, fields: Parts & Partial<Message>): Message {
  if (!state.channels.has(channel.id)) throw new DiscordApiError('unknownChannel');
  if (channel.locked) throw new DiscordApiError('locked');
  if (channel.archived) {
    channel.archived = false;
    publishChannel(state, channel, 'edit');
  }
  const { flags = 0, pinged: mentioned = [], origin } = fields;
  const ephemeral = (flags & MessageFlags.Ephemeral) !== 0;
  const pinged = ephemeral ? mentioned.filter((id) => id === origin?.user.id) : mentioned;
  // A mention brings a user into a private thread.
  if (channel.private) for (const id of pinged) channel.viewers.set(id, true);
  const message = {
    ...fields,
    id: fields.id ?? state.newId(),
    channel,
    flags,
    ephemeral,
    loading: (flags & MessageFlags.Loading) !== 0,
    pinged,
    notified: notifiedBy(state, channel, pinged),
    createdAt: state.settings.now(),
  };
  return publish(state, message, 'create');
}

export function createMessage(state: State, channel: Channel, draft: Draft, origin?: Origin): Message {
  const { body } = draft;
  const parts = partsAfter(state, channel, NOTHING, draft);
  const replyTo = body.message_reference?.message_id;
  return post(state, channel, { ...parts, flags: body.flags ?? 0, pinged: pingedBy(channel, body), origin, replyTo });
}

export function restoreMessage(state: State, channel: Channel, id: string, body: MessageBody, owner?: User): Message {
  const parts = partsAfter(state, channel, NOTHING, { body, uploads: new Map() });
  return post(state, channel, {
    ...parts,
    id,
    flags: body.flags ?? 0,
    origin: owner && { id, type: InteractionType.ApplicationCommand, user: owner },
  });
}

/** The "thinking" placeholder of a deferred reply. */
export function createPlaceholder(state: State, channel: Channel, flags: number, origin: Origin): Message {
  return post(state, channel, { ...NOTHING, flags: flags | MessageFlags.Loading, origin });
}

export function findMessage(state: State, id: string | undefined): Message {
  const message = state.messages.get(id ?? '');
  if (!message) throw new DiscordApiError('unknownMessage');
  return message;
}

export function editMessage(state: State, message: Message, draft: Draft): Message {
  if (message.channel.locked) throw new DiscordApiError('locked');
  if (message.channel.archived) throw new DiscordApiError('archived');
  const hides = ((draft.body.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  insist(message.ephemeral || !hides, 'flags', 'cannot make a public message private');
  const edited = {
    ...message,
    ...partsAfter(state, message.channel, message, draft),
    flags: (message.flags & ~MessageFlags.Loading) | ((draft.body.flags ?? 0) & MessageFlags.IsComponentsV2),
    loading: false,
    pinged: [],
    notified: [],
    editedAt: message.loading ? undefined : state.settings.now(),
  };
  return publish(state, edited, 'edit');
}

export function deleteMessage(state: State, message: Message): void {
  publish(state, message, 'delete');
}

export function visibleTo(message: Message, userId: string): boolean {
  return !message.ephemeral || message.origin?.user.id === userId;
}
