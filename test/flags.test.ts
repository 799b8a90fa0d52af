import {expect, test} from 'vitest';
import manifest from '../package.json' with {type: 'json'};
import {parseArguments} from '../source/cli/flags.js';

test.each([
  [['--nmae', 'Ada'], "unknown option '--nmae'"],
  [['--name'], 'argument missing'],
  [['--name', '--no-save'], 'the value is missing'],
  [['duel', '--friend', '--to=3'], 'the value is missing'],
  [['--seed', '--help'], 'the value is missing'],
  [['stat', '--json'], "unknown command 'stat' (Did you mean stats?)"],
  [['stats', '--jsno'], 'Did you mean --json?'],
  [['players'], 'needs rename or remove'],
  [['players', 'rename', 'Ada', ' '], '1 to 32 characters'],
  [['--name', 'x'.repeat(33)], 'at most 32 characters'],
  [['duel', 'chess'], "'chess' is invalid for argument 'rules'. It must be rps or rpsls"],
  [['duel', '--opponent', 'cat'], "'cat' is invalid. It must be random or mind-reader"],
  [['duel', '--to', '0'], 'from 1 to 99'],
  [['duel', '--to', '2.5'], 'from 1 to 99'],
  [['duel', '--friend', ' '], '1 to 32 characters'],
  [['duel', '--friend', 'Bob', '--opponent', 'random'], 'cannot be used with'],
  [['ladder', 'cat'], "'cat' is invalid"],
  [['ladder', 'stranger', '--rules', 'rpsls'], 'plays only rps'],
  [['daily', '--to', '3'], "'--to' goes with the command 'duel'"],
  [['--plain=no'], "unknown option '--plain=no'"],
  [['card'], "missing required argument 'code'"],
  [['board'], "missing required argument 'code'"],
  [['board', 'x'.repeat(33)], '1 to 32 characters'],
  [['board', '1', '2'], 'too many arguments'],
  [['card', ' '], '1 to 32 characters'],
  [['rules', 'extra'], 'too many arguments'],
  [['--json'], "'--json' goes with the command 'stats'"],
  [['help', 'players', 'poker'], "no help for 'players poker'"],
  [['help', 'poker'], "no help for 'poker'"],
])('%j is refused in one line that names the cause', (args, cause) => {
  const {kind, reason} = parseArguments(args);
  expect([kind, reason]).toEqual(['refuse', expect.stringMatching(/^[ -~]+$/)]);
  expect(reason).toContain(cause);
});

test.each([
  [['help', 'duel'], 'Usage: game-room duel'],
  [['help', 'players', 'rename'], 'Usage: game-room players rename'],
  [['daily', '-h'], 'Usage: game-room daily'],
  [['help', 'card'], 'Usage: game-room board'],
  [['ladder', '--help'], 'stranger'],
  [['duel', '--help'], 'Lizard'],
  [['-v'], manifest.version],
])('%j prints %s', (args, text) => {
  expect(parseArguments([...args, '--name', 'Ada'])).toEqual({
    kind: 'print',
    text: expect.stringContaining(text),
  });
});

test.each([
  ['ladder', '--rules'],
  ['stranger', '--seed'],
  ['duel', '--friend'],
  ['daily', '--no-save'],
  ['board 1', '--name'],
  ['card picnic', '--no-animation'],
  ['stats', '--json'],
  ['rules', '--plain'],
  ['players remove Bob', '--help'],
  ['players rename Bob Rob', '--help'],
])('the help for %s lists %s, and no option that it refuses', (command, wanted) => {
  const VALUES = {rules: 'rps', who: 'random', name: 'Ada', text: 'a', wins: '3'};
  const {text} = parseArguments([...command.split(' '), '--help']);
  expect(text).toContain(wanted);
  for (const [, option, value] of text.matchAll(/^ {2}(--[\w-]+)(?: <(\w+)>)?/gm)) {
    const args = [...command.split(' '), option, ...(value ? [VALUES[value]] : [])];
    expect([args, parseArguments(args).reason]).toEqual([args, undefined]);
  }
});

test('--name is described by what it does for the command', () => {
  const lineOf = (command) => /--name.*/.exec(parseArguments([command, '--help']).text)[0];
  expect([lineOf('stats'), lineOf('daily')]).toEqual([
    expect.stringContaining('show only this player'),
    expect.stringContaining('skip the name question'),
  ]);
});

const LONG = "it's ".repeat(900);

test.each([
  [['--name', LONG]],
  [[`--name=${LONG}`]],
  [['card', LONG]],
  [['players', 'remove', LONG]],
  [[LONG]],
  [[`--${LONG}`]],
  [['help', LONG]],
])('an overlong argument is not echoed whole (%#)', (args) => {
  expect(parseArguments(args).reason.length).toBeLessThan(160);
});

test.each([
  [['board', '1'], '1'],
  [['card', '1'], '1'],
  [['board', '01'], '01'],
  [['board', ' Tea Time '], 'tea time'],
  [['daily'], undefined],
])('%j asks for the board %j', (args, code) => {
  expect(parseArguments(args).destination).toEqual({kind: 'card', code});
});

test('every example in the help is accepted', () => {
  const examples = parseArguments(['--help']).text.match(/(?<=^ {2}game-room ).*/gm);
  expect(new Set(examples.map((words) => parseArguments(words.split(' ')).kind))).toEqual(new Set(['play']));
});
