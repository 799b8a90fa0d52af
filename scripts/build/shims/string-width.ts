import {isNarrow} from '../../../source/terminal/narrow.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: styles take no room
const STYLES = /\x1b\[\d+m/g;

/** string-width builds a large emoji pattern as it loads, so it loads only for text that needs it. */
export default function stringWidth(text: string): number {
  if (isNarrow(text)) return text.replace(STYLES, '').length;
  const original: typeof import('string-width') = require('string-width');
  if (!/[\u0900-\u109f\u1780-\u17ff]/.test(text)) return original.default(text);
  // In the scripts of South and South-East Asia many terminals, tmux among them, give a column to every letter
  // and spacing vowel of a cluster. Leaving that much room keeps the end of a name from being painted out.
  const clusters = Array.from(new Intl.Segmenter().segment(text.replace(STYLES, '')), ({segment}) => segment);
  return clusters.reduce(
    (width, cluster) =>
      width + Math.max(original.default(cluster), cluster.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0),
    0,
  );
}
