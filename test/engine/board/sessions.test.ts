import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {roundsOf} from '../../../source/engine/board/card.js';
import {starsOverPar} from '../../../source/engine/board/review.js';
import {solveBestPlay} from '../../../source/engine/board/solver.js';
import {gameOf, pointsOf} from '../../../source/engine/games/games.js';
import {readCode} from '../../../source/engine/input/codes.js';
import {range, sum} from '../../../source/engine/lists.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {cardOpening} from '../../../source/text/board/card.js';
import {placingsOf, shareText} from '../../../source/text/results.js';
import {cardsTile} from '../../../source/text/stats/cards-tile.js';
import {rankText} from '../../../source/text/stats/placings.js';
import {asSolved} from '../../support/made-up-cards.js';
import {scratchFile} from '../../support/program.js';
import {answer, bet, newSession, playCard} from '../../support/session.js';

const atCard = (code, options = {}) => newSession({destination: {kind: 'card', code}, ...options});
const savingTo =
  (file = scratchFile('history.jsonl', '')) =>
  (code, name = 'Ada', options = {}) =>
    atCard(code, {name, history: new HistoryFile({file}), ...options});

describe('in the room', () => {
  test('a seed decides the boards, and each card and each player gets another', () => {
    const boardsOf = (seed) => {
      const session = newSession({seed});
      const first = playCard(session).screen.card;
      answer(session, 'next');
      const second = playCard(session, [7], 1).card;
      const bobs = answer(session, 'back', 'players', 'Bob', '1').card;
      return [first, second, bobs].map(({board}) => board.join());
    };
    expect(boardsOf('one')).toEqual(boardsOf('one'));
    expect(new Set([...boardsOf('one'), ...boardsOf('two')]).size).toBe(6);
  });

  test('docking, a coded card and another player all leave the peg alone', () => {
    const session = newSession();
    const {card} = playCard(session, [7], 3);
    answer(session, 'back', 'poker', 'card picnic');
    playCard(session);
    answer(session, 'menu', 'players', 'Bob');
    playCard(session, ['rock'], 2);
    expect(answer(session, 'back', 'players', 'Ada').card).toEqual(card);
  });

  test.each([
    [7, 'dice'],
    ['flip', 'coin'],
  ])('after a card of %s, the next board opens at the same table', (choice, game) => {
    const session = newSession();
    const {screen, total} = playCard(session, [choice]);
    expect(total).toBe(sum(roundsOf(screen.card).map(pointsOf)));
    expect(answer(session, 'next')).toMatchObject({total, screen: {kind: 'table', game}, card: {turns: []}});
  });

  test('a new best must beat par and an earlier card', () => {
    const session = newSession({seed: 'b'});
    const leads = [];
    for (const _ of range(1, 25)) {
      const solution = solveBestPlay(answer(session, '1').card.board);
      while (session.state.screen.kind === 'table') {
        const choice = asSolved(solution)(session.state.card);
        if (session.state.card.miss) answer(session, choice);
        else answer(session, 'back', gameOf(choice), String(choice));
      }
      const {review, isNewBest} = session.state.screen;
      expect(isNewBest).toBe(leads.length > 0 && starsOverPar(review) > Math.max(0, ...leads));
      leads.push(starsOverPar(review));
      expect(starsOverPar(answer(session, 'menu').screen.day.bestCard)).toBe(Math.max(...leads));
    }
    expect(Math.max(...leads.slice(1))).toBeGreaterThan(Math.max(0, leads[0]));
  });

  test("the best is there after a restart and is the player's own", () => {
    const file = scratchFile('history.jsonl', '');
    const open = (name) => newSession({name, history: new HistoryFile({file})});
    const first = open('Ada');
    const {stars, par} = playCard(first).screen.review;
    const bests = ['ada', 'Bob'].map((name) => open(name).state.screen.day.bestCard);
    expect(bests).toMatchObject([{stars, par}, undefined]);
  });

  test('Stats counts each card against its par', () => {
    const session = newSession();
    const reviews = range(1, 7).map(() => [playCard(session).screen.review, answer(session, 'next')][0]);
    const {players} = answer(session, 'back', 'stats').screen.report;
    const rows = cardsTile(players[0]).rows.map(({words}) => words);
    const count = (holds) => reviews.map(starsOverPar).filter(holds).length;
    expect(rows).toEqual(
      expect.arrayContaining([
        `4 or more short: ${count((over) => over < -3)}`,
        `1 to 3 short: ${count((over) => over < 0 && over >= -3)}`,
        'Finished: 7',
      ]),
    );
  });
});

