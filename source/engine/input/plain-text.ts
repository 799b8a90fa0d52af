// biome-ignore-all lint/suspicious/noControlCharactersInRegex: finding control characters is the job

const PRINTABLE_ASCII = /^[ -~]*$/;
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1bO[A-Z]/g;
/**
 * This matches control and format characters, including those that reverse the direction of text. Joiners and tags
 * are spared, because some scripts and emoji need them.
 */
const UNPRINTABLE = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** At the start of a name, these characters would attach themselves to our own text, or show nothing at all. */
const LOOSE_START = /^[\s\p{M}\p{Default_Ignorable_Code_Point}]+/u;

/** Removes whatever a terminal might obey as a command. All text from outside passes through here. */
export function printable(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  return text
    .replace(ESCAPE_SEQUENCE, '')
    .replace(/[\t\n\r\u2028\u2029]/g, ' ')
    .replace(UNPRINTABLE, '');
}

export function tidy(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.trim();
  return printable(text).replace(LOOSE_START, '').trim();
}

/**
 * Gives the same result for texts that differ only in case or Unicode normalisation. Going through upper case
 * makes ß equal ss, and ς equal σ.
 */
export function fold(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** Splits text into characters as a person counts them. */
export function graphemes(text: string): string[] {
  if (PRINTABLE_ASCII.test(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({segment}) => segment);
}
