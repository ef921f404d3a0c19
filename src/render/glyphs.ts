/** What the font lacks, outside its Latin, Vietnamese and Cyrillic letters and plain punctuation. */
const MISSING = /[^ -~¡-¬®-ıĴ-žƏəƠơƯưȘ-țЀ-џҊ-ҥҨ-ӿẠ-ỹ–—‘’“”•€]/gu;

/**
 * A name as the font can draw it: fancy letters become plain ones, and emoji are dropped. A name with letters of
 * another script is left out whole, since the rest of it would read as somebody else's.
 */
export function drawableName(name: string): string {
  const plain = name.normalize('NFKC');
  const lacksLetters = plain.match(MISSING)?.some((character) => /\p{L}/u.test(character));
  return lacksLetters ? '' : plain.replace(MISSING, '').replace(/ +/g, ' ').trim();
}
