import {stripVTControlCharacters} from 'node:util';
import {styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';
import {widthOf} from '../../source/text/layout/width.js';

export const plain = stripVTControlCharacters;

const NAMES = {1: 'bold', 2: 'dim', 7: 'inverse'};

function nameOf({code}) {
  const [number, , colour] = code.match(/\d+/g);
  return {38: colour, 48: `on-${colour}`}[number] ?? NAMES[number] ?? JSON.stringify(code);
}

/** Each character of a row, with its styles in words and xterm's numbers, such as `234 bold on-205`. */
export const cellsOf = (row) =>
  styledCharsFromTokens(tokenize(row)).map(({value, styles}) => ({
    value,
    style: styles.map(nameOf).sort().join(' '),
  }));

/** A frame's cells by row and column. A wide character is followed by an empty cell. */
export const gridOf = (frame) =>
  frame
    .split('\n')
    .map((row) =>
      cellsOf(row).flatMap((cell) => (widthOf(cell.value) > 1 ? [cell, {...cell, value: ''}] : cell)),
    );

/** The style in which this text first appears in a frame. */
export function styleOf(frame, text) {
  const row = frame.split('\n').find((each) => plain(each).includes(text));
  const start = [...plain(row).slice(0, plain(row).indexOf(text))].length;
  const cells = cellsOf(row).slice(start, start + [...text].length);
  return [...new Set(cells.map(({style}) => style))].join(' | ');
}

const LETTERS = [
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
  'αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩбгджзилпфцчшщъыэюяБДЖЗИЛЦЧШЩЪЫЭЮЯ',
  'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ',
].join('');

/** Prints each frame beside a map of its styles, one letter a cell, with the key to the letters at the end. */
export function withStyleMaps(frames) {
  const letters = new Map([['', ' ']]);
  function letterOf({value, style}) {
    if (value === ' ' && !/inverse|on-/.test(style)) return ' ';
    if (!letters.has(style)) letters.set(style, LETTERS[letters.size - 1]);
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
