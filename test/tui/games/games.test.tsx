import {describe, expect, test} from 'vitest';
import {MOVES} from '../../../source/engine/games/moves.js';
import {range} from '../../../source/engine/lists.js';
import {BigText} from '../../../source/tui/art/big-text.js';
import {dieSprite} from '../../../source/tui/art/die-sprites.js';
import {Coin} from '../../../source/tui/games/coin.js';
import {Dice} from '../../../source/tui/games/dice.js';
import {Showdown} from '../../../source/tui/games/hands.js';
import {GameScene, isCelebrated, tableOf} from '../../../source/tui/games/tables.js';
import {frameOf, rowsOf, show, styledFrameOf} from '../../support/components.js';
import {flipsOf} from '../../support/statistics.js';
import {styleOf} from '../../support/styles.js';

/** Every frame in the air, and then the landing. */
function filmOf(Scene, round, size, width = 63) {
  const view = show(<Scene round={undefined} size={size} />, {width});
  return [...range(0, tableOf(round.kind).frames(round) - 1), undefined].map((frame) => {
    view.rerender(<Scene round={round} frame={frame} size={size} />);
    return view.lastFrame();
  });
}

/** A game's scene with its picker underneath, as a table has them. */
function tableAfter(round, size = 'medium') {
  const {Picker} = tableOf(round.kind);
  return (
    <>
      <GameScene game={round.kind} round={round} size={size} />
      <Picker round={round} size={size} />
    </>
  );
}

/** The first and last columns that have any art in them. */
function spanOf(frame) {
  const columns = frame.split('\n').flatMap((row) => [...row.matchAll(/[▀▄█]/g)].map(({index}) => index));
  return [Math.min(...columns), Math.max(...columns)];
}

const roll = (guess, ...dice) => ({kind: 'dice', guess, dice});
const run = (letters) => ({kind: 'coin', flips: flipsOf(letters)});

describe.each([
  ['large', 63],
  ['medium', 43],
  ['small', 38],
])('in %s art', (size, width) => {
  test('each face of a die has that many pips, and an unrolled die is none of them', () => {
    const pixelsOf = (face) => dieSprite(face, size).join('').match(/#/g).length;
    const pip = pixelsOf(1) - pixelsOf(2);
    expect(range(1, 6).map((face) => (pixelsOf(1) - pixelsOf(face)) / pip + 1)).toEqual(range(1, 6));
    expect(pixelsOf(undefined)).toBeLessThan(pixelsOf(6) * 0.8);
  });

  test('the dice tumble alike whatever was rolled, the first lands first, and the sum comes last', () => {
    const [low, high] = [roll(7, 1, 1), roll(7, 3, 4)].map((round) => filmOf(Dice, round, size));
    expect(low.findIndex((frame, index) => frame !== high[index])).toBe(9);
    expect(new Set(low).size).toBeGreaterThan(10);
    expect(low.slice(0, -1).join()).not.toContain('=');
    expect([low.at(-1), high.at(-1)].map((frame) => /\d \+ \d = \d+/.exec(frame)[0])).toEqual([
      '1 + 1 = 2',
      '3 + 4 = 7',
    ]);
    expect(low.at(-1)).toMatch(/Off by 5\.[\s\S]*No points/);
    expect(high.at(-1)).toMatch(/Exact![\s\S]*\+10 points/);
  });

  test.each([
    ['dice', Dice, [roll(7, 3, 4), roll(12, 6, 6), roll(2, 5, 6), roll(9, 1, 4)]],
    ['coin', Coin, [run('TT'), run('HTHTH'), run(`T${'H'.repeat(24)}T`)]],
  ])('nothing shifts the %s sideways, before, during or after a round', (_, Scene, rounds) => {
    const [left, right] = spanOf(frameOf(<Scene round={undefined} size={size} />, {width}));
    for (const round of rounds) {
      const spans = filmOf(Scene, round, size, width).map(spanOf);
      expect(spans.at(-1)).toEqual([left, right]);
      // What spins grows narrower about its own middle, so it stays within its place at rest.
      expect(spans.filter(([first, last]) => first < left || last > right)).toEqual([]);
      if (Scene === Coin)
        for (const [first, last] of spans)
          expect(Math.abs(first + last - left - right)).toBeLessThanOrEqual(1);
    }
  });

  test('the coin tells its run one flip at a time', () => {
    const told = filmOf(Coin, run('HTHTH'), size).map((frame) =>
      frame.match(/first flip|[A-Z]\w+ more heads|\d(?= points? so far)|\+\d points/g).join(' '),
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
          frameOf(<Showdown rules="mrpsls" names={names} round={round} frame={frame} size={size} />, {
            width,
          }).replace(/ *[!-~].*/g, ''),
        ),
      ).size;
    expect([0, 7, 17, undefined].map(pictures)).toEqual([1, 1, 1, 25]);
  });

  test('a 60-flip run is shown whole, in the room of a short one', () => {
    const letters = `T${'H'.repeat(58)}T`;
    const [long, short] = [letters, 'TT'].map((each) => frameOf(tableAfter(run(each), size), {width}));
    expect(long.match(/[HT](?!ails)/g).join('')).toBe(letters);
    expect(long).toContain('+116 points');
    expect(rowsOf(long)).toHaveLength(rowsOf(short).length);
  });
});

test.each([
  ['THHT', '1st +2 +2 0', 'Each heads pays 2.', '+4 points'],
  ['HTHTTH', '1st +1 0 +1 +1 0', 'Each tails pays 1.', '+3 points'],
])(
  'the coins of %s say what each paid, under the one rule that applied',
  (letters, captions, rule, prize) => {
    const frame = frameOf(tableAfter(run(letters)));
    expect([frame.match(/Each .*?\./g), frame.match(/\+\d+ points/g)]).toEqual([[rule], [prize]]);
    expect(rowsOf(frame)).toContain(captions);
  },
);

test.each([
  ['an exact guess onto a star', roll(7, 3, 4), 2, 1, true],
  ['an exact guess onto an empty square', roll(7, 3, 4), 0, 0, true],
  ['an exact guess onto a thorn', roll(7, 3, 4), -1, 0, false],
  ['an ordinary guess onto a triple star', roll(7, 3, 3), 3, 0, false],
  ['a walk over four stars', run('THHT'), 4, 0, true],
  ['a rare walk that lost stars', run('THHHHHHT'), -1, 0, false],
])('confetti for %s', (_, round, gain, bonus, hasConfetti) => {
  expect(isCelebrated({round, gain, bonus})).toBe(hasConfetti);
});

test.each([
  ['lizard', 'Lizard beats Rock here.', 'Win +10', 'black on-green'],
  ['rock', 'Both chose Rock.', 'Tie +5', 'inverse'],
  ['spock', 'Rock beats Spock here.', 'You lose.', 'red'],
])(
  "%s against Rock makes the swap plain, and only a win is in a win's green",
  (player, reason, outcome, style) => {
    const table = tableAfter({kind: 'mrpsls', player, opponent: 'rock'});
    expect(frameOf(table)).toContain(reason);
    expect(styleOf(styledFrameOf(table), outcome)).toBe(style);
  },
);

test('the big digits', async () => {
  const frames = [{size: 'medium'}, {size: 'small'}, {size: 'large', isAscii: true}].map((look) =>
    frameOf(<BigText text="0123456789-" tone="plain" {...look} />, {width: 80}),
  );
  await expect(`${frames.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/frames/digits.txt');
});
