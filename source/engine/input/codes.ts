import {addDays, isDate} from '../dates.js';
import {fold, graphemes, tidy} from './plain-text.js';

// A code names a card or a Stranger.

export const LONGEST_CODE = 32;

/** The one spelling of a code, or nothing if it is blank or too long. Folding can make new loose ends. */
export function readCode(typed: string): string | undefined {
  const code = tidy(fold(tidy(typed)));
  return code !== '' && graphemes(code).length <= LONGEST_CODE ? code : undefined;
}

/** What `card picnic` or `stranger picnic` at the menu asks for. The code may still be too long. */
export function codeAskedFor(typed: string): {kind: 'card' | 'stranger'; code: string} | undefined {
  const [, word, code] = /^(card|stranger)\s+(.+?)\s*[.\u3002]?$/su.exec(fold(tidy(typed))) ?? [];
  return code ? {kind: word === 'card' ? 'card' : 'stranger', code} : undefined;
}

/** The date that a code such as `yesterday` or `2027-1-8` means, or else the code. Cards were released without this. */
export function dateMeantBy(code: string, today: string): string {
  if (code === 'today') return today;
  if (code === 'yesterday') return addDays(today, -1);
  const padded = code.replace(/-(\d)(?!\d)/g, '-0$1');
  return isDate(padded) ? padded : code;
}
