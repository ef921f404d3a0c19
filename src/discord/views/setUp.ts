import type { APIButtonComponent } from 'discord.js';
import { count, has } from '../../engine/bits.js';
import { makeGame } from '../../engine/game.js';
import { COLORS, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Analysis, SetUp } from '../../model/analysis.js';
import { checkedPosition, handsOf, mayPaint, positionOf } from '../../play/analysis/setUp.js';
import { aside, lines, sentences } from '../markdown.js';
import { button, buttonRows, type Message, type Row } from '../message.js';
import { actionOn } from './analysis.js';
import { boardFigure, themeIdOf } from './figure.js';
import { layOutKeys } from './keypad.js';
import { STONES, sideOf } from './names.js';
import { menu } from './panels.js';

/** A position in the making, with the keypad to paint it or the menus for the pieces in hand. */
export function setUpView(analysis: Analysis, setUp: SetUp, theme: string, t: Translator): Message {
  const { rules, page } = analysis;
  const isPainting = page.name === 'setUp';
  const checked = checkedPosition(rules, setUp);
  const [white, black] = handsOf(rules, setUp);
  const game = makeGame(rules, positionOf(rules, setUp));
  return {
    isTall: true,
    file: boardFigure(
      { game, choices: rules.board.all & ~(setUp.pieces[0] | setUp.pieces[1]), theme: themeIdOf(theme) },
      t,
    ),
    content: lines(
      !isPainting
        ? t(rules.slidesWhilePlacing ? 'setUp.hands' : 'setUp.linkedHands')
        : t('setUp.how', { side: sideOf(setUp.brush), key: STONES[setUp.brush] }),
      aside(sentences(t('position.toMove', { side: sideOf(setUp.turn) }), t('setUp.inHand', { white, black }))),
      !checked.ok && sentences('⚠️', t(`badPosition.${checked.error}`), isPainting && t('setUp.mend')),
    ),
    rows: isPainting ? paintRows(analysis, setUp, checked.ok, t) : handRows(analysis, setUp, t),
  };
}

/** Green for the colour that a tap puts down, grey for the other, and blue for free points. */
function paintRows(analysis: Analysis, setUp: SetUp, isPossible: boolean, t: Translator): Row[] {
  const { rules } = analysis;
  const { pieces, brush } = setUp;
  const key = (name: string, point: number): APIButtonComponent => {
    const style = has(pieces[brush], point) ? 'yes' : has(pieces[opposite(brush)], point) ? 'plain' : 'main';
    return button(name, actionOn(analysis, 'setUp', name), style, !mayPaint(rules, setUp, point));
  };
  return [
    ...layOutKeys(rules.board, button(STONES[brush], actionOn(analysis, 'setUp', 'brush')), key),
    ...buttonRows(
      button(t('setUp.buttons.turn'), actionOn(analysis, 'setUp', 'turn')),
      button(t('setUp.buttons.hands'), actionOn(analysis, 'analysisPage', 'hands')),
      button(t('setUp.buttons.clear'), actionOn(analysis, 'setUp', 'clear')),
      button(t('setUp.buttons.cancel'), actionOn(analysis, 'analysisPage', 'keys')),
      button(t('setUp.buttons.done'), actionOn(analysis, 'setUp', 'done'), 'yes', !isPossible),
    ),
  ];
}

function handRows(analysis: Analysis, setUp: SetUp, t: Translator): Row[] {
  const { rules } = analysis;
  const hands = handsOf(rules, setUp);
  const menus = COLORS.map((color) =>
    menu(
      actionOn(analysis, 'setHand', sideOf(color)),
      Array.from({ length: rules.pieces - count(setUp.pieces[color]) + 1 }, (_, hand) => String(hand)),
      String(hands[color]),
      (hand) => `${STONES[color]} ${t('setUp.hand', { side: sideOf(color), pieces: Number(hand) })}`,
    ),
  );
  return [
    ...menus,
    ...buttonRows(button(t('setUp.buttons.back'), actionOn(analysis, 'analysisPage', 'setUp'), 'main')),
  ];
}
