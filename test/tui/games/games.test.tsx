import {describe, expect, test} from 'vitest';
import {MOVES} from '../../../source/engine/games/moves.js';
import {range} from '../../../source/engine/lists.js';
import {coinSprite} from '../../../source/tui/art/coin-sprite.js';
import {dieSprite} from '../../../source/tui/art/die-sprite.js';
import {HANDS} from '../../../source/tui/art/hand-sprites.js';
import {mirrored, spriteOfBlocks} from '../../../source/tui/art/sprite.js';
import {FELT_ROWS, Felt} from '../../../source/tui/components/felt.js';
import {sceneOf} from '../../../source/tui/games/scenes.js';
import {frameOf, LOOKS, rowsOf, show, styledFrameOf} from '../../support/components.js';
import {coin, hands} from '../../support/made-up-cards.js';
import {styleOf} from '../../support/styles.js';
import {changesIn} from '../../support/tables.js';

const roll = (guess, ...dice) => ({kind: 'dice', guess, dice});

/** The first and last columns that have any art in them. */
function spanOf(frame) {
  const columns = frame.split('\n').flatMap((row) => [...row.matchAll(/[▀▄█]/g)].map(({index}) => index));
  return [Math.min(...columns), Math.max(...columns)];
}

/** Gives a sprite as it is drawn with no colour, without the blank round it. */
function shapeOf(sprite) {
  const rows = sprite.map((row) => row.replace(/[.o]/g, ' ').replace(/\S/g, '#').trimEnd());
  const left = Math.min(...rows.filter(Boolean).map((row) => row.indexOf('#')));
  return rows
    .map((row) => row.slice(left))
    .join('\n')
    .replace(/^\n+|\n+$/g, '');
}

const shapeIn = (picture, ...columns) =>
  shapeOf(spriteOfBlocks(picture.split('\n').map((row) => row.slice(...columns))));

