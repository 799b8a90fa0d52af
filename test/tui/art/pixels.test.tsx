import {expect, test} from 'vitest';
import {Pixels} from '../../../source/tui/art/pixels.js';
import {sprite} from '../../../source/tui/art/sprite.js';
import {frameOf, styledFrameOf} from '../../support/components.js';
import {cellsOf} from '../../support/styles.js';

const INKS = {'#': 'ansi256(1)', o: 'ansi256(2)', s: 'ansi256(3)'};

/** The cell that two pixels make. A solid column follows it, so that a blank one is not trimmed away. */
function cellOf(upper, lower, isFilled) {
  const frame = styledFrameOf(<Pixels sprite={[`${upper}#`, `${lower}#`]} inks={INKS} isFilled={isFilled} />);
  const [{value, style}] = cellsOf(frame);
  return [value, style];
}

test.each([
  ['.', '.', ' ', ''],
  ['#', '#', '█', '1 on-1'],
  ['#', '.', '▀', '1'],
  ['.', '#', '▄', '1'],
  ['#', 'o', '▀', '1 on-2'],
  ['o', '#', '▄', '1 on-2'],
  ['o', 'o', ' ', '2 on-2'],
  ['o', '.', '▀', '2'],
  ['.', 'o', '▄', '2'],
  ['#', 's', '▀', '1 on-3'],
  ['s', '#', '▀', '3 on-1'],
])('filled, %s over %s is "%s" in the style "%s"', (upper, lower, ...cell) => {
  expect(cellOf(upper, lower, true)).toEqual(cell);
});

test.each([
  ['.', '.', ' '],
  ['#', '#', '█'],
  ['#', '.', '▀'],
  ['.', '#', '▄'],
  ['#', 'o', '▀'],
  ['o', '#', '▄'],
  ['o', 'o', ' '],
  ['o', '.', ' '],
  ['#', 's', '█'],
])('bare, %s over %s is "%s", in the main colour and with no background', (upper, lower, value) => {
  expect(cellOf(upper, lower, false)).toEqual([value, '1']);
});

test.each([
  [{}, ['█▀', '▀']],
  [{top: 1}, ['▄▄', '█']],
  [{rows: 3, top: 2}, ['', '█▀', '▀']],
  [{rows: 1}, ['█▀']],
])('with %j a sprite moves by half rows, and keeps to its rows', (place, rows) => {
  for (const isFilled of [true, false]) {
    const picture = <Pixels sprite={sprite('## #. #.')} inks={INKS} isFilled={isFilled} {...place} />;
    expect(frameOf(picture).split('\n')).toEqual(rows);
  }
});
