import {Text} from 'ink';
import {expect, test} from 'vitest';
import {Felt} from '../../../source/tui/components/felt.js';
import {frameOf, LOOKS, projector, show, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';

const felt = (look, props) => (
  <Felt width={10} rows={3} look={look} {...props}>
    <Text>dice</Text>
  </Felt>
);

test.each([
  ['filled', LOOKS.filled, [' ▄▄▄▄▄▄▄▄', '', '   dice', '', ' ▀▀▀▀▀▀▀▀']],
  ['bare', LOOKS.bare, ['╭────────╮', '', '   dice', '', '╰────────╯']],
  ['small', {...LOOKS.filled, size: 'small'}, ['', '   dice', '']],
])('%s felt has what lies on it in the middle', (_, look, rows) => {
  expect(frameOf(felt(look)).split('\n')).toEqual(rows);
});

test('a call changes its colour, or its edge where there is no colour', () => {
  const grounds = [false, true].map((isCall) => styleOf(styledFrameOf(felt(LOOKS.filled, {isCall})), 'dice'));
  expect(grounds).toEqual(['on-23', 'on-52']);
  expect(frameOf(felt(LOOKS.bare, {isCall: true}))).toContain('╭========╮');
});

test('confetti falls behind the words, and leaves the felt as it was', async () => {
  const film = projector();
  const words = 'no flake may fall on any of these words';
  const [frames, still] = [
    await film(
      show(
        <Felt width={41} rows={3} look={LOOKS.filled} celebrates>
          <Text>{words}</Text>
        </Felt>,
      ),
    ),
    frameOf(
      <Felt width={41} rows={3} look={LOOKS.filled}>
        <Text>{words}</Text>
      </Felt>,
    ),
  ];
  expect(frames.filter((frame) => !frame.includes(words))).toEqual([]);
  expect([frames[0] === still, frames.at(-1)]).toEqual([false, still]);
});
