import { ruleSetOf } from '../../engine/ruleSet.js';
import { type Rules, rulesOf } from '../../engine/variant.js';

/** What each side has, the side to move first. Each material has a table of its own. */
export interface Material {
  readonly own: number;
  readonly foe: number;
  readonly ownHand: number;
  readonly foeHand: number;
}

/** Which positions a set of tables holds. */
export interface Coverage {
  readonly name: string;
  readonly rules: Rules;
  /** On the board, both sides together. */
  readonly mostPieces: number;
  readonly mostInHand: number;
}

/** Morabaraba has none: its ban and its ten-move draw make a result depend on more than the board. */
export function coverageOf({ variant, flying }: Rules): Coverage | undefined {
  if (variant === 'morabaraba') return undefined;
  // With empty hands, Lasker Morris is Nine Men's Morris.
  const rules = rulesOf(variant === 'lasker' ? 'nine' : variant, flying);
  const name = ruleSetOf(rules);
  if (variant === 'three' || variant === 'six') {
    return { name, rules, mostPieces: 2 * rules.pieces, mostInHand: rules.pieces };
  }
  return { name, rules, mostPieces: rules === rulesOf('nine') ? 9 : 8, mostInHand: 0 };
}

/** Every covered material, each after all those that a placement or a removal leads to. */
export function materialsOf({ rules, mostPieces, mostInHand }: Omit<Coverage, 'name'>): Material[] {
  const materials: Material[] = [];
  for (let inHand = 0; inHand <= 2 * mostInHand; inHand++) {
    const [ownHand, foeHand] = [Math.ceil(inHand / 2), Math.floor(inHand / 2)];
    const possible = (pieces: number): boolean => pieces >= 3 && pieces <= rules.pieces;
    for (let pieces = 0; pieces <= mostPieces; pieces++) {
      for (let own = 0, foe = pieces; foe >= 0; own++, foe--) {
        if (possible(own + ownHand) && possible(foe + foeHand)) materials.push({ own, foe, ownHand, foeHand });
      }
    }
  }
  return materials;
}
