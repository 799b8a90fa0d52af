import {Text} from 'ink';
import {describe, expect, test} from 'vitest';
import {Retries, StarsAgainstPar, TurnRow} from '../../../source/tui/board/card-figures.js';
import {bigNumberIn, frameOf, LOOKS, rowsOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';

const figure = (stars, look = LOOKS.filled, width = 33) => (
  <StarsAgainstPar stars={stars} par={24} width={width} look={look}>
    <Text>under</Text>
  </StarsAgainstPar>
);

test.each([
  [-3, 0],
  [0, 0],
  [6, 6],
  [23, 23],
  [24, 24],
  [130, 24],
])('%i stars fill %i of the 24 columns of a par of 24', (stars, filled) => {
  expect(/[━─]+/.exec(frameOf(figure(stars)))[0]).toBe('━'.repeat(filled).padEnd(24, '─'));
  expect(/[#─]+/.exec(frameOf(figure(stars, LOOKS.ascii)))[0]).toBe('#'.repeat(filled).padEnd(24, '─'));
});

test('the bar turns green at par', () => {
  expect([23, 24].map((stars) => styleOf(styledFrameOf(figure(stars)), '━'))).toEqual(['172', '35']);
});

describe.each([
  ['medium', 33, 3],
  ['large', 44, 5],
])('in %s art', (size, width, rows) => {
  test.each([0, 9, 28, -4, -12, 123])('%i stars are whole, and shift nothing', (stars) => {
    for (const look of Object.values(LOOKS)) {
      const frame = frameOf(figure(stars, {...look, size}, width));
      const lines = frame.split('\n');
      const left = lines.find((row) => row.includes('STARS')).indexOf('STARS');
      expect(bigNumberIn(lines.map((row) => row.slice(0, left - 1)).join('\n')), `\n${frame}\n`).toBe(stars);
      expect([lines.length, frame]).toEqual([rows, expect.stringMatching(/STARS +par 24\n/)]);
    }
  });
});

test.each([
  [0, 0, 'Retries ○ ○ ○'],
  [0, -1, 'Retries ○ ○ ○ -1'],
  [2, 1, 'Retries ● ● ○ +1'],
  [3, 0, 'Retries ● ● ●'],
])('%i retries, after a change of %i', (retries, change, row) => {
  expect(rowsOf(frameOf(<Retries retries={retries} change={change} />))).toEqual([row]);
});

describe.each([35, 46])('the row of turns, in %i columns', (width) => {
  const rowsFor = (turns, current) =>
    rowsOf(frameOf(<TurnRow turns={turns} current={current} width={width} />, {width}));

  test.each([
    [[], 'Turn [1] 2 3 4 5 6 7 8 9', 'Stars · · · · · · · · ·'],
    [[4, 0, -1], 'Turn 1 2 3 [4] 5 6 7 8 9', 'Stars 4 0 -1 · · · · · ·'],
    [[12, 3, -12, 1, 123, 0, 0, 0], 'Turn 1 2 3 4 5 6 7 8 [9]', 'Stars 12 3 -12 1 123 0 0 0 ·'],
  ])('fills with %j', (gains, ...rows) => {
    expect(
      rowsFor(
        gains.map((gain) => ({gain})),
        gains.length,
      ),
    ).toEqual(rows);
  });

  test('tells a slip from a blunder without colour, and has a key', () => {
    const turns = ['best', 'slip', 'blunder', ...Array(6).fill('best')].map((grade) => ({gain: 1, grade}));
    expect(rowsFor(turns).slice(2)).toEqual(['Choice ● ○ x ● ● ● ● ● ●', '● best ○ slip x blunder']);
  });
});
