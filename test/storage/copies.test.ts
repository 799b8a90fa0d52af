import {describe, expect, test} from 'vitest';
import {HistoryFile} from '../../source/storage/history-file.js';
import {change, household, linesOf} from '../support/household.js';

const THROW = {kind: 'match', match: 'm', rules: 'rps', opponent: 'friend', to: 3, throw: 1};

/** Ada's first throw at this friend. It is the same record under any version and any name. */
const throwAt = (friend, v) => ({
  ...{v, at: '2026-12-01T00:00Z', id: 'a-1', name: 'Ada'},
  ...{...THROW, friend, player: 'paper', computer: 'rock'},
  settled: v === 3 && friend === '' ? ['friend'] : undefined,
});

const ADA_ALONE = {players: [{name: 'Ada', matches: {left: 1}}], skippedLines: 0};

test.each([
  ['Bob', 'Ada'],
  ['Ada', 'Bob'],
])('when %s has beaten %s, a removal takes the name that Bob had before a rename and a merge', (...names) => {
  const home = household();
  home.beat(...names);
  const copy = home.text();
  change(home.open('Ada'), 'Bob', 'Rob');
  home.merge(copy);
  const [ada] = home.stats().players;
  change(home.open('Ada'), 'Rob');
  expect(home.text()).not.toMatch(/[BR]ob/);
  expect(home.stats()).toEqual({players: [ada], skippedLines: 0});
});

describe.each([
  [5, 5],
  [3, 3],
  [3, 4],
  [4, 3],
])('where a record of version %i has a copy of version %i', (first, second) => {
  test("the copy's name goes with the player whose record it is", () => {
    const home = household(linesOf([throwAt('Rob', first), throwAt('Bob', second)]));
    new HistoryFile({file: home.file}).change({kind: 'remove', name: 'Rob'});
    expect(home.text()).not.toMatch(/[BR]ob/);
    expect(home.stats()).toMatchObject(ADA_ALONE);
  });

  test('a removed name that the copy has brought back can be removed again', () => {
    const home = household(linesOf([throwAt('', first), throwAt('Bob', second)]));
    change(home.open('Ada'), 'bob');
    expect(home.text()).not.toContain('Bob');
    expect(home.stats()).toMatchObject(ADA_ALONE);
  });

  test("removing the copy's name costs the record's own players nothing", () => {
    const home = household(linesOf([throwAt('Rob', first), {...throwAt('Rob', second), name: 'Eve'}]));
    const before = home.stats();
    change(home.open('Ada'), 'Eve');
    expect([home.text().includes('Eve'), home.stats()]).toEqual([false, before]);
  });
});

test('a rename leaves a copy under another name as it is', () => {
  const home = household(linesOf([throwAt('Rob', 5), throwAt('Bob', 5)]));
  new HistoryFile({file: home.file}).change({kind: 'rename', name: 'Rob', to: 'Tom'});
  expect(home.text()).toBe(linesOf([throwAt('Tom', 5), throwAt('Bob', 5)]));
});
