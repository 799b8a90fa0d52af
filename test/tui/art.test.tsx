import {Box, renderToString} from 'ink';
import {expect, test} from 'vitest';
import {MOVES} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {textIn} from '../../source/text/spans.js';
import {bigDigits} from '../../source/tui/art/big-digits.js';
import {GameTable, tableOf} from '../../source/tui/games/tables.js';
import {layoutFor} from '../../source/tui/layout.js';
import {flipsOf} from '../support/statistics.js';

const LAYOUTS = [layoutFor({columns: 80, rows: 24}, false), layoutFor({columns: 40, rows: 14}, false)];

function drawn(round, frame, layout) {
  const {Scene} = tableOf(round.kind);
  return renderToString(<Scene round={round} frame={frame} layout={layout} />, {columns: layout.stageWidth});
}

test.each(range(1, 6))('a %i has that many pips', (face) => {
  for (const layout of LAYOUTS)
    expect(drawn({kind: 'dice', guess: 12, dice: [face, 1]}, undefined, layout).match(/●/g)).toHaveLength(
      face + 1,
    );
});

test('hands look the same all through the count, and each move has its own once they open', () => {
  const rounds = MOVES.flatMap((player) => MOVES.map((rival) => ({kind: 'mrpsls', player, rival})));
  for (const layout of LAYOUTS) {
    const pictures = (frame) =>
      new Set(
        rounds.map((round) =>
          drawn(round, frame, layout)
            .replace(/[!-~]+/g, '')
            .split('\n')
            .slice(0, layout.handRows)
            .join(),
        ),
      );
    for (const frame of [0, 7, 17]) expect(pictures(frame).size).toBe(1);
    expect(pictures(undefined).size).toBe(25);
  }
});

test.each([
  ['THHT', 'first +2 +2 x', 'Each heads pays 2.', '+4 points'],
  ['HTHTTH', 'first +1 x +1 +1 x', 'Each tails pays 1.', '+3 points'],
])(
  'the coins of %s say what each paid, under the one rule that applied',
  (letters, captions, rule, prize) => {
    const text = renderToString(
      <Box flexDirection="column">
        <GameTable game="coin" round={{kind: 'coin', flips: flipsOf(letters)}} layout={LAYOUTS[0]} />
      </Box>,
    ).replace(/\s+/g, ' ');
    expect([text.match(/Each .*?\./g), text.match(/\+\d+ points/g)]).toEqual([[rule], [prize]]);
    expect(text).toContain(captions);
  },
);

test('the big digits', async () => {
  const layouts = [...LAYOUTS, layoutFor({columns: 80, rows: 24}, true)];
  const rows = layouts.flatMap((layout) => bigDigits('0123456789-', 'plain', layout).map(textIn));
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('../fixtures/frames/digits.txt');
});
