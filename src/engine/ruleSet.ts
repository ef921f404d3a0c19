import { ALL_RULES, isVariant, type QuietMoves, type Rules, USUAL_QUIET_MOVES, type VariantId } from './variant.js';

/** Rules as one value that can be stored, sent to a thread, or used as a key. The usual count is left out. */
export type RuleSet = `${VariantId}${'' | '-flying'}${'' | `-quiet${QuietMoves}`}`;

export function ruleSetOf({ variant, flying, quietMoves }: Rules): RuleSet {
  const count = quietMoves === USUAL_QUIET_MOVES ? '' : (`-quiet${quietMoves}` as const);
  return `${variant}${flying ? '-flying' : ''}${count}`;
}

const BY_NAME = new Map(ALL_RULES.map((rules) => [ruleSetOf(rules), rules]));

export const RULE_SETS: readonly RuleSet[] = [...BY_NAME.keys()];

export function variantIn(ruleSet: string): VariantId | undefined {
  const [variant] = ruleSet.split('-');
  return isVariant(variant) ? variant : undefined;
}

export function rulesFor(ruleSet: RuleSet): Rules {
  const rules = BY_NAME.get(ruleSet);
  if (!rules) throw new Error(`There is no rule set "${ruleSet}".`);
  return rules;
}
