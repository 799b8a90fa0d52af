import {fold, tidy} from './plain-text.js';

export const LONGEST_LINE = 4096;

export interface Choice<Value> {
  readonly value: Value;
  /** Names are in lower case. Any unique prefix of one chooses it. */
  readonly names: readonly string[];
  readonly number?: number;
  /** This choice can be typed, but has no row. If a prefix fits it and also a choice with a row, the row wins. */
  readonly isUnlisted?: true;
}

/** A question has a kind, and the choices that answer it. */
export interface QuestionOf<Kind, Value> {
  readonly kind: Kind;
  readonly choices: readonly Choice<Value>[];
  /** These commands work at this question, as well as quit, back and rules, which work everywhere. */
  readonly commands?: readonly Command[];
  /** These commands work too, and take a prefix even before the question's own choices. */
  readonly urgentCommands?: readonly Command[];
}

export type Page = 'rules' | 'board' | 'trail' | 'seal';
export type Command = 'quit' | 'back' | 'call' | 'keep' | 'retry' | 'score' | Page;

export type Misreading<Value> =
  | {readonly kind: 'blank'}
  | {readonly kind: 'long-line' | 'garbled'}
  | {readonly kind: 'ambiguous'; readonly text: string; readonly candidates: readonly Value[]}
  | {readonly kind: 'unknown'; readonly text: string};

export type Reading<Value> =
  | {readonly kind: 'choice'; readonly value: Value}
  | {readonly kind: 'command'; readonly command: Command}
  | Misreading<Value>;

export const NUMBER_WORDS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

export const COMMANDS: readonly Choice<Command>[] = [
  {value: 'quit', names: ['quit', 'exit']},
  {value: 'back', names: ['back']},
  {value: 'rules', names: ['rules', 'help', 'instructions', '?']},
];

export function isTooLong(line: string): boolean {
  return line.length > LONGEST_LINE && [...line].length > LONGEST_LINE;
}

/** Bytes that are not UTF-8 arrive as replacement characters, and UTF-16 without its mark as zeros. */
export function isGarbled(line: string): boolean {
  return line.includes('\ufffd') || line.includes('\0');
}

/** Gives the text in lower case, without the punctuation of a sentence, a list or a numbered row. */
export function plainWords(typed: string): string {
  return fold(tidy(typed))
    .replace(/[.\u3002]$/, '')
    .replace(/(?<=[a-z])[,-]|(?<=^\d)[.):](?= ?[a-z])/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Reads an answer as people type it. A whole word beats a prefix, and the question's own choices beat commands. */
export function readAnswer<Value>(
  typed: string,
  {choices, commands = [], urgentCommands = []}: QuestionOf<string, Value>,
): Reading<Value> {
  if (isTooLong(typed)) return {kind: 'long-line'};
  if (isGarbled(typed)) return {kind: 'garbled'};
  const text = tidy(typed);
  const word = plainWords(text);
  if (word === '') return {kind: 'blank'};

  const urgent = urgentCommands.find((command) => command.startsWith(word));
  if (urgent) return {kind: 'command', command: urgent};
  const allCommands = [...COMMANDS, ...commands.map((value) => ({value, names: [value]}))];
  // A row of line mode may be typed as it was printed, with its description after a colon.
  const whole = namedBy(word.replace(/: .*/, ''), choices);
  if (whole !== undefined) return {kind: 'choice', value: whole};
  const wholeCommand = namedBy(word, allCommands);
  if (wholeCommand) return {kind: 'command', command: wholeCommand};

  const listed = begunBy(
    word,
    choices.filter(({isUnlisted}) => !isUnlisted),
  );
  const candidates = listed.length > 0 ? listed : begunBy(word, choices);
  const [value] = candidates;
  if (candidates.length > 1) return {kind: 'ambiguous', text, candidates};
  if (value !== undefined) return {kind: 'choice', value};
  const [command] = begunBy(word, allCommands);
  return command ? {kind: 'command', command} : {kind: 'unknown', text};
}

/** Where a name is asked, only a whole word is a command, because "Q" and "Rul" could be people's names. */
export function commandNamed(typed: string): Command | undefined {
  return isTooLong(typed) ? undefined : namedBy(plainWords(typed), COMMANDS);
}

export function listedIn<Value>({choices}: QuestionOf<string, Value>): Choice<Value>[] {
  return choices.filter(({isUnlisted}) => !isUnlisted);
}

/** Reads `7`, `07`, `+7` or `seven`. Anything else gives -1. */
export function numberIn(words: string): number {
  return /^\+?\d+$/.test(words) ? Number(words) : NUMBER_WORDS.indexOf(words);
}

/** Finds the choice that has exactly this name or number. A name may follow its number, as it does in its row. */
function namedBy<Value>(words: string, choices: readonly Choice<Value>[]): Value | undefined {
  const [, digits = words, rest] = /^(\+?\d+) (.+)$/.exec(words) ?? [];
  const typedNumber = numberIn(digits);
  const numbered = choices.filter(({number}) => number === typedNumber);
  if (rest) return begunBy(rest, numbered)[0];
  return (numbered[0] ?? choices.find(({names}) => names.includes(words)))?.value;
}

function begunBy<Value>(word: string, choices: readonly Choice<Value>[]): Value[] {
  return choices.filter(({names}) => names.some((name) => name.startsWith(word))).map(({value}) => value);
}
