import {expect, test} from 'vitest';
import {BigText} from '../../../source/tui/art/big-text.js';
import {BigFigures} from '../../../source/tui/components/big-figures.js';
import {frameOf, LOOKS} from '../../support/components.js';

test.each([
  ['small', 36, [7, 1, 2, 3, 4], 'a b', 'small'],
  ['medium', 74, [7, 1, 2, 3, 4], 'a b c', 'medium'],
  ['large', 112, [7, 1, 2, 3, 4], 'a b c d', 'medium'],
  ['medium', 74, [-42], 'a', 'medium'],
  ['medium', 74, [98765, 4321, 12], 'a b c', 'small'],
])(
  'a %s look of %i columns shows %j as the figures %s, all drawn %s',
  (size, width, values, labels, drawn) => {
    const figures = values.map((value, place) => ({value, label: 'abcde'[place]}));
    const frame = frameOf(<BigFigures figures={figures} width={width} look={{...LOOKS.filled, size}} />, {
      width,
    });
    const shown = frame.match(/[a-e]/g);
    expect(shown.join(' ')).toBe(labels);
    for (const value of values.slice(0, shown.length))
      for (const row of frameOf(<BigText text={String(value)} look={{...LOOKS.filled, size: drawn}} />).split(
        '\n',
      ))
        expect(frame).toContain(row);
  },
);
