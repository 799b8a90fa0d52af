import {closeSync, openSync, readSync} from 'node:fs';

// Reads a file's lines a block at a time. Trimming a line drops a CR and a byte-order mark too.

const BLOCK = 256 * 1024;
const NEWLINE = 0x0a;

/** The stretch of a file to read, in bytes. */
export interface Span {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** No record is near a block long, so a line that fills one is damage, and its first block stands for it. */
export function* linesForward({file, start, end}: Span): Generator<string> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(BLOCK);
    let isInLongLine = false;
    for (let position = start; position < end; ) {
      const block = buffer.subarray(
        0,
        readSync(descriptor, buffer, 0, Math.min(BLOCK, end - position), position),
      );
      if (block.length === 0) return;
      const isLast = position + block.length >= end;
      const lastBreak = block.lastIndexOf(NEWLINE);
      const isAllOneLine = lastBreak < 0;
      const taken = isLast || isAllOneLine ? block.length : lastBreak + 1;
      const lines = block.toString('utf8', 0, taken).split('\n');
      for (const line of lines.slice(isInLongLine ? 1 : 0)) if (line.trim()) yield line.trim();
      isInLongLine = isAllOneLine;
      position += taken;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Newest first. A `needle` keeps only the lines that hold it: searching bytes is far quicker than parsing. */
export function* linesBackward({file, start, end}: Span, needle?: string): Generator<string> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(BLOCK);
    for (let position = end; position > start; ) {
      const from = Math.max(start, position - BLOCK);
      const block = buffer.subarray(0, readSync(descriptor, buffer, 0, position - from, from));
      // What comes before the first break may have begun earlier, so it is left for the next block.
      const firstBreak = from === start ? 0 : block.indexOf(NEWLINE);
      const isAllOneLine = firstBreak < 0;
      if (!isAllOneLine) yield* linesIn(block.subarray(firstBreak), needle);
      position = isAllOneLine ? from : from + firstBreak;
    }
  } finally {
    closeSync(descriptor);
  }
}

function* linesIn(block: Buffer, needle: string | undefined): Generator<string> {
  for (let end = block.length; end > 0; ) {
    const found = needle === undefined ? end - 1 : block.lastIndexOf(needle, end - 1);
    if (found < 0) return;
    const breakBefore = block.lastIndexOf(NEWLINE, found);
    const breakAfter = block.indexOf(NEWLINE, found + 1);
    const line = block.toString('utf8', breakBefore + 1, breakAfter < 0 ? block.length : breakAfter).trim();
    if (line) yield line;
    end = breakBefore;
  }
}
