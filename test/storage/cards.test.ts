import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {roundsOf} from '../../source/engine/board/card.js';
import {BETS} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {decode} from '../../source/storage/contents.js';
import {change, linesOf} from '../support/household.js';
import {machine} from '../support/machine.js';
import {run, scratchFolder, start, statsOf} from '../support/program.js';
import {answer, bet, playCard} from '../support/session.js';

const waiting = (home, name = 'Ada') => home.open(name).state.card;
const counts = (home) => [home.stats().rounds, home.stats().cards.finished];

function missOnce(session) {
  while (!session.state.card?.miss) bet(session, 2);
  return session.state.card;
}

describe("the room's card", () => {
  test("resumes after any step exactly as it was left, with a total of 0, and is that player's alone", () => {
    const move = fc.record({
      name: fc.constantFrom('Ada', 'Bob'),
      choice: fc.constantFrom(...BETS),
      isRetry: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(move, {minLength: 40, maxLength: 40}), (moves) => {
        const [home, left] = [machine(), {}];
        for (const [minute, {name, choice, isRetry}] of moves.entries()) {
          const session = home.on(25, 12, minute).open(name);
          expect([session.state.card, session.state.total]).toEqual([left[name], 0]);
          left[name] = (
            left[name]?.miss ? answer(session, isRetry ? 'retry' : 'keep') : bet(session, choice)
          ).card;
        }
      }),
      {seed: 1, numRuns: 2},
    );
  });

  test('is not saved before its first round', () => {
    const home = machine();
    expect(answer(home.open(), '1', 'board').card).toBeDefined();
    expect(waiting(home)).toBeUndefined();
  });

  test('asks about its waiting miss at a table before anything is played', () => {
    const home = machine();
    const card = missOnce(home.open());
    expect(answer(home.on(26).open(), '3', 'flip')).toMatchObject({card, events: [{type: 'refused'}]});
  });

  test('survives a kill with its miss, which --seed ignores and --no-save plays on without writing', async () => {
    const home = scratchFolder();
    const game = start(['--name', 'Ada'], home);
    // The dice are not seeded, so the guess is repeated until it misses.
    for (let asked = 2; !/^Number Guess: .* [01] points?$/m.test(game.stdout); asked++) {
      game.child.stdin.write('1\n2\n');
      await game.until((text) => text.match(/^Game:/gm)?.length >= asked);
    }
    game.child.kill('SIGKILL');
    await once(game.child, 'close');

    const resumed = [game.stdout.match(/^Board: .*/gm).at(-1), 'Total: 0 points', 'Retry: 0 left'];
    const visit = (...flags) => [
      ...new Set(
        run(['--name', 'Ada', ...flags], {home, input: 'retry'}).stdout.match(/^(Board|Total|Retry): .*/gm),
      ),
    ];
    expect(visit('--seed', 'x')).toEqual([expect.not.stringContaining(resumed[0]), 'Total: 0 points']);
    expect([visit('--no-save'), visit()]).toEqual([resumed, resumed]);
    expect(visit()).toEqual(resumed.slice(0, 2));
    expect(statsOf(home).skippedLines).toBe(0);
  });

  test('can be finished without saving, and then still waits in the file', () => {
    const home = machine();
    const {card} = playCard(home.open(), undefined, 4);
    const before = home.text();
    const session = home.on(26).open('Ada', {isReadOnly: true});
    expect(playCard(session).screen.card.turns.slice(0, 4)).toEqual(card.turns);
    expect(answer(session, 'next').card.steps).toEqual([]);
    expect(home.text()).toBe(before);
    expect(waiting(home)).toEqual(card);
  });

  test('differs in kind from the one before, in one visit and across visits', () => {
    const home = machine();
    const kinds = range(1, 8).flatMap((day) => {
      const session = home.on(day).open();
      const first = playCard(session, ['flip']).screen.card.kind;
      answer(session, 'next');
      return day % 3 ? [first] : [first, playCard(session, ['flip']).screen.card.kind];
    });
    expect(kinds.filter((kind, index) => kind === kinds[index - 1])).toEqual([]);
    expect(new Set(kinds).size).toBe(3);
  });

  test('resumes at its latest turn when the clock was set back halfway', () => {
    const home = machine();
    playCard(home.on(25, 12, 5).open(), ['flip'], 2);
    playCard(home.on(25, 12, 4).open(), ['flip'], 6);
    expect(waiting(home.on(25, 13)).turns).toHaveLength(6);
  });

  test('still resumes after an earlier one was finished under a clock that was days ahead', () => {
    const home = machine();
    playCard(home.on(31).open(), ['flip']);
    const {card} = playCard(home.on(25).open(), ['flip'], 3);
    expect(waiting(home.on(26))?.id).toBe(card.id);
  });

  test('resumes whole when an earlier record of it is damaged', () => {
    const home = machine();
    const {card} = playCard(home.open(), undefined, 4);
    writeFileSync(home.file, home.text().replace('"steps":', '"steps"'));
    expect(waiting(home)).toEqual(card);
  });
});

