import fc from 'fast-check';

/** Each row has ways to write one letter: in either case, composed or not, and at full width. */
const LETTERS = [
  ['a', 'A', 'ａ'],
  ['d', 'D', 'Ｄ'],
  ['\u00e9', '\u00c9', 'e\u0301', 'E\u0301'],
  ['ß', 'ss', 'SS'],
  ['σ', 'ς', 'Σ'],
  ['я', 'Я'],
  ['\ud55c', '\u1112\u1161\u11ab'],
];

/** Two different spellings of one name. */
export const twoSpellings = fc
  .array(fc.constantFrom(...LETTERS), {minLength: 2, maxLength: 5})
  .chain((letters) => {
    const spelling = fc
      .tuple(...letters.map((ways) => fc.constantFrom(...ways)))
      .map((ways) => ways.join(''));
    return fc.tuple(spelling, spelling);
  })
  .filter(([one, other]) => one !== other);
