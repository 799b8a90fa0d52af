import widthOf from '../../columns.js';
import {graphemes} from '../../engine/input/plain-text.js';

// These functions lay out text by terminal columns, where one character may take two.

export {widthOf};

/** Gives as many of these characters, from the first, as fit in the width. */
export function fitting(characters: readonly string[], width: number): string[] {
  let used = 0;
  const overflow = characters.findIndex((character) => {
    used += widthOf(character);
    return used > width;
  });
  return characters.slice(0, overflow < 0 ? undefined : overflow);
}

/** Gives as much of the end of the text as fits in the width. */
export function fittingEnd(text: string, width: number): string {
  return fitting(graphemes(text).reverse(), width).reverse().join('');
}

export function truncate(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${fitting(graphemes(text), width - 1).join('')}…`;
}

export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, width));
}

/** Breaks at spaces, and inside a word only when it is wider than a line. Later lines keep the indent. */
function wrapParagraph(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const words = text.trimStart();
  const indent = ' '.repeat(Math.min(text.length - words.length, Math.floor(width / 3)));
  const room = width - indent.length;
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const joined = lines.length === 0 ? word : `${lines.at(-1)} ${word}`;
    if (widthOf(joined) > room && widthOf(word) <= room) lines.push(word);
    else lines.splice(-1, 1, ...pieces(joined, room));
  }
  return lines.map((line) => indent + line);
}

function pieces(text: string, width: number): string[] {
  const characters = widthOf(text) > width ? graphemes(text) : [text];
  const taken = Math.max(1, fitting(characters, width).length);
  const rest = characters.slice(taken).join('');
  return [characters.slice(0, taken).join(''), ...(rest ? pieces(rest, width) : [])];
}
