import {readFileSync} from 'node:fs';
import {createRequire, isBuiltin} from 'node:module';
import {dirname, join, normalize, relative, sep} from 'node:path';
import type {Plugin} from 'esbuild';

const COMMANDER = dirname(createRequire(import.meta.url).resolve('commander'));
const SHIMS = join(import.meta.dirname, 'shims');

/** Modules that the bundle swaps for something quicker. docs/architecture.md says why. */
const SUBSTITUTES: Readonly<Record<string, string>> = {
  'string-width': '../../../source/columns.ts',
  '@alcalzone/ansi-tokenize': 'ansi-tokenize.ts',
  './measure-text.js': 'measure-text.ts',
  './sanitize-ansi.js': 'sanitize-ansi.ts',
  // Ink's developer tools, which are not installed.
  'react-devtools-core': 'unused.ts',
  ws: 'unused.ts',
};

/** The file that stands in for an import, if any does. The tests ask too, so that they draw as the bundle does. */
export function substituteFor(path: string, importer: string): string | undefined {
  // Vitest gives paths with forward slashes, even on Windows.
  const isImportedIn = (folder: string): boolean => normalize(importer).startsWith(folder + sep);
  // Commander loads this to run subcommands that are programs of their own, and we have none.
  if (path === 'node:child_process' && isImportedIn(COMMANDER)) return join(SHIMS, 'unused.ts');
  const shim = isImportedIn(SHIMS) ? undefined : SUBSTITUTES[path];
  return shim && join(SHIMS, shim);
}

/** How the libraries use the globals that shims/globals.ts replaces. */
const REPLACED_GLOBALS = ['new Intl.Segmenter(', ':fetch(', 'WebAssembly.instantiate('];

/** No dependency's text is edited, and the build fails if a substitute is no longer asked for. */
export function substitutions(): Plugin {
  return {
    name: 'substitutions',
    setup(build) {
      const unused = new Set(Object.keys(SUBSTITUTES));
      build.onResolve({filter: /^[^./]|measure-text|sanitize-ansi/}, ({path, importer, kind}) => {
        const shim = substituteFor(path, importer);
        if (relative('.', importer).includes('node_modules')) unused.delete(path);
        if (shim) return {path: shim};
        // A dynamic import takes every export, so it skips the facade. Otherwise it would read properties that Node
        // has deprecated.
        if (isBuiltin(path) && kind === 'dynamic-import') return {path, external: true};
        if (isBuiltin(path)) return {path, namespace: kind === 'require-call' ? 'builtin' : 'facade'};
        return path === 'react' && kind !== 'require-call' ? {path, namespace: 'facade'} : undefined;
      });
      build.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({
        contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
      }));
      build.onLoad({filter: /./, namespace: 'facade'}, ({path}) => ({
        contents: facadeOf(path),
        resolveDir: '.',
      }));
      build.onEnd(({metafile}) => {
        const libraries = Object.keys(metafile?.inputs ?? {}).filter((file) =>
          file.startsWith('node_modules/'),
        );
        const code = libraries.map((file) => readFileSync(file, 'utf8')).join('\n');
        const stale = [...unused, ...REPLACED_GLOBALS.filter((use) => !code.includes(use))];
        return {
          errors: stale.map((name) => ({text: `No library uses ${name} any more: review its substitute`})),
        };
      });
    },
  };
}

/**
 * Wraps a CommonJS module as an ES module, a facade, whose unused exports can be dropped. Otherwise each
 * importer copies every property, and importing a built-in runs all its getters, which load parts that nobody
 * wants. A plain function loads its module only when it is called.
 */
function facadeOf(name: string): string {
  const exported = Object.entries(Object.getOwnPropertyDescriptors(createRequire(import.meta.url)(name)));
  const parts = exported
    .filter(([key, {enumerable}]) => enumerable && /^(?!default$)\w+$/.test(key))
    .map(([key, {value}]) => {
      const isPlain =
        isBuiltin(name) &&
        typeof value === 'function' &&
        /^[a-z]/.test(key) &&
        Object.keys(value).length === 0;
      return `const _${key} = /* @__PURE__ */ ${isPlain ? 'lazy' : 'part'}('${key}'); export {_${key} as ${key}};`;
    });
  return [
    `const whole = () => require(${JSON.stringify(name)}), part = (key) => whole()[key];`,
    'const lazy = (key) => (...args) => whole()[key](...args);',
    'export default /* @__PURE__ */ whole();',
    ...parts,
  ].join('\n');
}
