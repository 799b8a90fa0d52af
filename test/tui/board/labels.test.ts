import {expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {EVERY_SQUARE} from '../../../source/engine/board/board.js';
import {landingOf} from '../../../source/engine/board/card.js';
import {BETS, betIn, betsOf} from '../../../source/engine/games/games.js';
import {range} from '../../../source/engine/lists.js';
import {
  aimLabels,
  pegLabel,
  reviewLabels,
  routeLabels,
  traceLabels,
} from '../../../source/tui/board/labels.js';
import {cardAfter, KNOWN_BOARD, ROUNDS} from '../../support/boards.js';
import {dice, hands} from '../../support/made-up-cards.js';

const START = cardAfter([]);
const aimFrom = (from, bet) => aimOf(KNOWN_BOARD, from, bet);
/** Of two labels on one square, the later is drawn. */
const drawn = (labels) =>
  Object.fromEntries(labels.map(({square, text, role}) => [square, `${role} ${text}`]));

test.each([
  [
    0,
    8,
    {
      1: 'faint 1',
      2: 'miss 2',
      3: 'miss 3',
      4: 'miss 4',
      5: 'miss 5',
      6: 'near 6',
      7: 'near 7',
      8: 'aim 8  64%',
      9: 'near 9',
      10: 'near 10',
      11: 'miss 11',
      12: 'miss 12',
    },
  ],
  [47, 'spock', {0: 'miss Rock', 1: 'near Paper', 2: 'miss Scissors', 3: 'near Lizard', 4: 'aim Spock'}],
  [13, 'rock', {15: 'aim Rock', 16: 'miss Paper', 17: 'near Scissors', 18: 'miss Lizard', 19: 'near Spock'}],
  [47, 'flip', {48: 'near 100%', 49: 'near 62%', 0: 'near 50%', 1: 'near 28%', 2: 'near 22%', 3: 'near 12%'}],
])('from square %i, the labels for %s are those of its game', (from, bet, labels) => {
  expect(drawn(aimLabels(KNOWN_BOARD, aimFrom(from, bet)))).toEqual(labels);
});

test.each([1, 13, 39, 49])(
  'from square %i, every round lands on the aim or on a square marked as a miss',
  (from) => {
    const card = cardAfter([ROUNDS.coin(from - 1)]);
    const rounds = [
      ...range(2, 12).flatMap((guess) => range(2, 12).map((sum) => dice(guess, sum))),
      ...betsOf('mrpsls').flatMap((player) => betsOf('mrpsls').map((opponent) => hands(player, opponent))),
    ];
    const roleUnder = (round) =>
      drawn(aimLabels(KNOWN_BOARD, aimFrom(from, betIn(round))))[landingOf(card, round).to].split(' ')[0];
    expect(rounds.map(roleUnder)).toEqual(
      rounds.map((round) => (landingOf(card, round).kind === 'hit' ? 'aim' : 'miss')),
    );
  },
);

test.each([
  ['a hop passes over squares', dice(4, 5), {0: 'trace from', 1: 'trace ·', 2: 'trace ·', 3: 'trace ·'}],
  ['a walk steps on them', ROUNDS.coin(2), {0: 'trace from', 1: 'trace →', 2: 'trace →'}],
  ['one step has none between', ROUNDS.coin(0), {0: 'trace from'}],
])('in a trace, %s', (_, round, labels) => {
  expect(drawn(traceLabels(landingOf(START, round)))).toEqual(labels);
});

test('the peg tells a gain or a loss, and nothing else', () => {
  expect([4, -1, 0].map((gain) => pegLabel(0, gain).text)).toEqual(['+4 ★', '-1 ★', '']);
});

test.each([
  [[7, 9], {7: 'went turn 1', 9: 'went turn 2'}],
  [[7, 9, 7], {7: 'went turn 1,3', 9: 'went turn 2'}],
  [[7, 7, 7], {7: 'went 1,2,3'}],
])('a route that stops on %j numbers each stop', (stops, labels) => {
  expect(drawn(routeLabels(stops.map((to) => ({kind: 'hit', to}))))).toEqual(labels);
});

test('a route shows a walk as a path, which hides no stop', () => {
  const turns = [{kind: 'hit', to: 2}, landingOf(START, ROUNDS.coin(3))];
  expect(drawn(routeLabels(turns))).toEqual({1: 'trace →', 2: 'went turn 1', 3: 'trace →', 4: 'went turn 2'});
});

const betAdvice = (chosen, better, next) => ({
  kind: 'bet',
  chosen: aimFrom(0, chosen),
  better: aimFrom(0, better),
  next,
});

test.each([
  ['a hit', dice(7, 7), betAdvice(7, 'lizard'), {7: 'went your hit', 8: 'aim better'}],
  ['a miss', dice(7, 3), betAdvice(7, 8), {3: 'went landed', 7: 'went your aim', 8: 'aim better'}],
  [
    'a lost throw',
    ROUNDS.loss,
    betAdvice('rock', 8),
    {5: 'went your aim', 6: 'went landed', 8: 'aim better'},
  ],
  [
    'a walk',
    ROUNDS.coin(2),
    betAdvice('flip', 8),
    {1: 'trace →', 2: 'trace →', 3: 'went landed', 8: 'aim better'},
  ],
  [
    'a walk not taken',
    dice(7, 7),
    betAdvice(7, 'flip'),
    {1: 'aim better', 2: 'aim →', 3: 'aim →', 7: 'went your hit'},
  ],
  [
    'a plan',
    dice(7, 7),
    betAdvice(7, 8, aimFrom(8, 9)),
    {7: 'went your hit', 8: 'aim better', 17: 'aim then'},
  ],
  [
    'a miss to retry',
    dice(7, 2),
    {kind: 'retry', next: aimFrom(0, 8)},
    {2: 'went the miss', 8: 'aim better'},
  ],
  ['a miss to keep', dice(7, 3), {kind: 'keep', next: aimFrom(3, 5)}, {3: 'went the miss', 8: 'aim then'}],
])('the review of %s shows the aim, the landing and what was better', (_, round, advice, labels) => {
  const choice = {position: {square: 0}, landing: landingOf(START, round)};
  expect(drawn(reviewLabels(choice, advice))).toEqual({0: 'peg ', ...labels});
});

test('from every square and for every bet, no label outgrows the narrowest square', () => {
  const labels = EVERY_SQUARE.flatMap((from) =>
    BETS.flatMap((bet) => aimLabels(KNOWN_BOARD, aimFrom(from, bet))),
  );
  const route = range(1, 9).flatMap((count) => routeLabels(Array(count).fill({kind: 'hit', to: 7})));
  expect([...labels, ...route, pegLabel(0, -123)].filter(({text}) => text.length > 8)).toEqual([]);
});