describe.each([
  ['large', 75],
  ['medium', 50],
  ['small', 38],
])('in %s art', (size, width) => {
  const look = {...LOOKS.bare, size};
  const box = {width, alignItems: 'center'};
  const partOf = (part, game, props) => {
    const Part = sceneOf(game)[part];
    return <Part look={look} {...props} />;
  };
  const pictureOf = (game, props) => frameOf(partOf('Art', game, props), box);

  /** Every frame in the air, and then the landing. */
  function filmOf(round, part = 'Art') {
    const view = show(null, box);
    return [...range(0, sceneOf(round.kind).frames(round) - 1), undefined].map((frame) => {
      view.rerender(partOf(part, round.kind, {round, frame}));
      return view.lastFrame();
    });
  }

  test('each face of a die has that many pips, and an unrolled die is none of them', () => {
    const pixelsOf = (face) => dieSprite(face, size).join('').match(/#/g).length;
    const pip = pixelsOf(1) - pixelsOf(2);
    expect(range(1, 6).map((face) => (pixelsOf(1) - pixelsOf(face)) / pip + 1)).toEqual(range(1, 6));
    expect(pixelsOf(undefined)).toBeLessThan(pixelsOf(6) * 0.8);
  });

  test.each([
    ...range(1, 6).map((face) => [
      roll(7, face, (face % 6) + 1),
      dieSprite(face, size),
      dieSprite((face % 6) + 1, size),
    ]),
    ...MOVES.map((move, place) => [
      hands(move, MOVES.at(place - 1)),
      HANDS[size][move],
      mirrored(HANDS[size][MOVES.at(place - 1)]),
    ]),
  ])('%j is drawn as it fell, on the left and on the right', (round, ...sprites) => {
    const picture = pictureOf(round.kind, {round});
    expect([shapeIn(picture, 0, width / 2), shapeIn(picture, width / 2)]).toEqual(sprites.map(shapeOf));
  });

  test.each([
    ['HTHH', 'heads'],
    ['THT', 'tails'],
  ])('after %s the coin shows %s', (letters, side) => {
    expect(shapeIn(pictureOf('coin', {round: coin(letters)}))).toBe(shapeOf(coinSprite(side, size)));
  });

  test('the dice tumble alike whatever was rolled, and the first lands first', () => {
    const [film, otherFirst, otherSecond] = [roll(7, 1, 1), roll(7, 3, 1), roll(7, 1, 4)].map((round) =>
      filmOf(round),
    );
    const partingFrom = (other) => film.findIndex((frame, index) => frame !== other[index]);
    expect([partingFrom(otherFirst), partingFrom(otherSecond)]).toEqual([9, film.length - 1]);
    expect(new Set(film).size).toBeGreaterThan(10);
  });

  test('the dice come to rest where they lay, and roll no further out than the felt', () => {
    const atRest = spanOf(pictureOf('dice'));
    for (const round of [roll(7, 3, 4), roll(12, 6, 6)]) {
      const spans = filmOf(round).map(spanOf);
      expect(spans.at(-1)).toEqual(atRest);
      expect(spans.filter(([first, last]) => first < 1 || last > width - 2)).toEqual([]);
    }
  });

  test.each(['TT', 'HTHTH', `T${'H'.repeat(12)}T`])(
    'nothing shifts the coin sideways during %s',
    (letters) => {
      const [left, right] = spanOf(pictureOf('coin'));
      const spans = filmOf(coin(letters)).map(spanOf);
      expect(spans.at(-1)).toEqual([left, right]);
      // What spins grows narrower about its own middle, so it stays within its place at rest.
      expect(spans.filter(([first, last]) => first < left || last > right)).toEqual([]);
      expect(spans.filter(([first, last]) => Math.abs(first + last - left - right) > 1)).toEqual([]);
    },
  );

  test('the coin spins alike whatever it will show, and then rests on that side', () => {
    const [heads, tails] = ['HHH', 'TT'].map((letters) => filmOf(coin(letters)));
    const landing = heads.findIndex((frame, index) => frame !== tails[index]);
    expect([landing, heads[landing], tails[landing]]).toEqual([6, heads.at(-1), tails.at(-1)]);
    expect(pictureOf('coin', {round: coin('THT')})).toBe(tails.at(-1));
    expect(new Set([heads.at(-1), tails.at(-1), pictureOf('coin')]).size).toBe(3);
  });

  test('the coin tells its run one flip at a time', () => {
    const told = filmOf(coin('HTHTH'), 'Picker').map((frame) => rowsOf(frame).filter(Boolean).join(' / '));
    expect(changesIn(told)).toEqual([
      expect.stringMatching(/^Tails first: heads pay 2.* \/ Heads first: tails pay 1/),
      'H / Tails pay 1, until the third heads.',
      'H T / +1 / Tails pay 1, until the third heads.',
      'H T H / +1 / Tails pay 1, until the third heads.',
      'H T H T / +1 +1 / Tails pay 1, until the third heads.',
      'H T H T H / +1 +1 / The third heads ended the run.',
    ]);
  });

  test.each([
    ['THHT', [0, 2, 2, 0]],
    ['HTHTTH', [0, 1, 0, 1, 1, 0]],
    [`T${'H'.repeat(16)}T`, [0, ...Array(16).fill(2), 0]],
  ])('each coin of %s stands over what it paid', (letters, paid) => {
    const [coins, notes] = frameOf(partOf('Picker', 'coin', {round: coin(letters)}), box).split('\n');
    const flips = [...coins.matchAll(/[HT]/g)];
    const noteUnder = ({index}) =>
      Number([...notes.matchAll(/\+\d/g)].find((note) => [index - 1, index].includes(note.index)) ?? 0);
    expect([flips.join(''), flips.map(noteUnder)]).toEqual([letters, paid]);
  });

  test.each([10, 18, 19, 20, 25, 26, 36, 37, 60, 200])(
    'a run of %i flips accounts for every one, in the room of a short run',
    (count) => {
      const letters = `T${'H'.repeat(count - 2)}T`;
      const frame = frameOf(partOf('Picker', 'coin', {round: coin(letters)}), box);
      const [, hidden = 0, shown] = /^(?:(\d+) more)?([HT ]+)$/.exec(rowsOf(frame)[0]);
      expect(shown.replaceAll(' ', ''), `\n${frame}\n`).toBe(letters.slice(Number(hidden)));
      expect(rowsOf(frame), `\n${frame}\n`).toHaveLength(3);
    },
  );

  test('hands look the same all through the count, and each move has its own once they open', () => {
    const rounds = MOVES.flatMap((player) => MOVES.map((opponent) => hands(player, opponent)));
    const pictures = (frame) =>
      new Set(rounds.map((round) => pictureOf('mrpsls', {round, frame, cursor: round.player})));
    expect([0, 7, 17].map((frame) => pictures(frame).size)).toEqual([1, 1, 1]);
    const opened = [...pictures(undefined)].map((picture) => picture.replace(/ *[!-~].*/g, ''));
    expect(new Set(opened).size).toBe(25);
  });

  test('each hand is named, with the player on the left', () => {
    const words = (props) => rowsOf(pictureOf('mrpsls', props)).at(-1);
    expect([words({cursor: 'lizard'}), words({round: hands('scissors', 'spock'), cursor: 'rock'})]).toEqual(
      size === 'small'
        ? ['Lizard Computer', 'Scissors Spock']
        : ['You: Lizard Computer', 'You: Scissors Computer: Spock'],
    );
  });

  test.each([roll(7, 6, 6), coin('TT'), ...MOVES.map((move) => hands(move, move))])(
    'the art of %j fits on its felt',
    (round) => {
      const onFelt = frameOf(
        <Felt width={width} rows={FELT_ROWS[size]} look={look}>
          {partOf('Art', round.kind, {round})}
        </Felt>,
        box,
      );
      expect(rowsOf(onFelt).slice(...(size === 'small' ? [] : [1, -1]))).toEqual(
        rowsOf(pictureOf(round.kind, {round})),
      );
    },
  );

  test.each([
    [2, '10 5 5 1 1 0 0 0 0 0 0'],
    [7, '0 1 1 5 5 10 5 5 1 1 0'],
    [10, '0 0 0 0 1 1 5 5 10 5 5'],
    [12, '0 0 0 0 0 0 1 1 5 5 10'],
  ])('a guess of %i is bracketed in the row of sums, over what each pays', (guess, pays) => {
    const [sums, paid] = frameOf(partOf('Picker', 'dice', {cursor: guess, chosen: guess}), box).split('\n');
    expect(sums.match(/\[\d+]|\d+/g)).toEqual(
      range(2, 12).map((sum) => (sum === guess ? `[${sum}]` : `${sum}`)),
    );
    expect([rowsOf(paid)[0], paid.indexOf('10') + 2]).toEqual([`Pays ${pays}`, sums.indexOf(']')]);
  });

  test.each([
    ['rock', 'Rock beats Scissors and Spock.'],
    ['paper', 'Paper beats Rock and Lizard.'],
    ['scissors', 'Scissors beats Paper and Spock.'],
    ['lizard', 'Lizard beats Rock and Scissors.'],
    ['spock', 'Spock beats Paper and Lizard.'],
  ])('the picker says what %s beats, and that two moves are swapped', (move, beats) => {
    const rows = rowsOf(frameOf(partOf('Picker', 'mrpsls', {cursor: move, chosen: move}), box));
    expect(rows).toEqual([
      expect.stringContaining(`[${beats.split(' ')[0]}]`),
      beats,
      expect.stringMatching(/Lizard and Spock swap/),
    ]);
  });
});

test.each([
  ['a die', roll(7, 1, 1), '255 on-255'],
  ['heads', coin('HHH'), '220 on-220'],
  ['tails', coin('TT'), '252 on-252'],
  ["the player's hand", hands('paper', 'rock'), '223 on-223'],
])('%s has its own colour', (_, round, style) => {
  const {Art} = sceneOf(round.kind);
  expect(styleOf(styledFrameOf(<Art round={round} look={LOOKS.filled} />), '█')).toBe(style);
});
