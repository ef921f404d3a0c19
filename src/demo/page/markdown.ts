import type MarkdownIt from 'markdown-it';
import type { StateBlock, StateInline } from 'markdown-it';
import type { Overview } from '../protocol.js';
import { make } from './dom.js';
import { memberButton } from './members.js';
import { channelOf } from './state.js';
import { formatTime } from './time.js';

declare const markdownit: typeof MarkdownIt;

/** A user, a role, a channel, a command or a timestamp, in angle brackets. */
const TAG =
  /^<(?:@!?(?<user>\d+)|@&(?<role>\d+)|#(?<channel>\d+)|\/(?<command>[^:<>]+):\d+|t:(?<seconds>-?\d{1,12})(?::(?<style>[tTdDfFsSR]))?)>/;
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

function tag(state: StateInline, silent: boolean): boolean {
  const match = TAG.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  if (!silent) state.push('tag', '', 0).content = match[0];
  state.pos += match[0].length;
  return true;
}

function subtext(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const text = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  if (!text.startsWith('-# ')) return false;
  if (silent) return true;
  state.push('subtext_open', 'small', 1);
  Object.assign(state.push('inline', '', 0), { content: text.slice(3), children: [] });
  state.push('subtext_close', 'small', -1);
  state.line = line + 1;
  return true;
}

function channelName(overview: Overview, id: string): string {
  return `#${channelOf(overview, id)?.name ?? 'unknown'}`;
}

function tagElement(source: string, overview: Overview): HTMLElement {
  const { user, role, channel, command, seconds, style = 'f' } = TAG.exec(source)?.groups ?? {};
  const className = 'mention';
  if (user) return memberButton(user, `@${overview.members.find(({ id }) => id === user)?.name ?? user}`, className);
  if (role)
    return make('span', { className }, `@${overview.roles.find(({ id }) => id === role)?.name ?? 'deleted-role'}`);
  if (channel) return make('a', { className, href: `#${channel}` }, channelName(overview, channel));
  if (command) return make('span', { className }, `/${command}`);
  const ms = Number(seconds) * 1000;
  const time = make('time', { title: formatTime(ms, overview.locale, 'F') }, formatTime(ms, overview.locale, style));
  Object.assign(time.dataset, { ms, style });
  return time;
}

// Discord's Markdown has no HTML, pictures, tables, rules or entities.
const parser = markdownit({ html: false, breaks: true, linkify: true });
parser.disable(['image', 'table', 'hr', 'lheading', 'code', 'reference', 'entity']);
parser.inline.ruler.before('autolink', 'tag', tag);
parser.block.ruler.before('list', 'subtext', subtext, { alt: ['paragraph', 'blockquote', 'list'] });
parser.renderer.rules.tag = (tokens, index, _options, env) =>
  tagElement(tokens[index].content, env?.overview as Overview).outerHTML;
parser.renderer.rules.strong_open = (tokens, index) => (tokens[index].markup === '__' ? '<u>' : '<strong>');
parser.renderer.rules.strong_close = (tokens, index) => (tokens[index].markup === '__' ? '</u>' : '</strong>');

/** A link to a message stays on this page, and any other opens a new tab. */
export function aim(link: HTMLAnchorElement, overview: Overview): HTMLAnchorElement {
  const [, channelId, messageId = ''] = MESSAGE_LINK.exec(link.href) ?? [];
  if (!channelId)
    return link.origin === location.origin ? link : Object.assign(link, { target: '_blank', rel: 'noreferrer' });
  if (link.textContent === link.href)
    Object.assign(link, { className: 'mention', textContent: `${channelName(overview, channelId)} ›` });
  return Object.assign(link, { href: `#${channelId}/${messageId}` });
}

export function markdown(source: string, overview: Overview, className = ''): HTMLElement {
  // The parser escapes all text, so this HTML holds only the tags that it made.
  const element = make('div', { className: `prose ${className}`, innerHTML: parser.render(source, { overview }) });
  for (const link of element.querySelectorAll('a')) aim(link, overview);
  return element;
}
