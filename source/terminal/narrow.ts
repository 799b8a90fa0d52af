/** In a string, which the build writes in ASCII: one other character makes a whole bundle slower to compile. */
const GLYPHS = '•…←-↓─-▟►▲▼○●';
const NARROW = new RegExp(`^(?:[ -~${GLYPHS}]|\x1b\\[\\d+m)*$`);

/**
 * Whether every character here, styles aside, is sure to stand alone in one column. That covers all of our
 * own text and art, and saves asking Unicode's tables, which are slow to load and to use.
 */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}
