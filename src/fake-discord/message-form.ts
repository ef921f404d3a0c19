import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import {
  anything,
  byType,
  type Form,
  flag,
  insist,
  insistDistinct,
  integer,
  list,
  oneOf,
  refined,
  shape,
  snowflake,
  text,
} from './form.js';
import { rowsIn } from './layout.js';
import type { Block, Row } from './model.js';

/** What a bot sends to create or edit a message. On an edit, a missing key keeps its value and null clears it. */
export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: Block[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  allowed_mentions?: APIAllowedMentions;
  flags?: number | null;
  message_reference?: { message_id: string; fail_if_not_exists?: boolean };
  nonce?: string | number;
  enforce_nonce?: boolean;
}

export const componentId = integer(0, 2 ** 31 - 1);
export const customId = text(1, 100);
const link = text(1, 2048, /^https?:\/\//);
const picture = text(1, 2048, /^(https?|attachment):\/\//);

const emoji = refined<{ id?: string; name?: string }>(
  shape({}, { id: snowflake, name: text(1, 32), animated: flag }),
  (value, path) =>
    insist(value.id || /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(value.name ?? ''), path, 'is not an emoji'),
);

const button = refined<{ style: ButtonStyle; custom_id?: string; url?: string; label?: string; emoji?: object }>(
  shape(
    { type: anything, style: integer(1, 5) },
    {
      id: componentId,
      custom_id: customId,
      label: text(1, 80),
      emoji,
      url: text(1, 512, /^(https?|discord):\/\//),
      disabled: flag,
    },
  ),
  (value, path) => {
    insist(value.label || value.emoji, path, 'needs a label or an emoji');
    const fits = value.style === ButtonStyle.Link ? value.url && !value.custom_id : value.custom_id && !value.url;
    insist(fits, path, 'needs a url if it is a link and a custom_id if not, never both');
  },
);

const menuFields = {
  id: componentId,
  placeholder: text(0, 150),
  min_values: integer(0, 25),
  max_values: integer(1, 25),
  disabled: flag,
};
const menuOption = shape(
  { label: text(1, 100), value: text(1, 100) },
  { description: text(0, 100), emoji, default: flag },
);

const stringMenu = refined<APIStringSelectComponent>(
  shape({ type: anything, custom_id: customId, options: list(menuOption, 1, 25) }, menuFields),
  ({ options, min_values = 1, max_values = 1 }, path) => {
    insistDistinct(
      options.map((option) => option.value),
      path,
      'value',
    );
    insist(min_values <= max_values && max_values <= options.length, path, 'asks for more values than it can have');
    insist(options.filter((option) => option.default).length <= max_values, path, 'has too many defaults');
  },
);

/** A menu that Discord fills with the guild's users, roles or channels. */
function filledMenu(kind: string, fields: Record<string, Form> = {}): Form {
  const default_values = list(shape({ id: snowflake, type: oneOf(kind) }), 0, 25);
  return shape({ type: anything, custom_id: customId }, { ...menuFields, ...fields, default_values });
}

const control = byType({
  [ComponentType.Button]: button,
  [ComponentType.StringSelect]: stringMenu,
  [ComponentType.UserSelect]: filledMenu('user'),
  [ComponentType.RoleSelect]: filledMenu('role'),
  [ComponentType.ChannelSelect]: filledMenu('channel', { channel_types: list(integer(0, 16), 0, 16) }),
});

const row = refined<Row>(
  shape({ type: oneOf(ComponentType.ActionRow), components: list(control, 1, 5) }, { id: componentId }),
  ({ components }, path) =>
    insist(
      components.length === 1 || components.every((each) => each.type === ComponentType.Button),
      path,
      'has a menu that shares its row',
    ),
);

const galleryItem = shape({ media: shape({ url: picture }) }, { description: text(0, 1024), spoiler: flag });

const block = byType({
  [ComponentType.ActionRow]: row,
  [ComponentType.TextDisplay]: shape({ type: anything, content: text(1, 4000) }, { id: componentId }),
  [ComponentType.MediaGallery]: shape({ type: anything, items: list(galleryItem, 1, 10) }, { id: componentId }),
});

/** How many there may be, and of which kinds, depends on the message's flags: see `checkLayout`. */
const components = refined<Block[]>(list(block, 0, 40), (blocks, path) => {
  const controls = rowsIn(blocks).flatMap((each) => each.components);
  const ids = controls.flatMap((each) => ('custom_id' in each ? each.custom_id : []));
  insistDistinct(ids, path, 'custom_id');
});

const embed = refined<APIEmbed>(
  shape(
    {},
    {
      type: oneOf('rich'),
      title: text(0, 256),
      description: text(0, 4096),
      url: link,
      timestamp: text(1, 40),
      color: integer(0, 0xffffff),
      author: shape({ name: text(1, 256) }, { url: link, icon_url: picture }),
      footer: shape({ text: text(1, 2048) }, { icon_url: picture }),
      image: shape({ url: picture }, { description: text(0, 1024) }),
      thumbnail: shape({ url: picture }, { description: text(0, 1024) }),
      fields: list(shape({ name: text(1, 256), value: text(1, 1024) }, { inline: flag }), 0, 25),
    },
  ),
  (value, path) => insist(embedLength(value) > 0 || value.image || value.thumbnail, path, 'is empty'),
);

function embedLength({ title, description, author, footer, fields = [] }: APIEmbed): number {
  const parts = [title, description, author?.name, footer?.text, ...fields.map((field) => field.name + field.value)];
  return parts.join('').length;
}

const embeds = refined<APIEmbed[]>(list(embed, 0, 10), (all, path) => {
  const length = all.reduce((sum, each) => sum + embedLength(each), 0);
  insist(length <= 6000, path, `have ${length} characters in all, over the limit of 6000`);
});

const allowedMentions = refined<APIAllowedMentions>(
  shape(
    {},
    {
      parse: list(oneOf('users', 'roles', 'everyone'), 0, 3),
      users: list(snowflake, 0, 100),
      roles: list(snowflake, 0, 100),
      replied_user: flag,
    },
  ),
  (value, path) => {
    insistDistinct(value.users ?? [], path, 'user');
    for (const kind of ['users', 'roles'] as const) {
      insist(
        !(value[kind]?.length && value.parse?.some((each) => each === kind)),
        path,
        `both parses and lists ${kind}`,
      );
    }
  },
);

const attachment = shape(
  { id: anything },
  { filename: text(1, 1024), description: text(0, 1024), title: text(0, 1024) },
);

function messageForm(extras: Record<string, Form>): Form {
  return shape(
    { allowed_mentions: allowedMentions },
    {
      content: text(0, 2000),
      embeds,
      components,
      attachments: list(attachment, 0, 10),
      flags: integer(0, 2 ** 31 - 1),
      // discord.js sends these with every message and every edit.
      tts: flag,
      enforce_nonce: flag,
      nonce: refined(anything, (value, path) => text(1, 25)(String(value), path)),
      ...extras,
    },
  );
}

export const replyForm = messageForm({});

export const channelMessageForm = messageForm({
  message_reference: shape(
    { message_id: snowflake },
    { type: oneOf(0), channel_id: snowflake, guild_id: snowflake, fail_if_not_exists: flag },
  ),
});

const archiveDuration = oneOf(60, 1440, 4320, 10080);

export const threadChangeForm = shape(
  {},
  { name: text(1, 100), archived: flag, locked: flag, auto_archive_duration: archiveDuration },
);

export const threadForm = shape(
  { name: text(1, 100) },
  {
    type: oneOf(10, 11, 12),
    auto_archive_duration: archiveDuration,
    rate_limit_per_user: integer(0, 21600),
    invitable: flag,
  },
);