describe('a player with several cards in the room', () => {
  const flip = (session, turns) => playCard(session, ['flip'], turns).card;

  test('from two windows resumes the one played last, and keeps every round', () => {
    const home = machine();
    const [one, other] = [home.open(), home.open()];
    for (const session of [one, other]) answer(session, '3');
    home.on(25, 13);
    flip(one, 5);
    home.on(25, 14);
    const shorter = flip(other, 2);
    expect(waiting(home)).toEqual(shorter);
    home.on(25, 15);
    const longer = flip(one, 6);
    expect([longer.id === shorter.id, waiting(home), counts(home)]).toEqual([false, longer, [8, 0]]);
    home.on(25, 16);
    flip(one, 9);
    expect([waiting(home), counts(home)]).toEqual([undefined, [11, 1]]);
  });

  test('finishes a card once, although two windows play it to its end', () => {
    const home = machine();
    flip(home.open(), 6);
    const [one, other] = [home.on(25, 13).open(), home.open()];
    const {stars, par} = playCard(one, ['flip']).screen.review;
    home.on(25, 14);
    flip(other, 8);
    expect(waiting(home)).toBeUndefined();
    flip(other, 9);
    expect(home.stats()).toMatchObject({rounds: 12, cards: {finished: 1, bestOverPar: stars - par}});
  });

  test('from a merge in any order resumes the one played last, and keeps every round and result', () => {
    const visits = fc.uniqueArray(
      fc.record({
        hour: fc.integer({min: 10, max: 20}),
        turns: fc.constantFrom(3, 5, 8, 9),
        isCopy: fc.boolean(),
      }),
      {minLength: 2, maxLength: 3, selector: ({hour}) => hour},
    );
    fc.assert(
      fc.property(visits, (list) => {
        const [first, merged] = [machine(), machine()];
        flip(first.on(25, 9).open(), 2);
        merged.merge(first);
        const played = list.map((visit) => {
          const home = visit.isCopy ? first.copy() : machine();
          const card = flip(home.on(25, visit.hour).open(), visit.turns);
          merged.merge(home);
          return {...visit, card};
        });
        const finished = played.filter(({turns}) => turns === 9);
        const isCopyFinished = finished.some(({isCopy}) => isCopy);
        const lastHourOfCopy = Math.min(...finished.filter(({isCopy}) => isCopy).map(({hour}) => hour));
        const last = played
          .filter(({isCopy, hour}) => !isCopy || hour <= lastHourOfCopy)
          .reduce((latest, each) => (each.hour > latest.hour ? each : latest));
        expect(waiting(merged.on(26))).toEqual(last.card);
        expect(counts(merged)).toEqual([
          played.reduce((rounds, {turns, isCopy}) => rounds + turns - (isCopy ? 2 : 0), 2),
          finished.filter(({isCopy}) => !isCopy).length + Number(isCopyFinished),
        ]);
      }),
      {seed: 1, numRuns: 15},
    );
  });

  test.each([
    ['Ada', 'Bob'],
    ['Bob', 'Ada'],
  ])('from a join resumes the one played last, when %s played before %s', (earlier, later) => {
    const home = machine();
    const session = home.open(earlier);
    flip(session, 5);
    home.on(25, 13);
    answer(session, 'back', 'players', later);
    const card = missOnce(session);
    answer(session, 'back');
    change(session, 'Bob', 'Ada');
    expect(answer(session, 'Ada').card).toEqual(card);
    expect([waiting(home), counts(home)]).toEqual([card, [5 + roundsOf(card).length, 0]]);
  });
});

describe('the steps of a saved card', () => {
  const [HIT, WALK, MISS] = ['7:34', 'THT', 'ro:pa'];
  const recordOf = (words, index = 0) => ({
    v: 5,
    id: `a-${index + 1}`,
    name: 'Ada',
    kind: 'decision',
    card: {id: 'a', kind: 'twins', board: '.*3x.'.repeat(10), par: 20, steps: words.join(' ')},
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

  test.each(IMPOSSIBLE)('are damaged by %s, which is counted and never resumed', (_, words) => {
    const home = machine(linesOf([recordOf(words)]));
    const session = home.open();
    expect(session.state.card).toBeUndefined();
    expect(answer(session, 'stats').screen.report.history.skipped.damaged).toBe(1);
  });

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
