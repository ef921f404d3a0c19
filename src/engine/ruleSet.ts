import { isVariant, type Rules, rulesOf, VARIANTS, type VariantId } from './variant.js';

/** Rules as one value that can be stored, sent to a thread, or used as a key. */
export type RuleSet = VariantId | `${VariantId}-flying`;

export const RULE_SETS: readonly RuleSet[] = VARIANTS.flatMap((variant) => [variant, `${variant}-flying` as const]);

export function ruleSetOf({ variant, flying }: Rules): RuleSet {
  return flying ? `${variant}-flying` : variant;
}

export function rulesFor(ruleSet: RuleSet): Rules {
  const [variant, flying] = ruleSet.split('-');
  if (!isVariant(variant)) throw new Error(`There is no rule set "${ruleSet}".`);
  return rulesOf(variant, flying !== undefined);
}
