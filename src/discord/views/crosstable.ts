import type { Translator } from '../../locales/translator.js';
import type { TournamentSnapshot } from '../../model/tournament.js';
import { historiesOf } from '../../play/tournaments/formats/field.js';
import { opponentIn } from '../../play/tournaments/formats/results.js';
import { type CrosstableRow, renderCrosstable } from '../../render/crosstable.js';
import { aside, codeBlock, lines, sentences } from '../markdown.js';
import type { File } from '../message.js';
import { entrantName, matchPoints, matchScore } from './entrants.js';
import { themeIdOf } from './figure.js';
import { pointsText } from './names.js';

/** Ten columns make a line of 32 characters, which a phone does not wrap. */
const COLUMNS_IN_TEXT = 10;

function rowsOf(snapshot: TournamentSnapshot, t: Translator): CrosstableRow[] {
  const historyOf = historiesOf(snapshot);
  return snapshot.standings.map(({ entrant, points }) => ({
    name: entrantName(entrant, t),
    total: pointsText(points),
    cells: snapshot.standings.map(({ entrant: opponent }) => {
      const games = historyOf(entrant.number).filter((game) => opponentIn(game, entrant.number) === opponent.number);
      return {
        text: matchScore(games, entrant) || (games.some(({ result }) => result === null) ? '*' : ''),
        hasWon: matchPoints(games, entrant) > snapshot.tournament.games / 2,
      };
    }),
  }));
}

function grid(rows: readonly CrosstableRow[], from: number, to: number): string {
  const blocks = Array.from({ length: Math.ceil(rows.length / COLUMNS_IN_TEXT) }, (_, block) => {
    const line = (label: string | number, cells: readonly (string | number)[]): string =>
      [label, ...cells.slice(block * COLUMNS_IN_TEXT, (block + 1) * COLUMNS_IN_TEXT)]
        .map((cell) => String(cell).padStart(2))
        .join(' ');
    const body = rows.map(({ cells }, row) =>
      line(
        row + 1,
        cells.map(({ text }, column) => (column === row ? 'x' : text || '.')),
      ),
    );
    const numbers = rows.map((_, index) => index + 1);
    return lines(line('', numbers), ...body.slice(from, to));
  });
  return codeBlock(blocks.join('\n\n'));
}

/** The picture has everybody. The text has the rows between `from` and `to`, as all of them might not fit a message. */
export function crosstableFigure(snapshot: TournamentSnapshot, from: number, to: number, t: Translator): File {
  const rows = rowsOf(snapshot, t);
  const results = rows.map(({ cells }, row) => `${row + 1}: ${cells.map(({ text }) => text || '.').join(' ')}`);
  return {
    name: 'crosstable.png',
    type: 'image/png',
    description: lines(t('standings.crosstable'), ...results.slice(from, to)),
    data: () => renderCrosstable(rows, themeIdOf(snapshot.theme)),
    text: () => lines(grid(rows, from, to), aside(sentences(t('standings.crosstable'), t('standings.crosstableKey')))),
  };
}
