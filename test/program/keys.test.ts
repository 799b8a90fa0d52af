import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {roundFor} from '../../source/engine/board/code.js';
import {sumOf} from '../../source/engine/games/number-guess.js';
import {range} from '../../source/engine/lists.js';
import {KEY} from '../../source/terminal/keys.js';
import {sevensFor} from '../support/boards.js';
import {GAME, IS_WINDOWS, openTerminal, recordsIn, scratchFile, scratchFolder} from '../support/program.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: the bell is one
const BELL = /\0\x07/;

/** The game in a pseudo-terminal, on clocks that the test sets. It rings the bell once it has taken in each read. */
async function openGame(args, {env = {}, flags = ['--no-animation']} = {}) {
  const [home, clock] = [scratchFolder(), scratchFile('clock', '0')];
  const hook = `
    const elapsed = () => Number(require('fs').readFileSync(${JSON.stringify(clock)}, 'utf8'));
    const RealDate = Date, {emit} = process.stdin, {now} = performance;
    Date = class extends RealDate { constructor(...at) { super(...(at.length ? at : [+new RealDate(2026, 11, 25, 12) + elapsed()])); } };
    process.stdin.emit = function (event, ...rest) {
      if (event !== 'data') return emit.call(this, event, ...rest);
      const at = elapsed();
      performance.now = () => at;
      emit.call(this, event, ...rest);
      performance.now = now;
      setImmediate(() => process.stdout.write('\\0\\x07'));
    };`;
  const terminal = openTerminal({
    args: ['--require', scratchFile('hook.cjs', hook), GAME, ...args, '--name', 'Ada', ...flags],
    env: {GAME_ROOM_HOME: home, ...env},
  });
  await terminal.until(/Ctrl\+C|Esc menu/);
  let time = 0;
  return Object.assign(terminal, {
    pass(ms) {
      time += ms;
      writeFileSync(clock, String(time));
    },
    /** Each read comes so many milliseconds after the last. */
    async read(...reads) {
      for (const [pause, keys] of reads) {
        terminal.pass(pause);
        await terminal.press(keys, BELL);
      }
    },
    async roundsPlayed() {
      terminal.type(KEY.interrupt);
      await terminal.exited();
      return recordsIn(home).filter(({kind}) => kind !== 'visit').length;
    },
  });
}

const repeats = (keys, gap, count) => range(1, count).map(() => [gap, keys]);

describe('held keys', () => {
  test.each([
    ['held over SSH, three to a read', [[500, '1'], [500, '111'], ...repeats('111', 110, 12)], 2],
    ['held, as on macOS', [[500, '1'], [500, '1'], ...repeats('1', 90, 12)], 2],
    [
      'pressed, and then twice 70 ms apart',
      [
        [500, '1'],
        [900, '1'],
        [70, '1'],
      ],
      2,
    ],
    [
      'bouncing',
      [
        [500, '1'],
        [20, '1'],
      ],
      1,
    ],
    ['tapped every 150 ms', repeats('1', 150, 4), 4],
    ['followed at once by others', [[500, '123']], 3],
  ])('a digit %s', async (_, reads, throws) => {
    const game = await openGame(['ladder', 'stranger']);
    await game.read(...reads);
    expect(await game.roundsPlayed()).toBe(throws);
  });

  test('a held Enter plays one round of a board and says so, and 11 can be typed at any speed', async () => {
    const game = await openGame(['daily']);
    await game.read([500, `11${'\r'.repeat(40)}`]);
    await game.until('Let go of the key');
    expect(game.screen).toContain(`Rolled ${sumOf(roundFor('2026-12-25', [], 11).dice)}:`);
    expect(await game.roundsPlayed()).toBe(1);
  });
});

describe('a result', () => {
  const LOST_AT_ONCE = ['duel', 'rps', '--friend', 'Bob', '--to', '1'];

  test('outlasts Enter, and r and Enter, in its first second, and then takes them', async () => {
    const game = await openGame(LOST_AT_ONCE);
    await game.read([500, '19\rr\r']);
    await game.until(/Bob wins the match[\s\S]*Press Enter again[\s\S]*Enter choose/);
    // A timer's frame is painted a moment before its keys take over. Any key waits that out.
    await game.read([2000, `${KEY.right}${KEY.left}r\r`]);
    await game.until('Moves stay hidden');
  });

  test('has its second after the last throw has been shown', async () => {
    const game = await openGame(LOST_AT_ONCE, {flags: []});
    await game.read([500, '19\rr\r']);
    await game.until(/Bob wins the match[\s\S]*Press Enter again/);
  });
});

