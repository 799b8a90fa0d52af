import type {DuelOpponent} from './destinations.js';
import {type Duel, type DuelRules, RUNGS, type Rung} from './duels/duel.js';
import {GAMES, type Game, type GameQuestion, rulesOf} from './games/games.js';
import {type MoveQuestion, moveQuestion} from './games/moves.js';
import type {Asks, Choice, Command} from './input/answers.js';
import type {DuelEnding} from './results.js';
import type {Day} from './stats/day.js';

// Scripts pipe these answers in, so a prefix that chose something in a release goes on choosing it.
// Where a newer name would take one away, the prefix is listed as a name of its own.

export type MenuEntry =
  Game | 'ladder' | 'duel' | 'daily' | 'waiting' | 'stranger' | 'players' | 'stats' | 'rules' | 'quit';

const STRANGER = {value: 'stranger', names: ['stranger', "today's stranger", 'the stranger']} as const;
const MIND_READER_NAMES = ['mind reader', 'mind-reader', 'the mind reader'];

export function menuQuestion(day: Day | undefined): Asks<'menu', MenuEntry> {
  return {
    kind: 'menu',
    choices: [
      ...GAMES.map((value) => ({value, ...rulesOf(value).menu})),
      {value: 'duel', names: ['duel']},
      {value: 'ladder', names: ['ladder']},
      STRANGER,
      {value: 'daily', names: ['daily card', 'card', "today's card"]},
      ...(day?.waiting ? [{value: 'waiting', names: ['waiting card']} as const] : []),
      {value: 'players', names: ['players']},
      {value: 'stats', names: ['stats', 's', 'st']},
      {value: 'rules', names: ['rules']},
      {value: 'quit', names: ['quit', 'exit']},
    ],
  };
}

export const DUEL_RULES: Asks<'duel-rules', DuelRules> = {
  kind: 'duel-rules',
  choices: [
    {value: 'rps', number: 1, names: ['rps', 'classic rps', 'rock paper scissors']},
    {value: 'rpsls', number: 2, names: ['rpsls', 'standard rpsls']},
  ],
};

export const OPPONENT: Asks<'opponent', DuelOpponent> = {
  kind: 'opponent',
  choices: [
    {value: 'random', number: 1, names: ['random']},
    {value: 'mind-reader', number: 2, names: MIND_READER_NAMES},
    {value: 'friend', number: 3, names: ['friend', 'a friend']},
  ],
};

export const LADDER: Asks<'ladder', Rung | 'stranger' | DuelRules> = {
  kind: 'ladder',
  choices: [
    ...RUNGS.map((value, index) => ({
      value,
      number: index + 1,
      names: value === 'mind-reader' ? MIND_READER_NAMES : [value, `the ${value}`],
    })),
    {...STRANGER, number: RUNGS.length + 1, isUnlisted: true},
    {value: 'rps', names: ['rps'], isUnlisted: true},
    {value: 'rpsls', names: ['rpsls'], isUnlisted: true},
  ],
};

/** Against a friend, nothing that is typed may be shown. */
export type ThrowQuestion = MoveQuestion & {readonly isSecret: boolean};

function commandsIn({opponent}: Duel): Command[] {
  return opponent.kind === 'mind-reader' ? ['trail', 'seal'] : ['trail'];
}

export function throwQuestion(duel: Duel): ThrowQuestion {
  return {
    ...moveQuestion(duel.setup.rules),
    commands: [...commandsIn(duel), 'call'],
    isSecret: duel.opponent.kind === 'friend',
  };
}

export type Sequel = 'next' | 'rematch' | 'practice' | 'copy' | 'ladder' | 'menu';

const SEQUELS: Readonly<Record<Sequel, readonly string[]>> = {
  next: ['next'],
  rematch: ['rematch', 'again'],
  practice: ['practice', 'practise', 'again'],
  copy: ['copy', 'share'],
  ladder: ['ladder'],
  menu: ['menu'],
};

function sequels(values: readonly Sequel[], commands?: readonly Command[]): Asks<'sequel', Sequel> {
  return {
    kind: 'sequel',
    commands,
    choices: values.map((value): Choice<Sequel> => ({value, names: SEQUELS[value]})),
  };
}

/** The first choice is one that a stray Enter cannot spoil. */
export const AFTER_CARD = sequels(['menu', 'copy', 'practice']);

export function afterDuel({duel, next, isFinale}: DuelEnding): Asks<'sequel', Sequel> {
  const offer = (...values: Sequel[]): Asks<'sequel', Sequel> => sequels(values, commandsIn(duel));
  if (duel.stranger) return offer('next', 'copy', 'practice', 'menu');
  if (isFinale) return offer('next', 'ladder', 'rematch', 'menu');
  if (!duel.setup.ladder) return duel.setup.to ? offer('rematch', 'menu') : offer('menu', 'rematch');
  return next ? offer('next', 'rematch', 'ladder') : offer('rematch', 'ladder', 'menu');
}

export const CONSENT: Asks<'consent', 'no' | 'yes'> = {
  kind: 'consent',
  choices: [
    {value: 'no', names: ['no']},
    {value: 'yes', names: ['yes']},
  ],
};

/** For screens that only take commands. */
export const NOTHING: Asks<'nothing', never> = {kind: 'nothing', choices: []};

export type Question =
  | ReturnType<typeof menuQuestion>
  | GameQuestion
  | ThrowQuestion
  | typeof DUEL_RULES
  | typeof OPPONENT
  | typeof LADDER
  | typeof AFTER_CARD
  | typeof CONSENT
  | typeof NOTHING;

/** The value of any choice. As text, each is also an accepted answer to its question. */
export type Answer = Question['choices'][number]['value'];

export function isSecret(question: Question): boolean {
  return 'isSecret' in question && question.isSecret;
}
