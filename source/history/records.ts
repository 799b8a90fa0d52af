import {decodeText} from '../decode-text.js';

// Finds the JSON values in a block, however it is spaced. Here a "line" takes in those that continue it,
// since a pretty-printer spreads one record over many.

const CONTINUATION = /[ \t]*["}\]\d]/y;
const LINE_END = /\n(?![ \t]*["}\]\d])/g;

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,4096}"`;
const objectOf = (inner: string): string => String.raw`\{(?:${STRING}|[^{}"]${inner}){0,8192}\}`;
const OBJECT = new RegExp(objectOf(`|${objectOf('')}`), 'g');

/** Each line's values. What is not JSON comes as `undefined`, once for each line that it spoils. */
export function recordsIn(block: string): unknown[] {
  return block.split(LINE_END).flatMap(parseLine);
}

/** The same for just the lines that match, which is far quicker than parsing them all. */
export function recordsMatching(block: string, pattern: RegExp): unknown[] {
  // A letter or digit written as an escape would hide from the pattern.
  if (block.includes('\\u00') && /\\u00[2-7]/.test(block)) return recordsIn(block);
  const lines: string[] = [];
  for (pattern.lastIndex = 0; pattern.test(block); ) {
    const start = lineStart(block, pattern.lastIndex - 1);
    LINE_END.lastIndex = pattern.lastIndex;
    pattern.lastIndex = LINE_END.test(block) ? LINE_END.lastIndex : block.length;
    lines.push(block.slice(start, pattern.lastIndex));
  }
  return lines.flatMap(parseLine);
}

function lineStart(block: string, from: number): number {
  for (let end = from; ; ) {
    const start = block.lastIndexOf('\n', end) + 1;
    CONTINUATION.lastIndex = start;
    if (start <= 1 || !CONTINUATION.test(block)) return start;
    end = start - 2;
  }
}

function parseLine(line: string): unknown[] {
  if (line.trim() === '') return [];
  const whole = parse(line);
  if (whole !== undefined) return [whole];

  // Records may have been joined by `cat`, or to the remains of a torn one.
  const records: unknown[] = [];
  const remains = line.replace(OBJECT, (text) => {
    const record = parse(text);
    if (!(record instanceof Object && 'v' in record)) return text;
    records.push(record);
    return '\n';
  });
  const spoiled = remains.split('\n').filter((text) => decodeText(text).trim() !== '');
  return [...records, ...spoiled.map(() => undefined)];
}

function parse(bytes: string): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}
