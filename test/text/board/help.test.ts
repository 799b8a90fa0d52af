import {expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {BETS} from '../../../source/engine/games/games.js';
import {missWords} from '../../../source/text/board/aim.js';
import {decisionWords, landingText, retryNews} from '../../../source/text/board/board.js';
import {fallText, helpLines} from '../../../source/text/board/help.js';
import {line, textIn} from '../../../source/text/layout/spans.js';
import {KNOWN_BOARD} from '../../support/boards.js';
import {coin, dice, hands, played} from '../../support/made-up-cards.js';

const helpFor = (from, bet) => helpLines(KNOWN_BOARD, aimOf(KNOWN_BOARD, from, bet), line).map(textIn);

// The known board has a star on 3, triple stars on 8 and 47, and thorns on 2, 7, 10, 45 and 48.
test.each([
  [0, 8, [/6 to 10.*64%.* 8$/, /roll/, /8.*\b3%/]],
  [0, 2, [/2 to 4.*17%.* 2$/, /roll/, /^(?!.*(bonus|\+1)).*25%/]],
  [46, 12, [/10 to 12.*17%.* 12$/, /roll/, /12.*\b17%/]],
  [0, 'lizard', [/60%.* Lizard$/, /Paper or Spock/, /win.*bonus/]],
  [3, 'spock', [/60%.* Spock$/, /Rock or Scissors/, /^(?!.*(bonus|\+1)).*20%/]],
  [44, 'scissors', [/60%.* Scissors$/, /Rock or Lizard/, /win.*40%/]],
  [0, 'flip', [/./, /./, /50%.* star/]],
])("from square %i, the help for %s has this turn's figures", (from, bet, lines) => {
  expect(helpFor(from, bet)).toEqual(lines.map((pattern) => expect.stringMatching(pattern)));
});

test('the help is at most three lines, which fit beside the board', () => {
  const all = KNOWN_BOARD.flatMap((_, from) => BETS.map((bet) => helpFor(from, bet)));
  expect(all.filter((lines) => lines.length > 3 || lines.some(({length}) => length > 35))).toEqual([]);
});

test.each([
  [dice(8, 8), /8.*exact/, /\+3 stars.*bonus/],
  [dice(6, 6), /6.*exact/, /^(?!.*bonus).*no stars/],
  [dice(8, 10), /10\b(?!.*(exact|miss))/, /^(?!.*bonus).*\+3 stars/],
  [dice(12, 7), /7.*miss/, /7 squares.*-1 star\b/],
  [hands('rock', 'spock'), /beat Spock/i, /\+1 star\b.*bonus/],
  [hands('lizard', 'lizard'), /tied.* Lizard/i, /^(?!.*bonus).*\+3 stars/],
  [hands('rock', 'lizard'), /lost.* Lizard/i, /8 squares.*\+3 stars/],
  [coin('THHT'), /./, /5 squares.*\+2 stars/],
])('%j is told as it fell, and as it landed', (round, fall, landed) => {
  const {miss, turns} = played(KNOWN_BOARD, round);
  const landing = miss ?? turns[0];
  expect([fallText(landing), landingText(landing)]).toEqual([
    expect.stringMatching(fall),
    expect.stringMatching(landed),
  ]);
});

const creeps = (count) => Array(count).fill(coin('TT'));

test.each(
  [dice(12, 2), hands('rock', 'paper')].flatMap((miss) => [
    ['on the first turn', [miss], true],
    ['on the eighth turn', [...creeps(7), miss], true],
    ['with two retries', [miss, 'keep', miss], true],
    ['with three retries', [miss, 'keep', miss, 'keep', miss], false],
    ['on the ninth turn', [...creeps(8), miss], false],
  ]),
)('keeping a miss %s is said to earn a retry only if that gives one to use (%#)', (_, steps, isEarned) => {
  const card = played(KNOWN_BOARD, ...steps);
  const said = [missWords(card, card.miss), decisionWords(card, card.miss).keep];
  expect(said.map((lines) => /earn/.test(lines.join(' ')))).toEqual([isEarned, isEarned]);
  expect(said[0][0]).toContain(`square ${card.miss.to} `);
});

test.each(
  [dice(12, 2), hands('rock', 'paper')].flatMap((miss) => [
    [creeps(7), /^$/],
    [creeps(8), /unused retries are lost/],
    [[...creeps(8), miss, 'retry'], /^(?!.*lost).*no retry/],
    [creeps(9), /^$/],
    [[miss], /^$/],
    [[miss, 'keep'], /^$/],
    [[miss, 'retry', miss], /no retry/],
    [[miss, 'keep', miss, 'keep'], /\b3 retries/],
  ]),
)('what happens to the retries unasked is told (%#)', (steps, news) => {
  expect(retryNews(played(KNOWN_BOARD, ...steps)) ?? '').toMatch(news);
});
