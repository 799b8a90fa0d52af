import {defineConfig} from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Frames are compared as plain text. The pseudo-terminal tests cover colour.
    env: {FORCE_COLOR: '0', LC_ALL: 'C.UTF-8'},
    maxWorkers: '100%',
    // Only a guard against hangs: no test measures time.
    testTimeout: 60_000,
  },
});
