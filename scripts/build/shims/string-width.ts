import {isNarrow} from '../../../source/terminal/narrow.js';

/** string-width builds a large emoji pattern as it loads, so it loads only for text that needs it. */
export default function stringWidth(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: styles take no room
  if (isNarrow(text)) return text.replace(/\x1b\[\d+m/g, '').length;
  const original: typeof import('string-width') = require('string-width');
  return original.default(text);
}
