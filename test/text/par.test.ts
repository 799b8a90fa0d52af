import {expect, test} from 'vitest';
import {againstPar} from '../../source/text/par.js';

test.each([
  [2, 'beat par by 2'],
  [0, 'made par'],
  [-0, 'made par'],
  [-3, '3 short of par'],
])('a lead of %i is told as "%s"', (lead, words) => {
  expect(againstPar(lead)).toBe(words);
});
