import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {dealFor} from '../../../source/engine/board/card.js';
import {starsOverPar} from '../../../source/engine/board/review.js';
import {pointsOf} from '../../../source/engine/games/games.js';
import {readCode} from '../../../source/engine/input/codes.js';
import {range} from '../../../source/engine/lists.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {cardOpening} from '../../../source/text/board/card.js';
import {placingsOf, shareText} from '../../../source/text/results.js';
import {farewell} from '../../../source/text/room.js';
import {cardsTile} from '../../../source/text/stats/cards-tile.js';
import {rankText} from '../../../source/text/stats/placings.js';
import CARDS from '../../fixtures/cards.json' with {type: 'json'};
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
      const states = [session.state, playCard(session), answer(session, 'menu', 'players', 'Bob')];
      return states.map(({card}) => card.board.join());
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
    expect(answer(session, 'back', 'players', 'Ada').card).toBe(card);
  });

  test.each([
    [7, 'dice'],
    ['flip', 'coin'],
  ])('after a card of %s, the next board opens at the same table', (choice, game) => {
    const session = newSession();
    const {screen, total} = playCard(session, [choice]);
    expect(total).toBe(screen.card.turns.reduce((points, {steps}) => points + steps, 0));
    expect(answer(session, 'next')).toMatchObject({total, screen: {kind: 'table', game}, card: {turns: []}});
  });

  test.each(['a', 'b', 'c'])('a new best must be over par and beat an earlier card (seed %s)', (seed) => {
    const session = newSession({seed});
    const overs = [];
    for (const _ of range(1, 150)) {
      const {screen, bestCard} = playCard(session);
      const over = starsOverPar(screen.review);
      expect(screen.isNewBest).toBe(overs.length > 0 && over > Math.max(0, ...overs));
      overs.push(over);
      expect(starsOverPar(bestCard)).toBe(Math.max(...overs));
      answer(session, 'next');
    }
    expect(Math.max(...overs.slice(1))).toBeGreaterThan(Math.max(0, overs[0]));
  });

  test("the best is there after a restart, is the player's own, and is not this visit's", () => {
    const file = scratchFile('history.jsonl', '');
    const open = (name) => newSession({name, history: new HistoryFile({file})});
    const first = open('Ada');
    const {stars, par} = playCard(first).screen.review;
    expect(farewell(first.state)[0]).toMatch(
      new RegExp(`^Best card of this visit: ${stars} stars?, par ${par}$`),
    );
    expect([open('ada').state.bestCard, open('Bob').state.bestCard]).toMatchObject([{stars, par}, undefined]);
    expect(farewell(open('Ada').state)).toEqual(['Final score for Ada: 0 points']);
  });

  test('Stats counts each card against its par, and the share of best turns', () => {
    const session = newSession();
    const reviews = range(1, 7).map(() => [playCard(session).screen.review, answer(session, 'next')][0]);
    const {players} = answer(session, 'back', 'stats').screen.report;
    const rows = cardsTile(players[0]).rows.map(({words}) => words);
    const count = (holds) => reviews.map(starsOverPar).filter(holds).length;
    const share = Math.round((100 * reviews.reduce((total, {bestTurns}) => total + bestTurns, 0)) / 63);
    expect(rows).toEqual(
      expect.arrayContaining([
        `Par -4 or less: ${count((over) => over < -3)}`,
        `Par -1 to -3: ${count((over) => over < 0 && over >= -3)}`,
        'Finished: 7',
        `Turns with the best choice: ${share}%`,
      ]),
    );
  });
});

describe('a card with a code', () => {
  test.each(Object.entries(CARDS))(
    '%s has its board and rounds, whatever the seed and the order',
    (code, known) => {
      const letters = dealFor(code).board.map((mark) => ({star: '*', triple: '3', thorn: 'x'})[mark] ?? '.');
      expect(letters.join('')).toBe(known.board);
      for (const bets of [
        [7, 7, 7, 'rock', 'rock', 'rock', 'flip', 'flip', 'flip'],
        ['flip', 'spock', 2, 'flip', 12, 'paper', 'lizard', 9, 'flip'],
      ]) {
        const session = atCard(code, {seed: bets.join()});
        const rounds = bets.map((choice) => bet(session, choice).events[0].round);
        const draws = ['dice', 'mrpsls', 'coin']
          .flatMap((game) => rounds.filter(({kind}) => kind === game))
          .map((round) => (round.dice ?? round.flips ?? [round.opponent]).join(' '));
        expect(draws).toEqual(known.rounds);
        expect(session.state.total).toBe(rounds.reduce((total, round) => total + pointsOf(round), 0));
      }
    },
  );

  test("the Daily Card's code is the local date when it is chosen", () => {
    let now = new Date(2027, 0, 2, 23, 59);
    const session = newSession({now: () => now});
    expect(answer(session, 'daily').screen.card.attempt.code).toBe('2027-01-02');
    now = new Date(2027, 0, 3, 0, 1);
    expect(answer(session, 'back', 'daily').screen.card.attempt.code).toBe('2027-01-03');
  });

  test('resumes for its player alone, and practice changes no rank, best or count', () => {
    const open = savingTo();
    const begun = playCard(open('picnic'), undefined, 4).screen.card;
    expect(open('picnic', 'ADA').state.screen.card).toEqual(begun);
    expect(open('picnic', 'Bob').state.screen.card.bets).toEqual([]);

    const first = playCard(open('picnic', 'Bob'), [2]).screen;
    for (const bets of [['rock'], ['flip'], [7], [7, 'rock']]) {
      const practising = open('picnic', 'Bob');
      answer(practising, 'practice');
      const {screen, bestCard, bestOfVisit} = playCard(practising, bets);
      expect(screen).toMatchObject({card: {attempt: {isPractice: true}}, isNewBest: false});
      expect([screen.placings.length, bestCard.stars, bestOfVisit]).toEqual([
        1,
        first.review.stars,
        undefined,
      ]);
    }
    expect(open('picnic', 'Bob').state.screen.review).toEqual(first.review);
  });

  test.each([
    ['2026-12-25', 'This attempt counts.', 'Card 2026-12-25: '],
    ['2026-12-26', "spends that day's attempt", 'Card 2026-12-26 (played on another day): '],
    ['2026-12-24', 'Its day has passed', 'Card 2026-12-24 (played on another day): '],
    ['picnic', 'ranked on this card alone.', 'Card picnic: '],
  ])('%s says truly whether it counts, and so does its share text', (code, opening, title) => {
    const session = savingTo()(code);
    expect(cardOpening(session.state.screen.card)).toContain(opening);
    const {screen} = playCard(session);
    const [heading, marks, ...more] = shareText(screen);
    expect(heading).toContain(`Game Room ${title}${screen.review.stars} star`);
    expect([marks, more]).toEqual([expect.stringMatching(/^Best turns:( [+-]){9}$/), []]);
    expect(marks.match(/\+/g)).toHaveLength(screen.review.bestTurns);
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
