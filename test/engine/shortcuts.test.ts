import {expect, test} from 'vitest';
import {answer, newSession} from '../support/session.js';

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
  ['rps', {kind: 'table', game: 'mrpsls'}],
])('%j at the menu leads where it says, for nothing', (text, screen) => {
  expect(answer(newSession(), text)).toMatchObject({screen, total: 0});
});

test.each(['poker', '4', 'rock', 'rock paper', 'class', 'mind', 'fri', 'instr', 'duel chess', 'ladder cl'])(
  '%j is off the menu',
  (text) => expect(answer(newSession(), text).events[0].type).toBe('docked'),
);
