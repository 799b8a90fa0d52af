import {isUtf8} from 'node:buffer';
import {getBOMEncoding, legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

// Finds the JSON values in a file's bytes, however people have joined, spaced or saved them.

/**
 * This stands for a line that is neither UTF-8 nor UTF-16 with a byte-order mark. A line that is merely not JSON
 * is given as `undefined`.
 */
export const MISENCODED = Symbol('misencoded');

const BLOCK_BYTES = 32 * 1024;
const UTF_16_MARKS = [Buffer.of(0xff, 0xfe), Buffer.of(0xfe, 0xff)];
const OUR_RECORD = Buffer.from('{"v":');

/** Yields the values of one block of the file at a time, so that a long file is never held as one string. */
export function* recordsIn(file: Buffer): Generator<unknown[]> {
  for (const bytes of stretchesOf(file)) {
    for (let start = 0; start < bytes.length; ) {
      const cut = bytes.indexOf('\n{', start + BLOCK_BYTES);
      const block = bytes.subarray(start, cut < 0 ? undefined : cut);
      // The values are flattened, because a tool such as `jq -s` may have gathered the records into an array.
      yield recordsInBlock(legacyHookDecode(block), isUtf8(block)).flat();
      start += block.length;
    }
  }
}

/** A block with no damage is quickest to parse as one array. */
function recordsInBlock(text: string, isValidUtf8: boolean): unknown[] {
  const whole = parse(`[${text.trimStart().replaceAll('\n{', ',{')}]`, isValidUtf8);
  if (Array.isArray(whole)) return whole;
  return text.split(LINE_END).flatMap((line) => {
    const record = line === '' ? undefined : parse(line, isValidUtf8);
    return record === undefined ? salvage(line, isValidUtf8) : [record];
  });
}

/**
 * One file can hold both encodings, if an editor saved it as UTF-16 and the game then added UTF-8, or if `cat`
 * joined two files. This yields each part as UTF-8.
 */
function* stretchesOf(file: Buffer): Generator<Buffer> {
  for (let rest = file; rest.length > 0; ) {
    const isWide = getBOMEncoding(rest)?.startsWith('utf-16');
    const ends = (isWide ? [OUR_RECORD] : UTF_16_MARKS)
      .map((mark) => rest.indexOf(mark))
      .filter((at) => at > 0);
    const length = Math.min(rest.length, ...ends);
    // If a UTF-16 part has an odd byte at its end, that is the newline with which our own next record begins.
    yield isWide
      ? Buffer.from(legacyHookDecode(rest.subarray(0, length - (length % 2))))
      : rest.subarray(0, length);
    rest = rest.subarray(length);
  }
}

/**
 * A line break does not end a record if the next line looks like its continuation, because a pretty-printer
 * spreads one record over many lines.
 */
const LINE_END = /(?:\n|\r(?!\n))(?![ \t]*["}\]\d])/;

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,4096}"`;
const objectOf = (inner: string): string => String.raw`\{(?:${STRING}|[^{}"]${inner}){0,8192}\}`;
const OBJECT = new RegExp(objectOf(`|${objectOf('')}`), 'g');

/**
 * If the bytes were valid UTF-8, a replacement character is really part of a player's text. Otherwise it marks
 * bytes that could not be decoded.
 */
function parse(text: string, isValidUtf8: boolean): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isValidUtf8 || !text.includes('\ufffd') ? value : MISENCODED;
  } catch {
    return undefined;
  }
}

/**
 * Finds whole records inside a line that is not valid JSON. `cat` may have joined two records, or one may follow
 * the remains of a half-written one.
 */
function salvage(line: string, isValidUtf8: boolean): unknown[] {
  const records: unknown[] = [];
  const remains = line.replace(OBJECT, (text) => {
    const record = parse(text, isValidUtf8);
    if (!(record === MISENCODED || (record instanceof Object && 'v' in record))) return text;
    records.push(record);
    return '\n';
  });
  const spoiled = remains.split('\n').filter((text) => text.trim() !== '');
  return [...records, ...spoiled.map((text) => (text.includes('{\0"') ? MISENCODED : undefined))];
}
