import {expect, test} from 'vitest';
import {reviewOf} from '../../source/engine/duels/review.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {farewell} from '../../source/text/room.js';
import {scratchFile} from '../support/program.js';
import {answer, facing, meeting, newSession, playCard, playOut, reportFrom} from '../support/session.js';

// Each rule here is tested where it bites: on a loss, at a boundary, or when something is left half done.

function saving() {
  const file = scratchFile('history.jsonl', '');
  return {
    history: () => new HistoryFile({file}),
  };
}

test.each([
  ['a call that is missed early, and then a win', 'T', {isWon: true, lives: 3}],
  ['a call that is missed early, and then a loss', 'Tlll', {isWon: false, lives: 0}],
  ['a tie in a call on the last life', 'llllT', {isWon: false, lives: 0}],
  ['no call', 'll', {isWon: true, lives: 3}],
])('a match with %s is read back as it ended', (_, outcomes, expected) => {
  const {history} = saving();
  playOut(facing('clock', 'rps', {history: history()}), outcomes);
  const report = reportFrom(history());
  expect(report.players[0].ladders.rps.get('clock')).toMatchObject([expected]);
  expect(report.history.skipped.damaged).toBe(0);
});

test.each([
  ['stranger', (session) => playOut(session, 'ww', 2)],
  ['daily', (session) => playCard(session, [7], 8) && answer(session, 'back')],
])('a %s that is left unfinished earns no streak', (entry, playSome) => {
  const session = newSession();
  answer(session, entry);
  playSome(session);
  expect(answer(session, 'back', 'back').screen.day.streak).toBe(0);
});

test('practice at a Stranger is shared beside the real attempt, and replaces only earlier practice', () => {
  const session = meeting(undefined, {history: saving().history()});
  for (const outcomes of ['lllll', 'W', 'tW']) {
    playOut(session, outcomes);
    answer(session, 'practice');
  }
  expect(farewell(session.state, false, () => '').filter((line) => line.startsWith('Game Room'))).toEqual([
    expect.stringContaining('2026-12-25: lost after 5'),
    expect.stringContaining('(practice): won in 4'),
  ]);
});

test('the best move for a missed call is the best for the throws that the call still needed', () => {
  const {duel} = playOut(facing('fox', 'rps', {seed: '2'}), 'ttWwl', 5).screen;
  expect(reviewOf(duel, duel.opponent.plan).calls).toMatchObject([{after: 2, better: 'rock'}]);
});

test('beating the top rung first offers the lowest unbeaten one, and is no finale', () => {
  expect(playOut(facing('mind-reader')).screen).toMatchObject({next: 'mule', isFinale: false});
});

test('a loss on the Ladder beats no rung, and offers no next one', () => {
  const session = facing('mule');
  expect(playOut(session, 'lllll').screen.next).toBeUndefined();
  expect(answer(session, 'back').screen.day.rungsBeaten).toBe(0);
});

test('a player who is called Quit can be handed the keyboard', () => {
  const history = new HistoryFile();
  newSession({history, name: 'Quit'});
  expect(answer(newSession({history}), 'players', 'quit')).toMatchObject({
    name: 'quit',
    screen: {kind: 'menu'},
  });
});
