import type {Card} from './board/card.js';
import type {Decision} from './board/course.js';
import type {DuelOpponent} from './destinations.js';
import type {Duel, DuelRules} from './duels/duel.js';
import {REGULARS, RUNGS, type Rung, traitsOf} from './duels/roster.js';
import {GAMES, type Game, type GameQuestion, rulesOf} from './games/games.js';
import {MOVES, type MoveQuestion, moveQuestion} from './games/moves.js';
import type {Choice, Command, QuestionOf} from './input/answers.js';
import type {CardResult, DuelResult} from './results.js';
import type {Day} from './stats/day.js';

const STRANGER = {value: 'stranger', names: ['stranger', "today's stranger", 'the stranger']} as const;

function namesOf(rung: Rung): string[] {
  const name = rung.replace('-', ' ');
  return [name, `the ${name}`];
}

const GAME_CHOICES = GAMES.map((value) => ({value, ...rulesOf(value).menu}));

const DECISIONS = ['keep', 'retry'] as const;

const BOARD_COMMANDS: readonly Command[] = ['board', 'score', ...DECISIONS];

/** Line mode asks this on a board. Unlike the menu, it docks nothing. */
export function gamesQuestion({miss}: Card): QuestionOf<'game', Game> {
  return {
    kind: 'game',
    commands: BOARD_COMMANDS,
    urgentCommands: miss ? DECISIONS : [],
    choices: GAME_CHOICES,
  };
}

const MISS: QuestionOf<'miss', Decision> = {
  kind: 'miss',
  commands: ['board'],
  choices: DECISIONS.map((value) => ({value, names: [value]})),
};

/** Nothing is played until a waiting miss has been kept or retried. */
export function boardQuestion({miss}: Card, game: Game): GameQuestion | typeof MISS {
  return miss ? MISS : {...rulesOf(game).question, commands: BOARD_COMMANDS};
}

export function tableQuestion(game: Game): GameQuestion {
  return {...rulesOf(game).question, commands: ['score']};
}

export const DUEL_RULES: QuestionOf<'duel-rules', DuelRules> = {
  kind: 'duel-rules',
  choices: [
    {value: 'rps', number: 1, names: ['rps', 'classic', 'classic rps', 'rock paper scissors']},
    {value: 'rpsls', number: 2, names: ['rpsls', 'standard rpsls', 'standard']},
  ],
};

export const OPPONENT: QuestionOf<'opponent', DuelOpponent> = {
  kind: 'opponent',
  choices: [
    {value: 'random', number: 1, names: ['random']},
    {value: 'mind-reader', number: 2, names: namesOf('mind-reader')},
    {value: 'friend', number: 3, names: ['friend', 'a friend']},
  ],
};

export const LADDER: QuestionOf<'ladder', Rung | 'stranger' | DuelRules> = {
  kind: 'ladder',
  choices: [
    ...RUNGS.map((value, index) => ({
      value,
      number: index + 1,
      names: namesOf(value),
    })),
    {...STRANGER, number: RUNGS.length + 1, isUnlisted: true},
    {value: 'rps', names: ['rps'], isUnlisted: true},
    {value: 'rpsls', names: ['rpsls'], isUnlisted: true},
  ],
};

/** The menu's entries after the games, in order, each with the names that choose it. */
const ENTRY_NAMES = {
  boards: ['boards', 'board'],
  ladder: ['ladder'],
  duel: ['duel'],
  daily: ['daily board', 'daily card', 'card', "today's board", "today's card"],
  waiting: ["yesterday's board", 'waiting board', 'waiting card'],
  stranger: STRANGER.names,
  players: ['players'],
  stats: ['stats'],
  rules: ['rules'],
  quit: ['quit', 'exit'],
} as const;

export type MenuEntry = Game | keyof typeof ENTRY_NAMES;

/** Yesterday's board has a row only while it waits, but it can always be typed at no cost. */
function menuChoices({waiting}: Pick<Day, 'waiting'>): Choice<MenuEntry>[] {
  const entries = (Object.keys(ENTRY_NAMES) as (keyof typeof ENTRY_NAMES)[]).map(
    (value): Choice<MenuEntry> => ({
      value,
      names: ENTRY_NAMES[value],
      isUnlisted: (value === 'waiting' && !waiting) || undefined,
    }),
  );
  return [...GAME_CHOICES, ...entries];
}

/** The menu's rows. */
export function menuEntries(day: Pick<Day, 'waiting'>): Choice<MenuEntry>[] {
  return menuChoices(day).filter(({isUnlisted}) => !isUnlisted);
}

/** These words answer other questions. At the menu they cost nothing, and the player is told where they belong. */
const MISPLACED_WORDS = [
  ...MOVES,
  'flip',
  ...DECISIONS,
  'call',
  'trail',
  'seal',
  'next',
  'rematch',
  'again',
  'practice',
  'practise',
  'copy',
  'share',
  'menu',
  'yes',
  'no',
] as const;
export type MisplacedWord = (typeof MISPLACED_WORDS)[number];

