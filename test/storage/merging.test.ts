import fc from 'fast-check';
import {expect, test} from 'vitest';
import {GAMES} from '../../source/engine/games/games.js';
import {sum} from '../../source/engine/lists.js';
import {contentsOf, decode} from '../../source/storage/contents.js';
import {findRecords} from '../../source/storage/find-records.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {tilesText} from '../../source/text/layout/tiles.js';
import {reportTiles} from '../../source/text/stats/report.js';
import {change, fixture, household} from '../support/household.js';
import {answer, playCard, playOut} from '../support/session.js';

test.each([
  ['removed', undefined, {Bob: 2}],
  ['renamed', 'Rob', {Bob: 2, Rob: 1}],
])("a Bob who is %s on the laptop is not the desktop's Bob", (_, to, rounds) => {
  const [laptop, desktop] = [household(), household()];
  answer(desktop.open('Bob', 1), '3', 'flip', 'flip');
  answer(laptop.open('Bob', 2), '3', 'flip');
  change(laptop.open('Ada', 3), 'Bob', to);
  desktop.merge(laptop.text());
  expect(desktop.rounds()).toEqual(rounds);
});

test.each(['v1', '5fd7e03', 'v4'])(
  'where copies of %s differ in name, the first in the file stands',
  (version) => {
    const [before, home] = [household(fixture(version)), household(fixture(version))];
    change(home.open('Zed'), 'Ada', 'Eve');
    expect(home.rounds()).toMatchObject({Eve: before.rounds().Ada});
    expect(household(before.text() + home.text()).stats()).toEqual(before.stats());
    expect(household(home.text() + before.text()).stats()).toEqual(home.stats());
  },
);

const name = fc.constantFrom('Ada', 'ADA', 'Bob', '李白');
const playing = (words, play) => (session, other, steps) => {
  answer(session, ...words);
  play?.(session, other, steps);
};
const ACTIVITIES = {
  rounds: playing(['3', 'flip', 'back', 'poker', '1', '7']),
  card: playing(['daily'], (session, _, steps) => playCard(session, undefined, steps)),
  stranger: playing(['stranger'], (session, _, steps) => playOut(session, 'lwlllll', steps)),
  friend: playing(['duel', 'rps', 'friend'], (session, other, steps) => {
    if (answer(session, other).screen.kind === 'duel')
      answer(session, ...Array(Math.min(steps, 5)).fill(['rock', 'paper']).flat());
  }),
  rename: (session, other) => change(session, session.state.name, other),
  remove: (session, other) => change(session, other),
};
const visits = fc.array(
  fc.record({
    name,
    other: name,
    does: fc.constantFrom(...Object.keys(ACTIVITIES)),
    steps: fc.constantFrom(2, 9),
    minute: fc.nat(300),
  }),
  {minLength: 1, maxLength: 5},
);
const start = fc.constantFrom('', fixture('v1'), fixture('v2'), fixture('5fd7e03'));

function played(text, list) {
  const home = household(text);
  for (const {name, other, does, steps, minute} of list)
    ACTIVITIES[does](home.open(name, minute), other, steps);
  return home;
}

/** Renames every player and then names them back, which edits every record of theirs. */
function rewritten(text) {
  const home = household(text);
  const file = new HistoryFile({file: home.file});
  for (const {name} of home.stats().players)
    for (const step of [
      {name, to: 'Spare'},
      {name: 'Spare', to: name},
    ])
      expect(file.change({kind: 'rename', ...step})).toEqual({kept: 0});
  return home;
}

const roundIds = (text) =>
  contentsOf(findRecords(Buffer.from(text), decode)).entries.flatMap(({kind, id}) =>
    GAMES.includes(kind) ? id : [],
  );

const SEEDED = {seed: 29, numRuns: 25};

test('for any two histories, merging loses no round and doubles none', () => {
  fc.assert(
    fc.property(start, visits, visits, fc.boolean(), (text, here, there, isCopied) => {
      const one = played(text, here).text();
      const other = played(isCopied ? one : text, there).text();
      const ids = [...new Set([...roundIds(one), ...roundIds(other)])].sort();
      for (const merged of [one + other, other + one]) {
        expect(roundIds(merged).sort()).toEqual(ids);
        expect(sum(Object.values(household(merged).rounds()))).toBe(ids.length);
      }
    }),
    SEEDED,
  );
});

test('for any history, neither a rewrite nor a copy changes the statistics', () => {
  fc.assert(
    fc.property(start, visits, (text, list) => {
      const home = played(text, list);
      const again = rewritten(home.text()).text();
      for (const same of [again, home.text() + home.text(), again + home.text(), home.text() + again])
        expect(household(same).stats()).toEqual(home.stats());
    }),
    SEEDED,
  );
});

test('for any history, a removal erases the name and leaves the other players as they were', () => {
  fc.assert(
    fc.property(start, visits, (text, list) => {
      const home = played(text, list);
      const others = home.stats().players.filter((player) => !/^ada$/i.test(player.name));
      change(home.open('Ada'), 'Ada');
      expect(home.text()).not.toMatch(/["':]ada"/i);
      expect(home.stats().players).toEqual(others);
    }),
    SEEDED,
  );
});

test('for any history, the order of its lines makes no difference', () => {
  const withIds = fc.constantFrom('', fixture('v2'), fixture('v3'), fixture('5fd7e03'), fixture('v4'));
  const allOf = (text) => tilesText(reportTiles(household(text).report(), undefined), {width: 78});
  fc.assert(
    fc.property(withIds, visits, fc.nat(), (text, list, seed) => {
      const lines = played(text, list).text().split('\n');
      const [shuffled] = fc.sample(fc.shuffledSubarray(lines, {minLength: lines.length}), {seed, numRuns: 1});
      expect(allOf(shuffled.join('\n'))).toBe(allOf(lines.join('\n')));
    }),
    SEEDED,
  );
});
