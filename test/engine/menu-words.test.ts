import {expect, test} from 'vitest';
import {HistoryFile} from '../../source/storage/history-file.js';
import {scratchFile} from '../support/program.js';
import {answer, newSession, transcript} from '../support/session.js';

const saving = (options) =>
  newSession({history: new HistoryFile({file: scratchFile('history.jsonl', '')}), ...options});
const duel = (rules, opponent) => ({kind: 'duel', duel: {setup: {rules, opponent}}});

test.each([
  ['rock paper scissors', duel('rps', 'random')],
  [' Rock-Paper-Scissors. ', duel('rps', 'random')],
  ['classic', duel('rps', 'random')],
  ['duel rps', duel('rps', 'random')],
  ['duel  RPSLS', duel('rpsls', 'random')],
  ['Standard RPSLS', duel('rpsls', 'random')],
  ['mind reader', {kind: 'duel-rules', choices: {opponent: 'mind-reader'}}],
  ['friend', {kind: 'duel-rules', choices: {opponent: 'friend'}}],
  ['ladder clock', duel('rps', 'clock')],
  ['ladder mind reader', duel('rps', 'mind-reader')],
  ['instructions', {kind: 'page', page: 'rules'}],
  ['rps', duel('rps', 'random')],
  ['rock, paper, scissors', duel('rps', 'random')],
  ['rock paper', duel('rps', 'random')],
  ['class', duel('rps', 'random')],
  ['rpsls', {kind: 'table', game: 'mrpsls'}],
  ['rp', {kind: 'table', game: 'mrpsls'}],
  ['clock', duel('rps', 'clock')],
  ['the fox', duel('rps', 'fox')],
  ['ladder cl', duel('rps', 'clock')],
  ['ladder 4', duel('rps', 'gambler')],
  ['ladder rpsls', {kind: 'ladder', rules: 'rpsls'}],
  ['mind', {kind: 'duel-rules', choices: {opponent: 'mind-reader'}}],
  ['duel friend', {kind: 'duel-rules', choices: {opponent: 'friend'}}],
  ['duel mind-reader', {kind: 'duel-rules', choices: {opponent: 'mind-reader'}}],
  ['random', {kind: 'duel-rules', choices: {opponent: 'random'}}],
  ['duel rpsls mind reader', duel('rpsls', 'mind-reader')],
  ['p', {kind: 'name', request: {kind: 'next'}}],
  ['sta', {kind: 'stats'}],
  ['instr', {kind: 'page', page: 'rules'}],
  ...['board', 'boards', 'b', ' BOARDS. ', 'Boards: all three'].map((text) => [text, {kind: 'board-list'}]),
  ['ba', {kind: 'menu'}],
  ['1. Number Guess', {kind: 'table', game: 'dice'}],
  ['2) modified', {kind: 'table', game: 'mrpsls'}],
  ['1 Number Guess: moves 1, 5, 10', {kind: 'table', game: 'dice'}],
  ['remove ada', {kind: 'confirm', change: {kind: 'remove', name: 'Ada'}}],
  ['players remove ADA.', {kind: 'confirm', change: {kind: 'remove', name: 'Ada'}}],
  ['rename Ada', {kind: 'name', request: {kind: 'rename', name: 'Ada'}}],
])('%j at the menu leads where it says, for nothing', (text, screen) => {
  expect(answer(saving(), text)).toMatchObject({screen, total: 0});
});

test.each([
  ['board 1', '1'],
  ['card 1', '1'],
  ['Boards 12.', '12'],
  ['ＢＯＡＲＤ　７', '7'],
  ['board 01', '01'],
  ['board seven', 'seven'],
  ['board 10000', '10000'],
  ['board picnic', 'picnic'],
  [' CARD  Tea Time. ', 'tea time'],
  ['board today', '2026-12-25'],
  ['card yesterday', '2026-12-24'],
  ['daily yesterday', '2026-12-24'],
  ['daily board yesterday', '2026-12-24'],
  ['board 2027-1-8', '2027-01-08'],
  ...['card', 'daily', 'daily board', 'daily card', "today's card"].map((text) => [text, '2026-12-25']),
])('%j at the menu opens the board %j, for nothing', (text, code) => {
  expect(answer(saving(), text)).toMatchObject({screen: {kind: 'board', card: {attempt: {code}}}, total: 0});
});

test('"score" at the menu tells the total, and leaves it alone', async () => {
  const text = await transcript('poker\nscore\nquit');
  expect(text).toMatch(
    /you lose 5 points\n[\s\S]*\nGame:\n.*-5 points[\s\S]*\nFinal score for Ada: -5 points\n$/,
  );
});

test.each(['practise', 'waiting card', 'keep', 'retry'])('%j at the menu is refused, for nothing', (text) => {
  expect(answer(saving(), text)).toMatchObject({
    screen: {kind: 'menu'},
    total: 0,
    events: [{type: 'refused'}],
  });
});

test.each(['poker', '4', 'seven', '-1', '1.5', 'guess what', 'rocks', 'duel chess', 'ladder poker'])(
  '%j is off the menu',
  (text) => expect(answer(saving(), text).events[0].type).toBe('docked'),
);

test.each([
  ['c', '"c" could be Coin Flips or Daily Board.'],
  ['s', '"s" could be Stranger or Stats.'],
  ['st', '"st" could be Stranger or Stats.'],
  ['cl', '"cl" could be Classic RPS or Clock.'],
  ['ladder m', '"m" could be Mule or Mind Reader.'],
  ['rock', 'Rock is a move. Choose Modified RPSLS or a duel first.'],
  ['sciss', 'Scissors is a move.'],
  ['keep', 'Keep answers a miss'],
  ['retry', 'Retry answers a miss'],
  ['call', 'Call is for a match on the Ladder'],
  ['practice', 'Practice is a choice at the end'],
  ['remove Bob', 'Nobody called Bob has played here.'],
  ['guess 7', '"guess 7" is not a choice here.'],
  ['ladder clock rpsls', '"ladder clock rp…" is not a choice here.'],
  ['1 Mule', '"1 Mule" is not a choice here.'],
  ['yesterday', "Yesterday's board is not waiting"],
  ['rename', 'Say which player.'],
])('%j at the menu chooses nothing, costs nothing and says why', async (text, message) => {
  const session = saving();
  expect(answer(session, text)).toMatchObject({screen: {kind: 'menu'}, total: 0});
  expect(await transcript(text, saving())).toContain(`\n${message}`);
});

test.each(['quit', ' EXIT. '])('%j at the first question quits, and makes no player', (text) => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  expect(answer(newSession({name: undefined, history}), text).screen.kind).toBe('exit');
  expect(history.history.players.size).toBe(0);
});

test('a player can still be called quit, by option or from the list, and a prefix of it is a name', () => {
  const history = new HistoryFile();
  expect(newSession({name: 'quit', history}).state).toMatchObject({name: 'quit', screen: {kind: 'menu'}});
  const asked = () => newSession({name: undefined, history});
  expect(asked().send({type: 'name', name: 'quit'})).toMatchObject({name: 'quit', screen: {kind: 'menu'}});
  expect(answer(asked(), 'quit').screen.kind).toBe('exit');
  expect(answer(asked(), 'q')).toMatchObject({name: 'q', screen: {kind: 'menu'}});
});

test('line mode offers a default only at a name question that has one', async () => {
  const text = await transcript('Ada\nrename Ada\nback\nback', saving({name: undefined}));
  expect(text).toContain('What should Ada be called?\n');
  expect(text).toContain('Who plays next? (Enter for Ada)\n');
});
