import {spawnSync} from 'node:child_process';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {expect, test} from 'vitest';
import {licencesOf} from '../../scripts/build/licences.js';
import {substituteFor} from '../../scripts/build/substitutions.js';
import {nodeProblem} from '../../scripts/freshness.js';
import {scratchFile, scratchFolder} from '../support/program.js';

test('only the Nodes that the tools run on are admitted', () => {
  const versions = [
    '18.20.0',
    '20.18.9',
    '20.19.0',
    '21.7.0',
    '22.11.0',
    '22.12.0',
    '23.9.0',
    '24.0.0',
    '26.1.0',
  ];
  expect(versions.filter((version) => !nodeProblem(version))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
    '26.1.0',
  ]);
});

test('on an older Node, starting names the cause', () => {
  const older = scratchFile(
    'older.cjs',
    "Object.defineProperty(process.versions, 'node', {value: '22.11.0'});",
  );
  const {status, stderr} = spawnSync(process.execPath, ['--require', older, 'scripts/ready.js'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/needs Node .*22\.12.*this is Node 22\.11\.0/)]);
});

test('every bundled package ships with the text of its licence', () => {
  const notices = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8').split(/^-{72}$/m);
  expect(notices.find((notice) => notice.includes('yoga-layout'))).toMatch(
    /Meta Platforms[\s\S]*Permission is/,
  );
  expect(notices.filter((notice) => !/copyright/i.test(notice))).toEqual([]);
});

test('a bundled package with no licence file fails the build', () => {
  const folder = `${scratchFolder()}/node_modules/bare`;
  mkdirSync(folder, {recursive: true});
  writeFileSync(join(folder, 'package.json'), '{"name": "bare", "version": "1.0.0", "license": "MIT"}');
  expect(() => licencesOf([`${folder}/index.js`])).toThrow(/bare has no licence file/);
});

test("only Commander loses child_process, whatever the project's folder is called", () => {
  const importers = [
    resolve('node_modules/commander/lib/command.js'),
    '/commander/node_modules/terminal-size/index.js',
  ];
  expect(importers.map((importer) => Boolean(substituteFor('node:child_process', importer)))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [['here'], 'true'],
  [['elsewhere'], 'false'],
])('with the optional packages for %j, the install is whole: %s', (present, isWhole) => {
  const folder = scratchFolder();
  const tool = (os) => ({version: '1.0.0', optional: true, os: [os], cpu: [process.arch]});
  const packages = {'node_modules/here': tool(process.platform), 'node_modules/elsewhere': tool('aix')};
  writeFileSync(join(folder, 'package-lock.json'), JSON.stringify({packages}));
  for (const name of present) {
    mkdirSync(join(folder, 'node_modules', name), {recursive: true});
    writeFileSync(join(folder, 'node_modules', name, 'package.json'), '{"version": "1.0.0"}');
  }
  const url = new URL('../../scripts/freshness.js', import.meta.url);
  const script = `import(${JSON.stringify(url)}).then(({isInstalled}) => console.log(String(isInstalled())))`;
  expect(spawnSync(process.execPath, ['-e', script], {cwd: folder, encoding: 'utf8'}).stdout.trim()).toBe(
    isWhole,
  );
});
