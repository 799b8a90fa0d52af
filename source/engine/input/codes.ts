import {addDays, isDate} from '../dates.js';
import {fold, graphemes, tidy} from './plain-text.js';

// A code names a card or a Stranger.

export const LONGEST_CODE = 32;

/**
 * Gives the standard spelling of a code, or nothing if it is blank or too long. It is tidied twice, because
 * folding can turn a character into a leading space or accent.
 */
export function readCode(typed: string): string | undefined {
  const code = tidy(fold(tidy(typed)));
  return code !== '' && graphemes(code).length <= LONGEST_CODE ? code : undefined;
}

/** Reads `board picnic`, `card picnic` or `stranger picnic` as typed at the menu. The code may still be too long. */
export function codeAskedFor(typed: string): {kind: 'card' | 'stranger'; code: string} | undefined {
  const [, word, code] =
    /^(daily board|daily card|daily|boards?|card|stranger)\s+(.+?)\s*[.\u3002]?$/su.exec(fold(tidy(typed))) ??
    [];
  return code ? {kind: word === 'stranger' ? 'stranger' : 'card', code} : undefined;
}

/** Gives the date that a code such as `yesterday` or `2027-1-8` means, or else the code itself. */
export function dateMeantBy(code: string, today: string): string {
  if (code === 'today') return today;
  if (code === 'yesterday') return addDays(today, -1);
  const padded = code.replace(/-(\d)(?!\d)/g, '-0$1');
  return isDate(padded) ? padded : code;
}

export const LAST_BOARD = 9999;

/** Gives the number of a numbered board. Any other code has none, and neither has `01`. */
export function boardNumberOf(code: string): number | undefined {
  return /^[1-9]\d*$/.test(code) && Number(code) <= LAST_BOARD ? Number(code) : undefined;
}
