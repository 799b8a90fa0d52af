import {isUtf8} from 'node:buffer';
import {getBOMEncoding, legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

// Finds the JSON values in a file's bytes, however people have joined, spaced or saved them.

/** Stands for a line that is neither UTF-8 nor marked UTF-16. One that is merely not JSON comes as `undefined`. */
export const MISENCODED = Symbol('misencoded');

const BLOCK_BYTES = 32 * 1024;
const UTF_16_MARKS = [Buffer.of(0xff, 0xfe), Buffer.of(0xfe, 0xff)];
const OUR_RECORD = Buffer.from('{"v":');

/** The values in each block in turn, so that a long file is never held as one string. */
export function* recordsIn(file: Buffer): Generator<unknown[]> {
  for (const bytes of stretchesOf(file)) {
    for (let start = 0; start < bytes.length; ) {
      const cut = bytes.indexOf('\n{', start + BLOCK_BYTES);
      const block = bytes.subarray(start, cut < 0 ? undefined : cut);
      // Tools such as `jq -s` gather the records into an array.
      yield recordsInBlock(legacyHookDecode(block), isUtf8(block)).flat();
      start += block.length;
    }
  }
}

/** A block with no damage is quickest to parse as one array. */
function recordsInBlock(text: string, isSound: boolean): unknown[] {
  const whole = parse(`[${text.trimStart().replaceAll('\n{', ',{')}]`, isSound);
  if (Array.isArray(whole)) return whole;
  return text.split(LINE_END).flatMap((line) => {
    const record = line === '' ? undefined : parse(line, isSound);
    return record === undefined ? salvage(line, isSound) : [record];
  });
}

/** The game adds UTF-8 to a file that an editor left as UTF-16, and `cat` mixes them too. Each part comes as UTF-8. */
function* stretchesOf(file: Buffer): Generator<Buffer> {
  for (let rest = file; rest.length > 0; ) {
    const isWide = getBOMEncoding(rest)?.startsWith('utf-16');
    const ends = (isWide ? [OUR_RECORD] : UTF_16_MARKS)
      .map((mark) => rest.indexOf(mark))
      .filter((at) => at > 0);
    const length = Math.min(rest.length, ...ends);
    // An odd byte left over is the newline before our record.
    yield isWide
      ? Buffer.from(legacyHookDecode(rest.subarray(0, length - (length % 2))))
      : rest.subarray(0, length);
    rest = rest.subarray(length);
  }
}

/** A line takes in those that continue it, since a pretty-printer spreads one record over many. */
const LINE_END = /(?:\n|\r(?!\n))(?![ \t]*["}\]\d])/;

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,4096}"`;
const objectOf = (inner: string): string => String.raw`\{(?:${STRING}|[^{}"]${inner}){0,8192}\}`;
const OBJECT = new RegExp(objectOf(`|${objectOf('')}`), 'g');

/** Where all the bytes are sound UTF-8, a replacement character is a player's own. */
function parse(text: string, isSound: boolean): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isSound || !text.includes('\ufffd') ? value : MISENCODED;
  } catch {
    return undefined;
  }
}

/** Records may have been joined by `cat`, or to the remains of a torn one. */
function salvage(line: string, isSound: boolean): unknown[] {
  const records: unknown[] = [];
  const remains = line.replace(OBJECT, (text) => {
    const record = parse(text, isSound);
    if (!(record === MISENCODED || (record instanceof Object && 'v' in record))) return text;
    records.push(record);
    return '\n';
  });
  const spoiled = remains.split('\n').filter((text) => text.trim() !== '');
  return [...records, ...spoiled.map((text) => (text.includes('{\0"') ? MISENCODED : undefined))];
}
