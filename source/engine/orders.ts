import type {Destination} from './destinations.js';
import {
  COMMANDS,
  type Misreading,
  numberIn,
  plainWords,
  type QuestionOf,
  readAnswer,
} from './input/answers.js';
import {boardNumberOf, codeAskedFor, readCode} from './input/codes.js';
import {type PlayerCommand, readPlayerCommand} from './input/player-commands.js';
import {type Answer, DUEL_RULES, LADDER, menuQuestion, OPPONENT} from './questions.js';

// An order is a word of the menu with more after it, such as `ladder clock`, `board picnic` or `remove Bob`.

type Journey =
  | {readonly kind: 'go'; readonly destination: Destination}
  | {readonly kind: 'unclear'; readonly problem: Misreading<Answer> | {readonly kind: 'long-code'}};

export type Order = Journey | {readonly kind: 'players'; readonly command: PlayerCommand};

/** Gives nothing for text that is no order, which is the only text that costs points. */
export function readOrder(typed: string, names: readonly string[]): Order | undefined {
  const command = readPlayerCommand(typed, names);
  if (command) return {kind: 'players', command};
  const asked = codeAskedFor(typed);
  if (asked) return goToCode(asked);
  const [, entry, rest = ''] = /^(duel|ladder) (.+)$/.exec(plainWords(typed)) ?? [];
  const order = entry === 'ladder' ? readRest(rest, LADDER, ladderAt) : entry && readDuel(rest);
  if (order) return order;
  return hasOnlyOwnWords(typed) ? {kind: 'unclear', problem: {kind: 'unknown', text: typed}} : undefined;
}

function goToCode({kind, code: typed}: {kind: 'card' | 'stranger'; code: string}): Journey {
  const code = readCode(typed);
  return code ? go({kind, code}) : {kind: 'unclear', problem: {kind: 'long-code'}};
}

/** Reads what is typed at the list of boards: a number, or `board CODE`. */
export function readBoardOrder(typed: string): Journey {
  const asked = codeAskedFor(typed);
  if (asked?.kind === 'card') return goToCode(asked);
  const code = String(numberIn(plainWords(typed)));
  return boardNumberOf(code)
    ? go({kind: 'card', code})
    : {kind: 'unclear', problem: {kind: 'unknown', text: typed}};
}

/** The game shows these words too, although no choice is named by them. */
const SHOWN_WORDS = ['score', 'yesterday', 'roll', 'throw', 'leaders', 'leaderboard'];

/**
 * The game's own words cost no points, even if they mean nothing together, as in `guess 7`. A number by itself is
 * not one of those words.
 */
function hasOnlyOwnWords(typed: string): boolean {
  const choices = [...menuQuestion({}).choices, ...COMMANDS];
  const own = [...choices.flatMap(({names}) => names.flatMap((name) => name.split(' '))), ...SHOWN_WORDS];
  const words = plainWords(typed)
    .split(' ')
    .filter((word) => !/^\d+$/.test(word));
  return words.length > 0 && words.every((word) => own.includes(word));
}

const go = (destination: Destination): Journey => ({kind: 'go', destination});

function readRest<Value extends Answer>(
  rest: string,
  question: QuestionOf<string, Value>,
  destinationOf: (value: Value) => Destination,
): Order | undefined {
  const reading = readAnswer(rest, question);
  if (reading.kind === 'choice') return go(destinationOf(reading.value));
  return reading.kind === 'ambiguous' ? {kind: 'unclear', problem: reading} : undefined;
}

type ValueOf<Question extends QuestionOf<string, unknown>> = Question['choices'][number]['value'];

function ladderAt(choice: ValueOf<typeof LADDER>): Destination {
  if (choice === 'stranger') return {kind: 'stranger'};
  if (choice === 'rps' || choice === 'rpsls') return {kind: 'ladder', rules: choice};
  return {kind: 'ladder', rules: 'rps', opponent: choice};
}

type DuelWord = ValueOf<typeof DUEL_RULES | typeof OPPONENT>;

/** As on the command line, a duel whose rules alone are named is against the random opponent. */
export function duelWith(word: DuelWord): Destination {
  const isRules = word === 'rps' || word === 'rpsls';
  return {kind: 'duel', choices: isRules ? {rules: word, opponent: 'random'} : {opponent: word}};
}

const DUEL_WORDS: QuestionOf<'duel', DuelWord> = {
  kind: 'duel',
  choices: [...DUEL_RULES.choices, ...OPPONENT.choices],
};

/** Reads a duel's rules, its opponent, or its rules and then its opponent. */
function readDuel(words: string): Order | undefined {
  const both = [...words.matchAll(/ /g)].flatMap(({index}) => {
    const rules = readAnswer(words.slice(0, index), DUEL_RULES);
    const opponent = readAnswer(words.slice(index), OPPONENT);
    if (rules.kind !== 'choice' || opponent.kind !== 'choice') return [];
    return go({kind: 'duel', choices: {rules: rules.value, opponent: opponent.value}});
  });
  return readRest(words, DUEL_WORDS, duelWith) ?? both[0];
}
