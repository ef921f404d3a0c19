import { isVariant, type Rules, rulesOf, VARIANTS, type VariantId } from './variant.js';

/** Rules as one value that can be stored, sent to a thread, or used as a key. */
export type RuleSet = VariantId | `${VariantId}-flying`;

export const RULE_SETS: readonly RuleSet[] = VARIANTS.flatMap((variant) => [variant, `${variant}-flying` as const]);

export function ruleSetOf({ variant, flying }: Rules): RuleSet {
  return flying ? `${variant}-flying` : variant;
}

export function variantIn(ruleSet: string): VariantId | undefined {
  const [variant] = ruleSet.split('-');
  return isVariant(variant) ? variant : undefined;
}

export function rulesFor(ruleSet: RuleSet): Rules {
  const variant = variantIn(ruleSet);
  if (!variant) throw new Error(`There is no rule set "${ruleSet}".`);
  return rulesOf(variant, ruleSet !== variant);
}
