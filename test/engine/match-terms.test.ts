import {expect, test} from 'vitest';
import {answer, duelling} from '../support/session.js';

test.each([
  [{}, ['1', '3', 'Bob']],
  [{rules: 'rpsls'}, ['3', 'Bob']],
  [{rules: 'rps', opponent: 'friend', friend: 'ada'}, ['Bob']],
  [{opponent: 'random'}, ['2']],
])('the length of a match survives the questions that follow %j', (choices, answers) => {
  expect(answer(duelling({...choices, to: 2}), ...answers).screen.duel.setup.to).toBe(2);
});

test('only a match that was left on the Ladder counts against its rung', () => {
  const session = duelling({rules: 'rps', opponent: 'mind-reader', to: 3});
  const leftOnRungs = () => answer(session, 'rock', 'back', 'ladder').screen.rungs.map(({left}) => left);
  expect(leftOnRungs()).toEqual([0, 0, 0, 0, 0, 0]);
  answer(session, 'mind');
  expect(leftOnRungs()).toEqual([0, 0, 0, 0, 0, 1]);
});
