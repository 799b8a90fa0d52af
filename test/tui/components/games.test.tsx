import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {MOVES} from '../../../source/engine/games/moves.js';
import {range} from '../../../source/engine/lists.js';
import {BigText} from '../../../source/tui/art/big-text.js';
import {Coin} from '../../../source/tui/games/coin.js';
import {Dice} from '../../../source/tui/games/dice.js';
import {Showdown} from '../../../source/tui/games/hands.js';
import {GameTable, tableOf} from '../../../source/tui/games/tables.js';
import {frameOf, rowsOf, settled, show} from '../../support/components.js';
import {flipsOf} from '../../support/statistics.js';

/** Every frame in the air, and then the landing. */
function filmOf(Scene, round, size) {
  const view = show(<Scene round={undefined} size={size} />);
  return [...range(0, tableOf(round.kind).frames(round) - 1), undefined].map((frame) => {
    view.rerender(<Scene round={round} frame={frame} size={size} />);
    return view.lastFrame();
  });
}

const roll = (guess, ...dice) => ({kind: 'dice', guess, dice});
const run = (letters) => ({kind: 'coin', flips: flipsOf(letters)});

describe.each([
  ['large', 51],
  ['small', 38],
])('in %s art', (size, width) => {
  test.each(range(1, 6))('a %i has that many pips', (face) => {
    const pixelsOf = (first) => {
      const rows = frameOf(<Dice round={roll(12, first, 1)} size={size} />, {width}).split('\n');
      const left = rows[3].search(/[█▀▄]/);
      const die = rows.map((row) => row.slice(left, left + (size === 'large' ? 14 : 9))).join('');
      return die.match(/[▀▄]/g).length + 2 * die.match(/█/g).length;
    };
    expect(pixelsOf(1) - pixelsOf(face)).toBe((face - 1) * (size === 'large' ? 4 : 1));
  });

  test('the dice tumble alike whatever was rolled, the first lands first, and the sum comes last', () => {
    const [low, high] = [roll(7, 1, 1), roll(7, 3, 4)].map((round) => filmOf(Dice, round, size));
    expect(low.findIndex((frame, index) => frame !== high[index])).toBe(9);
    expect(new Set(low).size).toBeGreaterThan(10);
    const hasSum = (frame, text) =>
      size === 'small'
        ? frame.includes(`= ${text}`)
        : frameOf(<BigText text={text} tone="plain" size={size} />)
            .split('\n')
            .every((row) => frame.includes(row));
    expect(low.slice(0, -1).filter((frame) => !hasSum(frame, '?'))).toEqual([]);
    expect([hasSum(low.at(-1), '2'), hasSum(high.at(-1), '7')]).toEqual([true, true]);
    expect(low.at(-1)).toMatch(/Off by 5\.[\s\S]*No points/);
    expect(high.at(-1)).toMatch(/Exactly right![\s\S]*\+10 points/);
  });

  test('the coin tells its run one flip at a time', () => {
    const told = filmOf(Coin, run('HTHTH'), size).map((frame) =>
      frame.match(/first flip|\w+ more heads|\d(?= points? so far)|\+\d points/g).join(' '),
    );
    expect([...new Set(told)]).toEqual([
      'first flip',
      'Two more heads 0',
      'Two more heads 1',
      'One more heads 1',
      'One more heads 2',
      '+2 points',
    ]);
  });

  test('hands look the same all through the count, and each move has its own once they open', () => {
    const rounds = MOVES.flatMap((player) => MOVES.map((opponent) => ({player, opponent})));
    const names = {player: 'You', opponent: 'It'};
    const pictures = (frame) =>
      new Set(
        rounds.map((round) =>
          frameOf(<Showdown rules="mrpsls" names={names} round={round} frame={frame} size={size} />).replace(
            / *[!-~].*/g,
            '',
          ),
        ),
      ).size;
    expect([0, 7, 17, undefined].map(pictures)).toEqual([1, 1, 1, 25]);
  });

  test('a 60-flip run is shown whole, in the room of a short one', () => {
    const letters = `T${'H'.repeat(58)}T`;
    const [long, short] = [letters, 'TT'].map((each) =>
      frameOf(<GameTable game="coin" round={run(each)} size={size} />, {width}),
    );
    expect(long.match(/[HT](?!ails)/g).join('')).toBe(letters);
    expect(long).toContain('+116 points');
    expect(rowsOf(long)).toHaveLength(rowsOf(short).length);
  });
});

test.each([
  ['THHT', '1st +2 +2 x', 'Each heads pays 2.', '+4 points'],
  ['HTHTTH', '1st +1 x +1 +1 x', 'Each tails pays 1.', '+3 points'],
])(
  'the coins of %s say what each paid, under the one rule that applied',
  (letters, captions, rule, prize) => {
    const frame = frameOf(<GameTable game="coin" round={run(letters)} size="large" />);
    expect([frame.match(/Each .*?\./g), frame.match(/\+\d+ points/g)]).toEqual([[rule], [prize]]);
    expect(rowsOf(frame)).toContain(captions);
  },
);

test('confetti falls on an exact guess and comes to rest', async () => {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => void vi.useRealTimers());
  const {frames} = show(<GameTable game="dice" round={roll(7, 3, 4)} cursor={7} size="large" isAnimated />);
  for (await settled(); vi.getTimerCount() > 0; await settled()) vi.advanceTimersToNextTimer();
  expect(new Set(frames).size).toBe(11);
});

test('the big digits', async () => {
  const frames = [{size: 'large'}, {size: 'small'}, {size: 'large', isAscii: true}].map((look) =>
    frameOf(<BigText text="0123456789-" tone="plain" {...look} />, {width: 80}),
  );
  await expect(`${frames.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/frames/digits.txt');
});
