import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {isFinished} from '../../source/engine/board/card.js';
import {BETS} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {decode} from '../../source/storage/contents.js';
import {change, linesOf} from '../support/household.js';
import {machine} from '../support/machine.js';
import {run, scratchFolder, start, statsOf} from '../support/program.js';
import {answer, bet, missWith, playCard} from '../support/session.js';

const opened = (home, name = 'Ada', options = {}) => {
  const session = home.open(name, options);
  answer(session, 'board 3');
  return session;
};
const waiting = (home, name) => opened(home, name).state.screen.card;
const counts = (home) => [home.stats().rounds, home.stats().cards.finished];
const flip = (session, turns) => playCard(session, ['flip'], turns).screen.card;

describe('a saved card', () => {
  test("resumes after any step exactly as it was left, with a total of 0, and is that player's alone", () => {
    const move = fc.record({
      name: fc.constantFrom('Ada', 'Bob'),
      choice: fc.constantFrom(...BETS),
      isRetry: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(move, {minLength: 30, maxLength: 30}), (moves) => {
        const home = machine();
        const left = {Ada: waiting(home), Bob: waiting(home, 'Bob')};
        for (const [minute, {name, choice, isRetry}] of moves.entries()) {
          const session = opened(home.on(25, 12, minute), name);
          expect([session.state.screen.card, session.state.total]).toEqual([left[name], 0]);
          if (isFinished(left[name])) continue;
          left[name] = (
            left[name].miss ? answer(session, isRetry ? 'retry' : 'keep') : bet(session, choice)
          ).screen.card;
        }
      }),
      {seed: 1, numRuns: 2},
    );
  });

  test('is not saved before its first round', () => {
    const home = machine();
    answer(opened(home), 'board', 'back', 'back');
    expect(home.text().match(/(?<="kind":")\w+/g)).toEqual(['visit']);
  });

  test.each(['1\n12\n', '2\nrock\n'])(
    'survives a kill with its miss of %j, which --seed ignores and --no-save plays on without writing',
    async (input) => {
      const home = scratchFolder();
      const game = start(['board', '3', '--name', 'Ada'], home);
      game.child.stdin.write(input);
      await game.until((text) => text.match(/^Game:/gm)?.length >= 2);
      game.child.kill('SIGKILL');
      await once(game.child, 'close');

      const retries = (...flags) =>
        run(['board', '3', '--name', 'Ada', ...flags], {home, input: 'retry'}).stdout.match(/^Retry: .*/gm);
      const spent = ['Retry: 0 left'];
      expect([retries('--seed', 'x'), retries('--no-save'), retries(), retries()]).toEqual([
        null,
        spent,
        spent,
        null,
      ]);
      expect(statsOf(home).skippedLines).toBe(0);
    },
  );

  test('can be finished without saving, and then still waits in the file', () => {
    const home = machine();
    const {card} = playCard(opened(home), undefined, 4).screen;
    const before = home.text();
    const session = opened(home.on(26), 'Ada', {isReadOnly: true});
    expect(playCard(session).screen.card.turns.slice(0, 4)).toEqual(card.turns);
    expect(home.text()).toBe(before);
    expect(waiting(home)).toEqual(card);
  });

  test.each([
    ['a minute', 25, 59],
    ['days', 20, 0],
  ])('resumes at its latest turn when the clock was set back by %s halfway', (_, day, minute) => {
    const home = machine();
    flip(opened(home.on(25, 13)), 2);
    const {steps} = flip(opened(home.on(day, 12, minute)), 6);
    expect([waiting(home.on(26)).steps, counts(home)]).toEqual([steps, [6, 0]]);
  });

  test('resumes whole when an earlier record of it is damaged', () => {
    const home = machine();
    const {card} = playCard(opened(home), undefined, 4).screen;
    writeFileSync(home.file, home.text().replace('"steps":', '"steps"'));
    expect(waiting(home)).toEqual(card);
  });

  test.each([12, 'rock'])('keeps its miss of %s when a second window plays the same board', (choice) => {
    const home = machine();
    const [one, other] = [opened(home), opened(home)];
    const {card} = missWith(one, choice).screen;
    home.on(25, 13);
    expect(flip(other, 9).attempt.isPractice).toBe(true);
    expect([waiting(home), counts(home)]).toEqual([card, [10, 0]]);
  });

  test('is finished once, although two windows play it to its end', () => {
    const home = machine();
    flip(opened(home), 6);
    const [one, other] = [opened(home.on(25, 13)), opened(home)];
    const {stars, par} = playCard(one, ['flip']).screen.review;
    home.on(25, 14);
    playCard(other, [7]);
    expect(home.stats()).toMatchObject({rounds: 12, cards: {finished: 1, bestOverPar: stars - par}});
  });

  test.each([
    ['Ada', 'Bob'],
    ['Bob', 'Ada'],
  ])('after a join resumes where it got furthest, if that was as %s and not as %s', (further, other) => {
    const home = machine();
    const session = opened(home, further);
    const card = flip(session, 5);
    home.on(25, 13);
    answer(session, 'back', 'players', other, 'board 3');
    missWith(session, 12);
    answer(session, 'back');
    change(session, 'Bob', 'Ada');
    expect(answer(session, 'Ada', 'board 3').screen.card).toEqual(card);
    expect([waiting(home), counts(home)]).toEqual([card, [6, 0]]);
  });
});

describe('the steps of a saved card', () => {
  const [HIT, WALK, MISS] = ['7:34', 'THT', 'ro:pa'];
  const recordOf = (words, owner = {code: '3', begunOn: '2026-12-25'}) => ({
    v: 5,
    id: 'a-1',
    name: 'Ada',
    kind: 'decision',
    card: {...owner, kind: 'twins', board: '.*3x.'.repeat(10), par: 20, steps: words.join(' ')},
  });

  /** Gives the turns that are over, or nothing if the rules do not allow these steps. */
  function turnsAfter(words) {
    let [turns, retries, isWaiting] = [0, 1, false];
    for (const word of words) {
      if (turns === 9 || isWaiting !== (word === 'keep' || word === 'retry')) return undefined;
      isWaiting = word === MISS && retries > 0;
      if (word === 'retry') retries -= 1;
      else if (!isWaiting) turns += 1;
      if (word === 'keep' || (word === MISS && !isWaiting)) retries = Math.min(3, retries + 1);
    }
    return turns;
  }

  const IMPOSSIBLE = [
    ['a tenth turn', Array(10).fill(HIT)],
    ['25 turns', Array(25).fill(WALK)],
    ['a miss after the ninth turn', [...Array(9).fill(HIT), MISS]],
    ['a keep with no miss', [HIT, 'keep']],
    ['a retry with no miss', ['retry']],
    ['two decisions on one miss', [MISS, 'keep', 'retry']],
    ['a retry with none in hand', [MISS, 'retry', MISS, 'retry']],
    ['a round while a miss waits', [MISS, HIT]],
  ];

  test.each(IMPOSSIBLE)(
    'are damaged by %s, which is counted and never resumed, under a code or an id',
    (_, words) => {
      const home = machine(linesOf([recordOf(words), recordOf(words, {id: '3'})]));
      expect(waiting(home).steps).toEqual([]);
      expect(answer(home.open(), 'stats').screen.report.history.skipped.damaged).toBe(2);
    },
  );

  test('are judged by the rules alone, whichever records were read before them', () => {
    const piece = fc.oneof(
      {weight: 12, arbitrary: fc.constantFrom([HIT], [WALK], [MISS, 'keep'], [MISS, 'retry'])},
      fc.constantFrom([MISS], ['keep'], ['retry']),
    );
    // Every beginning of one list is read, in order or not, because the reader carries on from the record before.
    const cards = fc
      .array(piece, {minLength: 1, maxLength: 16, size: 'max'})
      .map((pieces) => pieces.flat().map((_, index, words) => words.slice(0, index + 1)))
      .chain((all) => fc.oneof(fc.constant(all), fc.shuffledSubarray(all)));
    const seen = new Set();
    fc.assert(
      fc.property(cards, (list) => {
        const turns = list.map((words) => decode(recordOf(words)).card?.turns);
        expect(turns).toEqual(list.map(turnsAfter));
        for (const each of turns) seen.add(each);
      }),
      {seed: 1, numRuns: 500},
    );
    expect(seen).toEqual(new Set([undefined, ...range(0, 9)]));
  });
});
