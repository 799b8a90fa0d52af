import {inspect} from 'node:util';
import {type Move, moveQuestion, type RuleSet} from '../engine/games/moves.js';
import {readAnswer} from '../engine/input/answers.js';
import {isNameTooLong, LONGEST_NAME} from '../engine/input/names.js';
import {printable} from '../engine/input/plain-text.js';
import {hasScreenReader, needsAscii} from '../environment.js';
import {type LineConsole, lineConsole} from '../line/console.js';
import {freshSeed} from '../seed.js';
import {accepted} from '../text/input/prompts.js';
import type {Options} from './options.js';

// The library is called from JavaScript too, so every argument is checked here whatever its type says.

export function refuse(Kind: ErrorConstructor, argument: string, wanted: string, value: unknown): never {
  const shown = printable(
    inspect(value, {depth: 0, maxStringLength: 40, breakLength: Number.POSITIVE_INFINITY}),
  );
  throw new Kind(`${argument} must be ${wanted}, not ${shown}`);
}

function checked(options: Options = {}): Options {
  return typeof options === 'object' && options !== null
    ? options
    : refuse(TypeError, 'options', 'an object', options);
}

export function seedOf(options: Options | undefined): string {
  const {seed = freshSeed()} = checked(options);
  return typeof seed === 'string' || Number.isFinite(seed)
    ? String(seed)
    : refuse(TypeError, 'seed', 'a string or a number', seed);
}

export function consoleFor(options: Options | undefined): LineConsole {
  const {input, output = process.stdout} = checked(options);
  if (typeof output?.write !== 'function') refuse(TypeError, 'output', 'a writable stream', output);
  if (input !== undefined && !input?.[Symbol.asyncIterator])
    refuse(TypeError, 'input', 'a readable stream', input);
  return lineConsole({
    input: () => input ?? process.stdin,
    output,
    errors: output,
    isAscii: needsAscii(process.env),
    isPlain: hasScreenReader(process.env),
  });
}

export function readInteger(argument: string, value: unknown): number {
  return typeof value === 'number' && Number.isInteger(value)
    ? value
    : refuse(TypeError, argument, 'a whole number', value);
}

export function readMove(argument: string, value: unknown, rules: RuleSet): Move {
  const question = moveQuestion(rules);
  if (typeof value !== 'string') return refuse(TypeError, argument, accepted(question), value);
  const reading = readAnswer(value, question);
  return reading.kind === 'choice' ? reading.value : refuse(RangeError, argument, accepted(question), value);
}

export function readPlayer(name: unknown): string {
  if (typeof name !== 'string') return refuse(TypeError, 'name', 'a string', name);
  return isNameTooLong(name) ? refuse(RangeError, 'name', `at most ${LONGEST_NAME} characters`, name) : name;
}