export function isMisplaced(word: unknown): word is MisplacedWord {
  return MISPLACED_WORDS.some((each) => each === word);
}

export type MenuWord = MenuEntry | DuelRules | DuelOpponent | Rung | MisplacedWord;

/** The game's other words can be typed at the menu too, though their numbers cannot. */
const OTHER_MENU_WORDS = [
  ...DUEL_RULES.choices,
  ...OPPONENT.choices,
  ...REGULARS.map((value) => ({value, names: namesOf(value)})),
  ...MISPLACED_WORDS.map((value) => ({value, names: [value]})),
].map(({value, names}): Choice<MenuWord> => ({value, names, isUnlisted: true}));

export function menuQuestion(day: Pick<Day, 'waiting'>): QuestionOf<'menu', MenuWord> {
  return {kind: 'menu', commands: ['score'], choices: [...menuChoices(day), ...OTHER_MENU_WORDS]};
}

/** A throw against a friend is secret, so nothing that is typed for it may be shown. */
export type ThrowQuestion = MoveQuestion & {readonly isSecret: boolean};

function commandsIn({opponent}: Duel): Command[] {
  return opponent.mind ? ['trail', 'seal'] : ['trail'];
}

export function throwQuestion(duel: Duel): ThrowQuestion {
  return {
    ...moveQuestion(duel.setup.rules),
    commands: [...commandsIn(duel), 'call'],
    isSecret: traitsOf(duel.setup.opponent).isPerson === true,
  };
}

export type NextStep = 'next' | 'rematch' | 'practice' | 'copy' | 'ladder' | 'menu';

const NEXT_STEP_NAMES: Readonly<Record<NextStep, readonly string[]>> = {
  next: ['next', 'next board', 'next card', 'next stranger'],
  rematch: ['rematch', 'again'],
  practice: ['practice', 'practise', 'again'],
  copy: ['copy', 'share'],
  ladder: ['ladder'],
  menu: ['menu'],
};

function nextSteps(
  values: readonly NextStep[],
  commands?: readonly Command[],
): QuestionOf<'next-step', NextStep> {
  return {
    kind: 'next-step',
    commands,
    choices: values.map((value): Choice<NextStep> => ({value, names: NEXT_STEP_NAMES[value]})),
  };
}

export function afterCard({isShareable}: CardResult): QuestionOf<'next-step', NextStep> {
  const listed = nextSteps(isShareable ? ['next', 'practice', 'copy'] : ['next', 'practice']);
  return {
    ...listed,
    choices: [...listed.choices, {value: 'menu', names: NEXT_STEP_NAMES.menu, isUnlisted: true}],
  };
}

/** A board's number or code is no choice of this question, because there are thousands. orders.ts reads those. */
export const BOARD_LIST: QuestionOf<'board-list', 'next'> = {
  kind: 'board-list',
  choices: [{value: 'next', names: ['next', 'next board']}],
};

export function afterDuel({duel, next, isFinale, isTodays}: DuelResult): QuestionOf<'next-step', NextStep> {
  const offer = (...values: NextStep[]): QuestionOf<'next-step', NextStep> =>
    nextSteps(values, commandsIn(duel));
  if (isTodays) return offer('copy', 'next', 'practice', 'menu');
  if (duel.stranger) return offer('next', 'copy', 'practice', 'menu');
  if (isFinale) return offer('next', 'ladder', 'rematch', 'menu');
  if (!duel.setup.ladder) return duel.setup.to ? offer('rematch', 'menu') : offer('menu', 'rematch');
  return next ? offer('next', 'rematch', 'ladder') : offer('rematch', 'ladder', 'menu');
}

export const CONSENT: QuestionOf<'consent', 'no' | 'yes'> = {
  kind: 'consent',
  choices: [
    {value: 'no', names: ['no']},
    {value: 'yes', names: ['yes']},
  ],
};

/** The question of a screen that takes only commands. */
export const NOTHING: QuestionOf<'nothing', never> = {kind: 'nothing', choices: []};

export type Question =
  | ReturnType<typeof menuQuestion>
  | ReturnType<typeof gamesQuestion>
  | ReturnType<typeof boardQuestion>
  | ThrowQuestion
  | typeof DUEL_RULES
  | typeof OPPONENT
  | typeof LADDER
  | typeof BOARD_LIST
  | ReturnType<typeof nextSteps>
  | typeof CONSENT
  | typeof NOTHING;

/**
 * An answer is the value of any choice. Each value, written as text, is also accepted as a typed answer to its
 * question.
 */
export type Answer = Question['choices'][number]['value'];

export function isSecret(question: Question): boolean {
  return 'isSecret' in question && question.isSecret;
}
