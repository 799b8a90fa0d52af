import {renderToString} from 'ink';
import {expect, test} from 'vitest';
import {MOVES} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {tableOf} from '../../source/tui/games/tables.js';
import {layoutFor} from '../../source/tui/layout.js';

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
  const rounds = MOVES.flatMap((player) => MOVES.map((computer) => ({kind: 'mrpsls', player, computer})));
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
