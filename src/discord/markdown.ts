type Part = string | false | null | undefined;

/** What breaks a line or turns it around, and halves of characters. */
const DISRUPTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** The last two are the blanks of Braille and of music. */
const BLANK = /^[\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]*$/u;
const PLACEHOLDER = '(?)';
const CHARACTERS = new Intl.Segmenter();

/** Anybody's text, for where Discord reads no Markdown. There is always something to see. */
export function visibleText(text: string): string {
  const kept = text.replace(DISRUPTIVE, '').trim();
  return BLANK.test(kept) ? PLACEHOLDER : kept;
}

/** Puts a zero-width space into whatever could be a domain. An invite need not be a link, so escaping is not enough. */
export function breakLinks(text: string): string {
  return text.replace(/(?<=\S)[.。．｡](?=[^\s.])/g, '$&\u200b');
}

/** Makes anybody's text inert: no formatting, mention, link, invite or emoji code. */
export function escapeText(text: string): string {
  return breakLinks(visibleText(text)).replace(/[\\*_~`|<>[\]()#@:]/g, '\\$&');
}

/** Cuts between characters as a reader sees them, to fit a length in UTF-16 units. */
export function shorten(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, CHARACTERS.segment(text).containing(longest - 1)?.index)}…`;
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replaceAll('`', "'")}\n\`\`\``;
}

export function heading(text: string): string {
  return `### ${text}`;
}

/** Small print. */
export function aside(text: string): string {
  return `-# ${text}`;
}

/** Shown by each client as "in 3 days", in its own language. */
export function relativeTime(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

/** Shown by each client as a weekday, date and time, in its own time zone. */
export function fullTime(time: number): string {
  return `<t:${Math.floor(time / 1000)}:F>`;
}

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function sentences(...parts: Part[]): string {
  return parts.filter(Boolean).join(' ');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
