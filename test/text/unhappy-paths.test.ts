import {expect, test} from 'vitest';
import {cardOpening} from '../../source/text/board/card.js';
import {duelParting} from '../../source/text/duels/duel.js';
import {sealRows} from '../../source/text/duels/mind-reader.js';
import {tellStory} from '../../source/text/duels/tells.js';
import {topOf} from '../../source/text/stats/placings.js';
import {overviewOf} from '../../source/text/stats/player-tiles.js';
import {answer, duelling, facing, meeting, newSession, playCard, playOut} from '../support/session.js';

test.each([
  ['C', 'ABC'],
  ['D', 'ABD'],
  ['E', 'ABE'],
  [undefined, 'ABC'],
])('the top three of a leaderboard, for the player %s, are %s', (player, shown) => {
  const board = [...'ABCDE'].map((name) => ({name}));
  expect(topOf(board, player, 3).map(({name}) => name)).toEqual([...shown]);
});

test.each([
  ['lllwwwwWt', false],
  ['wwwwwlllll', true],
])('after %s against the Fox, a second tell is told only if it was played: %s', (outcomes, isTold) => {
  const {duel} = playOut(facing('fox'), outcomes, outcomes.length).screen;
  expect(tellStory(duel.opponent.plan, duel).includes('from throw')).toBe(isTold);
});

test('practice at a Stranger does not claim that it will wait', () => {
  const session = meeting();
  playOut(session);
  answer(session, 'practice');
  expect(duelParting(playOut(session, 'wll', 3).screen.duel, '2026-12-25')).toEqual([
    'Left at 1-2, with no result.',
  ]);
});

test('once a match is over, no next move is sealed', () => {
  const session = duelling({rules: 'rps', opponent: 'mind-reader', to: 2});
  const isNextSealed = () => sealRows(playOut(session, 'w', 1).screen.duel)[0].words.includes('next move');
  expect([isNextSealed(), isNextSealed()]).toEqual([true, false]);
});

test('a card of another date says that it is not ranked, when it begins and when it resumes', () => {
  const session = newSession();
  const opening = () => cardOpening(answer(session, 'card 2026-12-20').screen.card);
  expect(opening()).toBe('Its day has passed, so it is not ranked.');
  playCard(session, [7], 2);
  answer(session, 'back');
  expect(opening()).toBe('Resuming at turn 3. Its day has passed, so it is not ranked.');
});

test.each([
  [[], '1 of 1 match won'],
  [['poker'], '-5 points in 0 rounds, 1 of 1 match won'],
])('the overview of a player with one match and %j', (orders, overview) => {
  const session = facing('mule');
  playOut(session);
  const {players, today} = answer(session, 'back', ...orders, 'stats').screen.report;
  expect(overviewOf(players[0], today)).toBe(overview);
});
