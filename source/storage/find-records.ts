import {isUtf8} from 'node:buffer';
import {noneSkipped, type Skipped} from '../engine/records/problems.js';
import {type Stretch, stretchesOf, utf8Of} from './stretches.js';

// A record is a JSON object that has a version, wherever it stands. So it makes no difference if `cat` has joined two
// on one line, a pretty-printer has spread one over many, or `jq -s` has gathered them into an array. Whatever lies
// between records is damage, and is counted by the line.

export const LONGEST_RECORD = 64 * 1024;

/** Where a record stands in the text of its stretch. */
export interface Place {
  readonly stretch: Stretch;
  readonly start: number;
  readonly end: number;
}

interface Found<Item> extends Place {
  readonly item: Item;
}

export interface Scan<Item> {
  readonly stretches: readonly Stretch[];
  /** The records that could be read, in the file's order. */
  readonly found: readonly Found<Item>[];
  readonly skipped: Skipped;
}

/** `decode` gives what a record holds, or the reason why it is skipped. */
export function findRecords<Item extends object>(
  file: Buffer,
  decode: (record: object) => Item | keyof Skipped,
): Scan<Item> {
  const [stretches, skipped] = [stretchesOf(file), noneSkipped()];
  const found: Found<Item>[] = [];
  for (const stretch of stretches) {
    const {text} = stretch;
    let done = 0;
    for (let start = text.indexOf('{'); start >= 0; start = text.indexOf('{', Math.max(start + 1, done))) {
      // Nearly every record is a whole line, whose end is much quicker to find.
      let end = endOfWholeLine(text, start);
      let record = recordIn(stretch, text.slice(start, end));
      if (!record) {
        end = endOfObject(text, start);
        record = recordIn(stretch, text.slice(start, end));
      }
      if (!record) continue;
      countDamage(text.slice(done, start), skipped);
      const item = record === 'misencoded' ? record : decode(record);
      if (typeof item === 'string') skipped[item] += 1;
      else found.push({stretch, start, end, item});
      done = end;
    }
    countDamage(text.slice(done), skipped);
  }
  return {stretches, found, skipped};
}

/** If a line begins at `start` and ends in a brace, this gives its end. Otherwise it gives `start`. */
function endOfWholeLine(text: string, start: number): number {
  const end = text[start - 1] === '\n' ? text.indexOf('\n', start) : -1;
  return text[end - 1] === '}' ? end : start;
}

/** Giving up at this depth keeps a long run of braces from being searched over and over. */
const DEEPEST = 100;

/** Finds the end of the object that opens at `start`. If it does not close in time, this gives `start`. */
function endOfObject(text: string, start: number): number {
  const limit = Math.min(text.length, start + LONGEST_RECORD);
  let [depth, isInString] = [0, false];
  for (let at = start; at < limit && depth < DEEPEST; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '\\') break;
    else if (character === '{') depth += 1;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return start;
}

const NOT_ASCII = /[\x80-\uffff]/;

function recordIn(stretch: Stretch, text: string): object | 'misencoded' | undefined {
  const bytes = NOT_ASCII.test(text) ? utf8Of(stretch, text) : undefined;
  if (text === '' || (bytes ?? text).length > LONGEST_RECORD) return undefined;
  try {
    const value: object = JSON.parse(bytes?.toString() ?? text);
    if (!('v' in value)) return undefined;
    return bytes && !isUtf8(bytes) ? 'misencoded' : value;
  } catch {
    return undefined;
  }
}

/** Spaces, a byte-order mark in either encoding, and an array's punctuation are no damage. */
const MORE_THAN_PADDING = /[^ \t\r\n[\],\xef\xbb\xbf\ufeff]/;

function countDamage(between: string, skipped: Skipped): void {
  if (!MORE_THAN_PADDING.test(between)) return;
  for (const [line] of between.matchAll(/[^\r\n]+/g))
    if (MORE_THAN_PADDING.test(line)) skipped[line.includes('{\0"') ? 'misencoded' : 'damaged'] += 1;
}
