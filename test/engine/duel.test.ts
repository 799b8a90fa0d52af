import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {randomFor} from '../../source/engine/chance/random.js';
import {leadOf, leadsOf} from '../../source/engine/duels/duel.js';
import {CYCLES, drawMove, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {reduce} from '../../source/engine/reducer.js';
import {History} from '../../source/history/history.js';
import {payoff} from '../../source/mind-reader/cycle.js';
import {scratchFile} from '../support/program.js';
import {answer, newSession} from '../support/session.js';

const duelling = (rules, options = {}) =>
  newSession({destination: {kind: 'duel', rules, opponent: 'mind-reader'}, ...options});

describe.each(['rps', 'rpsls'])('the Mind Reader at %s', (rules) => {
  test('meets every move from one state with the same reply, which opens the seal shown before', () => {
    const [session, random, nonces] = [duelling(rules), randomFor('player'), new Set()];
    for (const _ of range(1, 60)) {
      const {state} = session;
      const throws = movesOf(rules).map((text) => reduce(state, {type: 'answer', text}).screen.duel.last);
      for (const {round, thinking} of throws) {
        expect(round.computer).toBe(throws[0].round.computer);
        expect(thinking).toEqual(throws[0].thinking);
        expect(thinking.sealed.opening.toLowerCase()).toMatch(new RegExp(`^${round.computer}:[0-9a-f]{32}$`));
        expect(createHash('sha256').update(thinking.sealed.opening).digest('hex')).toBe(
          state.screen.duel.next.seal,
        );
      }
      nonces.add(throws[0].thinking.sealed.opening.split(':')[1]);
      answer(session, drawMove(random, rules));
    }
    expect(nonces.size).toBe(60);
  });

  test('never reuses a nonce that it has shown, even in a later duel', () => {
    const session = duelling(rules);
    const shown = answer(session, 'rock').screen.duel.last.thinking.sealed.opening.split(':')[1];
    expect(answer(session, 'back', 'duel', rules, 'mind').screen.duel.next.opening).not.toContain(shown);
  });

  test("remembers a bounded number of this player's rounds, and nobody else's", () => {
    const history = new History();
    answer(
      newSession({history, destination: {kind: 'duel', rules, opponent: 'random'}}),
      ...Array(350).fill('paper'),
    );
    const {screen} = answer(duelling(rules, {history, name: 'ada'}), 'paper');
    expect(screen.duel.mind).toMatchObject({remembered: 300, rounds: 1});
    expect(screen.duel.last.thinking.forecast.paper).toBeGreaterThan(0.8);
    expect(duelling(rules, {history, name: 'Bob'}).state.screen.duel.mind.remembered).toBe(0);
    expect(duelling(rules === 'rps' ? 'rpsls' : 'rps', {history}).state.screen.duel.mind.remembered).toBe(0);
  });
});

test('the chart of the lead covers the whole duel in at most 20 points', () => {
  const session = newSession({destination: {kind: 'duel', rules: 'rps', opponent: 'random'}});
  const leads = range(1, 100).map(() => {
    const {duel} = answer(session, 'rock').screen;
    expect(leadsOf(duel).length).toBeLessThanOrEqual(20);
    return leadOf(duel.tally);
  });
  expect(leadsOf(session.state.screen.duel)).toEqual([
    ...leads.filter((_, index) => index % 8 === 7),
    leads.at(-1),
  ]);
});

test('a seed draws the released moves of the random opponent', () => {
  const session = newSession({destination: {kind: 'duel', rules: 'rpsls', opponent: 'random'}});
  expect(
    range(1, 6)
      .map(() => answer(session, 'rock').screen.duel.last.round.computer)
      .join(' '),
  ).toBe('spock lizard paper scissors rock paper');
});

test('the Mind Reader remembers rounds in the order that they were played', () => {
  const history = new History({file: scratchFile('history.jsonl', '')});
  const loop = Array(20).fill(['rock', 'paper', 'scissors']).flat();
  answer(
    newSession({history, destination: {kind: 'duel', rules: 'rps', opponent: 'random'}}),
    ...loop,
    'rock',
  );
  expect(
    answer(duelling('rps', {history}), 'paper').screen.duel.last.thinking.forecast.paper,
  ).toBeGreaterThan(0.7);
});

test.each(['rps', 'rpsls'])('the predictor and the engine agree on who wins at %s', (rules) => {
  const cycle = CYCLES[rules];
  for (const [one, player] of cycle.entries())
    for (const [other, computer] of cycle.entries())
      expect(['loss', 'tie', 'win'][payoff(one, other, cycle.length) + 1]).toBe(
        outcomeOf(rules, {player, computer}),
      );
});
