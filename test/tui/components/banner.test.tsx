import {expect, test} from 'vitest';
import manifest from '../../../package.json' with {type: 'json'};
import {titleArt} from '../../../source/text/signature.js';
import {Banner} from '../../../source/tui/components/banner.js';
import {frameOf, LOOKS, rowsOf, styledFrameOf} from '../../support/components.js';
import {cellsOf} from '../../support/styles.js';

test.each([
  [114, 'large', 7],
  [76, 'medium', 4],
  [38, 'small', 3],
])('in %i columns the %s title is %i rows tall, over the version and one line', (width, size, artRows) => {
  const rows = rowsOf(frameOf(<Banner width={width} look={{...LOOKS.filled, size}} />, {width}));
  expect(rows.filter((row) => /[▀█]/.test(row))).toHaveLength(artRows);
  expect(rows.slice(artRows).filter(Boolean)).toEqual([`v${manifest.version} • small games, honest odds`]);
});

test.each(Object.entries(LOOKS))('%s, its letters join up into the title art', (_, look) => {
  const rows = rowsOf(frameOf(<Banner width={51} look={look} hasSignature={false} />));
  expect(rows).toEqual(rowsOf(titleArt(51, look.isAscii).join('\n')));
});

test('its ASCII form is drawn in lines', () => {
  const rows = rowsOf(frameOf(<Banner width={51} look={LOOKS.ascii} />));
  expect(rows.slice(0, 3).join('')).toMatch(/^[ _/\\|)]+$/);
});

test.each(Object.entries(LOOKS))('%s, it runs from pink to orange', (_, look) => {
  const row = styledFrameOf(<Banner width={51} look={look} />).split('\n')[1];
  const colours = cellsOf(row).flatMap(({value, style}) => (value === ' ' ? [] : Number.parseInt(style, 10)));
  expect([...new Set(colours)]).toEqual([168, 204, 203, 209, 208, 214]);
});
