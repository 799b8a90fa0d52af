import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {between, randomFor} from '../../source/engine/chance/random.js';
import {listedIn} from '../../source/engine/input/answers.js';
import {range} from '../../source/engine/lists.js';
import {questionAt} from '../../source/engine/screen-questions.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {widthOf} from '../../source/text/layout/width.js';
import {SCREENS} from '../../source/tui/app.js';
import {frozenAt, openScreen} from '../support/screen.js';
import {newSession} from '../support/session.js';

/** The last state of each sort on a long random walk. It answers whatever is asked, so a new screen joins by being reachable. */
function statesMet() {
  const random = randomFor('sizes');
  const anyOf = (items) => items[between(random, 0, items.length - 1)];
  // Only a game that saves asks to confirm a change.
  const folder = mkdtempSync(join(tmpdir(), 'game-room-test-'));
  const session = newSession({
    name: undefined,
    history: new HistoryFile({file: join(folder, 'history.jsonl')}),
  });
  const states = new Map();
  for (const _ of range(1, 6000)) {
    const {screen} = session.state;
    const question = questionAt(session.state);
    const sort = [
      screen.kind,
      question.kind,
      screen.page,
      screen.game,
      screen.request?.kind,
      screen.duel && Object.keys(screen.duel.opponent).join(),
    ];
    states.set(sort.filter(Boolean).join(' '), session.state);
    const answers = listedIn(question)
      .map(({value}) => String(value))
      .filter((text) => text !== 'quit');
    const others =
      screen.kind === 'name'
        ? ['Ada', '李'.repeat(32), 'W'.repeat(32)]
        : ['back', 'back', 'rules', 'nonsense', ...(question.commands ?? [])];
    if (screen.request?.kind === 'next' && between(random, 1, 4) === 1) {
      const name = anyOf(screen.names);
      session.send(
        anyOf([
          {type: 'rename', name},
          {type: 'change', change: {kind: 'remove', name}},
        ]),
      );
      continue;
    }
    session.send({
      type: 'answer',
      text: anyOf(answers.length > 0 && between(random, 1, 25) > 1 ? answers : others),
    });
  }
  rmSync(folder, {recursive: true});
  return states;
}

const STATES = statesMet();

test('the walk meets every screen that the app draws', () => {
  const met = new Set([...STATES.values()].map(({screen}) => screen.kind));
  expect([...met, 'games', 'exit'].sort()).toEqual(Object.keys(SCREENS).sort());
});

test.each([...STATES])('%s survives any size, and comes back as it was', async (sort, state) => {
  const random = randomFor(sort);
  const screen = await openScreen({session: frozenAt(state)});
  const before = screen.text;
  const sizes = [
    [1, 1],
    [22, 24],
    [80, 1],
    [40, 14],
    ...range(1, 4).map(() => [between(random, 1, 170), between(random, 1, 50)]),
  ];
  for (const [columns, rows] of sizes) {
    await screen.resize(columns, rows);
    const lines = screen.text.split('\n');
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
    if (columns >= 40 && rows >= 14) expect(lines.length).toBeLessThanOrEqual(rows);
  }
  await screen.resize(80, 24);
  expect(screen.text).toBe(before);
});

test.each([...STATES])('%s never says "card", and says "par" only away from matches', async (_, state) => {
  const screen = await openScreen({size: [120, 36], session: frozenAt(state)});
  const pages = await screen.scroll(({words}) => words);
  if (/duel-result|stats/.test(state.screen.kind)) {
    await screen.type(KEY.tab);
    pages.push(...(await screen.scroll(({words}) => words)));
  }
  const isMatch = /duel|ladder|opponent/.test(state.screen.kind) || state.screen.page === 'seal';
  expect(pages.join(' ')).not.toMatch(isMatch ? /\b(cards?|par)\b/i : /\bcards?\b/i);
});
