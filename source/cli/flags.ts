import {parseArgs} from 'node:util';
import {LONGEST_CODE, readCode} from '../engine/cards/card.js';
import {DUEL_RULE_SETS, type DuelRules, FIRST_TO, RUNGS} from '../engine/duels/duel.js';
import {isNameTooLong, isSamePlayer, LONGEST_NAME, readName} from '../engine/input/names.js';
import {fold, printable, tidy} from '../engine/input/plain-text.js';
import type {Destination} from '../engine/queries.js';
import {VERSION} from '../text/signature.js';
import {listed} from '../text/words.js';
import {HELP} from './help.js';

export interface Flags {
  readonly name?: string;
  readonly seed?: string;
  readonly plain: boolean;
  readonly ascii: boolean;
  readonly animation: boolean;
  readonly save: boolean;
}

type Task =
  | {readonly kind: 'play'; readonly destination: Destination}
  | {readonly kind: 'stats'; readonly isJson: boolean}
  | {readonly kind: 'rules'};

export type Request =
  | (Task & {readonly flags: Flags})
  | {readonly kind: 'print'; readonly text: string}
  | {readonly kind: 'refuse'; readonly reason: string};

const WITH_VALUES = ['name', 'seed', 'rules', 'opponent', 'friend', 'to'];
const EVERYWHERE = ['name', 'seed', 'plain', 'ascii', 'no-animation', 'no-save'];

/** A switch has the empty string. */
type Options = ReadonlyMap<string, string>;

interface Command {
  readonly options?: readonly string[];
  readonly hasArgument?: true;
  readonly read: (argument: string | undefined, options: Options) => Task;
}

const play = (destination: Destination): Task => ({kind: 'play', destination});

const COMMANDS = new Map<string | undefined, Command>([
  [undefined, {read: () => play({kind: 'menu'})}],
  ['ladder', {options: ['rules'], hasArgument: true, read: readLadder}],
  ['duel', {options: ['opponent', 'friend', 'to'], hasArgument: true, read: readDuel}],
  ['daily', {read: () => play({kind: 'card'})}],
  ['card', {hasArgument: true, read: readCard}],
  ['stats', {options: ['json'], read: (_, options) => ({kind: 'stats', isJson: options.has('json')})}],
  ['rules', {read: () => ({kind: 'rules'})}],
]);

class UsageError extends Error {}

function refuse(reason: string): never {
  throw new UsageError(reason);
}

export function parseArguments(args: readonly string[]): Request {
  try {
    return readRequest(args);
  } catch (error) {
    if (error instanceof UsageError) return {kind: 'refuse', reason: printable(error.message)};
    throw error;
  }
}

function readRequest(args: readonly string[]): Request {
  const {words, options} = split(args);
  const [word, argument, extra] = words;
  if (options.has('version') || options.has('v')) return {kind: 'print', text: `${VERSION}\n`};
  if (word === 'help' && !COMMANDS.has(argument)) refuse(`no help for '${argument}'`);
  if (word === 'help' || options.has('help') || options.has('h')) return {kind: 'print', text: HELP};

  // Before the command, which a mistyped option's value would be taken for.
  const allowed = [...EVERYWHERE, ...(COMMANDS.get(word)?.options ?? [])];
  const stray = [...options.keys()].find((option) => !allowed.includes(option));
  if (stray !== undefined) refuse(`unknown option '${stray.length === 1 ? '-' : '--'}${stray}'`);
  const command = COMMANDS.get(word) ?? refuse(`unknown command '${word}'`);
  if ((command.hasArgument ? extra : argument) !== undefined) refuse(`too many arguments for '${word}'`);
  if (isNameTooLong(options.get('name') ?? ''))
    refuse(`--name is too long: a name has at most ${LONGEST_NAME} characters`);
  const flags = {
    name: options.get('name'),
    seed: options.get('seed'),
    plain: options.has('plain'),
    ascii: options.has('ascii'),
    animation: !options.has('no-animation'),
    save: !options.has('no-save'),
  };
  return {...command.read(argument, options), flags};
}

/** Not in strict mode, which would refuse a seed or a card code such as -5. */
function split(args: readonly string[]): {words: string[]; options: Options} {
  const types = Object.fromEntries(WITH_VALUES.map((name) => [name, {type: 'string'} as const]));
  const {tokens} = parseArgs({args: [...args], options: types, strict: false, tokens: true});
  const words = new Map<number, string>();
  const options = new Map<string, string>();
  for (const token of tokens) {
    const whole = args[token.index] ?? '';
    if (token.kind === 'positional' || /^-\d*\.?\d+(?:e[+-]?\d+)?$/.test(whole))
      words.set(token.index, whole);
    else if (token.kind === 'option') options.set(token.name, checkedValue(token.name, token.value));
  }
  return {words: [...words.values()], options};
}

function checkedValue(option: string, value: string | undefined): string {
  if (WITH_VALUES.includes(option)) return value ?? refuse(`option '--${option}' argument missing`);
  return value === undefined ? '' : refuse(`unknown option '--${option}=${value}'`);
}

function oneOf<Word extends string>(
  words: readonly Word[],
  what: string,
  typed: string | undefined,
): Word | undefined {
  if (typed === undefined) return undefined;
  return (
    words.find((word) => word === fold(typed.trim())) ??
    refuse(`${what} must be ${listed(words, 'or')}, not '${typed}'`)
  );
}

const readRules = (typed: string | undefined): DuelRules | undefined =>
  oneOf(DUEL_RULE_SETS, 'the rules', typed);

function readLadder(argument: string | undefined, options: Options): Task {
  const opponent = oneOf([...RUNGS, 'stranger'], 'the opponent', argument);
  const rules = readRules(options.get('rules')) ?? 'rps';
  if (opponent === 'stranger' && rules !== 'rps') refuse('the Stranger plays only rps');
  return play({kind: 'ladder', rules, opponent});
}

function readDuel(argument: string | undefined, options: Options): Task {
  const rules = readRules(argument);
  const opponent = oneOf(['random', 'mind-reader'], 'the opponent', options.get('opponent'));
  const [wins, friend] = [options.get('to'), options.get('friend')];
  const to = wins === undefined ? undefined : readWins(wins);
  if (friend === undefined)
    return play({kind: 'duel', choices: {rules, to, opponent: opponent ?? (rules && 'random')}});

  if (opponent) refuse('--friend cannot be used with --opponent');
  if (readName(friend).kind !== 'name') refuse(`--friend needs a name of 1 to ${LONGEST_NAME} characters`);
  if (isSamePlayer(tidy(friend), tidy(options.get('name') ?? '')))
    refuse('--friend needs a different name from --name');
  return play({kind: 'duel', choices: {rules, to, opponent: 'friend', friend: tidy(friend)}});
}

function readWins(typed: string): number {
  const wins = /^\s*\+?\d+\s*$/.test(fold(typed)) ? Number(fold(typed)) : 0;
  return wins >= 1 && wins <= FIRST_TO.most
    ? wins
    : refuse(`--to must be a whole number from 1 to ${FIRST_TO.most}, not '${typed}'`);
}

function readCard(typed: string | undefined): Task {
  const code = readCode(typed ?? refuse("missing required argument 'code'"));
  return play({kind: 'card', code: code ?? refuse(`a card code has 1 to ${LONGEST_CODE} characters`)});
}
