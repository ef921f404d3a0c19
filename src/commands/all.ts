import type { Command } from '../discord/command.js';
import { analyze } from './analyze.js';
import { arbiter } from './arbiter.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { computer } from './computer.js';
import { games } from './games.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { move } from './move.js';
import { draw, undo } from './offers.js';
import { playCommand } from './play.js';
import { preferences } from './preferences.js';
import { profile } from './profile.js';
import { puzzle } from './puzzle.js';
import { exportCommand, importCommand } from './records.js';
import { replay } from './replay.js';
import { resign } from './resign.js';
import { review } from './review.js';
import { rules } from './rules.js';
import { settings } from './settings.js';
import { tournament } from './tournament/tournament.js';
import { watch } from './watch.js';

export const COMMANDS: readonly Command[] = [
  playCommand,
  challenge,
  computer,
  puzzle,
  move,
  board,
  draw,
  undo,
  resign,
  games,
  tournament,
  watch,
  leaderboard,
  profile,
  replay,
  review,
  analyze,
  exportCommand,
  importCommand,
  rules,
  help,
  preferences,
  settings,
  arbiter,
];
