type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Writes a count with the form of a noun that the language gives it: "1 Tag", "3 дня", "14 дней". */
export function counter(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => `${count} ${forms[rules.select(count)] ?? forms.other}`;
}
