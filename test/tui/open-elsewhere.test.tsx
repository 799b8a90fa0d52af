import {readdirSync} from 'node:fs';
import {dirname} from 'node:path';
import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {briefProblemText} from '../../source/text/records/problems.js';
import {scratchFile} from '../support/program.js';
import {openScreen, SIZES} from '../support/screen.js';
import {newSession} from '../support/session.js';

describe.each(SIZES)('at %i by %i, a refused change', (...size) => {
  test.each([
    ['whole', 'history.jsonl', (marker) => `history:${marker}`],
    [
      'by its end, if it is too long',
      `${'long-'.repeat(12)}.jsonl`,
      (marker) => `endingin${marker.slice(67)}`,
    ],
  ])("names the other game's marker %s", async (_, name, expected) => {
    const file = scratchFile(name, '');
    newSession({name: 'Bob', history: new HistoryFile({file})});
    const marker = readdirSync(dirname(file)).find((each) => each.endsWith('.open'));
    const screen = await openScreen({size, session: newSession({history: new HistoryFile({file})})});
    await screen.type('players\r', KEY.tab, 'Rob\r');
    expect(screen.words.replaceAll(' ', '')).toContain(expected(marker));
    // If the name could break anywhere, a row might end in the history's own name.
    expect(screen.text).toMatch(/^[ │]*(?:history\.jsonl\.\d|the file ending)/m);
  });
});

test.each(['/home/ada/', 'C:\\Users\\Ada\\'])(
  'no marker in %s makes the refusal too long to show',
  (folder) => {
    for (let length = 1; length < 200; length++) {
      const marker = `${folder}${'h'.repeat(length)}.4194304-12345678901-5f1c09e27ab430.open`;
      const text = briefProblemText({kind: 'unchanged', obstacle: {kind: 'open-elsewhere', pid: 1, marker}});
      expect(text).toMatch(/^[^/\\]{1,170}$/);
    }
  },
);
