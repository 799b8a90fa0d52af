// `npm run mutate` plants small faults, one at a time, and lists those that no test notices. To try other code:
//   npm run mutate -- --mutate source/engine/board/card.ts
// npx fetches Stryker when it is wanted, because as a dependency it would double the packages that `npm start`
// installs. Its runner needs a Vitest beside it, which should be the version in devDependencies.
export default {
  testRunner: 'vitest',
  vitest: {configFile: 'scripts/mutate/vitest.config.js'},
  mutate: [
    'source/engine/board/**/*.ts',
    'source/engine/stats/day.ts',
    'source/engine/records/attempt.ts',
    'source/storage/{rewrite,change-names,edit-records}.ts',
    'source/storage/importer/{old-names,old-edits}.ts',
  ],
  // Stryker reads a tsconfig through an API that TypeScript 7 no longer has, so it is pointed at no file.
  tsconfigFile: 'none',
  ignorePatterns: ['dist', 'docs'],
  reporters: ['clear-text', 'progress-append-only', 'html'],
  clearTextReporter: {reportTests: false, logTests: false},
};
