import { COLORS } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { hasResult, resultFor, scoreOf } from '../../model/ending.js';
import type { SeatedGame } from '../../model/game.js';
import type { Watchable } from '../../model/listing.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import type { WatchPage } from '../../play/lobby/watching.js';
import { aside, dotted, heading, lines, relativeTime } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { watchView } from './board.js';
import { gameButtons, pairingName } from './games.js';
import { linkTo } from './links.js';
import { pointsText, STONES, timeControlName, userName } from './names.js';

function statusOf({ endedAt, reason, winner, control }: Watchable, t: Translator): string {
  if (endedAt === null) return control ? timeControlName(control, t) : '';
  const score = COLORS.map((color) => pointsText(scoreOf(resultFor(color, winner)))).join('–');
  return dotted(reason && hasResult({ reason }) ? score : t('outcomes.none'), relativeTime(endedAt));
}

function entry(scopeId: string, game: Watchable, t: Translator): string {
  // A running game's board is replaced at every typed move, so its link leads to the channel.
  const link = linkTo(scopeId, game.endedAt === null ? { channelId: game.channelId } : game);
  return lines(
    dotted(
      `[#${game.id}](${link})`,
      ...COLORS.map((color) => `${STONES[color]} ${userName(pairingName(game, color, t))}`),
    ),
    aside(dotted(t(`variants.${game.variant}`), statusOf(game, t))),
  );
}

/** `list` is the action that shows this list, less its page. */
export function watchListView(
  scopeId: string,
  { games, page, isLast }: WatchPage,
  { title, none, list }: { title: string; none: string; list: Action },
  t: Translator,
): Message {
  if (games.length === 0) return { content: none };
  return {
    content: lines(heading(title), ...games.map((game) => entry(scopeId, game, t)), t('watch.howTo')),
    rows: [
      ...gameButtons(games, ({ id }) => ['look', id]),
      ...buttonRows(
        page > 0 && button(t('buttons.previous'), [...list, page - 1]),
        !isLast && button(t('buttons.next'), [...list, page + 1]),
      ),
    ],
  };
}

/** All that follows from it is private, since the game's channel may be hidden from this one's readers. */
export function lookView(snapshot: GameSnapshot<SeatedGame>, t: Translator): Message {
  const { id, ending, moves } = snapshot.game;
  return {
    ...watchView(snapshot, t),
    rows: buttonRows(
      !ending && button(t('buttons.refresh'), ['look', id, 'again'], 'main'),
      !!ending && moves.length > 0 && button(t('buttons.replay'), ['replay', id, 'private'], 'main'),
      !!ending && moves.length > 0 && button(t('buttons.step'), ['step', id, 0]),
    ),
  };
}
