import {expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {farewell} from '../../source/text/room.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
import {answer, duelling, newSession, playCard, reportFrom, transcript} from '../support/session.js';

const versus = (friend, options = {}, to = undefined) =>
  duelling({rules: 'rps', opponent: 'friend', friend, to}, options);

test("a friend's throws carry both names, and the match is first to 5", async () => {
  const text = await transcript(`rock\npaper\nrock\nrock\n${'rock\nscissors\n'.repeat(5)}`, versus('Bob'));
  expect(text).toContain('\nAda chooses Rock\nBob chooses Paper\nPaper covers Rock\nBob wins!\n');
  expect(text).toContain('\nAda chooses Rock\nBob chooses Rock\nAda and Bob tie!\n');
  expect(text).toContain('\nMatch over: Ada 5, Bob 1, 7 throws, Ada wins\n');
});

test('they move in either order, and a move that is in stays in', () => {
  const session = versus('Bob');
  for (const [seat, text] of [
    ['opponent', 'paper'],
    ['opponent', 'rock'],
    ['player', 'scissors'],
  ])
    session.send({type: 'answer', text, seat});
  expect(session.state.screen.duel.throws).toMatchObject([{player: 'scissors', opponent: 'paper'}]);
});

test('a mistyped move is not repeated back', async () => {
  expect(await transcript('rokc', versus('Bob'))).not.toContain('rokc');
});

test('both keep the result, whoever has the keyboard next time', async () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  answer(versus('Bob', {history}, 1), 'rock', 'scissors', 'rematch', 'rock', 'scissors');
  const text = await transcript('rock\nscissors', versus('ADA', {history, name: 'Bob', seed: 'later'}, 1));
  expect(text).toContain('Matches so far: Bob 1, ADA 2.');
  expect(JSON.parse(statsJson(reportFrom(history))).players).toMatchObject([
    {name: 'Ada', matches: {won: 2, lost: 1}},
    {name: 'Bob', matches: {won: 1, lost: 2}},
  ]);
  expect(await transcript('stats', newSession({history}))).toMatch(/Bob +won 2, lost 1/);
});

test('no Mind Reader watches two friends, however plain their habits', async () => {
  const session = versus('Bob', {}, 20);
  const text = await transcript('rock\nscissors\n'.repeat(20), session);
  expect(text).toContain('Match over: Ada 20, Bob 0');
  expect(text).not.toMatch(/Mind Reader|chance|times out of|guessed|predict/);
});

test("the friend needs a name, and a different one from the player's", async () => {
  expect(await transcript('duel\n1\n3\n\nADA\nQ\nback', newSession())).toMatch(
    /Type a name[\s\S]*needs a different name[\s\S]*Classic RPS against Q\./,
  );
});

test('a change of player in the middle of a card leaves each with their own card and total', () => {
  const session = newSession();
  answer(session, 'daily');
  const ada = playCard(session, undefined, 2).total;
  expect(answer(session, 'back', 'players', 'Bob')).toMatchObject({name: 'Bob', total: 0});
  expect(answer(session, 'daily').screen.card.turns).toEqual([]);
  const bob = playCard(session).total;
  const state = answer(session, 'menu', 'players', 'ADA', 'daily');
  expect(state.screen.card.turns).toHaveLength(2);
  expect(farewell(state, false, () => '').filter((line) => /^(Game Room|Final)/.test(line))).toEqual([
    expect.stringContaining('Game Room Board 2026-12-25'),
    `Final score for Bob: ${bob} points`,
    `Final score for Ada: ${ada} points`,
  ]);
});

test('names are listed latest first, friends too, and a blank one is the last to have had the keyboard', () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  for (const name of ['Cy', 'Di', 'cy']) newSession({history, name});
  versus('Bob', {history});
  newSession({history, name: 'Tomorrow', now: () => new Date(2030, 0)});
  expect(newSession({history, name: undefined}).state).toMatchObject({
    name: 'Ada',
    screen: {names: ['Ada', 'Bob', 'cy', 'Di', 'Tomorrow']},
  });
});

test('at Players, only a whole word is a command', () => {
  expect(answer(newSession(), 'players', 'back')).toMatchObject({name: 'Ada', screen: {kind: 'menu'}});
  expect(answer(newSession(), 'players', 'b').name).toBe('b');
});

test("a friend's win is the friend's, and the record between two leaves other friends out", async () => {
  const history = new HistoryFile();
  answer(versus('Cy', {history, seed: 'earlier'}, 1), 'rock', 'scissors');
  const session = versus('Bob', {history}, 1);
  const screen = await openScreen({session});
  await screen.type('19');
  expect(screen.words).toMatch(/Bob wins the match!.*Matches so far: Ada 0, Bob 1\./);
});

test.each(['help', 'Back'])('%s is taken as the first name, and both front ends say so', async (word) => {
  expect(await transcript(`${word}\n3`, newSession({name: undefined}))).toMatch(
    new RegExp(`"${word}" was taken as your name[\\s\\S]*Coin Flips: [\\s\\S]*Final score for ${word}`),
  );
  const screen = await openScreen({session: newSession({name: undefined})});
  await screen.type(word);
  expect(screen.words).toContain(`Enter makes "${word}" your name.`);
});

test.each([
  ['stranger\nrock', 'The Stranger will wait at throw 2, but only until you quit.\n'],
  ['card x\n3', 'will wait at turn 2, but only until you quit.'],
])('leaving %j when it is not saved says how long it waits', async (puzzle, sentence) => {
  expect(await transcript(`${puzzle}\nback`)).toContain(sentence);
});
