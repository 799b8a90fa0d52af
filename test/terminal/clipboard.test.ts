import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {copy} from '../../source/terminal/clipboard.js';
import {scratchFolder} from '../support/program.js';

const OSC_52 = '\x1b]52;c;aGk=\x07';

test.each([
  [0, {}, true, OSC_52],
  [1, {}, false, OSC_52],
  [0, {SSH_CONNECTION: 'there'}, false, OSC_52],
  [1, {STY: '1.pts-0'}, false, `\x1bP${OSC_52}\x1b\\`],
])(
  'if the clipboard program exits with %i under %j, the copy is certain: %s',
  async (status, env, isSure, sent) => {
    const PATH = scratchFolder();
    for (const tool of ['xclip', 'pbcopy'])
      writeFileSync(join(PATH, tool), `#!/bin/sh\n/bin/cat >/dev/null\nexit ${status}\n`, {mode: 0o755});
    const unset = {SSH_CONNECTION: '', SSH_TTY: '', STY: '', WAYLAND_DISPLAY: '', WSL_DISTRO_NAME: ''};
    for (const [name, value] of Object.entries({...unset, PATH, ...env})) vi.stubEnv(name, value);
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    onTestFinished(() => {
      write.mockRestore();
      vi.unstubAllEnvs();
    });
    expect([await copy('hi'), write.mock.calls]).toEqual([isSure, [[sent]]]);
  },
);
