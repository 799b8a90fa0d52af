import {expect, test} from 'vitest';
import {BigText} from '../../../source/tui/art/big-text.js';
import {frameOf, LOOKS} from '../../support/components.js';

test('the big digits', async () => {
  const frames = [LOOKS.filled, {...LOOKS.bare, size: 'small'}, {...LOOKS.ascii, size: 'large'}].map((look) =>
    frameOf(<BigText text="0123456789-" look={look} />, {width: 90}),
  );
  await expect(`${frames.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/frames/digits.txt');
});

test.each([
  ['filled', 21, 21],
  ['filled', 20, 14],
  ['filled', 13, 7],
  ['filled', 6, 2],
  ['ascii', 21, 14],
  ['ascii', 13, 2],
])('%s, two large digits with room for %i columns take %i, and keep their rows', (look, room, width) => {
  const rows = frameOf(<BigText text="88" look={{...LOOKS[look], size: 'large'}} room={room} />).split('\n');
  expect([Math.max(...rows.map((row) => row.length)), rows.length]).toEqual([width, 8]);
});
