import { currentPosition } from '../../engine/game.js';
import { type Color, opposite } from '../../engine/position.js';
import type { GameSnapshot } from '../../model/snapshot.js';

/** The language of a public message that is meant for one side: the server's if it has one, and else that player's. */
export function localeForSide({ serverLocale, seats }: GameSnapshot, color: Color, fallback: string): string {
  return serverLocale ?? seats[color].locale ?? seats[opposite(color)].locale ?? fallback;
}

/** A board speaks to the player who is to move. */
export function localeForBoard(snapshot: GameSnapshot, fallback: string = snapshot.board.locale): string {
  return localeForSide(snapshot, currentPosition(snapshot.game).turn, fallback);
}

/** Each language under its own name. */
export function languageName(locale: string): string {
  const language = new Intl.Locale(locale).language;
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(language) as string;
  return name[0].toLocaleUpperCase(locale) + name.slice(1);
}
