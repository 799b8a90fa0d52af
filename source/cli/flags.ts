import {Command, CommanderError, type HelpContext, InvalidArgumentError, Option} from 'commander';
import type {Destination} from '../engine/destinations.js';
import {DUEL_RULE_SETS, type DuelRules, FIRST_TO} from '../engine/duels/duel.js';
import {RUNGS, type Rung} from '../engine/duels/roster.js';
import {isGarbled} from '../engine/input/answers.js';
import {LAST_BOARD, LONGEST_CODE, readCode} from '../engine/input/codes.js';
import {isNameTooLong, isSamePlayer, LONGEST_NAME} from '../engine/input/names.js';
import {fold, graphemes, printable, tidy} from '../engine/input/plain-text.js';
import type {NameChange} from '../engine/records/name-change.js';
import {TAGLINE, VERSION} from '../text/signature.js';
import {listed} from '../text/words.js';

export interface Flags {
  readonly name?: string;
  readonly seed?: string;
  readonly plain?: true;
  readonly ascii?: true;
  readonly animation: boolean;
  readonly save: boolean;
  readonly rules?: DuelRules;
  readonly opponent?: 'random' | 'mind-reader';
  readonly friend?: string;
  readonly to?: number;
  readonly json?: true;
}

type Task =
  | {readonly kind: 'play'; readonly destination: Destination}
  | {readonly kind: 'change'; readonly change: NameChange}
  | {readonly kind: 'stats' | 'rules'};

export type Request =
  | (Task & {readonly flags: Flags})
  | {readonly kind: 'print'; readonly text: string}
  | {readonly kind: 'refuse'; readonly reason: string};

/**
 * An option may be typed before its command, so Commander accepts all of them everywhere. Each of these makes
 * sense with just one command, which is checked after parsing.
 */
const COMMAND_OF = {rules: 'ladder', opponent: 'duel', friend: 'duel', to: 'duel', json: 'stats'};

const LADDER_OPPONENTS = [...RUNGS, 'stranger'] as const;
const RULE_SETS = 'rps (Rock Paper Scissors) or rpsls (with Lizard and Spock)';

const EXAMPLES = `
Examples:
  game-room ladder clock
  game-room stranger yesterday
  game-room duel rps --friend Bob --to 3
  game-room board 1 --name Ada

History is kept in your data folder, or in GAME_ROOM_HOME if that is set.`;

export function parseArguments(args: readonly string[]): Request {
  const refusal = (reason: string): Request => ({kind: 'refuse', reason: printable(shortened(reason, args))});
  let task: Task | undefined;
  let text = '';
  const program = programFor(
    (chosen) => {
      task = chosen;
    },
    (more) => {
      text += more;
    },
  );
  try {
    program.parse(withNestedHelp(args), {from: 'user'});
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return {kind: 'print', text};
    // Commander treats a missing command as a request for help, but for us it means opening the room.
    if (error.code !== 'commander.help')
      return refusal(error.message.replace(/^error: (?:command-argument value )?/, ''));
    const [command, word, nested] = program.args;
    if (word === 'help' && nested) return refusal(`no help for '${command} ${nested}'`);
    if (command)
      return refusal(command === 'help' ? `no help for '${word}'` : `'${command}' needs rename or remove`);
  }
  const flags = program.opts<Flags>();
  const stray = Object.entries(COMMAND_OF).find(
    ([option, command]) => option in flags && command !== program.args[0],
  );
  if (stray) return refusal(`option '--${stray[0]}' goes with the command '${stray[1]}'`);
  return {...(task ?? {kind: 'play', destination: {kind: 'menu'}}), flags};
}

/** Commander's `help` reads only one word, so `help players rename` is passed on as `players help rename`. */
function withNestedHelp(args: readonly string[]): readonly string[] {
  const at = args.findIndex((word, index) => word === 'help' && args[index + 1] === 'players');
  const isNested = at >= 0 && /^[^-]/.test(args[at + 2] ?? '') && !args[at - 1]?.match(/^--(?:name|seed)$/);
  return isNested ? args.toSpliced(at, 2, 'players', 'help') : args;
}

