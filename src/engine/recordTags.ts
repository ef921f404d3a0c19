import type { Game } from './game.js';
import { type FenError, makeFen, parseFen } from './notation.js';
import { type Position, samePosition, startPosition } from './position.js';
import { fail, ok, type Result } from './result.js';
import { makeSanmillFen, SANMILL_POINTS } from './sanmill.js';
import { parseQuietMoves, type Rules, rulesOf, USUAL_QUIET_MOVES, VARIANTS } from './variant.js';

export type Tags = Record<string, string>;

export type SetupError =
  /** `name` is the tag's value, which names a game, a choice of flying or a count of quiet moves that is not played here. */
  { readonly kind: 'unknownVariant'; readonly name: string } | { readonly kind: 'position'; readonly error: FenError };

/** These follow from the game, so a caller's values for them are not written. */
const DERIVED = ['Result', 'Variant', 'Flying', 'QuietMoves', 'FEN', 'SetUp', 'GameType', 'PlyCount'];
/** PGN puts these after the result. */
const LATE = ['TimeControl', 'Termination'];
const KNOWN = [...LATE, ...DERIVED, 'Event', 'Site', 'Date', 'Round', 'White', 'Black'];

function usualSpelling(name: string): string {
  return KNOWN.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
}

export function makeTag(name: string, value: string): string {
  return `[${name} "${value.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/["\\]/g, '\\$&')}"]`;
}

/** Reads `[Name "value"]`, also with a phone's curly quotes or none. */
export function parseTag(text: string): [name: string, value: string] {
  const inside = text.slice(1, -1).trim();
  const [name] = inside.split(/\s/, 1);
  const quoted = inside.slice(name.length).trim();
  const value = /^"(?:[^"\\]|\\.)*"$/s.test(quoted)
    ? quoted.slice(1, -1).replace(/\\(["\\])/g, '$1')
    : quoted.replace(/^["'“”„‘]{1,2}|["'“”’]{1,2}$/g, '');
  return [usualSpelling(name), value.replace(/\p{Cc}+/gu, ' ')];
}

/** The caller's tags, then those that say which game this is and where it began. */
export function tagsFor({ rules, positions: [start] }: Game, given: Tags, result: string): [string, string][] {
  const tags = Object.entries(given)
    .map(([name, value]): [string, string] => [usualSpelling(name), value])
    .filter(([name]) => /^[a-z]\w*$/i.test(name) && !DERIVED.includes(name))
    // Sanmill expects numbered points in any record that has this exact tag.
    .map(([name, value]): [string, string] => [name, name === 'Site' && value === 'PlayOK' ? 'playok.com' : value]);
  tags.push(['Result', result], ['Variant', rules.name]);
  if (rules.flying !== rulesOf(rules.variant).flying) tags.push(['Flying', rules.flying ? 'yes' : 'no']);
  if (rules.quietMoves !== USUAL_QUIET_MOVES) tags.push(['QuietMoves', String(rules.quietMoves)]);
  if (!samePosition(start, startPosition(rules))) {
    const write = rules.board.names.length === SANMILL_POINTS.length ? makeSanmillFen : makeFen;
    tags.push(['FEN', write(rules.board, start)], ['SetUp', '1']);
  }
  return tags.toSorted(([one], [other]) => Number(LATE.includes(one)) - Number(LATE.includes(other)));
}

/** Whether the tags say which game this is. */
export function namesVariant(tags: Tags): boolean {
  return variantTag(tags) !== '' || squeezed(tags.GameType) !== '';
}

/** Sanmill writes "Custom" as soon as one setting differs, and does not say which. */
function variantTag(tags: Tags): string {
  return squeezed(tags.Variant).replace(/^custom$/, '');
}

export function setupOf(tags: Tags, fallback: Rules): Result<{ rules: Rules; start: Position }, SetupError> {
  const rules = rulesIn(tags, fallback);
  if (!rules.ok) return fail({ kind: 'unknownVariant', name: rules.error.slice(0, 40) });
  const start = tags.FEN ? parseFen(rules.value, tags.FEN) : ok(startPosition(rules.value));
  return start.ok ? ok({ rules: rules.value, start: start.value }) : fail({ kind: 'position', error: start.error });
}

/** Letters and digits only, so that `NINE MENS MORRIS` and Sanmill's `twelve_mens_morris` match. */
function squeezed(text = ''): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

const NAMED = new Map<string, Rules>([
  ...VARIANTS.flatMap((id) => [id, squeezed(rulesOf(id).name)].map((name) => [name, rulesOf(id)] as const)),
  ...['standard', 'standard9mm', '9mensmorris', 'mill', 'mühle'].map((name) => [name, rulesOf('nine')] as const),
]);

function rulesIn(tags: Tags, fallback: Rules): Result<Rules, string> {
  const variant = variantTag(tags);
  const [gameType, flying] = [tags.GameType, tags.Flying].map(squeezed);
  let rules: Rules | undefined = fallback;
  if (variant) rules = NAMED.get(variant);
  else if (gameType) rules = /^700?$/.test(gameType) ? rulesOf('nine') : undefined;
  if (!rules) return fail(tags.Variant || `GameType ${tags.GameType}`);
  const isOn = /^(?:yes|true|on|1)$/.test(flying);
  if (flying && !isOn && !/^(?:no|false|off|0)$/.test(flying)) return fail(`Flying ${tags.Flying}`);
  const quietMoves = tags.QuietMoves?.trim() ? parseQuietMoves(tags.QuietMoves.trim()) : rules.quietMoves;
  if (!quietMoves) return fail(`QuietMoves ${tags.QuietMoves}`);
  return ok(rulesOf(rules.variant, flying ? isOn : rules.flying, quietMoves));
}
