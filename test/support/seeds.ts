import {beforeEach, vi} from 'vitest';
import * as source from '../../source/seed.js';

// The system's randomness decides an unseeded game, and the order of two games' records in one millisecond. Here it is
// a count that starts again for each test, so a test meets the same draws alone and in any order.
beforeEach(() => {
  let count = 0;
  vi.spyOn(source, 'freshSeed').mockImplementation((bytes = 32) =>
    (++count).toString(16).padStart(2 * bytes, '0'),
  );
});
