import {expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {range} from '../../source/engine/lists.js';
import {questionAt} from '../../source/engine/state.js';
import {History} from '../../source/history/history.js';
import {KEY} from '../../source/terminal/keys.js';
import {widthOf} from '../../source/text/width.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
import {newSession} from '../support/session.js';

// The walk takes its answers from whatever is being asked, so a new screen joins it by being reachable.
test.each(range(1, 4))(
  'every screen survives every size, and comes back as it was (walk %i)',
  async (seed) => {
    const random = randomFor('walk', seed);
    const anyOf = (items) => items[between(random, 0, items.length - 1)];
    const history = new History({file: scratchFile('history.jsonl', madeUpHistory(200))});
    const screen = await openScreen({session: newSession({name: undefined, history})});
    await screen.type(anyOf(['Ada', '李'.repeat(32)]));
    for (const _ of range(1, 70)) {
      const before = screen.text;
      const [columns, rows] = [
        anyOf([1, 2, 22, 39, 40, between(random, 1, 170)]),
        anyOf([1, 13, 14, between(random, 1, 50)]),
      ];
      await screen.resize(columns, rows);
      const lines = screen.text.split('\n');
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
      if (columns >= 40 && rows >= 14) expect(lines.length).toBeLessThanOrEqual(rows);
      await screen.resize(80, 24);
      expect(screen.text).toBe(before);

      const answers = questionAt(screen.session.state).choices.map(({value}) => `${value}\r`);
      const wanted = answers.filter((text) => text !== 'quit\r');
      await screen.type(
        wanted.length > 0 && between(random, 1, 5) > 1
          ? anyOf(wanted)
          : anyOf([KEY.escape, KEY.escape, KEY.right, KEY.enter]),
      );
      if (screen.session.state.screen.kind === 'exit') break;
    }
  },
);
