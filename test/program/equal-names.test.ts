import fc from 'fast-check';
import {expect, test} from 'vitest';
import {twoSpellings} from '../support/names.js';
import {run, scratchFolder, statsOf} from '../support/program.js';

test.each([['Ada', 'ada'], ...fc.sample(twoSpellings, {seed: 1, numRuns: 2})])(
  'on the command line, %s may be written %s',
  (saved, typed) => {
    const home = scratchFolder();
    const game = (args, input) => run(args, {home, input});
    for (const name of [saved, typed, 'Bob']) game(['--name', name], '1\n7\n');
    expect(JSON.parse(game(['stats', '--json', '--name', typed]).stdout).players).toMatchObject([
      {rounds: 2},
    ]);
    expect(game(['duel', 'rps', '--name', saved, '--friend', typed]).stdout).not.toContain('First to');

    game(['players', 'rename', saved, 'Eve']);
    game(['players', 'rename', 'EVE', saved]);
    expect(statsOf(home).players).toContainEqual(expect.objectContaining({name: saved, rounds: 2}));
    game(['players', 'remove', typed], 'yes\n');
    expect(statsOf(home).players).toMatchObject([{name: 'Bob', rounds: 1}]);
  },
);
