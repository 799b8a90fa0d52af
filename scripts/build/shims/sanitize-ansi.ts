import sanitizeAnsi from '../../../node_modules/ink/build/sanitize-ansi.js';
import {isNarrow} from '../../../source/columns.js';

/** Ink parses every styled text on every frame, to remove escapes that are not styles. Our own text has none. */
export default function sanitize(text: string): string {
  return isNarrow(text.replaceAll('\n', '')) ? text : sanitizeAnsi(text);
}
