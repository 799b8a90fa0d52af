import {expect, test} from 'vitest';
import {listedBoard} from '../../../source/engine/stats/boards.js';
import {cardOpening, cardParting} from '../../../source/text/board/card.js';
import {cardProgress, listedText, totalsText} from '../../../source/text/board/list.js';
import {machine} from '../../support/machine.js';
import {answer, bet} from '../../support/session.js';

const SUMMARY = {stars: 19, par: 20, skill: 88};

test.each([
  [{}, /new/, /Briars/],
  [{turns: 0}, /turn 1\b/, /Board 3 .*turn 1\b/],
  [{turns: 8}, /turn 9\b/, /Board 3 .*turn 9\b/],
  [{turns: 9}, /finished/, /Board 3 .*finished/],
  [{turns: 9, summary: SUMMARY}, /19 stars, par 20/, /Board 3\b.*19 stars, par 20.* 88%/],
])('a board with %j is listed as %s', (progress, brief, whole) => {
  expect(cardProgress(progress)).toMatch(brief);
  expect(listedText({code: '3', kind: 'briars', ...progress})).toMatch(whole);
});

test.each([
  [0, 0, /^none/],
  [3, 0, /3 finished.*no gold/],
  [3, 1, /3 finished.* 1 gold$/],
  [5, 2, /5 finished.* 2 golds/],
])('%i finished boards with %i golds', (finished, golds, words) => {
  expect(totalsText({finished, golds})).toMatch(words);
});

// On board 3, the first guess of 12 and the first Rock both miss.
test.each([
  [[12], 1],
  [['rock'], 1],
  [['flip'], 2],
  [['flip', 'flip', 'rock'], 3],
])('after %j, leaving, the list and resuming all name turn %i', (bets, turn) => {
  const home = machine();
  const session = home.card('3', 'Ada', 0);
  for (const choice of bets) bet(session, choice);
  const later = home.open();
  expect([
    cardParting(session.state.screen.card, '2026-12-25').join(' '),
    cardProgress(listedBoard(answer(later, 'boards').screen.saved, '3')),
    cardOpening(answer(later, '3').screen.card),
  ]).toEqual(Array(3).fill(expect.stringContaining(`turn ${turn}`)));
});

test('neither an unplayed board nor practice is said to wait', () => {
  const home = machine();
  const practising = home.card('2');
  answer(practising, 'practice');
  const cards = [home.card('1', 'Ada', 0).state, bet(practising, 'flip')].map(({screen}) => screen.card);
  expect(cards.map((card) => cardParting(card, '2026-12-25'))).toEqual([[], []]);
});
