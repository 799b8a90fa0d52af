import {describe, expect, test} from 'vitest';
import {changeQuestion} from '../../source/text/records/name-changes.js';
import {change} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, playCard} from '../support/session.js';

const BETS = {bold: [2], steady: [7, 'rock', 'flip']};

/** Finishes the same board each time, at that hour. */
function finish(home, name, style, hour) {
  const session = home.on(25, hour).open(name);
  answer(session, 'card picnic');
  playCard(session, BETS[style]);
  session.send({type: 'quit'});
}

function aloneWith(style) {
  const home = machine();
  finish(home, 'Ada', style, 9);
  return home.stats().cards;
}

test('the two ways to play give different results', () => {
  expect(aloneWith('bold').bestOverPar).toBeLessThan(aloneWith('steady').bestOverPar);
});

describe.each([
  ['bold', 'steady'],
  ['steady', 'bold'],
])('when a board was finished %s and then %s, only the earlier result counts', (earlier, later) => {
  test.each([
    ['Ada', 'Adda'],
    ['Adda', 'Ada'],
  ])('after a join, if %s played before %s', (first, second) => {
    const home = machine();
    finish(home, first, earlier, 9);
    finish(home, second, later, 10);
    change(home.on(25, 11).open('Ada'), 'Adda', 'Ada');
    expect(home.stats()).toMatchObject({rounds: 18, cards: aloneWith(earlier)});
  });

  test('after a merge, whichever file comes first', () => {
    const [one, other] = [machine(), machine()];
    finish(one, 'Ada', earlier, 9);
    finish(other, 'Ada', later, 10);
    for (const text of [one.text() + other.text(), other.text() + one.text()])
      expect(machine(text).stats()).toMatchObject({rounds: 18, cards: aloneWith(earlier)});
  });
});

test('the question before a join says so', () => {
  expect(changeQuestion({kind: 'rename', name: 'Adda', to: 'Ada'}).join(' ')).toContain(
    'Where both have finished the same board, only the earlier result counts.',
  );
});
