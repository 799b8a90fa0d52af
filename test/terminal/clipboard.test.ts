import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {copy} from '../../source/terminal/clipboard.js';
import {IS_WINDOWS, scratchFile, scratchFolder} from '../support/program.js';

const TEXT = 'hi ★';
const OSC_52 = '\x1b]52;c;aGkg4piF\x07';

/** Copies with stand-ins for the clipboard programs. Each keeps what it is given, and then runs its last line. */
async function copyWith(programs, {env = {}, platform = 'linux', morePath = []} = {}) {
  const [folder, kept] = [scratchFolder(), scratchFolder()];
  for (const [name, lastLine] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n/bin/cat >"${kept}/${name}"\n${lastLine}\n`, {mode: 0o755});
  const unset = {SSH_CONNECTION: '', SSH_TTY: '', STY: '', WAYLAND_DISPLAY: '', WSL_DISTRO_NAME: ''};
  const PATH = [folder, ...morePath].join(delimiter);
  for (const [name, value] of Object.entries({...unset, PATH, ...env})) vi.stubEnv(name, value);
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  const isSure = await copy(TEXT);
  const given = readdirSync(kept).map((name) => [name, readFileSync(join(kept, name), 'utf8')]);
  return {isSure, sent: write.mock.calls.join(''), given: Object.fromEntries(given)};
}

test.each([
  [{}, OSC_52],
  [{STY: '1.pts-0'}, `\x1bP${OSC_52}\x1b\\`],
])('with no clipboard program, under %j, only the terminal is asked', async (env, sent) => {
  expect(await copyWith({}, {env})).toEqual({isSure: false, sent, given: {}});
});

test('a file on PATH is no reason to crash', async () => {
  const morePath = [scratchFile('not-a-folder', '')];
  expect(await copyWith({}, {morePath})).toMatchObject({isSure: false, sent: OSC_52});
});

// The stand-ins are shell scripts.
describe.skipIf(IS_WINDOWS)('clipboard programs', () => {
  const [WORKS, FAILS] = ['exit 0', 'exit 1'];
  const ALL = {'wl-copy': WORKS, xsel: WORKS, xclip: WORKS, pbcopy: WORKS, 'powershell.exe': WORKS};
  const WAYLAND = {env: {WAYLAND_DISPLAY: 'wayland-0'}};

  test.each([
    ['X11', ALL, {}, ['xsel'], true],
    ['Wayland', ALL, WAYLAND, ['wl-copy'], true],
    ['Wayland without wl-copy', {xclip: WORKS}, WAYLAND, ['xclip'], true],
    [
      'Wayland, if two fail',
      {...ALL, 'wl-copy': FAILS, xsel: FAILS},
      WAYLAND,
      ['wl-copy', 'xsel', 'xclip'],
      true,
    ],
    ['X11, if all fail', {xsel: FAILS, xclip: FAILS}, {}, ['xsel', 'xclip'], false],
    ['macOS', ALL, {platform: 'darwin'}, ['pbcopy'], true],
    ['WSL', ALL, {env: {WSL_DISTRO_NAME: 'Debian'}}, ['powershell.exe'], true],
    ['WSL without PowerShell', {xclip: WORKS}, {env: {WSL_DISTRO_NAME: 'Debian'}}, ['xclip'], true],
    [
      'WSL, if PowerShell fails',
      {...ALL, 'powershell.exe': FAILS},
      {env: {WSL_DISTRO_NAME: 'Debian', ...WAYLAND.env}},
      ['powershell.exe', 'wl-copy'],
      true,
    ],
    ['SSH', ALL, {env: {SSH_CONNECTION: 'there'}}, ['xsel'], false],
  ])('on %s, the right ones get the text', async (_, programs, where, tried, isSure) => {
    const given = Object.fromEntries(tried.map((name) => [name, TEXT]));
    expect(await copyWith(programs, where)).toEqual({isSure, sent: OSC_52, given});
  });

  test.each([{LC_ALL: 'C'}, {LC_ALL: '', LANG: 'fr_FR.ISO8859-1'}])(
    'pbcopy is told that the text is UTF-8 under %j',
    async (env) => {
      const pbcopy = 'case $LC_ALL in *.UTF-8) exit 0;; *) exit 1;; esac';
      expect(await copyWith({pbcopy}, {env, platform: 'darwin'})).toMatchObject({isSure: true});
    },
  );

  test('a file on PATH hides no program', async () => {
    const morePath = [scratchFile('not-a-folder', '')];
    expect(await copyWith({xclip: WORKS}, {morePath})).toMatchObject({isSure: true, given: {xclip: TEXT}});
  });

  test("the program leads a process group of its own, which Ctrl+Z's signal does not reach", async () => {
    expect(await copyWith({xclip: 'kill -0 -$$'})).toMatchObject({isSure: true});
  });
});
