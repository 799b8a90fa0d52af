import {Argument, Command, CommanderError, Option} from 'commander';
import {LONGEST_CODE, readCode} from '../engine/cards/card.js';
import {DUEL_RULE_SETS, type DuelRules, OPPONENTS, type Opponent} from '../engine/duels/duel.js';
import {isNameTooLong, LONGEST_NAME} from '../engine/input/names.js';
import {fold, printable} from '../engine/input/plain-text.js';
import type {Destination} from '../engine/state.js';
import {TAGLINE, VERSION} from '../text/signature.js';
import {listed} from '../text/words.js';

export interface Flags {
  readonly name?: string;
  readonly seed?: string;
  readonly plain?: boolean;
  readonly ascii?: boolean;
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

const MORE_HELP = `
Examples:
  game-room duel rpsls --opponent mind-reader
  game-room card picnic --name Ada
  game-room stats --json

History is kept in your data folder, or in GAME_ROOM_HOME if that is set.`;

export function parseArguments(args: readonly string[]): Request {
  let task: Task = {kind: 'play', destination: {kind: 'menu'}};
  let printed = '';
  const choose = (chosen: Task): void => {
    task = chosen;
  };
  const print = (text: string): void => {
    printed += text;
  };

  const program: Command = new Command('game-room')
    .description(`Game Room: ${TAGLINE}. With no command, opens the room.`)
    .usage('[command] [options]')
    .option('--name <name>', 'skip the name question')
    .option('--seed <text>', 'play a repeatable game, which is not saved')
    .option('--plain', 'line mode, for pipes and screen readers')
    .option('--ascii', 'draw with ASCII only')
    .option('--no-animation', 'show results at once')
    .option('--no-save', 'play without saving')
    .version(VERSION, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand(true)
    .addHelpText('after', MORE_HELP)
    .configureHelp({showGlobalOptions: true})
    .configureOutput({writeOut: print, writeErr: () => undefined})
    .exitOverride();

  const oneOf =
    <Word extends string>(words: readonly Word[], what: string) =>
    (typed: string): Word =>
      words.find((word) => word === fold(typed.trim())) ??
      program.error(`${what} must be ${listed(words, 'or')}, not '${typed}'`);

  program
    .command('duel')
    .description('duel until you leave')
    .addArgument(
      new Argument('[rules]', listed(DUEL_RULE_SETS, 'or')).argParser(oneOf(DUEL_RULE_SETS, 'the rules')),
    )
    .addOption(
      new Option('--opponent <who>', listed(OPPONENTS, 'or')).argParser(oneOf(OPPONENTS, 'the opponent')),
    )
    .action((rules: DuelRules | undefined, {opponent}: {opponent?: Opponent}) =>
      choose({kind: 'play', destination: {kind: 'duel', rules, opponent: opponent ?? (rules && 'random')}}),
    );
  program
    .command('daily')
    .description("play today's card")
    .action(() => choose({kind: 'play', destination: {kind: 'card'}}));
  program
    .command('card <code>')
    .description('play the card with this code')
    .action((typed: string) => {
      const code = readCode(typed) ?? program.error(`a card code has 1 to ${LONGEST_CODE} characters`);
      choose({kind: 'play', destination: {kind: 'card', code}});
    });
  program
    .command('stats')
    .description('print statistics and the leaderboard')
    .option('--json', 'print totals as JSON')
    .action(({json = false}: {json?: boolean}) => choose({kind: 'stats', isJson: json}));
  program
    .command('rules')
    .description('print the rules')
    .action(() => choose({kind: 'rules'}));
  program.allowExcessArguments().action(() => {
    if (program.args.length > 0) program.error(`unknown command '${program.args[0]}'`);
  });

  try {
    const flags = program.parse(args, {from: 'user'}).opts<Flags>();
    if (isNameTooLong(flags.name ?? '')) {
      program.error(`--name is too long: a name has at most ${LONGEST_NAME} characters`);
    }
    return {...task, flags};
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return {kind: 'print', text: printed};
    const cause = error.code === 'commander.help' ? `no help for '${args.at(-1)}'` : error.message;
    return {kind: 'refuse', reason: printable(cause.replace(/^error: /, ''))};
  }
}
