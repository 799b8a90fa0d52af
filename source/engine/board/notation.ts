import {isWholeRun, type Side} from '../games/coin-flips.js';
import {GAMES, type Game, type RoundOf} from '../games/games.js';
import {MOVES} from '../games/moves.js';
import {afterStep, type Card, type Step} from './card.js';
import {type Course, courseAfter, type Decision, FIRST_COURSE} from './course.js';
import {type Motion, motionOf} from './motion.js';

// A card's steps are saved as words, so their spelling can never change:
//   7:45  a guess of 7, and dice of 4 and 5      ro:sp  Rock against Spock
//   THHT  a run of coins                         keep, retry

export function notationOf(steps: readonly Step[]): string {
  return steps.map(wordFor).join(' ');
}

function wordFor(step: Step): string {
  if (typeof step === 'string') return step;
  switch (step.kind) {
    case 'dice':
      return `${step.guess}:${step.dice.join('')}`;
    case 'mrpsls':
      return `${step.player.slice(0, 2)}:${step.opponent.slice(0, 2)}`;
    case 'coin':
      return step.flips.map((side) => (side === 'heads' ? 'H' : 'T')).join('');
  }
}

/** Each gives nothing if the word is not a round of its game. */
const ROUND_IN: {readonly [Kind in Game]: (word: string) => RoundOf<Kind> | undefined} = {
  dice(word) {
    const [, guess, first, second] = /^([2-9]|1[0-2]):([1-6])([1-6])$/.exec(word) ?? [];
    return guess ? {kind: 'dice', guess: Number(guess), dice: [Number(first), Number(second)]} : undefined;
  },
  mrpsls(word) {
    const [, ...starts] = /^([a-z]{2}):([a-z]{2})$/.exec(word) ?? [];
    const [player, opponent] = starts.map((start) => MOVES.find((move) => move.startsWith(start)));
    return player && opponent && {kind: 'mrpsls', player, opponent};
  },
  coin(word) {
    const flips = [...word].map((letter): Side => (letter === 'H' ? 'heads' : 'tails'));
    return /^[HT]+$/.test(word) && isWholeRun(flips) ? {kind: 'coin', flips} : undefined;
  },
};

function stepIn(word: string): Step | undefined {
  if (word === 'keep' || word === 'retry') return word;
  return GAMES.map((game) => ROUND_IN[game](word)).find((round) => round !== undefined);
}

/** The notation must be one that `turnsIn` accepts. */
export function replay(unplayed: Card, notation: string): Card {
  return notation
    .split(' ')
    .flatMap((word) => stepIn(word) ?? [])
    .reduce(afterStep, unplayed);
}

/** Counts the turns that are over. Gives nothing if a step is misspelt, or if the rules do not allow it there. */
export function turnsIn(notation: string): number | undefined {
  let course: Course | undefined = FIRST_COURSE;
  for (const word of notation.split(' ')) {
    const event = eventIn(word);
    course = course && event && courseAfter(course, event);
  }
  return course?.turn;
}

/** A long history checks the same few hundred words over and over. */
const knownEvents = new Map<string, Decision | Motion['kind']>();

function eventIn(word: string): Decision | Motion['kind'] | undefined {
  const known = knownEvents.get(word);
  const step = known ? undefined : stepIn(word);
  if (!step) return known;
  const event = typeof step === 'string' ? step : motionOf(0, step).kind;
  knownEvents.set(word, event);
  return event;
}
