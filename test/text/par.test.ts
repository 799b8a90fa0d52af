import {expect, test} from 'vitest';
import {againstPar, brieflyAgainstPar} from '../../source/text/par.js';

test.each([
  [2, 'beat par by 2', 'beat par'],
  [0, 'made par', 'made par'],
  [-0, 'made par', 'made par'],
  [-3, '3 short of par', 'short of par'],
])('a lead of %i is told as "%s"', (lead, words, brief) => {
  expect([againstPar(lead), brieflyAgainstPar(lead)]).toEqual([words, brief]);
});
