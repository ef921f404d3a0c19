import { NO_POINT } from '../../engine/bits.js';
import { choicesOf } from '../../engine/draft.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../engine/game.js';
import { fromOf, type Move, makeMove, NO_MOVE, takes, toOf } from '../../engine/move.js';
import { legalMoves, mayFly } from '../../engine/moves.js';
import type { Rules } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import type { Scene } from '../../render/scene.js';
import { aside, heading, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { boardFigure, themeIdOf } from './figure.js';

type Diagram = Omit<Scene, 'theme'>;

interface Lesson {
  text(rules: Rules, t: Translator): string;
  /** The diagram, if this moment of a game shows the lesson. `next` is the move that follows. */
  diagram(game: Game, next: Move | undefined): Diagram | false;
}

function withDraft(game: Game, draft: Move): Diagram {
  return { game, draft, choices: choicesOf(game.rules, currentPosition(game), draft) };
}

function pickUp(game: Game, next: Move): Diagram {
  // Without the last move, whose marks would only distract.
  return withDraft(makeGame(game.rules, currentPosition(game)), makeMove(fromOf(next), NO_POINT));
}

function finalBoard(game: Game): Diagram | false {
  const winner = outcomeOf(game)?.winner ?? undefined;
  return winner !== undefined && { game, winner };
}

const placing: Lesson = {
  text: (rules, t) => sentences(t('rules.goal', { pieces: rules.pieces }), t(`rules.special.${rules.variant}`)),
  diagram: (game) => game.moves.length === 4 && withDraft(game, NO_MOVE),
};

const mills: Lesson = {
  text: (rules, t) => (rules.firstMillWins ? t('rules.millWins') : t('rules.mill')),
  diagram: (game, next) => {
    if (game.rules.firstMillWins) return game.moves.length === 5 && finalBoard(game);
    return next !== undefined && takes(next) && withDraft(game, makeMove(fromOf(next), toOf(next)));
  },
};

const sliding: Lesson = {
  text: (rules, t) => sentences(t('rules.slide'), !rules.firstMillWins && t('rules.reopen')),
  diagram: (game, next) =>
    next !== undefined &&
    currentPosition(game).ownHand === 0 &&
    !mayFly(game.rules, currentPosition(game)) &&
    pickUp(game, next),
};

const flying: Lesson = {
  text: (_, t) => t('rules.flying'),
  diagram: (game, next) => next !== undefined && mayFly(game.rules, currentPosition(game)) && pickUp(game, next),
};

const winning: Lesson = {
  text: (rules, t) =>
    sentences(
      rules.firstMillWins ? t('rules.winOfThree') : t('rules.win'),
      t('rules.draws', { moves: rules.quietMoves }),
    ),
  diagram: (game) => game.moves.length > 5 && finalBoard(game),
};

/** Plays a fixed series of careless games until one shows the lesson, so that every variant has true diagrams. */
function illustrate(rules: Rules, lesson: Lesson): Diagram {
  let game = makeGame(rules);
  for (let dice = 7; ; dice = (dice * 48271) % 0x7fffffff) {
    const legal = outcomeOf(game) ? [] : legalMoves(rules, currentPosition(game));
    const removals = legal.filter(takes);
    const pool = removals.length > 0 ? removals : legal;
    const next = pool.at(dice % pool.length);
    const diagram = lesson.diagram(game, next);
    if (diagram) return diagram;
    game = next === undefined ? makeGame(rules) : withMove(game, next);
  }
}

export function rulesView(rules: Rules, wanted: number, theme: string, t: Translator): Message {
  const { variant, quietMoves } = rules;
  const lessons = [placing, mills, sliding, ...(rules.flying ? [flying] : []), winning];
  const page = Math.min(wanted, lessons.length - 1);
  const lesson = lessons[page];
  return {
    content: lines(
      heading(t(`variants.${variant}`)),
      lesson.text(rules, t),
      aside(t('page', { page: page + 1, pages: lessons.length })),
    ),
    file: boardFigure({ ...illustrate(rules, lesson), theme: themeIdOf(theme) }, t),
    rows: buttonRows(
      page > 0 && button(t('buttons.previous'), ['rules', variant, page - 1, quietMoves]),
      page < lessons.length - 1
        ? button(t('buttons.next'), ['rules', variant, page + 1, quietMoves], 'main')
        : button(t('buttons.play'), ['computer', variant], 'yes'),
    ),
  };
}