const LONGEST_ECHO = 24;

function shortArgument(arg: string): string {
  const characters = graphemes(printable(arg));
  return characters.length > LONGEST_ECHO ? `${characters.slice(0, LONGEST_ECHO).join('')}...` : arg;
}

/** Commander quotes a bad argument whole, however long it is. */
function shortened(reason: string, args: readonly string[]): string {
  return args
    .flatMap((arg) => [arg, arg.slice(arg.indexOf('=') + 1)])
    .reduce((text, arg) => text.replaceAll(`'${arg}'`, () => `'${shortArgument(arg)}'`), reason);
}

const PLAY_OPTIONS = ['name', 'seed', 'plain', 'ascii', 'animation', 'save'];

/** These commands play nothing, so only these options do anything for them. */
const OPTIONS_WITHOUT_PLAY: Readonly<Record<string, readonly string[]>> = {
  stats: ['name', 'plain', 'ascii', 'json'],
  rules: ['plain'],
  players: [],
};

/** A command's help lists only the options that work with it. */
function optionsWith(command: Command): Option[] {
  const name = command.parent?.parent ? command.parent.name() : command.name();
  const own = Object.entries(COMMAND_OF).flatMap(([option, owner]) => (owner === name ? option : []));
  const useful = OPTIONS_WITHOUT_PLAY[name] ?? [...PLAY_OPTIONS, ...own];
  const program = command.parent?.parent ?? command.parent;
  return (program?.options ?? [])
    .filter((option) => useful.includes(option.attributeName()))
    .map((option) =>
      name === 'stats' && option.long === '--name'
        ? new Option(option.flags, 'show only this player')
        : option,
    );
}

/** With no command, Commander would spend the start-up writing a help that nobody sees. */
class Program extends Command {
  override helpInformation(context?: HelpContext): string {
    return context?.error ? '' : super.helpInformation(context);
  }
}

