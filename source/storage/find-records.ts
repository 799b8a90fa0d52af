import {isUtf8} from 'node:buffer';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import type {Skipped} from '../engine/records/problems.js';

// Finds the records in a file's bytes, however people have joined, spaced or saved them.

export const LONGEST_RECORD = 64 * 1024;

export interface SkippedLine {
  readonly kind: 'skipped';
  readonly cause: keyof Skipped;
  readonly bytes: Buffer;
}

/** Gives what a JSON value holds, or the reason why it is skipped. */
type Decode<Item> = (value: unknown) => Item | keyof Skipped;

const BLOCK_BYTES = LONGEST_RECORD / 2;

/** The file is parsed a block at a time, so that a long one is never held as one string. */
export function* recordsIn<Item extends object>(
  file: Buffer,
  decode: Decode<Item>,
): Generator<Item | SkippedLine> {
  for (const bytes of stretchesOf(file)) {
    for (let start = 0; start < bytes.length; ) {
      const cut = bytes.indexOf('\n{', start + BLOCK_BYTES);
      const block = bytes.subarray(start, cut < 0 ? undefined : cut);
      yield* allAtOnce(block, decode) ?? lineByLine(block, decode);
      start += block.length;
    }
  }
}

/** A block with nothing to skip is quickest to parse as one array. Any other block gives nothing. */
function allAtOnce<Item extends object>(block: Buffer, decode: Decode<Item>): Item[] | undefined {
  if (block.length > LONGEST_RECORD || !isUtf8(block)) return undefined;
  const values = parse(`[${block.toString().trimStart().replaceAll('\n{', ',{')}]`);
  const items = Array.isArray(values) ? values.map(decode) : undefined;
  return items?.every((item) => typeof item === 'object') ? items : undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * A line break does not end a record if the next line looks like its continuation, because a pretty-printer
 * spreads one record over many lines.
 */
const LINE_END = /(?:\n|\r(?!\n))(?![ \t]*["}\]\d])|$/g;

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,4096}"`;
const objectOf = (inner: string): string => String.raw`\{(?:${STRING}|[^{}"]${inner}){0,8192}\}`;
const OBJECT = new RegExp(objectOf(`|${objectOf('')}`), 'g');

/** Text is cut up as Latin-1, in which each character is one byte, so that a skipped line keeps its exact bytes. */
function* lineByLine<Item extends object>(
  block: Buffer,
  decode: Decode<Item>,
): Generator<Item | SkippedLine> {
  let start = 0;
  for (const {index} of block.toString('latin1').matchAll(LINE_END)) {
    const line = block.subarray(start, index);
    start = index + 1;
    const record = line.length > 0 && recordInBytes(line, decode);
    if (record) yield record;
    else if (line.length > 0) yield* salvage(line, decode);
  }
}

function recordInBytes<Item extends object>(
  bytes: Buffer,
  decode: Decode<Item>,
): Item | SkippedLine | undefined {
  const value = bytes.length > LONGEST_RECORD ? undefined : parse(bytes.toString());
  if (!(value instanceof Object && 'v' in value)) return undefined;
  const item = isUtf8(bytes) ? decode(value) : 'misencoded';
  return typeof item === 'string' ? {kind: 'skipped', cause: item, bytes} : item;
}

/**
 * Finds whole records inside a line that is not one. `cat` may have joined two, `jq -s` may have gathered them into
 * an array, or one may follow the remains of a half-written one.
 */
function* salvage<Item extends object>(line: Buffer, decode: Decode<Item>): Generator<Item | SkippedLine> {
  let start = 0;
  for (const {index, 0: text} of line.toString('latin1').matchAll(OBJECT)) {
    const record = recordInBytes(line.subarray(index, index + text.length), decode);
    if (!record) continue;
    yield* remainsIn(line.subarray(start, index));
    yield record;
    start = index + text.length;
  }
  yield* remainsIn(line.subarray(start));
}

/** Spaces, a byte-order mark and an array's punctuation are no damage. */
const MORE_THAN_PADDING = /[^ \t\r[\],\xef\xbb\xbf]/;

function* remainsIn(remains: Buffer): Generator<SkippedLine> {
  for (const {index, 0: text} of remains.toString('latin1').matchAll(/[^\n]+/g)) {
    if (!MORE_THAN_PADDING.test(text)) continue;
    const cause = text.includes('{\0"') ? 'misencoded' : 'damaged';
    yield {kind: 'skipped', cause, bytes: remains.subarray(index, index + text.length)};
  }
}

/** UTF-16 begins with a byte-order mark, and then a character that has one zero byte. */
const UTF_16_STARTS = [
  {mark: Buffer.of(0xff, 0xfe), zeroAt: 3},
  {mark: Buffer.of(0xfe, 0xff), zeroAt: 2},
];

function startOfUtf16(bytes: Buffer): number {
  const starts = UTF_16_STARTS.map(({mark, zeroAt}) => {
    let at = bytes.indexOf(mark);
    while (at >= 0 && bytes[at + zeroAt] !== 0) at = bytes.indexOf(mark, at + 1);
    return at < 0 ? bytes.length : at;
  });
  return Math.min(...starts);
}

/**
 * One file can hold both encodings, if an editor saved it as UTF-16 and the game then added UTF-8, or if `cat`
 * joined two files. This yields each part as UTF-8.
 */
function* stretchesOf(file: Buffer): Generator<Buffer> {
  for (let rest = file; rest.length > 0; ) {
    const narrow = rest.subarray(0, startOfUtf16(rest));
    const end = rest.indexOf('{"v":', narrow.length);
    const wide = rest.subarray(narrow.length, end < 0 ? undefined : end);
    yield narrow;
    // An odd byte at the end is the newline with which our own next record begins.
    yield Buffer.from(legacyHookDecode(wide.subarray(0, wide.length - (wide.length % 2))));
    rest = rest.subarray(narrow.length + wide.length);
  }
}
