import { ComponentType } from 'discord.js';
import { currentPosition, makeGame, outcomeOf } from '../../engine/game.js';
import { makeFen } from '../../engine/notation.js';
import { makeRecord, resultOf } from '../../engine/record.js';
import type { Translator } from '../../locales/translator.js';
import { type Analysis, gameOnShow } from '../../model/analysis.js';
import type { StudiedGame } from '../../model/anyGame.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import type { Advice } from '../../play/analysis/advice.js';
import { mayDeleteMove } from '../../play/analysis/lines.js';
import { aside, code, lines } from '../markdown.js';
import { button, buttonRows, type Message, makeCustomId, type Row, row } from '../message.js';
import { openingTable } from './advice.js';
import { actionOn, figureOf, statusLines } from './analysis.js';
import { gameName } from './names.js';
import { recordFile, recordOf } from './record.js';

export interface LevelChoice {
  readonly value: number;
  readonly name: string;
}

/** What can be done with the position. It takes the keypad's place, so that no second message pushes the board away. */
export function toolsView(
  analysis: Analysis,
  advice: Advice,
  levels: readonly LevelChoice[],
  theme: string,
  t: Translator,
): Message {
  const game = gameOnShow(analysis);
  const tool = (name: 'copy' | 'share' | 'delete'): ReturnType<typeof button> =>
    button(
      t(`analysis.buttons.${name}`),
      actionOn(analysis, 'analysisTool', name),
      name === 'delete' ? 'danger' : 'plain',
    );
  return {
    isTall: true,
    file: figureOf(analysis, game, advice, theme, t),
    content: lines(
      ...openingTable(game, advice, t),
      aside(gameName(analysis.rules, false, t)),
      ...statusLines(analysis, game, t),
    ),
    rows: [
      ...buttonRows(
        button(t('analysis.buttons.setUp'), actionOn(analysis, 'analysisPage', 'setUp')),
        tool('copy'),
        tool('share'),
      ),
      ...(outcomeOf(game) ? [] : playOnMenus(analysis, levels, t)),
      ...buttonRows(
        button(t('analysis.buttons.keys'), actionOn(analysis, 'analysisPage', 'keys'), 'main'),
        mayDeleteMove(analysis) && tool('delete'),
      ),
    ],
  };
}

function playOnMenus(analysis: Analysis, levels: readonly LevelChoice[], t: Translator): Row[] {
  return [
    row({
      type: ComponentType.StringSelect,
      custom_id: makeCustomId(actionOn(analysis, 'playOn', 'computer')),
      placeholder: t('analysis.playComputer'),
      options: levels.map(({ name, value }) => ({ label: name, value: String(value) })),
    }),
    row({
      type: ComponentType.UserSelect,
      custom_id: makeCustomId(actionOn(analysis, 'playOn', 'friend')),
      placeholder: t('analysis.playFriend'),
    }),
  ];
}

/** The position as one line, and all the board's lines as a record, which has the tags of its game if it has one. */
export function copyView(analysis: Analysis, source: GameSnapshot<StudiedGame> | undefined, t: Translator): Message {
  const { rules, start, moves, variations } = analysis;
  const position = lines(
    // The line does not say its variant, which each of the commands may need.
    aside(gameName(rules, false, t)),
    aside(t('analysis.copy.position')),
    code(makeFen(rules.board, currentPosition(gameOnShow(analysis)))),
  );
  if (moves.length === 0) return { content: position };
  const main = makeGame(rules, start, moves);
  const record = source
    ? recordOf(source, variations)
    : makeRecord(main, {}, resultOf(outcomeOf(main)?.winner), variations);
  return {
    content: lines(position, aside(t('analysis.copy.record'))),
    file: recordFile('analysis', record),
    asText: 'also',
  };
}
