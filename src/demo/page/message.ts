import type { APIEmbed } from 'discord.js';
import type { Block } from '../../fake-discord/model.js';
import type { Overview, ShownFile, ShownMessage } from '../protocol.js';
import { entrantsView, rowView } from './controls.js';
import { make } from './dom.js';
import { markdown } from './markdown.js';
import { memberButton } from './members.js';
import type { State } from './state.js';
import { formatTime } from './time.js';

const TEXT_DISPLAY = 10;
const MEDIA_GALLERY = 12;
const COMPONENTS_V2 = 1 << 15;

function fileView({ name, url, description, picture }: ShownFile, className = 'picture'): HTMLElement {
  if (picture) return make('img', { className, src: url, alt: description ?? name });
  return make('a', { className: 'file', href: url, download: name }, `↓ ${name}`);
}

/** Only attached pictures are drawn, so the page fetches nothing from elsewhere. */
function attached(files: ShownFile[], picture: { url: string } | undefined): ShownFile | undefined {
  return files.find(({ name }) => picture?.url === `attachment://${name}`);
}

function embedView(embed: APIEmbed, files: ShownFile[], overview: Overview): HTMLElement {
  const { author, title, description, fields = [], footer, timestamp, color } = embed;
  const [image, thumbnail] = [attached(files, embed.image), attached(files, embed.thumbnail)];
  const fieldViews = fields.map(({ name, value, inline }) =>
    make(
      'div',
      { className: inline ? 'field inline' : 'field' },
      markdown(name, overview, 'name'),
      markdown(value, overview),
    ),
  );
  const footing = [footer?.text, timestamp && formatTime(Date.parse(timestamp), overview.locale)]
    .filter(Boolean)
    .join(' • ');
  const element = make(
    'div',
    { className: 'embed' },
    thumbnail && fileView(thumbnail, 'thumbnail'),
    author && make('div', { className: 'name' }, author.name),
    title && markdown(title, overview, 'title'),
    description && markdown(description, overview),
    fields.length > 0 && make('div', { className: 'fields' }, ...fieldViews),
    image && fileView(image),
    footing && make('small', {}, footing),
  );
  if (color !== undefined) element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}

function blockViews(state: State, { id, files }: ShownMessage, block: Block): HTMLElement[] {
  if (block.type === TEXT_DISPLAY) return [markdown(block.content, state.overview)];
  if (block.type !== MEDIA_GALLERY) return [rowView(state, id, block)];
  return block.items.flatMap(({ media, description }) => {
    const file = attached(files, media);
    return file ? fileView({ ...file, description: description ?? undefined }) : [];
  });
}

function causeView({ usedBy, replyTo, channelId }: ShownMessage): HTMLElement | undefined {
  const className = 'cause';
  if (usedBy)
    return make(
      'div',
      { className },
      memberButton(usedBy.id, usedBy.name),
      ' used ',
      make('span', { className: 'mention' }, usedBy.command),
    );
  return replyTo ? make('a', { className, href: `#${channelId}/${replyTo}` }, 'In reply to a message') : undefined;
}

function privacyView(state: State, messageId: string): HTMLElement {
  const dismiss = make('button', { className: 'dismiss', onclick: () => state.dismiss(messageId) }, 'Dismiss message');
  return make('small', {}, 'Only you can see this · ', dismiss);
}

export function messageView(state: State, message: ShownMessage): HTMLElement {
  const { overview } = state;
  const { id, content, embeds, files, ephemeral, loading } = message;
  if (message.announcesThread) {
    const words = markdown(`${overview.bot.name} started a thread: <#${id}>`, overview);
    return make('aside', { id: `message-${id}`, className: 'message system' }, words);
  }
  const isV2 = (message.flags & COMPONENTS_V2) !== 0;
  const embedded = embeds.flatMap(({ image, thumbnail }) => [attached(files, image), attached(files, thumbnail)]);
  const element = make(
    'article',
    { id: `message-${id}`, className: 'message', tabIndex: -1 },
    causeView(message),
    make(
      'header',
      {},
      make('img', { className: 'avatar', src: '/icon.svg', alt: '' }),
      make('b', {}, overview.bot.name),
      make('span', { className: 'badge' }, 'bot'),
      make('small', {}, formatTime(message.createdAt, overview.locale, 't'), message.edited && ' · edited'),
    ),
    loading && make('div', { className: 'thinking' }, `${overview.bot.name} is thinking…`),
    content && markdown(content, overview),
    // With Components V2, a file shows only where a component names it.
    ...files.filter((file) => !isV2 && !embedded.includes(file)).map((file) => fileView(file)),
    ...embeds.map((embed) => embedView(embed, files, overview)),
    ...message.blocks.flatMap((block) => blockViews(state, message, block)),
    message.takesEntrants && entrantsView(state, id),
    ephemeral && privacyView(state, id),
  );
  element.classList.toggle('tall', message.blocks.filter((block) => 'components' in block).length > 5);
  element.classList.toggle('private', ephemeral);
  element.classList.toggle('pinged', message.notified.includes(overview.viewerId));
  return element;
}
