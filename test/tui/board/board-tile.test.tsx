import {describe, expect, test} from 'vitest';
import {widthOf} from '../../../source/text/layout/width.js';
import {BoardTile} from '../../../source/tui/board/board-tile.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';
import {LONG_CODES} from '../../support/tables.js';

const finished = (stars, skill) => ({turns: 9, summary: {stars, par: 20, skill}});

describe.each([
  [12, 3],
  [14, 3],
  [22, 5],
])('a tile of %ix%i', (width, rows) => {
  const tile = (props) => (
    <BoardTile code="7" kind="orchard" width={width} rows={rows} isChosen={false} {...props} />
  );
  const wordsOf = (props) => rowsOf(frameOf(tile(props))).filter(Boolean);

  test.each([
    [{}, 'Board 7', 'Orchard', '★ ★ ★ ★'],
    [{kind: 'twins', code: '9999'}, 'Board 9999', 'Twins', '★ ★ ★ ★ ★ ★'],
    [{kind: 'briars', isChosen: true}, '[ Board 7 ]', 'Briars', '-1 ★ -1 -1'],
    [{turns: 0}, 'Board 7', 'Orchard', 'at turn 1'],
    [{turns: 8, code: '2026-12-25'}, '2026-12-25', 'Orchard', 'at turn 9'],
    [{turns: 9}, 'Board 7', 'Orchard', 'finished'],
    [finished(25, 96), 'Board 7', 'Orchard 25 ★', 'skill 96%'],
    [finished(-2, 97), 'Board 7', 'Orchard -2 ★', 'GOLD 97%'],
    [finished(0, 100), 'Board 7', 'Orchard 0 ★', 'GOLD 100%'],
    [finished(123, 0), 'Board 7', expect.stringMatching(/^Orchard 123 ?★$/), 'skill 0%'],
    [finished(-12, 0), 'Board 7', expect.stringMatching(/^Orchard -12 ?★$/), 'skill 0%'],
  ])('of %j', (props, ...words) => {
    expect(wordsOf(props)).toEqual(words);
  });

  test.each(LONG_CODES)('cuts the code %s to fit', (code) => {
    for (const isChosen of [false, true]) {
      const lines = frameOf(tile({code, isChosen, turns: 2})).split('\n');
      expect([lines.length, lines[0]]).toEqual([rows, expect.stringContaining(`${code.slice(0, 4)}…`)]);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
    }
  });

  test('only a board that was won is gold', () => {
    const grounds = [{}, {turns: 3}, finished(30, 96), finished(3, 97)].map((props) =>
      styleOf(styledFrameOf(tile(props)), 'Orchard'),
    );
    expect(grounds).toEqual(['252 on-240', '252 on-23', '252 on-23', '234 on-220']);
  });
});
