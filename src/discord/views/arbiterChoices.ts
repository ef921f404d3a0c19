import { COLORS } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Watchable } from '../../model/listing.js';
import { type Verdict, verdictOf } from '../../model/ruling.js';
import { type Gameless, verdictOfPairing } from '../../play/arbiters/pairings.js';
import type { Suggestion } from '../command.js';
import { dotted, visibleText } from '../markdown.js';
import { fitLabel, pairingName } from './games.js';
import { verdictName } from './ruling.js';

/** An entry of `/arbiter result`'s list. It ends in its value, since Discord may send the label instead. */
export function resultChoice(found: Watchable | Gameless, t: Translator): Suggestion {
  const entry = (names: readonly string[], where: string, verdict: Verdict | null, value: string): Suggestion => ({
    name: fitLabel(names.join(' – '), dotted(where, verdict ? verdictName(verdict, t) : t('arbiter.running'), value)),
    value,
  });
  if ('pairing' in found) {
    const { pairing, entrants } = found;
    const names = entrants.map(({ name }) => visibleText(name ?? t('names.anonymous')));
    const value = pairing.gameId === null ? `P${pairing.id}` : `#${pairing.gameId}`;
    return entry(names, t('tournament.round', { round: pairing.round }), verdictOfPairing(pairing) ?? 'void', value);
  }
  const { id, variant, reason, winner } = found;
  const names = COLORS.map((color) => pairingName(found, color, t));
  return entry(names, t(`variants.${variant}`), reason && verdictOf({ reason, winner }), `#${id}`);
}