describe('a card with a code', () => {
  test('has the same rounds whatever the seed, and they add to the total', () => {
    const [one, other] = ['one', 'other'].map((seed) => playCard(atCard('picnic', {seed})));
    expect(one.screen.card.steps).toEqual(other.screen.card.steps);
    expect(one.total).toBe(sum(roundsOf(one.screen.card).map(pointsOf)));
  });

  test("the Daily Card's code is the local date when it is chosen", () => {
    let now = new Date(2027, 0, 2, 23, 59);
    const session = newSession({now: () => now});
    expect(answer(session, 'daily').card.attempt.code).toBe('2027-01-02');
    now = new Date(2027, 0, 3, 0, 1);
    expect(answer(session, 'back', 'daily').card.attempt.code).toBe('2027-01-03');
  });

  test('resumes for its player alone, and practice changes no rank, best or count', () => {
    const open = savingTo();
    const begun = playCard(open('picnic'), undefined, 4).card;
    expect(open('picnic', 'ADA').state.card).toEqual(begun);
    expect(open('picnic', 'Bob').state.card.steps).toEqual([]);

    const first = playCard(open('picnic', 'Bob'), [2]).screen;
    for (const bets of [['rock'], ['flip'], [7], [7, 'rock']]) {
      const practising = open('picnic', 'Bob');
      answer(practising, 'practice');
      const {screen} = playCard(practising, bets);
      const {bestCard} = answer(practising, 'menu').screen.day;
      expect(screen).toMatchObject({card: {attempt: {isPractice: true}}, isNewBest: false});
      expect([screen.placings.length, bestCard.stars]).toEqual([1, first.review.stars]);
    }
    expect(open('picnic', 'Bob').state.screen.review).toEqual(first.review);
  });

  test.each([
    ['2026-12-25', 'This attempt counts', 'Card 2026-12-25: '],
    ['2026-12-26', "spends that day's attempt", 'Card 2026-12-26 (played on another day): '],
    ['2026-12-24', 'Its day has passed', 'Card 2026-12-24 (played on another day): '],
    ['picnic', 'This attempt counts', 'Card picnic: '],
  ])('%s says truly whether it counts, and so does its share text', (code, opening, title) => {
    const session = savingTo()(code);
    expect(cardOpening(session.state.card)).toContain(opening);
    const {screen} = playCard(session);
    const [heading, marks, ...more] = shareText(screen);
    expect(heading).toContain(`Game Room ${title}${screen.review.stars} star`);
    expect(heading).toContain(`, par ${screen.card.par}, skill ${screen.review.skill}%`);
    expect([marks, more]).toEqual([
      `Stars by turn: ${screen.card.turns.map(({gain}) => gain).join(' ')}`,
      [],
    ]);
  });

  test('of two windows on one card, the one that plays first counts, whichever finishes first', () => {
    const open = savingTo();
    const [one, other] = [open(undefined), open(undefined)];
    bet(one, 2);
    expect(shareText(playCard(other).screen)[0]).toContain('(practice)');
    const {screen} = playCard(one, ['rock']);
    expect(shareText(screen)[0]).not.toContain('(');
    expect(screen.placings).toMatchObject([{name: 'Ada', summary: {stars: screen.review.stars}}]);
  });

  test('a rank is among the attempts that count, and a tie is said', () => {
    const open = savingTo();
    const results = [
      ['Ada', [7]],
      ['Bob', ['flip']],
      ['Cy', [7]],
    ].map(([name, bets]) => playCard(open(undefined, name), bets).screen);
    const [ada, bob] = results.map(({review}) => review.stars);
    expect(ada).not.toBe(bob);
    expect(rankText(placingsOf(results[2]), 'Cy')).toEqual([
      `You are tied ${ada > bob ? '1st' : '2nd'} of 3 players.`,
    ]);
  });

  test('a result that was saved still counts when it is reopened without saving', () => {
    const file = scratchFile('history.jsonl', '');
    const open = (isReadOnly) => atCard(undefined, {history: new HistoryFile({file, isReadOnly})});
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
