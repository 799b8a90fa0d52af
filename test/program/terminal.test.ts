import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {GAME} from '../../scripts/pseudo-terminal.js';
import {KEY} from '../../source/terminal/keys.js';
import {sevensFor} from '../support/boards.js';
import {cellAt, cellsOf} from '../support/cells.js';
import {IS_WINDOWS, openMenu, openTerminal, scratchFile} from '../support/program.js';
import {answer, newSession} from '../support/session.js';

const {down, enter} = KEY;
const FRIENDS = ['duel', 'rps', '--friend', 'Bob', '--name', 'Ada', '--seed', 'test'];
const SHELL = join(import.meta.dirname, '../support/shell.js');
// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for colours
const COLOUR = /\x1b\[(?:[349]|10)\d[\d;]*m/;

/** Ctrl+], which the game ignores. */
const HOOK_KEY = '\x1d';

/** Gives the Node flags that run this code inside the game's process when the test types `HOOK_KEY`. */
function hook(code) {
  const script = `
    const {emit} = process.stdin;
    process.stdin.emit = function (event, ...rest) {
      if (event === 'data' && rest[0].includes(${JSON.stringify(HOOK_KEY)})) {${code}}
      return emit.call(this, event, ...rest);
    };`;
  return ['--require', scratchFile('hook.cjs', script)];
}

/** The game inside a shell that prints before and after it, and reports the terminal's settings. */
function inShell(node = [], args = ['--name', 'Ada', '--seed', 'test']) {
  const sayPid = scratchFile('pid.cjs', "console.log('pid ' + process.pid);");
  return openTerminal({args: [SHELL, '--require', sayPid, ...node, GAME, ...args]});
}

const kill = (signal) => (terminal) => process.kill(Number(/pid (\d+)/.exec(terminal.output)[1]), signal);
const type = (keys) => (terminal) => terminal.type(keys);

/** Windows has no job control, and no way to send another process a signal that it can handle. */
const unixOnly = (...cases) => (IS_WINDOWS ? [] : cases);

describe('keys', () => {
  test('a burst typed before the program has started is played in order', async () => {
    const terminal = openTerminal({args: [GAME, '--seed', 'test', '--no-animation']});
    terminal.type(`Ada\r${down}${down}${enter}flip\rback\r1\r12\r12\rquit\r`);
    expect(await terminal.exited()).toBe(0);
    const {total} = answer(newSession(), '3', 'flip', 'back', '1', '12', '12');
    expect(terminal.screen).toContain(`Final score for Ada: ${total} point`);
  });

  test('a held key loses no repeats', async () => {
    const terminal = await openMenu();
    terminal.type(`${down.repeat(12 * 9 + 9)}${enter}`);
    await terminal.until('Nothing yet');
  });

  test('typing during animations is kept', async () => {
    const terminal = await openMenu();
    terminal.type('1\r7\r8\r9\r10');
    await terminal.until(/Guess 9, .*Guess 8, .*Guess 7, .*Guess: 10\s/s);
  });

  test('an arrow split across reads is an arrow, and Esc alone is Esc', async () => {
    const terminal = await openMenu();
    terminal.type('2\r\x1b[');
    await terminal.until('[Rock]');
    terminal.type('C');
    await terminal.until('[Paper]');
    terminal.type(KEY.escape);
    await terminal.until('►[2 Modified RPSLS');
  });

  test('keys that it does not know do nothing, and the keypad types', async () => {
    const terminal = await openMenu({flags: ['--no-animation']});
    terminal.type('1\r\x1bOq\x1bx\x1bOr\x1bf\x1b[8$\x1b[1;5H\x1b[99~\r');
    await terminal.until('Guess 12, roll 7');
  });

  test('Alt+B and Alt+F move by word, and the real cursor follows the caret', async () => {
    const terminal = openTerminal({args: [GAME]});
    terminal.type('李 King Lovelace\x1bb\x1bb\x1bf!');
    await terminal.until('李 King! Lovelace');
    const {cursorX, cursorY} = terminal.emulator.buffer.active;
    expect(terminal.lines[cursorY].indexOf(' Lovelace') + 1).toBe(cursorX);
    expect(terminal.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
      terminal.output.lastIndexOf('\x1b[?25l'),
    );
  });

  test.each([
    ['an unmarked paste', 'the quick brown fox\r'.repeat(1000)],
    ['a flood of arrows', down.repeat(50_000)],
  ])('%s plays nothing, and does not hold up Ctrl+C', async (_, flood) => {
    const terminal = await openMenu();
    terminal.type(flood + KEY.interrupt);
    expect([await terminal.exited(), terminal.screen]).toEqual([
      130,
      expect.stringContaining('Ada: 0 points'),
    ]);
  });

  test('a paste is text, and the field edits by character', async () => {
    const terminal = openTerminal({args: [GAME]});
    await terminal.until('Name:');
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
    terminal.type('junk\x15\x1b[200~x李\r\nBo\x1b[201~👨‍👩‍👧\x7f\x1b[H\x1b[3~\x1b[Fb');
    await terminal.until('Name: 李 Bob');
    terminal.type(enter);
    await terminal.until('Welcome, 李 Bob.');
    expect(terminal.emulator.buffer.active.getLine(0).translateToString(false, 72, 80)).toBe('李 Bob  ');
  });
});

describe('painting', () => {
  test('an arrow key repaints only what changed', async () => {
    const terminal = await openMenu();
    terminal.type(down.repeat(4));
    await terminal.until('►[Ladder');
    const before = terminal.output.length;
    terminal.type(down);
    await terminal.until('►[Duel');
    const painted = terminal.output.slice(before);
    expect(Buffer.byteLength(painted)).toBeLessThan(500);
    expect(painted).not.toMatch(/Number Guess|SCORE|\[\d?J/);
  });

  test('once a round has landed, no timer runs and nothing is written', async () => {
    const terminal = await openMenu({
      node: hook(`process.stdout.write('<' + process.getActiveResourcesInfo() + '>')`),
    });
    terminal.type('1\r9\r');
    await terminal.until('Guess 9, roll');
    // The score counts up for a moment longer.
    const idle = /^<((TTYWrap|Immediate),?)+>$/;
    await expect.poll(() => terminal.press(HOOK_KEY, />/), {timeout: 15_000}).toMatch(idle);
    await terminal.press(KEY.left, /\?2026l/);
    expect(await terminal.press(HOOK_KEY, />/)).toMatch(idle);
  });

  test.each(['प्रियंका शर्मा', 'น้ำผึ้ง ศรีสวัสดิ์', '김민준'.normalize('NFD')])(
    'the name %s is shown whole and leaves the felt in place',
    async (name) => {
      const terminal = openTerminal({args: [GAME, '--name', name], columns: 140});
      await terminal.until(() => terminal.screen.normalize().includes(`Welcome, ${name.normalize()}.`));
      terminal.type('duel\r');
      await terminal.until('Which rules?');
      // The name stands on the felt, whose edges must stay straight.
      const edges = cellsOf(terminal)
        .map((row) => row.flatMap(({background}, column) => (background === 23 ? column : [])))
        .filter((columns) => columns.length > 0)
        .map((columns) => [columns[0], columns.at(-1)]);
      expect(edges).toEqual(Array(9).fill([45, 94]));
    },
  );

  test('a large window has the room in its middle', async () => {
    const {lines} = await openMenu({columns: 160, rows: 50});
    expect([lines[7], lines[42]]).toEqual([`${' '.repeat(134)}Ada`, expect.stringMatching(/^ {23}↑↓ pick/)]);
    expect([...lines.slice(0, 7), ...lines.slice(43)].join('')).toBe('');
  });

  test('Stats survives the smallest windows', async () => {
    const terminal = await openMenu({flags: ['--no-animation']});
    terminal.type('1\r7\rback\rstats\r');
    await terminal.until('1 of 2');
    const before = terminal.screen;
    for (const columns of [22, 2]) {
      terminal.resize(columns, 10);
      await terminal.until(/^\s*Ne/m);
      terminal.resize(80, 24);
      await terminal.until(() => terminal.screen === before);
    }
  });

  test('a warning waits until the terminal is given back', async () => {
    const terminal = await openMenu({
      node: hook('process.emitWarning("old"); setImmediate(() => process.stdout.write("\\0\\x07"))'),
    });
    const before = terminal.screen;
    terminal.type(HOOK_KEY);
    await terminal.until(() => terminal.output.endsWith('\x07'));
    expect(terminal.screen).toBe(before);
    terminal.type('q\r');
    await terminal.exited();
    expect(terminal.screen).toContain('Warning: old');
  });

  test('the bundle reads nothing of Node that it does not use, since later Nodes deprecate such things', async () => {
    const trap = `Object.defineProperty(require('fs'), 'F_NEXT', {enumerable: true, get() { process.exit(9); }});`;
    const terminal = await openMenu({node: ['--require', scratchFile('trap.cjs', trap)]});
    terminal.type('q\r');
    expect(await terminal.exited()).toBe(0);
  });

  test('resizing mid-roll leaves no debris and loses nothing', async () => {
    const [resized, steady] = [await openMenu(), await openMenu({columns: 40, rows: 14})];
    for (const terminal of [resized, steady]) terminal.type('1\r9\r');
    await resized.until('[9]');
    resized.resize(120, 40);
    await resized.until(/^.{114}Ada$/m);
    resized.resize(30, 8);
    await resized.until(/Needs 40x14\.\s+Now 30x8\./);
    resized.resize(40, 14);
    for (const terminal of [resized, steady]) await terminal.until(/Score 5.*off by 2/s);
    expect(resized.screen).toBe(steady.screen);
  });
});

describe('the terminal is given back', () => {
  const breakRendering = `
    const {repeat} = String.prototype;
    String.prototype.repeat = function (count) { if (this == ' ') throw new Error('no padding'); return repeat.call(this, count); };
    process.emit('SIGWINCH');`;

  test.each([
    ['quit', 0, type('quit\r')],
    ['Ctrl+C', 130, type('\x03')],
    ...unixOnly(
      ['SIGINT', 130, kill('SIGINT')],
      ['SIGTERM', 143, kill('SIGTERM')],
      ['SIGHUP', 129, kill('SIGHUP')],
    ),
    ["Windows's SIGBREAK", 149, type(HOOK_KEY), 'process.emit("SIGBREAK")'],
    ['a crash', 1, type(HOOK_KEY), 'throw new Error("no luck")'],
    ['a crash while drawing', 1, type(HOOK_KEY), breakRendering],
  ])('after %s', async (_, status, end, fault) => {
    const terminal = inShell(fault && hook(fault));
    await terminal.until('Coin Flips');
    end(terminal);
    await terminal.until('same settings');

    const complaint = status === 1 ? 'game-room: something went wrong: no \\w+\n' : '';
    expect(terminal.screen).toMatch(
      new RegExp(
        `\n40\npid \\d+\n\nThanks for playing.\n━+\nFinal score for Ada: 0 points\n${complaint}status ${status}\n`,
      ),
    );
    const {buffer, modes} = terminal.emulator;
    expect([buffer.active.type, buffer.active.getLine(0).translateToString(true)]).toEqual(['normal', '1']);
    expect(modes).toMatchObject({bracketedPasteMode: false, wraparoundMode: true});
    expect(terminal.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
      terminal.output.lastIndexOf('\x1b[?25l'),
    );
  });

  test('without an alternate screen, no frame is left and no text of the shell is lost', async () => {
    const terminal = inShell();
    for (const final of 'hl')
      terminal.emulator.parser.registerCsiHandler({prefix: '?', final}, ([mode]) => mode === 1049);
    await terminal.until('Coin Flips');
    terminal.type('q\r');
    await terminal.until('same settings');
    expect(terminal.screen.trim()).toMatch(
      /^Thanks for playing\.\n━+\nFinal score for Ada: 0 points\nstatus 0\nsame settings$/,
    );
    expect(terminal.emulator.buffer.active.getLine(39).translateToString(true)).toBe('40');
  });

  test.skipIf(IS_WINDOWS).each([[[]], [['--plain']]])(
    'when it is closed, the game dies quietly of SIGHUP (%j)',
    async (flags) => {
      const terminal = await openMenu({flags});
      const exit = new Promise((resolve) => terminal.process.onExit(resolve));
      terminal.process.destroy();
      expect(await exit).toMatchObject({signal: 1});
    },
  );

  test('Ctrl+C mid-roll counts the round', async () => {
    const terminal = await openMenu();
    terminal.type('1\r7\r\x03');
    expect(await terminal.exited()).toBe(130);
    expect(terminal.screen).toContain(`Final score for Ada: ${answer(newSession(), '1', '7').total} point`);
  });

  test('a board leaves its line to share in the shell', async () => {
    const terminal = openTerminal({args: [GAME, 'board', 'Picnic', '--name', 'Ada']});
    await terminal.until('Retries');
    terminal.type(`${sevensFor('picnic')}quit\r`);
    await terminal.exited();
    expect(terminal.screen.trim()).toMatch(
      /^To share:\nGame Room Board picnic: .*\n.*\n\nThanks for playing\.\n━+\nFinal score for Ada: \d+ points$/,
    );
  });
});

describe.skipIf(IS_WINDOWS)('job control', () => {
  const FULL_SCREEN = ['the full screen', '', 'Ctrl+C'];
  const HIDDEN_MOVE = ['a hidden move', 'duel rps --friend Bob --plain', "Ada's move"];
  const EVERYWHERE = [FULL_SCREEN, ['line mode', '--plain', 'Game:'], HIDDEN_MOVE];

  async function suspended([, args, sign], keys = '') {
    const env = {PS1: 'shell> ', HISTFILE: '', NODE: process.execPath, GAME};
    const terminal = openTerminal({command: 'bash', args: ['--norc', '-i'], env});
    terminal.type(`set -b; "$NODE" "$GAME" ${args} --name Ada\r`);
    await terminal.until(sign);
    await terminal.press(keys + KEY.suspend, /Stopped[\s\S]*shell>/);
    return terminal;
  }

  /** The shell may keep the news of a job's end for its next prompt, so it is asked for more prompts. */
  async function killed(terminal, news) {
    await terminal.press('kill %1\r', /shell>/);
    function prompted() {
      terminal.type('\r');
      return terminal.output;
    }
    await expect.poll(prompted, {timeout: 15_000}).toMatch(news);
  }

  test.each(EVERYWHERE)('suspended at %s, the game can be killed', async (...where) => {
    const terminal = await suspended(where);
    await killed(terminal, /Terminated|Exit 143/);
    expect(terminal.emulator.buffer.active.type).toBe('normal');
  });

  // Line mode's wait for the foreground needs Linux.
  test.each(process.platform === 'linux' ? EVERYWHERE : [FULL_SCREEN, HIDDEN_MOVE])(
    'sent to the background from %s, the game stops, draws nothing and can be killed',
    async (...where) => {
      const terminal = await suspended(where);
      expect(await terminal.press('bg\r', /Stopped/)).not.toContain('\x1b[?1049h');
      await killed(terminal, /Terminated/);
    },
  );

  test('after bg and fg, a move is still hidden, and Ctrl+C still gives the final score', async () => {
    const terminal = await suspended(HIDDEN_MOVE);
    await terminal.press('bg\r', /Stopped/);
    await terminal.press('fg\r', /--name Ada/);
    // The shell names the job a moment before the game has turned the echo off again.
    const settings = () =>
      spawnSync('sh', ['-c', 'stty -a <"$0"', terminal.process.ptsName]).stdout.toString();
    await expect.poll(settings, {timeout: 15_000}).toMatch(/-isig/);
    expect(await terminal.press('scissors\r', /Bob's move/)).not.toContain('scissors');
    await terminal.press(KEY.interrupt, /Final score for Ada/);
  });

  test('Ctrl+Z suspends, and fg repaints at the new size', async () => {
    const terminal = await suspended(FULL_SCREEN, 'du');
    expect(terminal.emulator.buffer.active.type).toBe('normal');
    terminal.resize(40, 14);
    terminal.type('fg\r');
    await terminal.until(/^ {2}2 Modified RPSLS.*^ Game: du\s/ms);
    terminal.type('el');
    await terminal.until('Game: duel');
  });
});

describe('two friends', () => {
  test("a friend's move leaves no trace in the bytes", async () => {
    const bytesFor = async (keys) => {
      const terminal = openTerminal({args: [GAME, ...FRIENDS]});
      await terminal.until('Moves stay hidden');
      terminal.type(keys);
      await terminal.until('ready');
      return terminal.output;
    };
    expect(new Set(await Promise.all(['1', '2', '3', 'scissors\r'].map(bytesFor))).size).toBe(1);
  });

  test('both keys in one read make one throw, and a key held over is not the next move', async () => {
    const terminal = openTerminal({args: [GAME, ...FRIENDS, '--no-animation']});
    await terminal.until('Moves stay hidden');
    terminal.type(`1${'9'.repeat(20)}`);
    await terminal.until(/Paper covers Rock\. +Bob wins!/);
    terminal.type('3');
    await terminal.until(/Ada +● ready[\s\S]*Bob +8 Rock/);
  });

  test.each([
    ['the end of the match', 'paper\r'],
    ['quit', 'quit\r'],
    ['Ctrl+C', '\x03'],
    ['Ctrl+D', '\x04'],
    ...unixOnly(['SIGTERM', undefined]),
  ])('line mode echoes no move, and gives the echo back after %s', async (_, keys) => {
    const terminal = inShell([], [...FRIENDS, '--to', '1', '--plain']);
    await terminal.until("Ada's move");
    terminal.type('scx\x7fissors\r');
    await terminal.until("Bob's move");
    expect(terminal.output).not.toMatch(/scx|[^c]issors/);
    if (keys) terminal.type(keys);
    else kill('SIGTERM')(terminal);
    await terminal.until('same settings');
    expect(terminal.screen).toContain(keys === 'paper\r' ? 'Scissors cuts Paper' : 'Final score for Ada');
  });
});

describe('environments', () => {
  test.each([
    [{}, true],
    [{CI: 'true'}, true],
    [{NO_COLOR: '1'}, false],
    [{NO_COLOR: ''}, true],
    [{FORCE_COLOR: '0'}, false],
    [{FORCE_COLOR: 'false'}, false],
    [{FORCE_COLOR: '', NO_COLOR: '1'}, false],
    [{FORCE_COLOR: '1', NO_COLOR: '1'}, true],
  ])('with %j the highlight moves and has its weight, and colour is %s', async (env, isColoured) => {
    const terminal = await openMenu({env});
    terminal.type(down);
    await terminal.until('►[2');
    expect(cellAt(terminal, '2 Modified')).toMatchObject({
      isBold: true,
      background: isColoured ? 205 : undefined,
    });
    expect(COLOUR.test(terminal.output)).toBe(isColoured);
    terminal.type(KEY.interrupt);
    await terminal.exited();
    expect(terminal.screen).not.toContain('Warning');
  });

  test.each([[{flags: ['--ascii']}], [{env: {LANG: 'C'}}]])(
    'with %j only ASCII is written',
    async (launch) => {
      const terminal = await openMenu(launch);
      terminal.type('1\r\r ');
      await terminal.until('Guess 7, roll');
      expect(Buffer.byteLength(terminal.output)).toBe(terminal.output.length);
    },
  );

  test('on Windows, Ctrl+Z at a hidden move does nothing, and Ctrl+C gives the final score', async () => {
    // There, `process.kill` ends the process at once, whatever the signal.
    const windows = `Object.defineProperty(process, 'platform', {value: 'win32'}); process.kill = () => process.exit(9);`;
    const terminal = openTerminal({
      args: ['--require', scratchFile('windows.cjs', windows), GAME, ...FRIENDS, '--plain'],
    });
    await terminal.until("Ada's move");
    terminal.type('\x1arock\r');
    await terminal.until("Bob's move");
    terminal.type(KEY.interrupt);
    expect([await terminal.exited(), terminal.screen]).toEqual([
      130,
      expect.stringContaining('Final score for Ada'),
    ]);
  });

  test.each([[{flags: ['--plain']}], [{env: {TERM: 'dumb'}}], [{env: {INK_SCREEN_READER: 'true'}}]])(
    '%j is line mode',
    async (launch) => {
      const terminal = await openMenu(launch);
      terminal.type('3\r');
      await terminal.until(/^Game: 3\nCoin Flips: [\s\S]*Game:/m);
      terminal.type('\x03');
      expect(await terminal.exited()).toBe(130);
      expect(terminal.screen).toMatch(/^Final score for Ada/m);
      expect(terminal.output).not.toContain('\x1b');
    },
  );

  test.each([[{flags: ['--plain']}], [{env: {INK_SCREEN_READER: 'true'}}]])(
    '%j has words alone',
    async (launch) => {
      const terminal = await openMenu(launch);
      terminal.type(
        `1\r7\rduel\r1\r2\rr\rr\rback\r${'1\r7\r'.repeat(10)}board 1\rboard\rback\rstats\rquit\r`,
      );
      await terminal.exited();
      expect(terminal.output).toMatch(/^Game Room v[\d.]+: [\s\S]*rigged/);
      expect(terminal.output).toMatch(/^[\w\s.,:;?!%'"()+=-]+$/);
    },
  );

  test('--no-animation paints a result in one frame', async () => {
    const terminal = await openMenu({flags: ['--no-animation']});
    terminal.type(enter);
    await terminal.until('[7]');
    const before = terminal.output.length;
    terminal.type(enter);
    await terminal.until('Guess 7, roll');
    expect(terminal.output.slice(before).split('?2026h')).toHaveLength(2);
  });
});
