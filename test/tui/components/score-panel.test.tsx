import {describe, expect, test} from 'vitest';
import {range} from '../../../source/engine/lists.js';
import {ScorePanel} from '../../../source/tui/components/score-panel.js';
import {
  bigNumberIn,
  frameOf,
  LOOKS,
  projector,
  rowsOf,
  show,
  styledFrameOf,
} from '../../support/components.js';
import {coin, dice, hands} from '../../support/made-up-cards.js';
import {styleOf} from '../../support/styles.js';

const dock = (points) => ({kind: 'dock', points});

describe.each([
  ['small', 38, 3],
  ['medium', 22, 6],
  ['large', 34, 7],
])('the %s panel', (size, width, rowsOfLatest) => {
  const panel = ({look = LOOKS.filled, ...props}) => (
    <ScorePanel total={0} latest={[]} width={width} look={{...look, size}} isAnimated={false} {...props} />
  );
  const latestIn = (frame) =>
    rowsOf(frame.replace(/[▀▄█]/g, ' ')).filter((row) => /[a-z].* [-+]?\d+$/.test(row));

  test.each([0, 7, -5, 26, -128, 1090, 12_345, -1_234_567])(
    'shows a total of %i whole, in the same rows',
    (total) => {
      for (const look of Object.values(LOOKS)) {
        const frame = frameOf(panel({total, look}), {width});
        expect(bigNumberIn(frame), `\n${frame}\n`).toBe(total);
        expect(rowsOf(frame)).toHaveLength(rowsOf(frameOf(panel({look}), {width})).length);
      }
    },
  );

  test.each([
    [dice(7, 9), 'Guess 7, roll 9 +5'],
    [dice(12, 12), 'Guess 12, roll 12 +10'],
    [dice(2, 12), 'Guess 2, roll 12 0'],
    [hands('scissors', 'spock'), 'Scissors v Spock +10'],
    [hands('scissors', 'lizard'), 'Scissors v Lizard 0'],
    [hands('paper', 'paper'), 'Both Paper +5'],
    [coin('TT'), 'No heads 0'],
    [coin('THHT'), 'Heads twice +4'],
    [coin('HTHTTH'), 'Tails 3 times +3'],
    [coin(`T${'H'.repeat(120)}T`), 'Heads 120 times +240'],
    [dock(3), 'Not on the menu -3'],
  ])('tells scoring %# in one row', (scoring, row) => {
    expect(latestIn(frameOf(panel({latest: [scoring]}), {width}))).toEqual([row]);
  });

  test(`lists the latest ${rowsOfLatest}, the newest first`, () => {
    const latest = range(2, 9).map((guess) => dice(guess, 7));
    const guesses = latestIn(frameOf(panel({latest}), {width})).map((row) => Number(/\d/.exec(row)));
    expect(guesses).toEqual([9, 8, 7, 6, 5, 4, 3].slice(0, rowsOfLatest));
  });

  test('only the newest gain is green, and a docking stays red', () => {
    const frame = styledFrameOf(panel({latest: [dice(7, 7), dock(3), dice(7, 9)]}), {width});
    expect(['+10', '-3', '+5'].map((text) => styleOf(frame, text))).toEqual(['244', '167', '35 bold']);
  });

  test.each([
    [0, 5, range(0, 5)],
    [2, -3, [2, 1, 0, -1, -2, -3]],
    [95, 105, range(95, 105)],
    [0, 200, range(0, 10).map((step) => 20 * step)],
    [4, 4, [4]],
  ])('counts from %i to %i, in half a second at the most', async (from, to, shown) => {
    const film = projector();
    const view = show(panel({total: from, isAnimated: true}), {width});
    expect((await film(view)).map(bigNumberIn)).toEqual([from]);
    view.rerender(panel({total: to, isAnimated: true}));
    expect((await film(view)).map(bigNumberIn)).toEqual(shown);
  });

  test('with no animation, a new total is there at once', async () => {
    const film = projector();
    const view = show(panel({total: 0}), {width});
    view.rerender(panel({total: 10}));
    expect((await film(view)).map(bigNumberIn)).toEqual([10]);
  });
});

test('it has a heading, and says what it counts until there is something to list', () => {
  const panel = (latest) => <ScorePanel total={0} latest={latest} width={22} look={LOOKS.filled} />;
  expect(frameOf(panel([]))).toMatch(/SCORE[\s\S]*points this visit/);
  expect(frameOf(panel([dock(1)]))).not.toContain('this visit');
  const frame = styledFrameOf(panel([]));
  expect([styleOf(frame, 'SCORE'), styleOf(frame, '█')]).toEqual(['168 bold', '172 on-172']);
});
