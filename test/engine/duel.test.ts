import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {randomFor} from '../../source/engine/chance/random.js';
import {RUNGS} from '../../source/engine/duels/roster.js';
import {CYCLES, drawMove, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {reduce} from '../../source/engine/reducer.js';
import {payoff} from '../../source/mind-reader/cycle.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {matchPointText, scoreText} from '../../source/text/duels/duel.js';
import {scratchFile} from '../support/program.js';
import {answer, duelling, facing, factsWith, playOut, scriptOf, transcript} from '../support/session.js';

const reading = (rules, options = {}) => duelling({rules, opponent: 'mind-reader'}, options);
const lastThrow = ({screen}) => screen.duel.throws.at(-1);
const mindIn = ({screen}) => screen.duel.opponent.mind;

describe.each(['rps', 'rpsls'])('at %s', (rules) => {
  test.each(RUNGS)('the %s meets every move from one state with the same reply', (rung) => {
    const [session, random] = [facing(rung, rules), randomFor('player')];
    while (session.state.screen.kind === 'duel') {
      const replies = movesOf(rules).map(
        (text) => reduce(session.state, {type: 'answer', text}, factsWith()).events[0].thrown.opponent,
      );
      expect(new Set(replies).size).toBe(1);
      answer(session, drawMove(random, rules));
    }
  });

  test("the Mind Reader's move opens the seal shown before", () => {
    const [session, random, nonces] = [reading(rules), randomFor('player'), new Set()];
    for (const _ of range(1, 60)) {
      const {seal} = session.state.screen.duel.sealed;
      const {opponent, thinking} = lastThrow(answer(session, drawMove(random, rules)));
      expect(thinking.sealed.opening.toLowerCase()).toMatch(new RegExp(`^${opponent}:[0-9a-f]{32}$`));
      expect(createHash('sha256').update(thinking.sealed.opening).digest('hex')).toBe(seal);
      nonces.add(thinking.sealed.opening.split(':')[1]);
    }
    expect(nonces.size).toBe(60);
  });

  test('it never reuses a nonce that it has shown, even in a later duel', () => {
    const session = reading(rules);
    const shown = lastThrow(answer(session, 'rock')).thinking.sealed.opening.split(':')[1];
    expect(answer(session, 'back', 'duel', rules, 'mind').screen.duel.sealed.opening).not.toContain(shown);
  });

  test("it remembers the newest 300 of this player's rounds, and nobody else's", () => {
    const history = new HistoryFile();
    const moves = [...Array(300).fill('rock'), ...Array(50).fill('paper')];
    answer(duelling({rules, opponent: 'random'}, {history}), ...moves);
    expect(history.history.players.get('ada').memories[rules].map(({player}) => player)).toEqual(
      moves.slice(50),
    );
    const state = answer(reading(rules, {history, name: 'ada'}), 'paper');
    expect(mindIn(state)).toMatchObject({remembered: 300, rounds: 1});
    expect(lastThrow(state).thinking.forecast.paper).toBeGreaterThan(0.8);
    expect(mindIn(reading(rules, {history, name: 'Bob'}).state).remembered).toBe(0);
    expect(mindIn(reading(rules === 'rps' ? 'rpsls' : 'rps', {history}).state).remembered).toBe(0);
  });

  test('the predictor and the engine agree on who wins', () => {
    const cycle = CYCLES[rules];
    for (const [one, player] of cycle.entries())
      for (const [other, opponent] of cycle.entries())
        expect(['loss', 'tie', 'win'][payoff(one, other, cycle.length) + 1]).toBe(
          outcomeOf(rules, {player, opponent}),
        );
  });
});

test('the Mind Reader remembers its own matches, and nothing thrown at a regular or a Stranger', () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  for (const opponent of ['mule', 'stranger', 'mind-reader'])
    playOut(facing(opponent, 'rps', {history, seed: opponent}), 'tt');
  expect(mindIn(reading('rps', {history}).state).remembered).toBe(12);
});

test('the Mind Reader remembers rounds in the order that they were played', () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  const loop = Array(20).fill(['rock', 'paper', 'scissors']).flat();
  answer(duelling({rules: 'rps', opponent: 'random'}, {history}), ...loop, 'rock');
  expect(lastThrow(answer(reading('rps', {history}), 'paper')).thinking.forecast.paper).toBeGreaterThan(0.7);
});

test('a seed draws the released moves of the random opponent', () => {
  const session = duelling({rules: 'rpsls', opponent: 'random'});
  expect(
    range(1, 6)
      .map(() => lastThrow(answer(session, 'rock')).opponent)
      .join(' '),
  ).toBe('spock lizard paper scissors rock paper');
});

test('an endless duel never ends, and never grows', () => {
  const {screen} = playOut(duelling({rules: 'rps', opponent: 'random'}), '', 300);
  expect(screen).toMatchObject({kind: 'duel', duel: {tally: {win: 300}}});
  expect(screen.duel.throws).toHaveLength(40);
});

test.each([
  [() => duelling({rules: 'rps', opponent: 'random', to: 3}), 'wtllt', 'Ada 3, Random 2, 7 throws, Ada wins'],
  [
    () => duelling({rules: 'rpsls', opponent: 'mind-reader', to: 1}),
    'l',
    'Ada 0, Mind Reader 1, 1 throw, Mind Reader wins',
  ],
  [() => facing('clock'), 'llltttw', 'Ada 10, Clock 3, 16 throws, Ada wins'],
  [() => facing('fox'), 'wwwwwwwwwlllll', 'Ada 9, Fox 5, 14 throws, Fox wins'],
  [() => facing('mind-reader'), 'lllllllll', 'Ada 10, Mind Reader 9, 19 throws, Ada wins'],
])(
  'a match ends at its goal, and a script that came for it ends too (%#)',
  async (open, outcomes, result) => {
    const {screen, total} = playOut(open(), outcomes);
    const text = await transcript(
      `${screen.duel.throws.map(({player}) => player).join('\n')}\nrock\nrock`,
      open(),
    );
    expect(text).toContain(`\nMatch over: ${result}\n`);
    expect(text).toMatch(/\nFinal score for Ada: 0 points\n$/);
    expect(total).toBe(0);
  },
);

test.each([
  ['w', '1-0'],
  ['l', '0-1'],
  ['t', '0-0'],
  ['wwlt', '2-1'],
])('leaving a match after %s, at %s, gives no result', async (outcomes, score) => {
  const {throws} = playOut(facing('mule'), outcomes, outcomes.length).screen.duel;
  const text = await transcript(`${scriptOf(throws)}back\nstats`, facing('mule'));
  expect(text).toContain(`${score}, with no result`);
  expect(text).toContain('1 left unfinished');
  expect(text).not.toMatch(/Match over|Tell: /);
});

test.each([
  ['clock', 'wwwwwwww', undefined],
  ['clock', 'wwwwwwwww', 'Match point: one more win takes it.'],
  ['clock', 'llll', 'You are on your last life.'],
  ['clock', 'llllwwwwwwwww', 'Match point for both: the next win takes it.'],
  ['mind-reader', 'llll', undefined],
  ['mind-reader', 'lllllllll', 'Match point for the Mind Reader.'],
])('against the %s, after %s: %s', async (opponent, outcomes, text) => {
  const {duel} = playOut(facing(opponent), outcomes, outcomes.length).screen;
  const lastSaid = (await transcript(scriptOf(duel.throws), facing(opponent))).split('Player chooses').at(-1);
  expect(matchPointText(duel, 'Ada')).toBe(text);
  expect(lastSaid).toContain([scoreText(duel, 'Ada'), text ?? ''].join('\n'));
});
