// biome-ignore-all lint/suspicious/noControlCharactersInRegex: UTF-16 is known by its zero bytes

// The game writes UTF-8, but editors and PowerShell save other things, and `cat` mixes them in one file.
// A file is handled as "bytes": a string with one character for each byte, which is quick to make and search.

const UTF_16_START = /(?:\xff\xfe|\xfe\xff\0|\0)?(?:[\r\n ]\0){0,8}\{\0[\s"]\0/;
const UTF_8_START = /\{\s*"\w+"/;

export function hasUtf16(bytes: string): boolean {
  return bytes.includes('\0') && bytes.includes('{\0') && UTF_16_START.test(bytes);
}

/** Turns each stretch of UTF-16, of either byte order, into UTF-8. */
export function withoutUtf16(bytes: string): string {
  const pieces: string[] = [];
  let rest = bytes;
  for (let start = rest.search(UTF_16_START); start >= 0; start = rest.search(UTF_16_START)) {
    const tail = rest.slice(start);
    const found = tail.search(UTF_8_START);
    const length = found < 0 ? tail.length : found;
    const wide = Buffer.from(tail.slice(0, length - (length % 2)), 'latin1');
    const text = (/^[\xfe\0]/.test(tail) ? wide.swap16() : wide).toString('utf16le');
    pieces.push(rest.slice(0, start), Buffer.from(text).toString('latin1'));
    rest = tail.slice(length);
  }
  return [...pieces, rest].join('\n');
}
