import {expect, test} from 'vitest';
import manifest from '../../../package.json' with {type: 'json'};
import {Banner} from '../../../source/tui/components/banner.js';
import {frameOf, rowsOf} from '../../support/components.js';

test.each([
  [51, 4],
  [38, 3],
])('in %i columns the title is %i rows tall, over the version and one line', (width, artRows) => {
  const rows = rowsOf(frameOf(<Banner width={width} />, {width}));
  expect(rows.filter((row) => /[▀█]/.test(row))).toHaveLength(artRows);
  expect(rows.slice(artRows)).toEqual([`v${manifest.version} • small games, honest odds`]);
});

test('its ASCII form is drawn in lines', () => {
  expect(
    rowsOf(frameOf(<Banner width={51} isAscii />))
      .slice(0, 3)
      .join(''),
  ).toMatch(/^[ _/\\|)]+$/);
});
