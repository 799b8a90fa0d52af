import {describe, expect, test} from 'vitest';
import {badLuckText, foxInCall, stakesOf} from '../../source/text/duels/calls.js';
import {swapText} from '../../source/text/duels/personas.js';
import {answer, facing, meeting, playOut, scriptOf, transcript} from '../support/session.js';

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
  const promises = text.match(/.*the match is yours.*/g);
  expect(promises).toEqual(Array(3).fill(expect.stringMatching(/Fox.* escape/)));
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
  [{unlucky: []}, 9, /^$/],
  [{unlucky: [4]}, 8, /throw 4.* house/],
  [{unlucky: [4]}, 9, /^(?!.*house).*throw 4/],
  [{unlucky: [2, 4]}, 7, /^(?!.*house).*throws 2 and 4/],
  [{unlucky: [], calls: [{wasMisled: true, after: 4}]}, 9, /misled.* house/],
  [{unlucky: [], calls: [{wasMisled: true, after: 5}]}, 9, /^$/],
])(
  'slips are blamed for falling behind the house only if they could have caused it: %j in %i throws',
  (review, throws, text) => {
    expect(badLuckText({calls: [], ...review}, {isWon: true, throws, par: 7}) ?? '').toMatch(text);
  },
);

describe.each(['rps', 'rpsls'])("the Fox's swap at %s", (rules) => {
  const fox = () => facing('fox', rules);

  test.each([
    ['wwwww', 5, /\b5 wins/],
    ['wtlwwww', 7, /\b5 wins/],
    ['wwwwWt', 6, /call/],
    ['wwwWwl', 6, /call/],
    ['wwwwWww', 7, /new tell/],
    ['Www', 3, /new tell/],
  ])('after %s is told once, on throw %i, with its true cause', async (outcomes, number, cause) => {
    const told = swapText(duelAfter(fox(), outcomes));
    const text = await transcript(scriptOf(duelAfter(fox(), `${outcomes}tt`).throws), fox());
    const afterEachThrow = text.split(/^Player chooses/m).slice(1);
    expect(told).toMatch(cause);
    expect(afterEachThrow.flatMap((said, index) => (/swap(s|ped)/.test(said) ? index + 1 : []))).toEqual([
      number,
    ]);
    expect(afterEachThrow[number - 1]).toContain(told);
  });

  test.each([
    ['fox', '', false],
    ['fox', 'ww', false],
    ['fox', 'www', true],
    ['fox', 'wwww', true],
    ['fox', 'wwwww', false],
    ['fox', 'Www', false],
    ['clock', 'wwww', false],
  ])('is said to wait, in a call on the %s after %j: %s', async (opponent, outcomes, isSaid) => {
    const session = facing(opponent, rules);
    duelAfter(session, outcomes);
    const said = foxInCall(answer(session, 'call').screen.duel);
    expect(said !== undefined).toBe(isSaid);
    if (isSaid) expect(await transcript('', session)).toContain(said);
  });

  test('is still said to wait once the fifth win has come in a call', () => {
    expect(['wwwwW', 'wwwwWw', 'wwwWw'].map((outcomes) => foxInCall(duelAfter(fox(), outcomes)))).toEqual(
      Array(3).fill(expect.stringMatching(/until the call ends/)),
    );
  });
});

test('a Stranger that is a Fox does not give itself away by its swap, or by what is said in a call', async () => {
  const [fox, gambler] = ['2026-12-28', '2026-12-25'].map((date) => duelAfter(meeting(date), 'wwwwW'));
  expect(foxInCall(fox)).toBe(foxInCall(gambler));
  const {throws, swap} = duelAfter(meeting('2026-12-28'), 'wwwwww');
  const text = await transcript(scriptOf(throws), meeting('2026-12-28'));
  expect([swap, text.slice(text.indexOf('Player chooses'))]).toEqual([
    5,
    expect.not.stringMatching(/swap|Fox/),
  ]);
});
