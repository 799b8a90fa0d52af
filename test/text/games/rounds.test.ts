import {expect, test} from 'vitest';
import {branchText, scoringInBrief, stakesText, verdictOf} from '../../../source/text/games/rounds.js';
import {coin, dice, hands} from '../../support/made-up-cards.js';

test.each([
  [dice(7, 7), /\b7\b.*exact/, /7.*7/],
  [dice(4, 9), /\b9\b.* 5\b/, /Guess 4.* 9/],
  [dice(12, 11), /\b11\b.* 1\b/, /Guess 12.* 11/],
  [hands('lizard', 'rock'), /Lizard beats Rock.*win/, /Lizard.*Rock/],
  [hands('spock', 'rock'), /Rock beats Spock.*lose/, /Spock.*Rock/],
  [hands('paper', 'paper'), /Paper.*tie/, /Paper/],
  [coin('TT'), /No heads/, /No heads/],
  [coin('HHH'), /No tails/, /No tails/],
  [coin('THHT'), /Heads.* twice/, /Heads.* twice/],
  [coin('HTHH'), /Tails.* once/, /Tails.* once/],
  [coin('HTHTTH'), /Tails.* 3 times/, /Tails.* 3 times/],
])('%j is told truly at the table and in the score panel', (round, verdict, brief) => {
  expect([verdictOf(round), scoringInBrief(round)]).toEqual([
    expect.stringMatching(verdict),
    expect.stringMatching(brief),
  ]);
});

test.each([
  ['tails', /heads pay 2.*second tails/, 'THT', /second tails ended/],
  ['heads', /tails pay 1.*third heads/, 'HHTH', /third heads ended/],
])('a run that begins with %s says what pays, and what ends it', (first, stakes, letters, end) => {
  const {flips} = coin(letters);
  expect(branchText(first)).toMatch(stakes);
  expect(stakesText(flips.slice(0, -1)).toLowerCase()).toMatch(stakes);
  expect(stakesText(flips)).toMatch(end);
});
