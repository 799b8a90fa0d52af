import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {roundsOf} from '../../../source/engine/board/card.js';
import {pointsOf} from '../../../source/engine/games/games.js';
import {readCode} from '../../../source/engine/input/codes.js';
import {sum} from '../../../source/engine/lists.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {cardOpening} from '../../../source/text/board/card.js';
import {placingsOf, shareText} from '../../../source/text/results.js';
import {rankText, VALIDITY} from '../../../source/text/stats/placings.js';
import {scratchFile} from '../../support/program.js';
import {answer, atBoard, bet, missWith, newSession, playBy, playCard} from '../../support/session.js';

const savingTo =
  (file = scratchFile('history.jsonl', '')) =>
  (code, name = 'Ada', options = {}) =>
    atBoard(code, {name, history: new HistoryFile({file}), ...options});

describe('a card that is left', () => {
  test.each([7, 'rock', 'flip'])(
    'after turns of %s is untouched by the tables, a docking, another board and another player',
    (choice) => {
      const session = atBoard('1');
      const {card} = playCard(session, [choice], 3).screen;
      answer(session, 'back', 'poker');
      for (const each of [7, 'rock', 'flip']) bet(session, each);
      answer(session, 'back', 'board picnic');
      playCard(session);
      answer(session, 'menu', 'players', 'Bob', 'board 1');
      playCard(session, ['spock'], 2);
      expect(answer(session, 'back', 'players', 'Ada', 'board 1').screen.card).toEqual(card);
      expect(playCard(session, [choice]).screen.card).toEqual(playCard(atBoard('1'), [choice]).screen.card);
    },
  );

  test.each([
    [2, 'dice'],
    ['rock', 'mrpsls'],
  ])(
    'with a miss of %s waiting opens on that game, with the miss as it fell, and stays there',
    (choice, game) => {
      const open = savingTo();
      const {card} = missWith(open('3'), choice).screen;
      const session = open('3');
      const expected = {kind: 'board', card, game, round: card.steps.at(-1)};
      expect(session.state.screen).toEqual(expected);
      for (const steps of [1, -1])
        expect(session.send({type: 'change-game', steps}).screen).toEqual(expected);
      for (const text of ['7', 'paper', 'flip']) expect(answer(session, text).screen).toEqual(expected);
    },
  );
});

describe.each([
  [12, 'dice'],
  ['rock', 'mrpsls'],
])('after a miss of %s', (choice, game) => {
  test.each([
    ['keep', {turns: {length: 1}, retries: 2}, true],
    ['retry', {turns: {length: 0}, retries: 0}, false],
  ])(
    '%s stays at that game, adds no points, and shows the round only if it stood',
    (decision, card, isShown) => {
      const session = atBoard('3');
      const {screen, total, latest} = missWith(session, choice);
      expect(answer(session, decision)).toMatchObject({total, latest, screen: {game, card}});
      expect(session.state.screen.round).toEqual(isShown ? screen.round : undefined);
    },
  );
});

test.each([
  [7, 1, 'mrpsls'],
  [7, -1, 'coin'],
  ['paper', 1, 'coin'],
  ['flip', 1, 'dice'],
])('after %s, a step of %i to %s plays nothing and leaves the round behind', (choice, steps, game) => {
  const session = atBoard('1');
  const {card, round} = playCard(session, [choice], 1).screen;
  expect(round).toEqual(card.turns[0].round);
  expect(session.send({type: 'change-game', steps}).screen).toEqual({kind: 'board', card, game});
});

test('every round on a board adds its points, even one that was retried', () => {
  const {screen, total} = playBy(atBoard('1'), ({miss}) => (miss ? 'retry' : 4));
  const rounds = roundsOf(screen.card);
  expect(total).toBe(sum(rounds.map(pointsOf)));
  expect(total).toBeGreaterThan(sum(screen.card.turns.map(({round}) => pointsOf(round))));
});

