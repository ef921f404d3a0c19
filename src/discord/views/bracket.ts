import type { Translator } from '../../locales/translator.js';
import type { Entrant, TournamentSnapshot } from '../../model/tournament.js';
import { bracketOf, type Match } from '../../play/tournaments/formats/bracket.js';
import { latestRound } from '../../play/tournaments/formats/field.js';
import { isForfeit } from '../../play/tournaments/formats/results.js';
import { type BracketMatch, MOST_BRACKET_ROUNDS, renderBracket } from '../../render/bracket.js';
import { lines, sentences, shorten } from '../markdown.js';
import type { File } from '../message.js';
import { entrantName, matchScore, shortName } from './entrants.js';
import { themeIdOf } from './figure.js';

const PLAYERS_IN_SECTION = 2 ** MOST_BRACKET_ROUNDS;
const LONGEST_ALT_TEXT = 1024;
const LAST_ROUNDS = ['final', 'semiFinals', 'quarterFinals'] as const;

/** As much of a bracket as one picture holds. */
export interface Section {
  /** Only of a bracket that needs several. */
  readonly title?: string;
  readonly rounds: readonly { readonly name: string; readonly matches: readonly Match[] }[];
}

export function roundName(round: number, rounds: number, t: Translator): string {
  const name = LAST_ROUNDS.at(rounds - round);
  return name ? t(`bracket.rounds.${name}`) : t('bracket.rounds.numbered', { round });
}

/** The last four rounds once they have begun, and then the rounds before them, for 16 places at a time. */
export function sectionsOf(snapshot: TournamentSnapshot, t: Translator): Section[] {
  const rounds = bracketOf(snapshot).map((matches, index, all) => ({
    name: roundName(index + 1, all.length, t),
    matches,
  }));
  if (rounds.length <= MOST_BRACKET_ROUNDS) return [{ rounds }];
  const early = rounds.slice(0, -MOST_BRACKET_ROUNDS);
  const sections = 2 ** early.length;
  const parts = Array.from({ length: sections }, (_, index) => ({
    title: t('bracket.section', { section: index + 1, sections }),
    rounds: early.map(({ name, matches }) => {
      const share = matches.length / sections;
      return { name, matches: matches.slice(index * share, (index + 1) * share) };
    }),
  }));
  const last = { title: t('bracket.last', { players: PLAYERS_IN_SECTION }), rounds: rounds.slice(early.length) };
  return latestRound(snapshot) > early.length ? [last, ...parts] : parts;
}

/** A forfeit settles a match whatever was scored before it. */
function scoreIn(games: Match['pairings'], side: Entrant): string {
  const forfeits = games.filter(({ result }) => isForfeit(result));
  return matchScore(forfeits.length > 0 ? forfeits : games, side);
}

function matchText(
  { sides: [top, bottom], winner, pairings }: Match,
  call: (entrant: Entrant) => string,
  t: Translator,
): string[] {
  if (!top || !bottom) return [];
  const [first, second] = winner === bottom ? [bottom, top] : [top, bottom];
  const scores = [first, second].map((side) => scoreIn(pairings, side));
  return [
    sentences(
      winner
        ? t('bracket.beat', { winner: call(first), loser: call(second) })
        : t('bracket.against', { first: call(first), second: call(second) }),
      scores[0] !== '' && `(${scores.join(':')})`,
    ),
  ];
}

/** The latest round first. */
function describe({ rounds }: Section, call: (entrant: Entrant) => string, t: Translator): string[] {
  return rounds.toReversed().flatMap(({ name, matches }) => {
    const texts = matches.flatMap((match) => matchText(match, call, t));
    return texts.length === 0 ? [] : `${name}: ${texts.join(', ')}.`;
  });
}

function drawn({ sides, pairings, winner }: Match, t: Translator): BracketMatch {
  return sides.map(
    (side) =>
      side && {
        seed: side.seed,
        name: entrantName(side, t),
        score: scoreIn(pairings, side),
        hasWon: side === winner,
      },
  );
}

/** The text goes by seeds, which the list beside it explains: with names it might not fit the message. */
export function bracketFigure(section: Section, theme: string, t: Translator): File {
  const description = sentences(t('bracket.title'), ...describe(section, (entrant) => shortName(entrant, t), t));
  return {
    name: 'bracket.png',
    type: 'image/png',
    description: shorten(description, LONGEST_ALT_TEXT),
    data: () =>
      renderBracket(
        section.rounds.map(({ matches }) => matches.map((match) => drawn(match, t))),
        themeIdOf(theme),
      ),
    text: () => lines(...describe(section, ({ seed }) => `#${seed}`, t)),
  };
}
