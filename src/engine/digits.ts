const DIGIT = /\p{Nd}/u;

/** Writes the digits of any script as 0 to 9. */
export function asciiDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a row from zero, and some of these rows adjoin.
    const code = digit.codePointAt(0) as number;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}
