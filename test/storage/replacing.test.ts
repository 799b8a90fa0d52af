import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {dirname} from 'node:path';
import fc from 'fast-check';
import {afterEach, expect, test, vi} from 'vitest';
import {sum} from '../../source/engine/lists.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {markOpen} from '../../source/storage/presence.js';
import {household, linesOf} from '../support/household.js';

const visitBy = (name) => linesOf([{v: 4, at: '2026-12-01T00:00Z', id: 'a', name, kind: 'visit'}]);

function restore() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(restore);

/** Runs `first` before each call of that function of `fs`. */
function before(name, first) {
  const real = fs[name];
  vi.spyOn(fs, name).mockImplementation((...args) => {
    first(...args);
    return real(...args);
  });
  syncBuiltinESMExports();
}

function rename(home) {
  const outcome = new HistoryFile({file: home.file}).change({kind: 'rename', name: 'Ada', to: 'Eve'});
  restore();
  expect(fs.readdirSync(dirname(home.file)).filter((name) => name.endsWith('.new'))).toEqual([]);
  return outcome.obstacle;
}

test('a refusal that may pass is waited out for a second or two, and one that lasts is named', () => {
  const LASTING = {
    win32: {EBUSY: 'in-use', EPERM: 'in-use', EACCES: 'in-use', EIO: 'other'},
    linux: {EBUSY: 'mounted', EPERM: 'forbidden', EACCES: 'forbidden', EIO: 'other'},
  };
  const platforms = fc.constantFrom('win32', 'linux');
  const codes = fc.constantFrom(...Object.keys(LASTING.linux));
  fc.assert(
    fc.property(platforms, codes, fc.constantFrom(1, 40, 1000, 5000), (platform, code, refusedForMs) => {
      const [home, pauses] = [household(visitBy('Ada')), []];
      vi.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, ms) => pauses.push(ms));
      before('renameSync', () => {
        vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
        if (sum(pauses) < refusedForMs) throw Object.assign(new Error(), {code});
      });
      const passes = code !== 'EIO' && refusedForMs <= 1000;
      expect(rename(home)?.kind).toBe(passes ? undefined : LASTING[platform][code]);
      expect(home.text()).toBe(visitBy(passes ? 'Eve' : 'Ada'));
      expect(sum(pauses)).toBeLessThan(code === 'EIO' ? 1 : 2000);
    }),
    {seed: 36, numRuns: 60},
  );
});

test.each([
  ['another file is merged in', 'fsyncSync', (home) => home.merge(visitBy('Bob'))],
  ['a game starts', 'renameSync', (home) => markOpen(fs.realpathSync(home.file), 'other')],
  ['the file is deleted', 'readdirSync', (home) => fs.rmSync(home.file, {force: true})],
])('nothing is replaced if %s meanwhile', (_, step, disturb) => {
  const home = household(visitBy('Ada'));
  before(step, () => disturb(home));
  expect(rename(home)).toEqual({kind: 'disturbed'});
  expect(fs.existsSync(home.file) ? home.text() : '').not.toContain('Eve');
});

test('a game that has the file open is named', () => {
  const home = household(visitBy('Ada'));
  const marker = markOpen(fs.realpathSync(home.file), 'other');
  expect([rename(home), home.text()]).toEqual([
    {kind: 'open-elsewhere', pid: process.pid, marker},
    visitBy('Ada'),
  ]);
});

test("the copy is on the disk and closed before it takes the file's place", () => {
  const [home, steps] = [household(visitBy('Ada')), []];
  for (const step of ['fsyncSync', 'closeSync', 'renameSync']) before(step, () => steps.push(step));
  rename(home);
  expect(steps.join(' ')).toContain('fsyncSync closeSync renameSync');
});

// Windows has no user ids.
test.runIf(process.getuid).each([0, 1000])(
  "only root gives the copy to the file's owner (user %i)",
  (user) => {
    const home = household(visitBy('Ada'));
    const {uid, gid} = fs.statSync(home.file);
    const owners = [];
    vi.spyOn(process, 'getuid').mockReturnValue(user);
    before('fchownSync', (_, ...owner) => owners.push(owner));
    expect([rename(home), owners]).toEqual([undefined, user === 0 ? [[uid, gid]] : []]);
  },
);