describe('Esc', () => {
  test('clears a typo, and throws a match away only when it comes twice running', async () => {
    const game = await openGame(['ladder', 'clock', '--seed', 'test']);
    const pressEsc = async (sign) => {
      game.type(KEY.escape);
      await game.until(sign);
    };
    game.type('1rcok');
    await game.until('Move: rcok');
    await pressEsc('Esc menu');
    await pressEsc('Esc again');
    game.type('2');
    await game.until(/You +R +P/);
    await pressEsc('Esc again');
    await pressEsc('with no result');
  });

  test('clears hidden typing without showing it, and leaves a Stranger that will wait at once', async () => {
    const [friends, stranger] = [
      await openGame(['duel', 'rps', '--friend', 'Bob']),
      await openGame(['ladder', 'stranger']),
    ];
    friends.type(`roc${KEY.escape}`);
    stranger.type(`1${KEY.escape}`);
    await friends.until('Cleared.');
    await stranger.until('The Stranger will wait');
  });
});

test.each([
  [['ladder', 'mule', '--seed', 'test'], '&', 'Throw with 1-3,', '1', /You +R /],
  [['ladder', 'mule', '--seed', 'test', '--rules', 'rpsls'], '6', 'Throw with 1-5,', '5', /You +Sp /],
  [['duel', 'rpsls', '--friend', 'Bob'], '&', 'Throw with 1-5 or 6-0,', '6', /Bob +● ready/],
  [['ladder', 'mule', '--seed', 'test'], 'é"4', 'Throw with 1-3,', 'paper\r', /You +P /],
  [['duel', 'rps', '--friend', 'Bob'], '&', 'Throw with 1-3 or 8-0,', 'rock\r', /Ada +● ready/],
])('in %j, %s stays out of the field, and a hint names the keys', async (args, stray, hint, keys, sign) => {
  const game = await openGame(args);
  game.type(stray);
  await game.until(hint);
  game.type(keys);
  await game.until(sign);
});

test("a Mac's delete erases a name while it is held, and removes a player when it is pressed afresh", async () => {
  const game = await openGame([]);
  await game.read(
    [500, 'players\rBob\rplayers\rAda'],
    [500, '\x7f'],
    [500, '\x7f'],
    ...repeats('\x7f', 80, 6),
  );
  await game.until(/type a name:\n.*Del remove/s);
  await game.read([500, 'x']);
  await game.until('type a name: x');
  await game.read([500, '\x7f'], [1500, '\x7f']);
  await game.until('Remove Ada and erase');
  game.type('yes\r');
  await game.until('Ada has been removed.');
});

test('the menu moves on at midnight, with no key pressed', async () => {
  const game = await openGame([]);
  game.type(`daily\r${sevensFor('2026-12-25')}back\r`);
  await game.until(/Daily Board.* -?\d+ stars?, par/);
  game.pass(12 * 3_600_000);
  await game.until(/Daily Board.* ● new/);
});

// The stand-in is a shell script.
describe.skipIf(IS_WINDOWS)('Copy', () => {
  const TOOL = process.platform === 'darwin' ? 'pbcopy' : 'xclip';

  /** Copies a board's result, with a stand-in for the clipboard program that keeps what it is given. */
  async function copyWith(lastLine, env) {
    const PATH = scratchFolder();
    writeFileSync(join(PATH, TOOL), `#!/bin/sh\n/bin/cat >"$0.kept"\n${lastLine}\n`, {mode: 0o755});
    const game = await openGame(['daily'], {env: {...env, PATH}});
    game.type(`${sevensFor('2026-12-25')}`);
    await game.until(/Skill[\s\S]*Enter choose/);
    game.type('copy\r');
    return {game, kept: () => readFileSync(join(PATH, `${TOOL}.kept`), 'utf8')};
  }

  test('sends the text to the terminal and to the clipboard, and says that it is also printed', async () => {
    const {game, kept} = await copyWith('exit 0');
    await game.until('Copied. It is also printed when you quit.');
    const overTheWire = Buffer.from(/\]52;c;([\w+/=]+)/.exec(game.output)[1], 'base64').toString();
    expect([overTheWire, kept()]).toEqual(
      Array(2).fill(expect.stringMatching(/^Game Room Board 2026-12-25: .*\n./)),
    );
  });

  test('a clipboard program that hangs holds up neither the game nor its exit', async () => {
    const {game} = await copyWith('while kill -0 $PPID; do /bin/sleep 0.1; done');
    await game.until('Asked your terminal to copy it. It is also printed when you quit.');
    game.type('quit\r');
    expect([await game.exited(), game.screen]).toEqual([
      0,
      expect.stringContaining('Game Room Board 2026-12-25: '),
    ]);
  });
});