function programFor(choose: (task: Task) => void, writeOut: (text: string) => void): Command {
  const program = new Program('game-room')
    .description(`Game Room: ${TAGLINE}. With no command, opens the room.`)
    .exitOverride()
    .configureOutput({writeOut, writeErr: () => undefined})
    .configureHelp({showGlobalOptions: true, visibleGlobalOptions: optionsWith})
    .addHelpText('after', EXAMPLES);
  const play = (destination: Destination): void => choose({kind: 'play', destination});

  /** A value may start with a dash, but an option in its place means that it was left out. */
  const withValue = (usage: string, about: string, read: (typed: string) => unknown): Option =>
    new Option(usage, about).argParser((typed) => {
      const isOption = ['--help', ...program.options.map(({long}) => long)].includes(typed.split('=')[0]);
      return isOption ? invalid('That is another option: the value is missing.') : read(typed);
    });

  program
    .addOption(withValue('--name <name>', 'skip the name question', readName))
    .addOption(withValue('--seed <text>', 'play a repeatable game, which is not saved', String))
    .option('--plain', 'line mode in words alone, for screen readers')
    .option('--ascii', 'draw with ASCII only, if the art looks garbled')
    .option('--no-animation', 'show results at once')
    .option('--no-save', 'play without saving')
    .addOption(withValue('--rules <rules>', `ladder: ${RULE_SETS}`, oneOf(DUEL_RULE_SETS)))
    .addOption(withValue('--opponent <who>', 'duel: random or mind-reader', oneOf(['random', 'mind-reader'])))
    .addOption(
      withValue('--friend <name>', 'duel: play a friend at this keyboard', readPlayer).conflicts('opponent'),
    )
    .addOption(withValue('--to <wins>', `duel: play first to so many wins (1 to ${FIRST_TO.most})`, readWins))
    .option('--json', 'stats: print totals as JSON')
    .version(VERSION, '-v, --version');

  program
    .command('ladder')
    .description('climb the Ladder, or face one of its rungs')
    .argument('[opponent]', listed(LADDER_OPPONENTS, 'or'), oneOf(LADDER_OPPONENTS))
    .action((opponent?: Rung | 'stranger') => {
      const {rules = 'rps'} = program.opts<Flags>();
      if (opponent === 'stranger' && rules !== 'rps') program.error('the Stranger plays only rps');
      play(opponent === 'stranger' ? {kind: 'stranger'} : {kind: 'ladder', rules, opponent});
    });
  program
    .command('stranger')
    .description("face today's Stranger, or another")
    .argument('[code]', 'a date, yesterday or any word', readAnyCode)
    .action((code?: string) => play({kind: 'stranger', code}));
  program
    .command('duel')
    .description('duel until you leave, or play a match')
    .argument('[rules]', RULE_SETS, oneOf(DUEL_RULE_SETS))
    .action((rules?: DuelRules) => {
      const {name = '', friend, to, opponent = rules && 'random'} = program.opts<Flags>();
      if (friend && isSamePlayer(friend, name)) program.error('--friend needs a different name from --name');
      play({kind: 'duel', choices: {rules, to, friend, opponent: friend ? 'friend' : opponent}});
    });
  program
    .command('daily')
    .description("play today's board")
    .action(() => play({kind: 'card'}));
  program
    .command('board')
    .alias('card')
    .description('play the board with this code')
    .argument('<code>', `a number from 1 to ${LAST_BOARD}, a date, yesterday or any word`, readAnyCode)
    .action((code: string) => play({kind: 'card', code}));
  program
    .command('stats')
    .description('print statistics and the leaderboard')
    .action(() => choose({kind: 'stats'}));
  program
    .command('rules')
    .description('print the rules')
    .action(() => choose({kind: 'rules'}));

  const players = program.command('players').description('rename or remove a player');
  players.hook('preAction', () => {
    const {save, seed} = program.opts<Flags>();
    if (!save || seed !== undefined) program.error('a player cannot be changed with --no-save or --seed');
  });
  players
    .command('rename')
    .description('rename a player, or join them to another')
    .argument('<old>', 'their name now', readPlayer)
    .argument('<new>', 'their name to be', readPlayer)
    .action((name: string, to: string) => choose({kind: 'change', change: {kind: 'rename', name, to}}));
  players
    .command('remove')
    .description('erase a player from the history')
    .argument('<name>', 'their name', readPlayer)
    .action((name: string) => choose({kind: 'change', change: {kind: 'remove', name}}));
  return program;
}

function invalid(reason: string): never {
  throw new InvalidArgumentError(reason);
}

function oneOf<Word extends string>(words: readonly Word[]): (typed: string) => Word {
  return (typed) =>
    words.find((word) => word === fold(typed.trim())) ?? invalid(`It must be ${listed(words, 'or')}.`);
}

function readName(typed: string): string {
  if (isGarbled(typed)) invalid('It is not UTF-8.');
  return isNameTooLong(typed) ? invalid(`A name has at most ${LONGEST_NAME} characters.`) : tidy(typed);
}

function readPlayer(typed: string): string {
  return readName(typed) || invalid(`A name has 1 to ${LONGEST_NAME} characters.`);
}

function readWins(typed: string): number {
  const wins = /^\s*\+?\d+\s*$/.test(fold(typed)) ? Number(fold(typed)) : 0;
  return wins >= 1 && wins <= FIRST_TO.most
    ? wins
    : invalid(`It must be a whole number from 1 to ${FIRST_TO.most}.`);
}

function readAnyCode(typed: string): string {
  return readCode(typed) ?? invalid(`A code has 1 to ${LONGEST_CODE} characters.`);
}
