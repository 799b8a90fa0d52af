import fc from 'fast-check';
import {expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {change, household} from '../support/household.js';
import {twoSpellings} from '../support/names.js';
import {answer, bet} from '../support/session.js';

/** Each is given a home where `saved` and Bob have played a round each, and another way to write `saved`. */
const PLACES = {
  'at the start'(home, _, typed) {
    bet(home.open(typed), 7);
    expect(Object.values(home.rounds()).sort()).toEqual([1, 2]);
    expect(home.rounds().Bob).toBe(1);
  },
  'in the stats for one player'(home, saved, typed) {
    expect(JSON.parse(statsJson(home.report(), typed)).players).toMatchObject([{name: saved, rounds: 1}]);
  },
  'at Players, which gives back their total'(home, saved, typed) {
    const session = home.open(saved);
    const {total} = answer(session, 'poker');
    expect(answer(session, 'players', 'Bob').total).toBe(0);
    expect(answer(session, 'players', typed).total).toBe(total);
  },
  'as the player to rename'(home, _, typed) {
    answer(home.open('Bob'), 'players', `rename ${typed} to Eve`);
    expect(home.rounds()).toEqual({Bob: 1, Eve: 1});
  },
  'as a new name, which joins the two'(home, _, typed) {
    change(home.open('Bob'), 'Bob', typed);
    expect(Object.values(home.rounds())).toEqual([2]);
  },
  'as the player to remove, even from the matches of a friend'(home, saved, typed) {
    home.beat('Bob', typed);
    answer(home.open('Bob'), 'players', `remove ${typed}`, 'yes');
    expect(home.rounds()).toEqual({Bob: 1});
    expect(
      home
        .text()
        .match(/"(?:name|friend)":"[^"]+"/g)
        .join(),
    ).not.toMatch(new RegExp(`"(${saved}|${typed})"`));
  },
  'as a friend, whose matches add up'(home, saved, typed) {
    home.beat('Bob', saved);
    expect(home.beat('Bob', typed).screen.headToHead).toEqual({won: 2, lost: 0});
    expect(home.stats().players).toHaveLength(2);
  },
  'as their own friend, which is refused'(home, saved, typed) {
    const session = home.open(saved);
    expect(answer(session, 'duel', '1', '3', typed).screen.kind).toBe('name');
    expect(answer(session, 'Bob').screen.kind).toBe('duel');
  },
};

test.each(Object.entries(PLACES))('any spelling of a name means the same player %s', (_, check) => {
  fc.assert(
    fc.property(twoSpellings, ([saved, typed]) => {
      const home = household();
      for (const name of [saved, 'Bob']) bet(home.open(name), 7);
      check(home, saved, typed);
    }),
    {seed: 1, numRuns: 12},
  );
});
