import {fold, tidy} from './plain-text.js';

export const LONGEST_LINE = 4096;

export interface Choice<Value> {
  readonly value: Value;
  /** Names are in lower case. Any unique prefix of one chooses it. */
  readonly names: readonly string[];
  readonly number?: number;
  /** It can be typed, but has no row of its own. */
  readonly isUnlisted?: true;
}

/** A question has a kind, and the choices that answer it. */
export interface QuestionOf<Kind, Value> {
  readonly kind: Kind;
  readonly choices: readonly Choice<Value>[];
  /** These commands work at this question, as well as quit, back and rules, which work everywhere. */
  readonly commands?: readonly Command[];
}

export type Page = 'rules' | 'board' | 'trail' | 'seal';
export type Command = 'quit' | 'back' | 'call' | Page;

export type Misreading<Value> =
  | {readonly kind: 'blank'}
  | {readonly kind: 'long-line' | 'garbled'}
  | {readonly kind: 'ambiguous'; readonly text: string; readonly candidates: readonly Value[]}
  | {readonly kind: 'unknown'; readonly text: string};

export type Reading<Value> =
  | {readonly kind: 'choice'; readonly value: Value}
  | {readonly kind: 'command'; readonly command: Command}
  | Misreading<Value>;

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const COMMANDS: readonly Choice<Command>[] = [
  {value: 'quit', names: ['quit', 'exit']},
  {value: 'back', names: ['back']},
  {value: 'rules', names: ['rules', 'help', '?']},
];

export function isTooLong(line: string): boolean {
  return line.length > LONGEST_LINE && [...line].length > LONGEST_LINE;
}

/** Bytes that are not UTF-8 arrive as replacement characters, and UTF-16 without its mark as zeros. */
export function isGarbled(line: string): boolean {
  return line.includes('\ufffd') || line.includes('\0');
}

/** The text in lower case, with single spaces and no full stop at its end. */
export function plainWords(typed: string): string {
  return fold(tidy(typed))
    .replace(/\s+/g, ' ')
    .replace(/[.\u3002]$/, '')
    .trim();
}

/** Reads an answer as people type it. The question's own choices come before the commands. */
export function readAnswer<Value>(
  typed: string,
  {choices, commands = []}: QuestionOf<string, Value>,
): Reading<Value> {
  if (isTooLong(typed)) return {kind: 'long-line'};
  if (isGarbled(typed)) return {kind: 'garbled'};
  const text = tidy(typed);
  const word = plainWords(text);
  if (word === '') return {kind: 'blank'};

  const candidates = matches(word, choices);
  const [value] = candidates;
  if (candidates.length > 1) return {kind: 'ambiguous', text, candidates};
  if (value !== undefined) return {kind: 'choice', value};

  const [command] = matches(word, [...COMMANDS, ...commands.map((value) => ({value, names: [value]}))]);
  return command ? {kind: 'command', command} : {kind: 'unknown', text};
}

/** Where a name is asked, only a whole word is a command, because "Q" and "Rul" could be people's names. */
export function commandNamed(typed: string): Command | undefined {
  return COMMANDS.find(({names}) => names.includes(fold(typed)))?.value;
}

export function listedIn<Value>({choices}: QuestionOf<string, Value>): Choice<Value>[] {
  return choices.filter(({isUnlisted}) => !isUnlisted);
}

/** The choice that has exactly this name or number. A prefix is not enough. */
export function readWholeAnswer<Value>(
  words: string,
  {choices}: Pick<QuestionOf<string, Value>, 'choices'>,
): Value | undefined {
  const number = /^\+?\d+$/.test(words) ? Number(words) : NUMBER_WORDS.indexOf(words);
  return choices.find((choice) => choice.number === number || choice.names.includes(words))?.value;
}

function matches<Value>(word: string, choices: readonly Choice<Value>[]): Value[] {
  const whole = readWholeAnswer(word, {choices});
  if (whole !== undefined) return [whole];
  return choices.filter(({names}) => names.some((name) => name.startsWith(word))).map(({value}) => value);
}
