import {describe, expect, test} from 'vitest';
import {boardTotals} from '../../source/engine/stats/boards.js';
import {machine} from '../support/machine.js';
import {answer, playCard, playOut} from '../support/session.js';

function beatTheMule(home) {
  const session = home.open();
  answer(session, 'mule');
  playOut(session);
}

const namesIn = ({placings}) => placings.map(({name}) => name).sort();

// Later play is added to the history that is in memory. Earlier play replaces it with one that is read afresh.
describe.each([
  ['later', 15],
  ['earlier', 9],
])('when %s play reaches the file, the open screen follows', (_, hour) => {
  test.each([
    ['the menu', [], (home) => home.card('1'), ({day}) => day.boards.next, 1, 2],
    ['the list', ['boards'], (home) => home.gold('1'), ({saved}) => boardTotals(saved).golds, 0, 1],
    ['the Ladder', ['ladder'], beatTheMule, ({rungs}) => rungs[0].won, 0, 1],
    ['a match', ['mule'], beatTheMule, ({best}) => best?.throws, undefined, 10],
    [
      'Players',
      ['players'],
      (home) => home.open('Bob'),
      ({names}) => names.toSorted(),
      ['Ada'],
      ['Ada', 'Bob'],
    ],
    [
      "a board's ranking",
      ['board 1', playCard],
      (home) => home.card('1', 'Bob'),
      namesIn,
      ['Ada'],
      ['Ada', 'Bob'],
    ],
    ['the board on offer', ['board 1', playCard], (home) => home.card('2'), ({next}) => next, 2, 3],
    [
      "a Stranger's ranking",
      ['stranger', playOut],
      (home) => home.stranger('Bob'),
      namesIn,
      ['Ada'],
      ['Ada', 'Bob'],
    ],
  ])('%s', (_, steps, playElsewhere, read, before, after) => {
    const [here, there] = [machine(), machine().on(25, hour)];
    const session = here.open();
    for (const step of steps) typeof step === 'string' ? answer(session, step) : step(session);
    expect(read(session.state.screen)).toEqual(before);
    playElsewhere(there);
    here.on(25, 16).merge(there);
    expect(read(session.send({type: 'score'}).screen)).toEqual(after);
  });
});
