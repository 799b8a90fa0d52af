import {defineConfig} from 'vitest/config';
import {substituteFor} from './scripts/build/substitutions.js';

// The tests draw with the React that ships, which is also much quicker.
process.env.NODE_ENV = 'production';

export default defineConfig({
  // Ink's source maps name files that it does not ship, and Vite would warn of each.
  logLevel: 'error',
  plugins: [
    {
      name: 'substitutions',
      enforce: 'pre',
      resolveId: (path, importer = '') => substituteFor(path, importer),
    },
  ],
  test: {
    // Node would load these by itself, without the substitutes.
    server: {deps: {inline: [/node_modules\/(?:ink|widest-line|wrap-ansi|cli-truncate)/]}},
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/seeds.ts'],
    // Frames keep their styles, so that a wrong colour fails a test.
    env: {FORCE_COLOR: '1', LC_ALL: 'C.UTF-8'},
    maxWorkers: '100%',
    // The tests make many short-lived objects. With more room for those, V8 collects garbage less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    // Loading Ink afresh for each file would take longer than most files' tests.
    isolate: false,
    // Only a guard against hangs: no test measures time.
    testTimeout: 60_000,
  },
});
