import type { Translator } from '../../locales/translator.js';
import type { TournamentSnapshot, TournamentStanding } from '../../model/tournament.js';
import { isOnPodium } from '../../model/tournament.js';
import { knockoutRounds } from '../../play/tournaments/formats/bracket.js';
import { aside, bold, dotted, escapeText, sentences } from '../markdown.js';
import type { File } from '../message.js';
import { bracketFigure, roundName, sectionsOf } from './bracket.js';
import { crosstableFigure } from './crosstable.js';
import { shortName } from './entrants.js';
import { MEDALS, pointsText, userName } from './names.js';

const PAGE_SIZE = 10;
const MARKS = { streak: '🔥', resting: '💤', withdrawn: '🚪', removed: '🚫' } as const;
type Mark = keyof typeof MARKS;

export interface StandingsPage {
  readonly lines: string[];
  readonly file?: File;
  readonly pages: number;
}

/** What a page is written from. */
interface Reading {
  readonly snapshot: TournamentSnapshot;
  readonly own: TournamentStanding | undefined;
  readonly t: Translator;
}

function markOf({ entrant: { status }, isOnStreak }: TournamentStanding, { snapshot }: Reading): Mark | undefined {
  if (status === 'withdrawn' || status === 'removed') return status;
  if (snapshot.tournament.state !== 'running') return undefined;
  if (status === 'resting') return status;
  return isOnStreak ? 'streak' : undefined;
}

function medalOf(standing: TournamentStanding, { snapshot }: Reading): string | undefined {
  return snapshot.tournament.state === 'finished' && isOnPodium(standing) ? MEDALS[standing.rank - 1] : undefined;
}

/** The asker's name stands out. */
function nameOf(standing: TournamentStanding, { own, t }: Reading): string {
  const name = shortName(standing.entrant, t);
  return standing === own ? userName(name) : escapeText(name);
}

function symbolOf(standing: TournamentStanding, reading: Reading): string | undefined {
  const mark = markOf(standing, reading);
  return mark && MARKS[mark];
}

function keyLines(shown: readonly TournamentStanding[], reading: Reading): string[] {
  const { snapshot, t } = reading;
  const marks = [...new Set(shown.flatMap((standing) => markOf(standing, reading) ?? []))];
  const legend = dotted(...marks.map((mark) => `${MARKS[mark]} ${t(`standings.marks.${mark}`)}`));
  const { format } = snapshot.tournament;
  const needsKey = format === 'knockout' || shown.some((standing) => isTieBroken(standing, reading));
  return [needsKey ? t(`standings.keys.${format}`) : '', legend].filter(Boolean).map(aside);
}

function scoreLine(standing: TournamentStanding, reading: Reading): string {
  // Bold, or Discord would read "4." as a list and renumber it.
  const place = medalOf(standing, reading) ?? bold(`${standing.rank}.`);
  const tieBreaks = isTieBroken(standing, reading) && `(${dotted(...standing.tieBreaks.map(String))})`;
  const figures = sentences(bold(pointsText(standing.points)), tieBreaks);
  return sentences(
    place,
    dotted(nameOf(standing, reading), figures, tableOf(standing, reading)),
    symbolOf(standing, reading),
  );
}

/** Tie-breaks are shown only where they decide a place. */
function isTieBroken({ points, rank }: TournamentStanding, { snapshot }: Reading): boolean {
  return snapshot.standings.some((other) => other.points === points && other.rank !== rank);
}

/** Where they play just now, unless that is at several tables, as in a league. */
function tableOf({ entrant: { number } }: TournamentStanding, { snapshot, t }: Reading): string | undefined {
  const games = snapshot.pairings.filter(
    ({ result, white, black }) => !result && (white === number || black === number),
  );
  return games.length === 1 ? t('standings.atTable', games[0]) : undefined;
}

function nearestPage(page: number, pages: number): number {
  return Math.max(0, Math.min(page, pages - 1));
}

function tablePage(page: number, reading: Reading): StandingsPage {
  const { snapshot, own, t } = reading;
  const pages = Math.ceil(snapshot.standings.length / PAGE_SIZE);
  const from = PAGE_SIZE * nearestPage(page, pages);
  const shown = snapshot.standings.slice(from, from + PAGE_SIZE);
  const elsewhere = own && !shown.includes(own) ? [own] : [];
  const hasCrosstable = snapshot.tournament.format === 'roundrobin' && snapshot.pairings.length > 0;
  return {
    lines: [
      ...shown.map((standing) => scoreLine(standing, reading)),
      ...elsewhere.flatMap((standing) => ['…', scoreLine(standing, reading)]),
      ...keyLines([...shown, ...elsewhere], reading),
    ],
    file: hasCrosstable ? crosstableFigure(snapshot, from, from + PAGE_SIZE, t) : undefined,
    pages,
  };
}

/** Players under headings that say how far they have come. */
function fateLines(standings: readonly TournamentStanding[], reading: Reading): string[] {
  const { snapshot, t } = reading;
  const rounds = knockoutRounds(snapshot);
  const fates = standings.map(({ isOut, points }) => {
    if (isOut && points + 1 === rounds) return t('bracket.runnerUp');
    if (isOut) return t('bracket.out', { round: roundName(points + 1, rounds, t) });
    return t(points > 0 && points === rounds ? 'bracket.champion' : 'bracket.stillIn');
  });
  return standings.flatMap((standing, index) => [
    ...(fates[index] === fates[index - 1] ? [] : [aside(fates[index])]),
    sentences(
      medalOf(standing, reading),
      nameOf(standing, reading),
      t('standings.seed', standing.entrant),
      symbolOf(standing, reading),
    ),
  ]);
}

/** A section of the bracket, beside a list of the players in it: the picture cannot draw every name. */
function bracketPage(page: number, reading: Reading): StandingsPage {
  const { snapshot, own, t } = reading;
  const sections = sectionsOf(snapshot, t);
  const section = sections[nearestPage(page, sections.length)];
  const numbers = new Set(section.rounds[0].matches.flatMap(({ sides }) => sides.map((side) => side?.number)));
  const shown = snapshot.standings.filter(({ entrant }) => numbers.has(entrant.number));
  const elsewhere = own && !shown.includes(own) ? [own] : [];
  return {
    lines: [
      ...(section.title ? [bold(section.title)] : []),
      ...fateLines(shown, reading),
      ...elsewhere.flatMap((standing) => ['…', ...fateLines([standing], reading)]),
      ...keyLines([...shown, ...elsewhere], reading),
    ],
    file: bracketFigure(section, snapshot.theme, t),
    pages: sections.length,
  };
}

/** `page` counts from 0, and one that is not there gives the nearest. */
export function standingsPage(
  snapshot: TournamentSnapshot,
  page: number,
  t: Translator,
  askerId?: string,
): StandingsPage {
  const { tournament, standings } = snapshot;
  if (standings.length === 0) return { lines: [t('standings.empty')], pages: 1 };
  const reading = { snapshot, own: standings.find(({ entrant }) => entrant.userId === askerId), t };
  if (tournament.format !== 'knockout') return tablePage(page, reading);
  return standings.length === 1 ? { lines: fateLines(standings, reading), pages: 1 } : bracketPage(page, reading);
}
