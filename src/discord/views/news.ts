import type { Translator } from '../../locales/translator.js';
import { DAY } from '../../model/time.js';
import type { Title } from '../../play/seasons/champions.js';
import type { PuzzlePost } from '../../play/seasons/puzzlePost.js';
import { aside, bold, dotted, heading, lines, relativeTime } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { LONGEST_CONTENT } from '../payload.js';
import { boardFigure, themeIdOf } from './figure.js';
import { gameName, monthName, pointsText, userName } from './names.js';
import { taskText } from './puzzle.js';
import { CROWN } from './trophies.js';

/** A month's champions. Where their names are too long for a message, it names fewer of them. */
export function championsView(month: string, titles: readonly Title[], t: Translator): Message {
  const count = titles.reduce((sum, title) => sum + title.count, 0);
  const write = (named: number): Message => ({
    content: lines(
      heading(`${CROWN} ${t('news.champions', { count, month: monthName(month, t) })}`),
      ...titles.map((title) => titleLines(title, named, t)),
    ),
    rows: buttonRows(button(t('news.leaderboard'), ['pastMonth', month])),
  });
  let named = Math.max(...titles.map(({ champions }) => champions.length));
  while (named > 0 && write(named).content.length > LONGEST_CONTENT) named--;
  return { ...write(named), withoutNames: () => write(0) };
}

function titleLines({ variant, points, champions, count }: Title, named: number, t: Translator): string {
  const names = champions.slice(0, named).map(({ name }) => userName(name));
  const listed = names.join(', ');
  return lines(
    names.length > 0 &&
      (names.length < count ? t('news.andMore', { names: listed, more: count - names.length }) : listed),
    aside(
      dotted(
        t(`variants.${variant}`),
        t('leaderboard.points', { points: pointsText(points) }),
        count > 1 && t('news.shared'),
      ),
    ),
  );
}

/** The position and the task, and nothing of the solution or its theme. */
export function puzzlePostView(post: PuzzlePost, t: Translator): Message {
  const { day, isOpen, opening, difficulty, solvers, theme } = post;
  return {
    content: lines(
      heading(t('news.puzzle', { when: day * DAY })),
      bold(taskText(post, opening.positions[0].turn, t)),
      t(isOpen ? 'news.solvers' : 'news.solversInTheEnd', { solvers }),
      aside(
        dotted(
          gameName(opening.rules, false, t),
          difficulty && t(`puzzle.difficulties.${difficulty}`),
          isOpen && t('news.closes', { when: relativeTime((day + 1) * DAY) }),
        ),
      ),
    ),
    rows: buttonRows(isOpen && button(t('news.solve'), ['solve', day], 'yes')),
    file: boardFigure({ game: opening, theme: themeIdOf(theme) }, t),
  };
}
