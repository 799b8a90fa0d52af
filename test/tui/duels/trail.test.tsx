import {expect, test} from 'vitest';
import {Trail} from '../../../source/tui/duels/trail.js';
import {frameOf, rowsOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';

const MOVES = {R: 'rock', P: 'paper', S: 'scissors', L: 'lizard', K: 'spock'};
const throwsOf = (own, other) =>
  [...own].map((letter, place) => ({player: MOVES[letter], opponent: MOVES[other[place]]}));
const trailOf = (own, other, props, width = 18) =>
  frameOf(
    <Trail
      rules="rps"
      size="small"
      width={width}
      labels={{player: 'You', opponent: 'Clock'}}
      throws={throwsOf(own, other)}
      {...props}
    />,
    {width},
  );

test('each column is a throw: its move, yours and the result, with a dot for each to come', () => {
  expect(trailOf('RPS', 'PPP')).toBe('Clock   P P P\nYou     R P S\nResult  - = + · ·');
});

test('two letters tell Scissors from Spock', () => {
  expect(rowsOf(trailOf('SK', 'KS', {rules: 'rpsls'}))).toEqual(['Clock Sp Sc', 'You Sc Sp', 'Result - + ·']);
});

test('between friends, the mark points at the winner', () => {
  const props = {isFriendly: true, labels: {player: 'Ada', opponent: 'Bob'}};
  expect(rowsOf(trailOf('RR', 'SP', props))).toEqual(['Ada R R', 'Bob S P', 'Winner ↑ ↓ · · ·']);
});

test('the oldest throws give way', () => {
  expect(rowsOf(trailOf('RRRPS', 'RRRRR', {}, 14))).toEqual(['Clock R R R', 'You R P S', 'Result = + -']);
});

test('a swap is ruled off', () => {
  expect(trailOf('PPPP', 'RSRP', {swap: 3})).toBe('Clock   R S R│P\nYou     P P P│P\nResult  + - +│= ·');
});

test('a large trail is roomier, and its throws keep their numbers as the oldest give way', () => {
  expect(trailOf('RRRPS', 'SRRRR', {size: 'large', isNumbered: true}, 20)).toBe(
    'Throw   3   4   5\nClock   R   R   R\nYou     R   P   S\nResult  =   +   -',
  );
});

test('each move has a style of its own, and none looks like a win or a loss', () => {
  const labels = {player: 'You', opponent: 'It'};
  const frame = styledFrameOf(
    <Trail rules="rpsls" size="medium" width={30} labels={labels} throws={throwsOf('RRRRR', 'RPSLK')} />,
  );
  const [moves, , results] = frame.split('\n');
  const styles = ['Ro', 'Pa', 'Sc', 'Li', 'Sp'].map((move) => styleOf(moves, move));
  const [good, bad] = ['+', '-'].map((mark) => styleOf(results, mark));
  expect([good, bad, new Set([...styles, good, bad]).size]).toEqual(['35', '167', 7]);
});
