import { DAY, MINUTE } from './time.js';

// A time zone is an IANA name, `UTC`, or a fixed offset such as `UTC+6:30`, which Node 20's `Intl` does not take.

const OFFSET = /^(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?$/i;
const REGIONS = ['Europe', 'America', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];

/** People write EST or CET all year and mean their local time. CST, MST, IST and BST each have several meanings. */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  UTC: 'utc gmt z',
  'America/New_York': 'et est edt eastern',
  'America/Chicago': 'ct cdt central',
  'America/Denver': 'mt mdt mountain',
  'America/Los_Angeles': 'pt pst pdt pacific',
  'America/Anchorage': 'akst akdt',
  'America/Sao_Paulo': 'brt',
  'Pacific/Honolulu': 'hst',
  'Pacific/Auckland': 'nzt nzst nzdt',
  'Europe/Lisbon': 'wet west',
  'Europe/Berlin': 'cet cest mez mesz',
  'Europe/Athens': 'eet eest',
  'Europe/Moscow': 'msk мск',
  'Africa/Johannesburg': 'sast',
  'Africa/Lagos': 'wat',
  'Africa/Nairobi': 'eat',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Jakarta': 'wib',
  'Asia/Karachi': 'pkt',
  'Asia/Manila': 'pht',
  'Asia/Seoul': 'kst',
  'Asia/Singapore': 'sgt',
  'Asia/Tokyo': 'jst',
  'Australia/Perth': 'awst',
  'Australia/Brisbane': 'aest',
  'Australia/Sydney': 'aet aedt',
};

/** In minutes east of Greenwich. */
function fixedOffset(text: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(text) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : undefined;
}

function offsetName(offset: number): string | undefined {
  if (offset < -12 * 60 || offset > 14 * 60) return undefined;
  const size = Math.abs(offset);
  const minutes = size % 60 === 0 ? '' : `:${String(size % 60).padStart(2, '0')}`;
  return size === 0 ? 'UTC' : `UTC${offset < 0 ? '-' : '+'}${Math.floor(size / 60)}${minutes}`;
}

function ianaName(name: string): string | undefined {
  let known: string;
  try {
    known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
  // `Intl` answers Kyiv and Kolkata with their former names.
  const spelled = name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const isRenamed = known.toLowerCase() !== name.toLowerCase() && known.split('/')[0] === spelled.split('/')[0];
  return isRenamed ? spelled : known;
}

function zoneOfCity(city: string): string | undefined {
  const listed = Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(`/${city}`));
  return listed ?? REGIONS.map((region) => ianaName(`${region}/${city}`)).find(Boolean);
}

/** Takes an IANA name or its city, an offset from UTC, or an abbreviation that has one meaning. */
export function parseTimeZone(text: string): string | undefined {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[−–]/, '-').replace(/\s+/g, ' ').trim();
  const offset = fixedOffset(plain);
  if (offset !== undefined) return offsetName(offset);
  const name = plain
    .toLowerCase()
    .replace(/ time$/, '')
    .replace(/ ?\/ ?/g, '/')
    .replaceAll(' ', '_');
  const abbreviated = Object.keys(ABBREVIATIONS).find((zone) => ABBREVIATIONS[zone].split(' ').includes(name));
  if (abbreviated || !/^[a-z][\w/+-]{2,40}$/.test(name)) return abbreviated;
  // `Intl` has its own idea of three letters: BST is Dhaka.
  if (name.length === 3) return undefined;
  return (name.includes('/') ? undefined : zoneOfCity(name)) ?? ianaName(name);
}

function offsetAt(time: number, timeZone: string): number {
  const fixed = fixedOffset(timeZone);
  if (fixed !== undefined) return fixed * MINUTE;
  const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).formatToParts(time);
  return (fixedOffset(parts.find(({ type }) => type === 'timeZoneName')?.value ?? '') ?? 0) * MINUTE;
}

/** What the zone's clocks show at a time, as the time at which UTC's show the same. */
export function toLocal(time: number, timeZone: string): number {
  return time + offsetAt(time, timeZone);
}

/** A local time that comes twice is the first. One that the clocks skip is read as if they had not yet changed. */
export function fromLocal(local: number, timeZone: string): number {
  const [before, after] = [local - DAY, local + DAY].map((near) => local - offsetAt(near, timeZone));
  return toLocal(before, timeZone) !== local && toLocal(after, timeZone) === local ? after : before;
}
