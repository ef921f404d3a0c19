import type { Color } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { SeatedGame } from '../../model/game.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { MONTHLY_GAMES_PER_PAIR } from '../../play/ratings/onePartner.js';
import { aside } from '../markdown.js';
import { playerName } from './names.js';

/** For an opening board's small print. */
export function monthWarning({ isBeyondMonth }: GameSnapshot, t: Translator): string | false {
  return isBeyondMonth && t('onePartner.willNotCount', { games: MONTHLY_GAMES_PER_PAIR });
}

/** Why a finished game did less for the leaderboards than its players might expect. */
export function limitLines(snapshot: GameSnapshot, { ratingChanges }: SeatedGame, t: Translator): string[] {
  const caps = (ratingChanges ?? []).flatMap(({ cappedAt: score }, color) =>
    score === undefined ? [] : t('onePartner.capped', { name: playerName(snapshot, color as Color, t), score }),
  );
  const month = snapshot.isBeyondMonth ? [t('onePartner.didNotCount', { games: MONTHLY_GAMES_PER_PAIR })] : [];
  return [...month, ...caps].map(aside);
}
