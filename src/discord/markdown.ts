type Part = string | false | null | undefined;

/** Makes anybody's text inert: no formatting, mention, link or emoji code, and nothing that turns the line around. */
export function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '').replace(/[\\*_~`|<>[\]()#@:]/g, '\\$&');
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

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function sentences(...parts: Part[]): string {
  return parts.filter(Boolean).join(' ');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}