describe('a card with a code', () => {
  test('has the same rounds whatever the seed, and they add to the total', () => {
    const [one, other] = ['one', 'other'].map((seed) => playCard(atBoard('picnic', {seed})));
    expect(one.screen.card.steps).toEqual(other.screen.card.steps);
    expect(one.total).toBe(sum(roundsOf(one.screen.card).map(pointsOf)));
  });

  test("the Daily Board's code is the local date when it is chosen", () => {
    let now = new Date(2027, 0, 2, 23, 59);
    const session = newSession({now: () => now});
    expect(answer(session, 'daily').screen.card.attempt.code).toBe('2027-01-02');
    now = new Date(2027, 0, 3, 0, 1);
    expect(answer(session, 'back', 'daily').screen.card.attempt.code).toBe('2027-01-03');
  });

  test('resumes for its player alone, and practice changes no rank or count', () => {
    const open = savingTo();
    const begun = playCard(open('picnic'), undefined, 4).screen.card;
    expect(open('picnic', 'ADA').state.screen.card).toEqual(begun);
    expect(open('picnic', 'Bob').state.screen.card.steps).toEqual([]);

    const first = playCard(open('picnic', 'Bob'), [2]).screen;
    for (const bets of [['rock'], ['flip'], [7], [7, 'rock']]) {
      const practising = open('picnic', 'Bob');
      answer(practising, 'practice');
      const {screen} = playCard(practising, bets);
      const {players} = answer(practising, 'menu', 'stats').screen.report;
      expect(screen).toMatchObject({
        card: {attempt: {isPractice: true}},
        placings: [{name: 'Bob', summary: {stars: first.review.stars}}],
      });
      expect(players[1].finishedCards).toHaveLength(1);
    }
    expect(open('picnic', 'Bob').state.screen.review).toEqual(first.review);
  });

  test.each([
    ['2026-12-25', VALIDITY.counts, 'Board 2026-12-25: '],
    ['2026-12-26', "spends that day's attempt", 'Board 2026-12-26 (played on another day): '],
    ['2026-12-24', VALIDITY.late, 'Board 2026-12-24 (played on another day): '],
    ['7', VALIDITY.counts, 'Board 7: '],
    ['picnic', VALIDITY.counts, 'Board picnic: '],
  ])('%s says truly whether it counts, and so does its share text', (code, opening, title) => {
    const session = savingTo()(code);
    expect(cardOpening(session.state.screen.card)).toContain(opening);
    const {screen} = playCard(session);
    const [heading] = shareText(screen);
    expect(heading).toContain(`Game Room ${title}${screen.review.stars} star`);
    expect(heading).toContain(`, par ${screen.card.par}, skill ${screen.review.skill}%`);
  });

  test.each([2, 12, 'rock', 'paper', 'flip'])(
    'of two windows on one card, the one that plays %s first counts, whichever finishes first',
    (choice) => {
      const open = savingTo();
      const [one, other] = [open(undefined), open(undefined)];
      bet(one, choice);
      expect(bet(other, 7).events[0]).toEqual({type: 'overtaken'});
      expect(shareText(playCard(other).screen)[0]).toContain('(practice)');
      const {screen} = playCard(one, ['rock']);
      expect(shareText(screen)[0]).not.toContain('(');
      expect(screen.placings).toMatchObject([{name: 'Ada', summary: {stars: screen.review.stars}}]);
    },
  );

  test('a rank is among the attempts that count, and a tie is said', () => {
    const open = savingTo();
    const results = [
      ['Ada', [7]],
      ['Bob', ['flip']],
      ['Cy', [7]],
    ].map(([name, bets]) => playCard(open(undefined, name), bets).screen);
    const [ada, bob] = results.map(({review}) => review.stars);
    expect(ada).not.toBe(bob);
    expect(rankText(placingsOf(results[2]), 'Cy')).toContain(`tied ${ada > bob ? '1st' : '2nd'} of 3`);
  });

  test('a result that was saved still counts when it is reopened without saving', () => {
    const file = scratchFile('history.jsonl', '');
    const open = (isReadOnly) => atBoard(undefined, {history: new HistoryFile({file, isReadOnly})});
    expect(shareText(playCard(open(true)).screen)[0]).toContain('(not saved)');
    playCard(open(false));
    expect(shareText(open(true).state.screen)[0]).not.toContain('(');
  });
});

test('codes ignore case and surrounding spaces', () => {
  const typed = [' Picnic ', 'ＰＩＣＮＩＣ', '', ' \x07', 'x'.repeat(33)];
  expect(typed.map(readCode)).toEqual(['picnic', 'picnic', undefined, undefined, undefined]);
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
