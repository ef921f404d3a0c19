import type { APIButtonComponent } from 'discord.js';
import { has, type PointSet } from '../../engine/bits.js';
import { awaitsRemoval, choicesOf } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { fromOf, NO_MOVE } from '../../engine/move.js';
import { mayFly } from '../../engine/moves.js';
import { COLORS, type Color } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { type AnyGame, isComputerToMove } from '../../model/anyGame.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, code, lines } from '../markdown.js';
import { button, buttonRows, type Message, type Row } from '../message.js';
import { boardText } from './boardText.js';
import { boardFigure, coordinates, themeIdOf } from './figure.js';
import { address, namedOrNot, playerName, STONES } from './names.js';

const AS_TEXT = { all: 'only', some: 'also', none: undefined } as const;

/** A game's board, with what to do next. `pinged` holds the sides to notify, if they allow it. */
export function boardView(snapshot: GameSnapshot, t: Translator, pinged: readonly Color[] = []): Message {
  return namedOrNot(snapshot, t, (named) => draw(named, t, pinged));
}

function draw(snapshot: GameSnapshot, t: Translator, pinged: readonly Color[]): Message {
  const { game, seats } = snapshot;
  const called = COLORS.map((color) =>
    address(
      { id: seats[color].id, pings: seats[color].pings && pinged.includes(color) },
      playerName(snapshot, color, t),
    ),
  );
  const { header, notes, lastMove, end } = boardText(snapshot, t, (color) => called[color].text);
  const position = currentPosition(game);
  const isOpen = !end && !isComputerToMove(game);
  const choices = isOpen ? choicesOf(game.rules, position, game.draft) : 0;
  const turnLine = (): string =>
    isOpen ? `${STONES[position.turn]} ${prompt(game, called[position.turn].text, t)}` : t('board.thinking');
  return {
    content: lines(
      ...header,
      ...(isOpen ? notes.map((note) => note && aside(note)) : []),
      lastMove,
      // What to do comes last: on a phone, the top of the message may be off the screen.
      ...(end ? end.lines : [turnLine()]),
    ),
    rows: end ? buttonRows(...end.buttons) : turnRows(game, choices, t),
    file: boardFigure({ game, draft: game.draft, choices, theme: themeIdOf(snapshot.theme), winner: end?.winner }, t),
    asText: AS_TEXT[snapshot.textReaders],
    ping: called.flatMap(({ ping }) => ping),
  };
}

function prompt(game: AnyGame, name: string, t: Translator): string {
  const { rules, draft } = game;
  const position = currentPosition(game);
  if (awaitsRemoval(draft)) return t('board.remove', { name });
  if (draft !== NO_MOVE) return t('board.destination', { name, point: code(rules.board.names[fromOf(draft)]) });
  if (position.ownHand === 0) return t(mayFly(rules, position) ? 'board.pickToFly' : 'board.pick', { name });
  return t(rules.slidesWhilePlacing && position.own !== 0 ? 'board.placeOrSlide' : 'board.place', { name });
}

function turnRows(game: AnyGame, choices: PointSet, t: Translator): Row[] {
  const { id, revision, draft } = game;
  const { board } = game.rules;
  const { own, foe } = currentPosition(game);
  const pointButton = (name: string): APIButtonComponent => {
    const point = board.names.indexOf(name);
    return button(name, ['point', id, revision, name], has(foe, point) ? 'danger' : has(own, point) ? 'yes' : 'main');
  };
  return buttonRows(
    ...coordinates(board, choices).map(pointButton),
    draft !== NO_MOVE && button(t('buttons.back'), ['back', id, revision]),
    button(t('buttons.more'), ['menu', id, revision]),
  );
}
