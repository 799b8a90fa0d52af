import {defineConfig} from 'vitest/config';

// A fault that Stryker plants is not in the built program, and drawing screens is slow. So only these tests are run.
export default defineConfig({
  test: {
    include: [
      'test/engine/board/*.test.ts',
      'test/engine/{attempts,day,equal-names,name-changes,skill,streaks,unhappy-paths}.test.ts',
      'test/storage/**/*.test.ts',
    ],
    setupFiles: ['test/support/seeds.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
