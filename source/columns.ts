import fastStringWidth from 'fast-string-width';

/**
 * Kept in a string, not a regular expression, because the build escapes strings to ASCII. One
 * character outside ASCII makes the whole bundle slower to compile.
 */
const GLYPHS = '·•…←-↓─-▟►◄▲▼○●★';
const NARROW = new RegExp(`^(?:[ -~${GLYPHS}]|\x1b\\[[\\d;]+m)*$`);

// biome-ignore lint/suspicious/noControlCharactersInRegex: styles take no room
const STYLES = /\x1b\[[\d;]+m/g;

/** Decomposed Hangul spells a syllable as a leading consonant, which has the width, and then these. */
const HANGUL_VOWELS_AND_FINALS = /[\u1160-\u11ff\ud7b0-\ud7ff]/g;

/**
 * Whether the text, styles aside, has only ASCII and our own glyphs, which saves asking Unicode's slow tables.
 * Most of the glyphs are East Asian Ambiguous. We count one column for each, as terminals do by default. One that
 * is set to draw them wide needs `--ascii`.
 */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** Gives the number of columns that a line takes. Ink measures with this too, in the bundle and in the tests. */
export default function widthOf(text: string): number {
  if (isNarrow(text)) return text.replace(STYLES, '').length;
  // Many terminals, tmux among them, give a column to each spacing vowel of Hindi and its neighbours.
  const spacingVowels = text.match(/\p{Mc}/gu)?.length ?? 0;
  return fastStringWidth(text.replace(HANGUL_VOWELS_AND_FINALS, '')) + spacingVowels;
}
