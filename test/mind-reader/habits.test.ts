import {describe, expect, test} from 'vitest';
import {falseAlarms} from '../../scripts/mind-reader/measure.js';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {beatenBy, CYCLES, drawMove, movesOf, outcomeOf} from '../../source/engine/games/moves.js';
import {range} from '../../source/engine/lists.js';
import {noHabits, noteHabits, strongestHabit} from '../../source/mind-reader/habits.js';
import {habitText} from '../../source/text/duels/mind-reader.js';

/** Gives each habit named on the way, with the rounds up to then. */
function* habitsNamed(rules, seed, choose) {
  const [random, cycle, rounds] = [randomFor('habits', seed), CYCLES[rules], []];
  let counts = noHabits(cycle.length);
  for (const _ of range(1, 100)) {
    const last = rounds.at(-1);
    const round = {
      player: (last && choose(last, random)) ?? drawMove(random, rules),
      opponent: drawMove(random, rules),
    };
    rounds.push(round);
    counts = noteHabits(counts, {
      player: cycle.indexOf(round.player),
      opponent: cycle.indexOf(round.opponent),
    });
    const habit = strongestHabit(counts, cycle);
    if (habit) yield {sentence: habitText(habit), rounds};
  }
}

/** Counts what a sentence claims, going by its words alone. */
function recount(rules, sentence, rounds) {
  const [, when, what] = /^(You|After .+? you) (.+) \d+ times/.exec(sentence);
  const beats = (one, other) => beatenBy(rules, one).includes(other);
  const outcome = {'After winning you': 'win', 'After losing you': 'loss', 'After a tie you': 'tie'}[when];
  const applies = (last) =>
    when === 'You' ||
    (outcome ? outcomeOf(rules, last) === outcome : when.toLowerCase() === `after ${last.player} you`);
  const reaction = {
    'repeated your move': (move, last) => move === last.player,
    'changed your move': (move, last) => move !== last.player,
    'switched to the move that beat you': (move, last) => move === last.opponent,
    "copied the computer's last move": (move, last) => move === last.opponent,
    "played what beats the computer's last move": (move, last) => beats(move, last.opponent),
    'played what beats your own last move': (move, last) => beats(move, last.player),
    'played what your own last move beats': (move, last) => beats(last.player, move),
  }[what];
  const fits = reaction ?? ((move) => what.toLowerCase() === `played ${move}`);
  const occasions = rounds
    .map(({player}, index) => ({player, last: rounds[index - 1]}))
    .filter(({last}) => (last ? applies(last) : when === 'You' && !reaction))
    .slice(-(/the last (\d+)/.exec(sentence)?.[1] ?? 0));
  const chance =
    occasions.flatMap(({last}) => movesOf(rules).filter((move) => fits(move, last))).length /
    movesOf(rules).length;
  return `${when} ${what} ${occasions.filter(({player, last}) => fits(player, last)).length} times out of ${sentence.includes('of the last') ? 'the last ' : ''}${occasions.length}, against about ${Math.round(chance)} by chance.`;
}

describe.each(['rps', 'rpsls'])('habits at %s', (rules) => {
  const anyOf = (moves, random) => moves[between(random, 0, moves.length - 1)];
  const beating = (move) => movesOf(rules).filter((each) => beatenBy(rules, each).includes(move));

  test.each([
    ['You played Paper', (_, random) => (between(random, 1, 10) <= 7 ? 'paper' : undefined)],
    [
      'After losing you switched to the move that beat you',
      (last) => (outcomeOf(rules, last) === 'loss' ? last.opponent : undefined),
    ],
    [
      'After winning you repeated your move',
      (last) => (outcomeOf(rules, last) === 'win' ? last.player : undefined),
    ],
    ['After Rock you played Scissors', (last) => (last.player === 'rock' ? 'scissors' : undefined)],
    [
      'You changed your move',
      (last, random) =>
        anyOf(
          movesOf(rules).filter((move) => move !== last.player),
          random,
        ),
    ],
    [
      "You played what beats the computer's last move",
      (last, random) => anyOf(beating(last.opponent), random),
    ],
    ['You played what beats your own last move', (last, random) => anyOf(beating(last.player), random)],
    [
      'You played what your own last move beats',
      (last, random) => anyOf(beatenBy(rules, last.player), random),
    ],
  ])('"%s" is found, and every count stated on the way is true', (words, choose) => {
    let sentence = '';
    for (const named of habitsNamed(rules, 1, choose)) {
      sentence = named.sentence;
      expect(sentence).toBe(recount(rules, sentence, named.rounds));
    }
    expect(sentence).toContain(words);
  });

  test.each([
    [100, 100],
    [500, 25],
  ])(
    'a random player is told of one, at any point, in under one in 20 duels of %i rounds, within error',
    (length, duels) => {
      const {mean, error} = falseAlarms(CYCLES[rules].length, length, duels);
      expect(mean - error).toBeLessThan(0.05);
    },
  );
});
