import {stripVTControlCharacters} from 'node:util';
import {styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';
import {widthOf} from '../../source/text/layout/width.js';

export const plain = stripVTControlCharacters;

const NAMES = {
  1: 'bold',
  2: 'dim',
  7: 'inverse',
  30: 'black',
  32: 'green',
  33: 'yellow',
  35: 'magenta',
  36: 'cyan',
  42: 'on-green',
  43: 'on-yellow',
  44: 'on-blue',
  91: 'red',
  94: 'blue',
  97: 'white',
};

/** Each character of a row, with its styles in words, such as `bold magenta`. */
export const cellsOf = (row) =>
  styledCharsFromTokens(tokenize(row)).map(({value, styles}) => ({
    value,
    style: styles
      .map(({code}) => NAMES[/\d+/.exec(code)[0]] ?? JSON.stringify(code))
      .sort()
      .join(' '),
  }));

/** The style in which this text first appears in a frame. */
export function styleOf(frame, text) {
  const row = frame.split('\n').find((each) => plain(each).includes(text));
  const start = [...plain(row).slice(0, plain(row).indexOf(text))].length;
  const cells = cellsOf(row).slice(start, start + [...text].length);
  return [...new Set(cells.map(({style}) => style))].join(' | ');
}

/** Prints each frame beside a map of its styles, one letter a cell, with the key to the letters at the end. */
export function withStyleMaps(frames) {
  const letters = new Map([['', ' ']]);
  function letterOf({value, style}) {
    if (value === ' ' && !/inverse|on-/.test(style)) return ' ';
    if (!letters.has(style)) letters.set(style, String.fromCharCode(96 + letters.size));
    return letters.get(style).repeat(widthOf(value));
  }
  const pictures = frames.map((frame) => {
    const rows = frame.split('\n');
    const width = Math.max(...rows.map(widthOf));
    const beside = (row) =>
      `${plain(row)}${' '.repeat(width - widthOf(row))}  ${cellsOf(row).map(letterOf).join('')}`;
    return rows.map((row) => beside(row).trimEnd()).join('\n');
  });
  const key = [...letters].slice(1).map(([style, letter]) => `${letter}: ${style}`);
  return `${[...pictures, key.join('\n')].join('\n\n')}\n`;
}
