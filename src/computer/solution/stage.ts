import type { Rules } from '../../engine/variant.js';

/**
 * The solver asks one question: can the attacker force a win? A stage is all the positions in which the defender is to
 * move, with so many pieces on the board and these hands. The attacker may have any number on the board.
 */
export interface Stage {
  readonly pieces: number;
  readonly hand: number;
  readonly attackerHand: number;
}

/** With fewer, on the board and in hand, a side has lost. */
export const FEWEST_PIECES = 3;

export function nameOf({ pieces, hand, attackerHand }: Stage): string {
  return `${pieces}-${hand}-${attackerHand}`;
}

/** By the defender's hand. The last two placements are most placing positions, and two plies get past them. */
export function isStored(hand: number): boolean {
  return hand !== 1;
}

/** Where the game stands after a move by each side, if no piece of the defender's is removed. */
export function afterRound({ pieces, hand, attackerHand }: Stage): Stage {
  const placed = Math.min(hand, 1);
  return { pieces: pieces + placed, hand: hand - placed, attackerHand: Math.max(attackerHand - 1, 0) };
}

/** Undefined if the removal ends the game. */
export function afterRemoval(stage: Stage): Stage | undefined {
  return stage.pieces + stage.hand > FEWEST_PIECES ? { ...stage, pieces: stage.pieces - 1 } : undefined;
}

/** Every stored stage, each after those that it leads to. */
export function storedStages(rules: Rules): Stage[] {
  const stages: Stage[] = [];
  for (let inHands = 0; inHands <= 2 * rules.pieces; inHands++) {
    const [hand, attackerHand] = [Math.ceil(inHands / 2), Math.floor(inHands / 2)];
    for (let pieces = Math.max(0, FEWEST_PIECES - hand); pieces + hand <= rules.pieces; pieces++) {
      stages.push({ pieces, hand, attackerHand });
    }
  }
  return stages.filter(({ hand }) => isStored(hand));
}
