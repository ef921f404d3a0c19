import { stringify } from 'csv-stringify/sync';
import { en } from '../../locales/translator.js';
import { ANONYMOUS } from '../../model/players.js';
import type { Entrant, TournamentSnapshot } from '../../model/tournament.js';
import { entrantName } from './entrants.js';

const COLUMNS = ['round', 'game', 'white', 'white_id', 'black', 'black_id', 'result'];

/** Where a formula could begin. Across much of Europe a spreadsheet starts a new cell at a semicolon. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
/** What a spreadsheet would turn into a number, a date or a truth value. */
const VALUE = /^(?:[\d\s.,:/%$€£()+-]*\d[\d\s.,:/%$€£()+-]*|[\d.]+e[+-]?\d+|true|false)$/i;

/** The library's own escaping would also mark the results `+-` and `-+`, and misses numbers. */
function asText(name: string): string {
  return VALUE.test(name) ? `'${name}` : name.replace(FORMULA, "'");
}

function cellsOf(entrant: Entrant | undefined): [name: string, id: string] {
  if (!entrant) return ['', ''];
  return [asText(entrantName(entrant, en)), entrant.userId === ANONYMOUS ? '' : entrant.userId];
}

/** A row for each game and bye, by round. Without the byte order mark, Excel garbles all but plain English. */
export function makeTournamentCsv({ entrants, pairings }: TournamentSnapshot): string {
  const byNumber = new Map<number | null, Entrant>(entrants.map((entrant) => [entrant.number, entrant]));
  const rows = pairings
    .toSorted((a, b) => a.round - b.round)
    .map(({ round, gameId, white, black, result }) => [
      round,
      gameId,
      ...cellsOf(byNumber.get(white)),
      ...cellsOf(byNumber.get(black)),
      result ?? '*',
    ]);
  return stringify([COLUMNS, ...rows], { bom: true, record_delimiter: 'windows' });
}
