import fc from 'fast-check';
import {expect, test} from 'vitest';
import {PAR, SLOT_PARS, shareOfCardsBeaten} from '../../source/engine/games/card.js';
import {readCode} from '../../source/engine/input/codes.js';
import {range, sum} from '../../source/engine/lists.js';
import {firstCard} from '../../source/engine/records/attempts.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {cardOpening, cardShare} from '../../source/text/games/card.js';
import {boardOf, shareText} from '../../source/text/results.js';
import {rankText} from '../../source/text/stats/boards.js';
import CARDS from '../fixtures/cards.json' with {type: 'json'};
import {scratchFile} from '../support/program.js';
import {answer, CARD_ANSWERS, factsWith, newSession} from '../support/session.js';
import {everyCoinRun} from '../support/statistics.js';

const drawsOf = ({slots}) => slots.map((round) => (round.dice ?? round.flips ?? [round.opponent]).join(' '));
const shareLine = (card) => cardShare(card)[0];
const atCard = (code, options = {}) => newSession({destination: {kind: 'card', code}, ...options});

test.each(Object.entries(CARDS))(
  'card %s keeps its released draws, whatever the seed and the choices',
  (code, draws) => {
    expect(drawsOf(answer(atCard(code), ...CARD_ANSWERS).screen.card)).toEqual(draws);
    const others = ['2', 'spock', 'flip', '12', 'paper', 'flip', '9', 'lizard', 'flip'];
    expect(drawsOf(answer(atCard(code, {seed: 'other'}), ...others).screen.card)).toEqual(draws);
  },
);

test('codes ignore case and surrounding spaces', () => {
  expect([' Picnic ', 'ＰＩＣＮＩＣ', '', ' \x07', 'x'.repeat(33)].map(readCode)).toEqual([
    'picnic',
    'picnic',
    undefined,
    undefined,
    undefined,
  ]);
});

test("the Daily Card's code is the local date when it is chosen", () => {
  let now = new Date(2027, 0, 2, 23, 59);
  const session = newSession({now: () => now});
  expect(answer(session, 'daily').screen.card.code).toBe('2027-01-02');
  now = new Date(2027, 0, 3, 0, 1);
  expect(answer(session, 'back', 'daily').screen.card.code).toBe('2027-01-03');
});

test('par is 34', () => expect([PAR, sum(SLOT_PARS)]).toEqual([34, 34]));

test('the share of cards beaten matches an enumeration', () => {
  const dice = range(1, 6).flatMap((first) =>
    range(1, 6).map((second) => ({
      points: [10, 5, 5, 1, 1, 0][Math.abs(first + second - 7)],
      chance: 1 / 36,
    })),
  );
  const hands = [10, 10, 5, 0, 0].map((points) => ({points, chance: 1 / 5}));
  let totals = new Map([[0, 1]]);
  for (const outcomes of Array(3)
    .fill([dice, hands, everyCoinRun(60)])
    .flat()) {
    const next = new Map();
    for (const [total, soFar] of totals) {
      for (const {points, chance} of outcomes)
        next.set(total + points, (next.get(total + points) ?? 0) + soFar * chance);
    }
    totals = next;
  }
  expect(sum([...totals].map(([total, chance]) => total * chance))).toBeCloseTo(34 + 1 / 3, 9);
  for (const score of range(0, 90)) {
    expect(shareOfCardsBeaten(score)).toBeCloseTo(
      sum([...totals].filter(([total]) => total < score).map(([, chance]) => chance)),
      12,
    );
  }
});

test('a card resumes for its player alone, and a second attempt is practice', () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  const opened = (name) => atCard('picnic', {history, name});
  const begun = answer(opened('Ada'), '7', 'rock').screen.card;
  expect(opened('ADA').state.screen.card).toMatchObject(begun);
  expect(opened('Bob').state.screen.card.slots.filter(Boolean)).toEqual([]);

  const {total} = answer(opened('Bob'), ...CARD_ANSWERS).score;
  expect(answer(opened('Bob'), 'practice').screen.card).toMatchObject({attempt: 2});
  expect(opened('Ada').state.screen.card).toMatchObject({attempt: 1});
  expect(opened('Bob').state.screen.board).toMatchObject([{name: 'Bob', points: total}]);
});

