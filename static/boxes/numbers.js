// Card numbers as people type and paste them.

/** @param {string} sign */
const isDigit = (sign) => /\p{Nd}/u.test(sign);

// Unicode has each script's digits in a row, from zero to nine.
/** @param {string} digit */
function plainDigit(digit) {
  let place = 0;
  while (isDigit(String.fromCodePoint((digit.codePointAt(0) ?? 0) - place - 1))) place += 1;
  return String(place % 10);
}

/** @param {string} text */
export const withPlainDigits = (text) => text.replace(/\p{Nd}/gu, plainDigit);

/** @param {string} digits */
export const inFours = (digits) => digits.match(/\d{4}/g) ?? [];

// Gives the `cards`, and the words that are `unreadable`. A spreadsheet writes 0058 as 58 or 58.0.
/** @param {string} text */
export function readList(text) {
  const words = withPlainDigits(text)
    .split(/[\s,;/]+/)
    .filter(Boolean);
  const cards = [];
  const unreadable = [];
  for (const word of words) {
    const number = word.match(/^'?(\d{1,4})(?:\.0{1,2})?$/)?.[1];
    if (number) cards.push(number.padStart(4, "0"));
    else if (/^(\d{4})+$/.test(word)) cards.push(...inFours(word));
    else unreadable.push(word);
  }
  return { cards, unreadable };
}
