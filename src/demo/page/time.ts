const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A moment in one of Discord's timestamp styles, where `R` is relative to now. */
export function formatTime(ms: number, locale: string, style = 'f'): string {
  if (style !== 'R') return new Date(ms).toLocaleString(locale, STYLES[style]);
  const seconds = (ms - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each * 0.99) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

export function refreshRelativeTimes(locale: string): void {
  for (const time of document.querySelectorAll<HTMLElement>('time[data-style="R"]')) {
    const text = formatTime(Number(time.dataset.ms), locale, 'R');
    if (time.textContent !== text) time.textContent = text;
  }
}
