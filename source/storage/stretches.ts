// One file can hold two encodings, if an editor saved it as UTF-16 and the game then added UTF-8, or if `cat` joined
// two files. So it is cut into stretches of one encoding each, whose text turns back into exactly the same bytes.

export interface Stretch {
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  /** UTF-8 is not decoded yet: each character here is one byte, so that damage keeps its bytes too. */
  readonly text: string;
}

/**
 * UTF-16 begins with a byte-order mark and then a character that has one zero byte. It runs to the next record in
 * UTF-8, less that record's newline.
 */
const UTF_16 = /((?:\xff\xfe(?=.\0)|\xfe\xff(?=\0))(?:..)*?)(?=.?\{\s*"\w+"\s*:|.?$)/s;

export function stretchesOf(file: Buffer): Stretch[] {
  return file
    .toString('latin1')
    .split(UTF_16)
    .map((part, index): Stretch => {
      if (index % 2 === 0) return {encoding: 'utf-8', text: part};
      const bytes = Buffer.from(part, 'latin1');
      return part.startsWith('\xff')
        ? {encoding: 'utf-16le', text: bytes.toString('utf16le')}
        : {encoding: 'utf-16be', text: bytes.swap16().toString('utf16le')};
    });
}

export function bytesOfStretch({encoding, text}: Stretch): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text, 'latin1');
  // With no text after it, a byte-order mark would be taken for damage.
  const bytes = Buffer.from(text === '\ufeff' ? '' : text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** Gives a part of a stretch's text as UTF-8. */
export function utf8Of({encoding}: Stretch, part: string): Buffer {
  return Buffer.from(part, encoding === 'utf-8' ? 'latin1' : 'utf8');
}

/** Gives ordinary text in the form that it must have to be put into a stretch. */
export function textFor({encoding}: Stretch, text: string): string {
  return encoding === 'utf-8' ? Buffer.from(text).toString('latin1') : text;
}
