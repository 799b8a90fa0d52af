import {expect, test} from 'vitest';
import {needsAscii} from '../source/environment.js';

test.each([
  [{}, false],
  [{LANG: 'C'}, true],
  [{LANG: 'POSIX'}, true],
  [{LANG: 'en_GB.utf8'}, false],
  [{LANG: 'en_IN'}, false],
  [{LANG: 'sr_RS@latin'}, false],
  [{LANG: 'ca_ES.UTF-8@valencia'}, false],
  [{LANG: 'de_DE.ISO-8859-15@euro'}, true],
  [{LANG: 'ja_JP.eucJP'}, true],
  [{LANG: 'en_IN', LC_ALL: 'C'}, true],
  [{LC_CTYPE: 'UTF-8'}, false],
  [{LANG: 'en_GB.UTF-8', LC_ALL: 'en_GB.ISO-8859-1'}, true],
  [{LANG: 'C', LC_CTYPE: 'C.UTF-8', LC_ALL: ''}, false],
  [{TERM: 'linux'}, true],
  [{TERM: 'vt220'}, true],
  [{TERM: 'vte-256color'}, false],
])('with %j, the art is drawn in ASCII: %s', (env, isAscii) => {
  expect(needsAscii(env)).toBe(isAscii);
});
