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
      const wholeLines = position + block.length >= end ? block.length : block.lastIndexOf(NEWLINE) + 1;
      const lines = block.toString('utf8', 0, wholeLines || block.length).split('\n');
      for (const line of lines.slice(isInLongLine ? 1 : 0)) if (line.trim()) yield line.trim();
      isInLongLine = wholeLines === 0;
      position += wholeLines || block.length;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Newest first, and only lines that hold `needle`: searching bytes is far quicker than parsing lines. */
export function* linesBackward({file, start, end}: Span, needle: string): Generator<string> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(BLOCK);
    for (let position = end; position > start; ) {
      const from = Math.max(start, position - BLOCK);
      const block = buffer.subarray(0, readSync(descriptor, buffer, 0, position - from, from));
      // The block's first line may have begun earlier, so it is left for the next block.
      const cut = from === start ? 0 : Math.max(0, block.indexOf(NEWLINE));
      yield* matchingLines(block.subarray(cut), needle);
      position = cut === block.length - 1 ? from : from + cut;
    }
  } finally {
    closeSync(descriptor);
  }
}

function* matchingLines(block: Buffer, needle: string): Generator<string> {
  for (let end = block.length; end > 0; ) {
    const found = block.lastIndexOf(needle, end - 1);
    if (found < 0) return;
    const lineStart = block.lastIndexOf(NEWLINE, found) + 1;
    const lineEnd = block.indexOf(NEWLINE, found);
    const line = block.toString('utf8', lineStart, lineEnd < 0 ? block.length : lineEnd).trim();
    if (line) yield line;
    end = needle === '' ? Math.min(found, lineStart - 1) : lineStart;
  }
}
