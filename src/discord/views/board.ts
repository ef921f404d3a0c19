import { awaitsRemoval, choicesOf, continuations } from '../../engine/draft.js';
import { currentPosition, type Game } from '../../engine/game.js';
import { fromOf, NO_MOVE } from '../../engine/move.js';
import { mayFly } from '../../engine/moves.js';
import { COLORS, type Color } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { type AnyGame, isComputerToMove, isOver } from '../../model/anyGame.js';
import type { Hint } from '../../model/game.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, code, lines } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { boardText } from './boardText.js';
import { boardFigure, themeIdOf } from './figure.js';
import { keypad } from './keypad.js';
import { moveText } from './moveText.js';
import { address, namedOrNot, playerName, STONES } from './names.js';

const AS_TEXT = { all: 'only', some: 'also', none: undefined } as const;

/** A game's board, with what to do next. `pinged` holds the sides to notify, if they allow it. */
export function boardView(snapshot: GameSnapshot, t: Translator, pinged: readonly Color[] = []): Message {
  return namedOrNot(snapshot, t, (named) => draw(named, t, pinged, true));
}

/** For a bystander. Nothing keeps it up to date, so it has a button for that and no keys. */
export function watchView(snapshot: GameSnapshot, t: Translator): Message {
  const { rows, ...board } = draw({ ...snapshot, textReaders: 'none' }, t, [], false);
  const refresh = button(t('buttons.refresh'), ['board', snapshot.game.id]);
  return { ...board, rows: isOver(snapshot.game) ? rows : buttonRows(refresh) };
}

function draw(snapshot: GameSnapshot, t: Translator, pinged: readonly Color[], hasKeys: boolean): Message {
  const { game, seats } = snapshot;
  const called = COLORS.map((color) =>
    address(
      { id: seats[color].id, pings: seats[color].pings && pinged.includes(color) },
      playerName(snapshot, color, t),
    ),
  );
  const { header, notes, keys, status, lastMove, end } = boardText(snapshot, t, (color) => called[color].text);
  const position = currentPosition(game);
  const isOpen = !end && !isComputerToMove(game);
  const choices = isOpen ? choicesOf(game.rules, position, game.draft) : 0;
  const hint = isOpen ? hintOn(game) : undefined;
  const theme = themeIdOf(snapshot.theme);
  const turnLine = (): string =>
    isOpen ? `${STONES[position.turn]} ${prompt(game, called[position.turn].text, t)}` : t('board.thinking');
  return {
    content: end
      ? lines(...header, lastMove, ...end.lines)
      : // On a phone the top of the message may be off the screen, so who plays what, and whose turn it is, come last.
        lines(
          header[1],
          ...(isOpen ? [...notes, hasKeys && keys].map((note) => note && aside(note)) : []),
          lastMove,
          header[0],
          ...status,
          hint && `💡 ${hintText(game, hint, t)}`,
          turnLine(),
        ),
    rows: end ? buttonRows(...end.buttons) : keypad(game),
    file: boardFigure({ game, draft: game.draft, choices, suggestion: hint?.move, theme, winner: end?.winner }, t),
    asText: AS_TEXT[snapshot.textReaders],
    ping: called.flatMap(({ ping }) => ping),
  };
}

/** It has no place on a board that shows some other mill closed. */
function hintOn(game: AnyGame): Hint | undefined {
  const hint = (game.kind !== 'record' && game.hint) || undefined;
  if (!hint || !awaitsRemoval(game.draft)) return hint;
  return continuations(game.rules, currentPosition(game), game.draft).includes(hint.move) ? hint : undefined;
}

function hintText(game: Game, { move, result, within }: Hint, t: Translator): string {
  const advice = t('menu.hint', { move: moveText(game, move) });
  if (within !== undefined) return `${advice} ${t('menu.hintWinsIn', { moves: within })}`;
  return result ? `${advice} ${t(`menu.hintResult.${result}`)}` : advice;
}

export function prompt(game: Game & Pick<AnyGame, 'draft'>, name: string, t: Translator): string {
  const { rules, draft } = game;
  const position = currentPosition(game);
  if (awaitsRemoval(draft)) return t('board.remove', { name });
  if (draft !== NO_MOVE) return t('board.destination', { name, point: code(rules.board.names[fromOf(draft)]) });
  if (position.ownHand === 0) return t(mayFly(rules, position) ? 'board.pickToFly' : 'board.pick', { name });
  return t(rules.slidesWhilePlacing && position.own !== 0 ? 'board.placeOrSlide' : 'board.place', { name });
}
