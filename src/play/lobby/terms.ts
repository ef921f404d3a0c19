import { type Game, makeGame, outcomeOf } from '../../engine/game.js';
import { parseFen } from '../../engine/notation.js';
import { BLACK, type Color, WHITE } from '../../engine/position.js';
import { ruleSetOf, rulesFor } from '../../engine/ruleSet.js';
import { type QuietMoves, rulesOf, type VariantId } from '../../engine/variant.js';
import type { Terms } from '../../model/challenge.js';
import type { TimeControl } from '../../model/clock.js';
import type { Pair } from '../../model/players.js';
import { makeStart, parseStart } from '../../model/start.js';
import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { settingsOf } from '../servers/settings.js';

/** What a player asked for. What is left open follows the server's settings. */
export interface GameOptions {
  readonly variant?: VariantId | null;
  readonly flying?: boolean | null;
  readonly quietMoves?: QuietMoves | null;
  readonly color?: Color | null;
  readonly control?: TimeControl | null;
  readonly rated?: boolean | null;
  readonly position?: string | null;
}

export function termsFor(play: PlayContext, actor: Actor, options: GameOptions): Terms {
  const settings = settingsOf(play, actor);
  const rules = rulesOf(
    options.variant ?? settings.variant,
    options.flying ?? settings.flying ?? undefined,
    options.quietMoves ?? settings.quietMoves,
  );
  let opening = makeGame(rules);
  if (options.position) {
    const start = parseFen(rules, options.position);
    if (!start.ok) refuse({ reason: 'badPosition', error: start.error });
    opening = makeGame(rules, start.value);
    if (outcomeOf(opening)) refuse('positionOver');
  }
  const obstacle = !actor.isInstalled ? 'ratedNeedsServer' : options.position ? 'ratedPosition' : undefined;
  if (options.rated && obstacle) refuse(obstacle);
  return {
    ruleSet: ruleSetOf(rules),
    start: makeStart(opening),
    color: options.color ?? null,
    control: options.control ?? settings.control,
    rated: options.rated ?? obstacle === undefined,
  };
}

export function openingOf({ ruleSet, start }: Terms): Game {
  const rules = rulesFor(ruleSet);
  return makeGame(rules, parseStart(rules, start));
}

/** `color` is the first player's; `null` draws lots. */
export function seatPlayers(play: PlayContext, first: string, color: Color | null, second: string): Pair<string> {
  return (color ?? (play.random() < 0.5 ? WHITE : BLACK)) === WHITE ? [first, second] : [second, first];
}
