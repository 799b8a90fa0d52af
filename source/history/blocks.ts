import {closeSync, openSync, readSync} from 'node:fs';
import {hasUtf16, withoutUtf16} from './encodings.js';

const BLOCK = 64 * 1024;

/** The stretch of a file to read, in bytes. */
export interface Span {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** A record's opening brace comes after a line break, a byte-order mark or another record. */
const RECORD_START = /(?<=[\r\n\xbf}][ \t]*)\{/y;

function lastRecordStart(bytes: string): number {
  for (let at = bytes.lastIndexOf('{'); at > 0; at = bytes.lastIndexOf('{', at - 1)) {
    RECORD_START.lastIndex = at;
    if (RECORD_START.test(bytes)) return at;
  }
  return 0;
}

/** The span's bytes, a block at a time, with no record cut in two and every line ended by a newline. */
export function* blocksOf({file, start, end}: Span): Generator<string> {
  const descriptor = openSync(file, 'r');
  const read = (buffer: Buffer, position: number): string =>
    buffer.toString(
      'latin1',
      0,
      readSync(descriptor, buffer, 0, Math.min(buffer.length, end - position), position),
    );
  try {
    const buffer = Buffer.allocUnsafe(BLOCK);
    let isInLongLine = false;
    for (let position = start; position < end; ) {
      let bytes = read(buffer, position);
      if (bytes === '') return;
      // Only the start of a stretch of UTF-16 tells which way round it is, so it is never read in pieces.
      const isWide = hasUtf16(bytes);
      if (isWide && position === start) position = 0;
      if (isWide) bytes = read(Buffer.allocUnsafe(end - position), position);
      const isLast = position + bytes.length >= end;
      const isAllOneLine = !bytes.includes('\n') && !bytes.includes('{');
      const cut = isLast || isAllOneLine ? 0 : lastRecordStart(bytes) || bytes.lastIndexOf('\n') + 1;
      const block = withNewlines(isWide ? withoutUtf16(bytes) : bytes.slice(0, cut || undefined));
      // No record is near a block long, so a line that fills one is damage, and its first block stands for it.
      if (!isInLongLine) yield block;
      else if (!isAllOneLine) yield block.replace(/^[^\n{]*/, '');
      isInLongLine = isAllOneLine;
      position += cut || bytes.length;
    }
  } finally {
    closeSync(descriptor);
  }
}

function withNewlines(bytes: string): string {
  return bytes.includes('\r') ? bytes.replace(/\r(?!\n)/g, '\n') : bytes;
}
