import widthOf from '../../../source/columns.js';

/** Ink's own version caches every text that it has ever measured, so each new score would stay in memory for good. */
export default function measureText(text: string): {width: number; height: number} {
  if (text === '') return {width: 0, height: 0};
  const lines = text.split('\n');
  return {width: Math.max(...lines.map(widthOf)), height: lines.length};
}