test('when two games fill one slot, the first stands', () => {
  const entry = (guess) => ({
    kind: 'dice',
    name: 'Ada',
    guess,
    dice: [3, 4],
    card: {code: 'x', attempt: 1, slot: 1},
  });
  expect(firstCard(factsWith([entry(2), entry(7)]), 'Ada', 'x').slots[0].guess).toBe(2);
});

test('a code that was read once reads the same again, so saved rounds always find their card', () => {
  const unit = fc.oneof(fc.constantFrom(...'´¨ ßİǰΐ\u0301\u200d'), fc.string({unit: 'binary', maxLength: 1}));
  fc.assert(
    fc.property(fc.string({unit}), (typed) => {
      const code = readCode(typed);
      expect(code && readCode(code)).toBe(code);
    }),
    {seed: 1, numRuns: 3000},
  );
});

test('only a card played on its own date is marked as daily', () => {
  const markOn = (code) => answer(atCard(code), '7').events[0].mark;
  expect(['2026-12-25', undefined, '2026-12-24', 'picnic'].map((code) => markOn(code).daily)).toEqual([
    true,
    true,
    undefined,
    undefined,
  ]);
});

const savingTo =
  (file = scratchFile('history.jsonl', '')) =>
  (code, name = 'Ada') =>
    atCard(code, {name, history: new HistoryFile({file})});

test.each([
  ['2026-12-25', 'This attempt counts.', 'Game Room 2026-12-25: '],
  ['2026-12-26', "spends that day's attempt", 'Game Room 2026-12-26 (played on another day): '],
  ['picnic', 'ranked on this card alone.', 'Game Room picnic: '],
])('card %s says truly whether it counts, and so does its share text', (code, opening, share) => {
  const session = savingTo()(code);
  expect(cardOpening(session.state.screen.card)).toContain(opening);
  expect(shareLine(answer(session, ...CARD_ANSWERS).screen.card)).toContain(share);
});

test('a card that cannot be saved never claims to count', () => {
  const session = savingTo(`${scratchFile('file', '')}/history.jsonl`)(undefined);
  expect(cardOpening(session.state.screen.card)).toContain('This is not saved.');
  expect(shareLine(answer(session, ...CARD_ANSWERS).screen.card)).toContain('(not saved)');
});

test('of two windows on one card, the one that plays first counts, whichever finishes first', () => {
  const open = savingTo();
  const [one, other] = [open(undefined), open(undefined)];
  answer(one, '2');
  expect(shareLine(answer(other, ...CARD_ANSWERS).screen.card)).toContain('(practice)');
  const {card, board} = answer(one, ...CARD_ANSWERS.slice(1)).screen;
  expect(shareLine(card)).not.toContain('(');
  expect(board).toMatchObject([{name: 'Ada', points: one.state.score.total}]);
});

test('a rank is among the attempts that count, and a tie is said', () => {
  const open = savingTo();
  const verdict = (name, guess) =>
    rankText(boardOf(answer(open(undefined, name), ...CARD_ANSWERS.with(0, guess)).screen), name)[0];
  expect([verdict('Ada', '7'), verdict('Bob', '6'), verdict('Cy', '7'), verdict('Di', '12')]).toEqual([
    undefined,
    'You are 1st of 2 players.',
    'You are tied 2nd of 3 players.',
    'You are 4th of 4 players.',
  ]);
});

test('a result that was saved still counts when it is reopened without saving', () => {
  const file = scratchFile('history.jsonl', '');
  const shareAfter = (isReadOnly, ...answers) =>
    shareText(answer(newSession({history: new HistoryFile({file, isReadOnly})}), ...answers).screen)[0];
  expect(shareAfter(true, 'daily', ...CARD_ANSWERS, 'menu', 'daily')).toContain('(not saved)');
  shareAfter(false, 'daily', ...CARD_ANSWERS);
  expect(shareAfter(true, 'daily')).not.toContain('(');
});
