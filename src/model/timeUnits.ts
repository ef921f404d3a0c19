import { DAY, HOUR, MINUTE, SECOND } from './time.js';

/** In the languages that Merels speaks. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconde?s?|sek|sekunden?|seg|segundos?|с|сек|секунд[аыу]?)$/, SECOND],
  [/^(m|mn|mins?|minut(e|es|en|os?)|м|мин|минут[аыу]?)$/, MINUTE],
  [/^(h|hrs?|hours?|std|stunden?|heures?|horas?|ч|час(а|ов)?)$/, HOUR],
  [/^(d|days?|tag(en?)?|j|jours?|d[ií]as?|д|день|дня|дней)$/, DAY],
  [/^(w|weeks?|wochen?|semaines?|semanas?|недел[яиюь])$/, 7 * DAY],
];

/** The milliseconds in the unit that a word in lower case names. */
export function timeUnit(word: string): number | undefined {
  return UNITS.find(([names]) => names.test(word))?.[1];
}
