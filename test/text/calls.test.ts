import {expect, test} from 'vitest';
import {badLuckText, stakesOf} from '../../source/text/duels/calls.js';
import {answer, facing, meeting, playOut, transcript} from '../support/session.js';

const duelAfter = (session, outcomes) => playOut(session, outcomes, outcomes.length).screen.duel;

function stakesAfter(session, outcomes) {
  duelAfter(session, outcomes);
  return stakesOf(answer(session, 'call').screen.duel);
}

test.each([
  ['clock', 'll', 'Win 3 in a row and the match is yours.', 'it costs 2 lives'],
  ['clock', 'lll', 'Win 3 in a row and the match is yours.', 'the match is lost'],
  ['clock', 'wwwwwwww', 'Win 2 in a row and the match is yours.', 'it costs 2 lives'],
  ['clock', 'wwwwwwwww', 'Win 1 more and the match is yours.', 'it costs 2 lives'],
  ['clock', 'W', 'Win 2 more and the match is yours.', 'it costs 2 lives'],
  ['fox', 'wwww', 'Win 3 in a row and it must swap tells.', 'it costs 2 lives'],
  ['fox', 'wwwww', 'Win 3 in a row and the match is yours.', 'it costs 2 lives'],
])('the stakes of a call on the %s after %s', (opponent, outcomes, prize, cost) => {
  expect(stakesAfter(facing(opponent), outcomes)).toEqual([prize, `Lose or tie, and ${cost}.`]);
});

test('a call on a Stranger promises nothing false, and reads the same whether or not it is a Fox', async () => {
  const [fox, gambler] = ['2026-12-28', '2026-12-25'].map((date) => stakesAfter(meeting(date), ''));
  expect(fox).toEqual(gambler);
  const text = await transcript('call\npaper\npaper\npaper', meeting('2026-12-28'));
  expect(text).toContain('the Fox escapes');
  expect(text).not.toContain('the match is yours');
  expect(stakesAfter(meeting('2026-12-28'), 'Www')[0]).toContain('the match is yours');
});

test('a match that is lost to a slip says so', async () => {
  const moves =
    'rock rock paper scissors scissors call scissors scissors scissors scissors scissors paper scissors';
  expect(await transcript(moves.replaceAll(' ', '\n'), meeting('2027-01-05'))).toContain(
    '\nBad luck: a slip on throw 12 took your last life.\n',
  );
});

test.each([
  [{unlucky: []}, 9, undefined],
  [{unlucky: [4]}, 8, 'Bad luck: it slipped on throw 4, and that cost you par.'],
  [{unlucky: [4]}, 9, 'Bad luck on throw 4: your move beat its tell, but it slipped.'],
  [{unlucky: [2, 4]}, 7, 'Bad luck on throws 2 and 4: your move beat its tell, but it slipped.'],
  [{unlucky: [], calls: [{wasMisled: true, after: 4}]}, 9, 'A slip misled your call, and that cost you par.'],
  [{unlucky: [], calls: [{wasMisled: true, after: 5}]}, 9, undefined],
])('slips are blamed for par only if they could have cost it: %j in %i throws', (review, throws, text) => {
  expect(badLuckText({calls: [], ...review}, {isWon: true, throws, par: 7})).toBe(text);
});
