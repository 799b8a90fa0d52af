import {execFileSync} from 'node:child_process';
import {chmodSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {type BuildOptions, build} from 'esbuild';
import {markBuilt} from '../freshness.js';
import {licencesOf} from './licences.js';
import {substitutions} from './substitutions.js';

const COMMON = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  outdir: 'dist',
  // esbuild reads no tsconfig.json when the project lies under a node_modules folder, so JSX is set here too.
  jsx: 'automatic',
  metafile: true,
  logLevel: 'warning',
  // As literals, Unicode patterns are compiled when the file is parsed. As calls, only when they are reached.
  supported: {'regexp-set-notation': false, 'regexp-unicode-property-escapes': false},
} satisfies BuildOptions;

rmSync('dist', {recursive: true, force: true});

const game = await build({
  ...COMMON,
  entryPoints: ['source/cli.ts'],
  splitting: true,
  minify: true,
  define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"'},
  inject: ['scripts/build/shims/globals.ts'],
  plugins: [substitutions()],
});
const library = await build({...COMMON, entryPoints: ['source/index.ts']});

execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '--project', 'scripts/build/tsconfig.types.json'],
  {stdio: 'inherit'},
);
// The other declarations are of internals, and name packages that are not installed with the game.
const PUBLIC_TYPES = /^(?:index\.d\.ts|library(?:.options\.d\.ts)?)$/;
for (const path of readdirSync('dist/types', {recursive: true, encoding: 'utf8'}))
  if (!PUBLIC_TYPES.test(path)) rmSync(`dist/types/${path}`, {recursive: true, force: true});
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licencesOf(Object.keys({...game.metafile.inputs, ...library.metafile.inputs})),
);
chmodSync('dist/cli.js', 0o755);
markBuilt();
