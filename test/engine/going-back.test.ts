import {expect, test} from 'vitest';
import {answer, atBoard, bet, missWith, newSession, playCard} from '../support/session.js';

/** `END` finishes the card in play, and `TURN` plays one turn of it. */
function after(words, session = newSession()) {
  for (const word of words) {
    if (word === 'END') playCard(session);
    else if (word === 'TURN') bet(session, 'flip');
    else answer(session, word);
  }
  return session;
}

const back = (session) => session.send({type: 'back'}).screen;
const MENU = {kind: 'menu'};
const listOn = (code) => ({kind: 'board-list', code});

test.each([
  [[], MENU],
  [['1', '2'], MENU],
  [['2', 'rock'], MENU],
  [['3'], MENU],
  [['boards'], MENU],
  [['daily', 'TURN'], MENU],
  [['board 4'], MENU],
  [['board 4', 'END'], MENU],
  [['board 4', 'END', 'next'], MENU],
  [['board 4', 'END', 'menu', 'board 4'], MENU],
  [['boards', '4'], listOn('1')],
  [['boards', '4', 'TURN'], listOn('4')],
  [['boards', 'board picnic', 'TURN'], listOn('picnic')],
  [['boards', '4', 'END'], listOn('4')],
  [['boards', '4', 'END', 'next', 'TURN'], listOn('5')],
  [['boards', '4', 'END', 'practice', 'TURN'], listOn('4')],
  [['boards', '4', 'END', 'back', '4'], listOn('4')],
  [['boards', '4', 'rules', 'back', 'TURN'], listOn('4')],
  [['boards', '4', 'END', 'menu', 'board 5'], MENU],
  [['boards', '4', 'back', 'back', 'daily'], MENU],
  [['boards', '4', 'back', 'back', '1'], MENU],
  [['boards', '4', 'back', 'back', 'stranger'], MENU],
])('after %j, going back leads to %j', (words, screen) => {
  expect(back(after(words))).toMatchObject(screen);
});

test.each([[['1', '7']], [['boards']], [['board 4', 'TURN']], [['boards', '4', 'END']]])(
  'after %j, the rules close back to the same place',
  (words) => {
    const session = after(words);
    const {screen} = session.state;
    expect(answer(session, 'rules').screen.page).toBe('rules');
    expect(back(session)).toEqual(screen);
  },
);

test('a board from the command line goes back to the menu', () => {
  expect(back(after(['TURN'], atBoard('4')))).toMatchObject(MENU);
});

test.each([12, 'rock'])('going back lets a miss of %s wait', (choice) => {
  const session = after(['boards', '3']);
  const {screen} = missWith(session, choice);
  expect(back(session)).toMatchObject(listOn('3'));
  expect(session.send({type: 'open-board', code: '3'}).screen).toEqual(screen);
});

test.each([
  [['board 4', 'TURN'], 'back', 'card-left'],
  [['board 4', 'TURN'], 'quit', 'card-left'],
  [['board 4', 'TURN', 'rules'], 'quit', 'card-left'],
  [['boards', '4', 'TURN'], 'back', 'card-left'],
  [['mule', 'rock'], 'back', 'duel-left'],
  [['mule', 'rock', 'trail'], 'quit', 'duel-left'],
  [['board 4', 'TURN', 'rules'], 'back', undefined],
  [['board 4', 'END'], 'back', undefined],
  [['1', '7'], 'back', undefined],
])('after %j, %s tells of what is left unfinished: %s', (words, type, event) => {
  expect(after(words).send({type}).events).toMatchObject(event ? [{type: event}] : []);
});
