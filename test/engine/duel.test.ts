import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {leadOf, leadsOf} from '../../source/engine/duel.js';
import {range} from '../../source/engine/lists.js';
import {drawMove, movesOf} from '../../source/engine/moves.js';
import {randomFor} from '../../source/engine/random.js';
import {reduce} from '../../source/engine/reducer.js';
import {History} from '../../source/history/history.js';
import {answer, newSession} from '../support/session.js';

const duelling = (rules, options = {}) =>
  newSession({errand: {to: 'duel', rules, opponent: 'mind-reader'}, ...options});

describe.each(['rps', 'rpsls'])('the Mind Reader at %s', (rules) => {
  test('meets every move from one state with the same reply, which opens the seal shown before', () => {
    const [session, random, nonces] = [duelling(rules), randomFor('player'), new Set()];
    for (const _ of range(1, 60)) {
      const {state} = session;
      const throws = movesOf(rules).map((text) => reduce(state, {type: 'answer', text}).place.duel.last);
      for (const {round, thinking} of throws) {
        expect(round.computer).toBe(throws[0].round.computer);
        expect(thinking).toEqual(throws[0].thinking);
        expect(thinking.sealed.opening.toLowerCase()).toMatch(new RegExp(`^${round.computer}:[0-9a-f]{32}$`));
        expect(createHash('sha256').update(thinking.sealed.opening).digest('hex')).toBe(
          state.place.duel.next.seal,
        );
      }
      nonces.add(throws[0].thinking.sealed.opening.split(':')[1]);
      answer(session, drawMove(random, rules));
    }
    expect(nonces.size).toBe(60);
  });

  test('never reuses a nonce that it has shown, even in a later duel', () => {
    const session = duelling(rules);
    const shown = answer(session, 'rock').place.duel.last.thinking.sealed.opening.split(':')[1];
    expect(answer(session, 'back', 'duel', rules, 'mind').place.duel.next.opening).not.toContain(shown);
  });

  test("remembers a bounded number of this player's rounds, and nobody else's", () => {
    const history = new History();
    answer(
      newSession({history, errand: {to: 'duel', rules, opponent: 'random'}}),
      ...Array(350).fill('paper'),
    );
    const {place} = answer(duelling(rules, {history, name: 'ada'}), 'paper');
    expect(place.duel.mind).toMatchObject({remembered: 300, rounds: 1});
    expect(place.duel.last.thinking.forecast.paper).toBeGreaterThan(0.8);
    expect(duelling(rules, {history, name: 'Bob'}).state.place.duel.mind.remembered).toBe(0);
    expect(duelling(rules === 'rps' ? 'rpsls' : 'rps', {history}).state.place.duel.mind.remembered).toBe(0);
  });
});

test('the chart of the lead covers the whole duel in at most 20 points', () => {
  const session = newSession({errand: {to: 'duel', rules: 'rps', opponent: 'random'}});
  const leads = range(1, 100).map(() => {
    const {duel} = answer(session, 'rock').place;
    expect(leadsOf(duel).length).toBeLessThanOrEqual(20);
    return leadOf(duel.tally);
  });
  expect(leadsOf(session.state.place.duel)).toEqual([
    ...leads.filter((_, index) => index % 8 === 7),
    leads.at(-1),
  ]);
});
