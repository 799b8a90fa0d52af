import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {madeUpLadderWins, VERSION_3} from '../../scripts/made-up-history.js';
import {FIRST_DRAW} from '../../source/engine/duels/opponents.js';
import {parOf} from '../../source/engine/duels/par.js';
import {range} from '../../source/engine/lists.js';
import {rungSummaries} from '../../source/engine/stats/ladder.js';
import {strangerPlacings} from '../../source/engine/stats/placings.js';
import {decode} from '../../source/storage/contents.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {tilesText} from '../../source/text/layout/tiles.js';
import {reportTiles} from '../../source/text/stats/report.js';
import {change, fixture, household, linesOf} from '../support/household.js';
import {answer, newSession, transcript} from '../support/session.js';

const MATCH = {
  v: 2,
  name: 'Ada',
  kind: 'match',
  match: 'a',
  throw: 1,
  rules: 'rps',
  opponent: 'mule',
  to: 10,
  ladder: true,
  player: 'rock',
  computer: 'rock',
};
const STRANGER = {...MATCH, opponent: 'stranger', stranger: {date: '2026-02-28', attempt: 1}};
const LAST_WIN = {...MATCH, throw: 20, player: 'paper', final: [10, 0]};
const DICE = {v: 1, name: 'Ada', kind: 'dice', guess: 7, dice: [3, 4]};

const at = (minute) => new Date(Date.UTC(2026, 11, 1, 0, minute));

/** Name, rounds, points, matches won and lost, and streak, as the release that wrote each file gave them. */
const RELEASED = {
  v1: ['__proto__ 2 7 0-0 0', 'Ada 25 70 0-0 2', '李白 11 54 0-0 1'],
  v2: ['Ada 9 30 3-2 2', '李白 0 0 1-0 0'],
  v3: ['Ada 0 0 4-1 1', '李白 0 0 0-1 1'],
  '5fd7e03': ['Ada 42 154 6-2 3', 'Bob 0 0 2-2 1', '李白 9 24 0-0 0'],
};

const addPlay = (home) => answer(home.open('Zed'), '3', 'flip');
/** Renames each player and then names them back, which edits every record of theirs. */
function rewrite(home) {
  const session = home.open('Zed');
  const changes = home.stats().players.flatMap(({name}) => [
    [name, 'Spare'],
    ['Spare', name],
  ]);
  for (const [name, to] of [...changes, ['Zed']])
    expect(change(session, name, to).events).toContainEqual(expect.objectContaining({type: 'name-changed'}));
}
const mergeAgain = (home, text) => home.merge(text);

describe.each([
  ['on being opened', []],
  ['after play is added', [addPlay]],
  ['after a rewrite', [rewrite]],
  ['after it is merged in once more', [mergeAgain]],
  ['after a rewrite and then a merge', [rewrite, addPlay, mergeAgain]],
  ['after a merge and then a rewrite', [addPlay, mergeAgain, rewrite]],
])('a released history %s', (_, steps) => {
  function handled(version) {
    const home = household(fixture(version));
    for (const step of steps) step(home, fixture(version));
    return home;
  }

  test.each(Object.entries(RELEASED))('%s is whole', (version, expected) => {
    const {players, skippedLines} = handled(version).stats();
    const figures = players
      .filter(({name}) => name !== 'Zed')
      .map(
        ({name, rounds, points, matches, streak}) =>
          `${name} ${rounds} ${points} ${matches.won}-${matches.lost} ${streak}`,
      );
    expect([figures, skippedLines]).toEqual([expected, 0]);
  });

  test('keeps its ranks, its pars, its cards and the match that was left', async () => {
    const home = handled('5fd7e03');
    const ranks = [20, 22, 24, 26].map((day) =>
      strangerPlacings(home.report().history, `2026-12-${day}`, FIRST_DRAW).map(
        ({name, rank}) => `${rank} ${name}`,
      ),
    );
    expect(ranks).toEqual([[], ['1 Ada', '2 Bob'], ['1 Ada', '1 Bob'], []]);
    const text = await transcript('stats\nladder\nrpsls', home.open('Ada'));
    expect(text).toMatch(/nine-round \w+: 3 finished,\s[\s\S]*best\s[\s\S]*42\s+points/);
    expect(text).toMatch(
      /Mule: .*won in 4 throws, as fast as the house.*\n.*lost after 6 wins\n.*1 left.*\n[\s\S]*Fox: .*won in 13 throws, as fast as the house/,
    );
    expect(home.report().players[0].games.practice).toMatchObject({rounds: 9, points: 31});
  });

  test("resumes its half-played Stranger, and spends no card's first attempt", () => {
    const session = handled('5fd7e03').open('Ada');
    expect(answer(session, 'daily').screen.card).toMatchObject({turns: [], attempt: {isPractice: false}});
    expect(answer(session, 'back', 'stranger').screen.duel.throws).toHaveLength(3);
    expect(answer(session, 'scissors', 'call', 'paper', 'rock', 'scissors').screen).toMatchObject({
      placings: [{name: 'Ada', summary: {throws: 7, par: 7}}],
    });
  });
});

test('the statistics of version 1', async () => {
  await expect(
    tilesText(reportTiles(household(fixture('v1')).report(), undefined), {width: 78}),
  ).toMatchFileSnapshot('../fixtures/frames/stats.txt');
});

test('the pars of version 3', async () => {
  const text = await transcript('ladder', household(fixture('v3')).open('Ada'));
  expect(text.match(/won in \d+ throws[^;]*? house/g)).toEqual([
    'won in 5 throws, 2 throws faster than the house',
    'won in 4 throws, as fast as the house',
    'won in 11 throws, 6 throws slower than the house',
    'won in 9 throws, 4 throws faster than the house',
  ]);
});

describe('a record without an id', () => {
  const [visit, roll] = [
    {v: 1, at: at(0), name: 'Ada', kind: 'visit'},
    {...DICE, at: at(0)},
  ];
  const other = {...roll, guess: 8};
  test.each([
    ['counts twice if it has a twin in its millisecond', [roll, other, roll], 3],
    ['counts once if it has a copy', [roll, roll, {...roll, at: at(1)}, roll, roll], 3],
    ['counts once if the whole file took one millisecond', [visit, roll, roll, visit, roll, roll], 2],
    ['is no copy of another of the same time', [roll, {...roll, at: at(1)}, other], 3],
    ['is still a copy if its neighbour is damaged', [other, roll, {...roll, at: at(1)}, {v: 1}, roll], 3],
  ])('%s', (_, records, rounds) => {
    expect(household(linesOf(records)).rounds()).toEqual({Ada: rounds});
  });

  test('always gets the same id, because rewritten files hold it', () => {
    const home = household(fixture('v1'));
    rewrite(home);
    const ids = home.text().match(/(?<="id":")[^"]*/g);
    expect([0, 1, 4, 6, 7, 8, 9].map((line) => ids[line])).toMatchInlineSnapshot(`
      [
        "~1798113600000-286003300-1",
        "~1798113600000-810036872-1",
        "~1798113600000-442051729-1",
        "~1798113600000-911719414-1",
        "~1798113600000-911719414-2",
        "~1798113600000-182266836-1",
        "~1798113600000-353402428-1",
      ]
    `);
  });
});

describe('a rename or removal that was saved as a record', () => {
  const saved = (minute, record) => ({...record, at: at(minute), id: `run-${minute}`});
  const [rename, remove] = [
    {v: 3, name: 'Ada', kind: 'rename', to: 'Eve'},
    {v: 3, name: 'Ada', kind: 'remove'},
  ];

  test.each([
    [rename, {Ada: 1, Eve: 2}],
    [remove, {Ada: 1}],
    [{...remove, orderedAt: at(9)}, {}],
  ])('applies to earlier records, wherever they are in the file (%#)', (record, rounds) => {
    const records = [saved(4, DICE), saved(3, record), saved(1, DICE), saved(2, DICE)];
    expect(household(linesOf(records)).rounds()).toEqual(rounds);
  });

  test.each([rename, remove])('leaves alone what this release has played (%#)', (record) => {
    const home = household();
    answer(home.open('Ada'), '3', 'flip');
    home.merge(linesOf([{...record, at: '2030-01-01T00:00Z', id: 'later-1'}]));
    expect(home.rounds()).toEqual({Ada: 1});
  });

  test('takes along a match that another machine finished under the old name', () => {
    const wins = range(1, 10).map((number) =>
      saved(2 * number, {
        ...MATCH,
        throw: number,
        player: 'paper',
        final: number === 10 ? [10, 0] : undefined,
      }),
    );
    expect(household(linesOf([...wins, saved(5, rename)])).stats().players).toMatchObject([
      {name: 'Eve', matches: {won: 1, left: 0}},
    ]);
  });

  test('hides rounds that stay in the file, until the name is removed again', () => {
    const home = household(fixture('5fd7e03'));
    const hidden = () => home.text().match(/"name":"Cy"/g)?.length;
    const [before, {players}] = [hidden(), home.stats()];
    rewrite(home);
    expect([hidden(), before > 10]).toEqual([before, true]);
    expect(change(home.open('Bob'), 'Cy', 'Di').events).toMatchObject([{problem: {kind: 'no-player'}}]);
    expect(answer(home.open('Bob'), 'remove cy', 'yes').events.at(-1)).toMatchObject({type: 'name-changed'});
    expect(home.text()).not.toMatch(/["':]cy"/i);
    expect(home.stats().players).toEqual(players);
    expect(change(home.open('Bob'), 'Cy').events).toMatchObject([{problem: {kind: 'no-player'}}]);
  });

  test.each([rename, remove])('does not take the play of someone who is given that name (%#)', (record) => {
    const home = household(linesOf([saved(1, {...DICE, name: 'Bob'}), saved(2, record)]));
    change(home.open('Zed'), 'Bob', 'Ada');
    expect(home.rounds()).toMatchObject({Ada: 1});
  });

  test('for any run of them, and any changes after, agrees with a model that keeps a count for each name', () => {
    const name = fc.constantFrom('Ada', 'Bob', 'Cy', 'Di');
    const stepOf = (...kinds) => fc.record({kind: fc.constantFrom(...kinds), name, to: name});
    const oldSteps = fc.array(stepOf('dice', 'dice', 'match', 'rename', 'rename', 'remove'), {
      size: 'medium',
    });
    const newSteps = fc.array(stepOf('rename', 'remove'), {maxLength: 4});
    const friendly = {...MATCH, ladder: undefined, opponent: 'friend', to: 1, player: 'paper', final: [1, 0]};

    fc.assert(
      fc.property(oldSteps, newSteps, (before, after) => {
        // Each play knows whose it is. A removal leaves it nobody's.
        const plays = [];
        function follow({kind, name, to}) {
          if (kind === 'dice') plays.push({name});
          else if (kind === 'match') plays.push({name, friend: to});
          else
            for (const play of plays)
              for (const seat of ['name', 'friend'])
                if (play[seat] === name) play[seat] = kind === 'rename' ? to : '';
        }
        function check() {
          const {players, skippedLines} = home.stats();
          expect(skippedLines).toBe(0);
          for (const each of ['Ada', 'Bob', 'Cy', 'Di']) {
            const {rounds = 0, matches = {}} = players.find(({name}) => name === each) ?? {};
            const count = (holds) => plays.filter(holds).length;
            expect([each, rounds, matches.won ?? 0, matches.lost ?? 0]).toEqual([
              each,
              count((play) => play.name === each && !('friend' in play)),
              count((play) => play.name === each && 'friend' in play && play.friend !== each),
              count((play) => play.friend === each && play.name !== each),
            ]);
          }
        }

        const steps = before.filter(({kind, name, to}) => kind !== 'match' || name !== to);
        const records = steps.map(({kind, name, to}, minute) => {
          const fields = {dice: DICE, match: {...friendly, match: `m${minute}`, friend: to}, rename: {to}}[
            kind
          ];
          return saved(minute, {...fields, v: 3, kind, name});
        });
        const home = household(linesOf(records.toReversed()));
        steps.forEach(follow);
        check();
        for (const step of after) {
          const lines = home.text().split('\n').length;
          expect(new HistoryFile({file: home.file}).change(step)).toEqual({kept: 0});
          follow(step);
          check();
          if (step.kind === 'remove') expect(home.text()).not.toContain(`"${step.name}"`);
          else expect(home.text().split('\n')).toHaveLength(lines);
        }
      }),
      {seed: 35, numRuns: 100},
    );
  });
});

describe('an old Stranger', () => {
  const throwsAt = (numbers, strangerOf = () => ({date: '2026-12-25', attempt: 1})) =>
    numbers.map((number) => ({
      ...STRANGER,
      v: 3,
      at: new Date(Date.UTC(2026, 11, 25, 23, number)),
      id: `run-${number}`,
      stranger: strangerOf(number),
      throw: number,
      computer: 'paper',
      final: number === 5 ? [0, 5] : undefined,
    }));

  test.each([
    [[1, 3], {lost: 0, left: 1}],
    [[1, 3, 4, 5], {lost: 1, left: 0}],
  ])('with only throws %j keeps any result, and reopens as practice', (numbers, matches) => {
    const home = household(linesOf(throwsAt(numbers)));
    expect(home.stats().players[0].matches).toMatchObject(matches);
    expect(answer(home.open('Ada'), 'stranger').screen.duel.stranger.isPractice).toBe(true);
  });

  test('that ran past its day stays unranked', () => {
    const records = throwsAt(range(1, 5), (number) => ({
      [number < 3 ? 'date' : 'code']: '2026-12-25',
      attempt: 1,
    }));
    expect(strangerPlacings(household(linesOf(records)).report().history, '2026-12-25', FIRST_DRAW)).toEqual(
      [],
    );
  });

  test('keeps the streak day that it earned as practice', () => {
    const home = household(linesOf(throwsAt(range(1, 5), () => ({date: '2026-12-25', attempt: 2}))));
    rewrite(home);
    expect(home.stats().players).toMatchObject([{matches: {lost: 0, left: 0}, streak: 1}]);
  });
});

describe("an old win's par", () => {
  const notesIn = (home) => home.text().match(/"kind":"par"/g)?.length ?? 0;
  const withWins = () => household(madeUpLadderWins(10, VERSION_3).join(''));

  test('is worked out and saved at the first start, and only then', () => {
    const home = withWins();
    const session = home.open('Ada');
    expect(notesIn(home)).toBe(10);
    const {rungs} = answer(session, 'ladder', 'rpsls').screen;
    expect(rungs[4].best.par).toBe(parOf(rungs[4].best));
    expect(answer(home.open('Ada'), 'ladder', 'rpsls').screen.rungs).toEqual(rungs);
    expect(notesIn(home)).toBe(10);
  });

  test('is read back and never worked out again, even after a rewrite', () => {
    const home = withWins();
    answer(home.open('Ada'), 'ladder', 'rpsls');
    const forged = household(home.text().replace(/"par":\d+/g, '"par":77'));
    const pars = () =>
      rungSummaries(forged.report().players[0], 'rpsls').flatMap(({best}) => best?.par ?? []);
    expect(pars()).toEqual(Array(5).fill(77));
    rewrite(forged);
    expect(pars()).toEqual(Array(5).fill(77));
  });

  test('is not saved under --no-save', () => {
    const home = withWins();
    const session = newSession({history: new HistoryFile({file: home.file, isReadOnly: true})});
    expect(answer(session, 'ladder', 'rpsls').screen.rungs[0].best.par).toBeGreaterThan(0);
    expect(notesIn(home)).toBe(0);
  });
});

test('a player whose name could no longer be typed keeps their play, and can be renamed', () => {
  const name = 'Total: 99 points';
  const friendly = {
    ...MATCH,
    ladder: undefined,
    opponent: 'friend',
    friend: name,
    to: 1,
    player: 'paper',
    final: [1, 0],
  };
  const home = household(linesOf([{...DICE, name}, friendly]));
  expect(home.stats()).toMatchObject({
    players: [{name: 'Ada'}, {rounds: 1, matches: {lost: 1}}],
    skippedLines: 0,
  });
  rewrite(home);
  change(home.open('Ada'), name, 'Tot');
  expect(home.stats().players[1]).toMatchObject({name: 'Tot', rounds: 1, matches: {lost: 1}});
});

test('loaded text is cleaned like typed text', () => {
  const record = {...DICE, name: 'A\x1b[31mda\u202e', card: {code: 'X\x07', attempt: 1, slot: 1}};
  expect(decode(record).record).toMatchObject({name: 'Ada', slot: {code: 'x'}});
});

test.each([
  {...DICE, dice: [3, 7]},
  {...DICE, dice: [3, 4, 5]},
  {...DICE, guess: '7'},
  {...DICE, name: '\x1b[2J'},
  {...DICE, name: 'x'.repeat(33)},
  {...DICE, v: undefined},
  {...DICE, kind: 'poker'},
  {...DICE, card: {code: 'x', attempt: 1, slot: 2}},
  {v: 1, name: 'Ada', kind: 'coin', flips: ['tails', 'heads']},
  {v: 1, name: 'Ada', kind: 'coin', flips: []},
  {v: 1, name: 'Ada', kind: 'dock', points: 500},
  {v: 1, name: 'Ada', kind: 'duel', rules: 'rps', opponent: 'random', player: 'spock', computer: 'rock'},
  {...MATCH, opponent: 'friend'},
  {...MATCH, opponent: 'stranger'},
  {...MATCH, player: 'spock'},
  {...MATCH, to: 100},
  {...MATCH, to: 3},
  {...MATCH, ladder: undefined},
  {...MATCH, opponent: 'random'},
  {...MATCH, ladder: undefined, opponent: 'friend', friend: 'ADA'},
  {...STRANGER, rules: 'rpsls'},
  {...STRANGER, stranger: {date: '2026-02-31', attempt: 1}},
  {...LAST_WIN, final: [99, 0]},
  {...LAST_WIN, final: [9, 0]},
  {...LAST_WIN, final: [10, 5]},
  {...LAST_WIN, final: [10, 4], throw: 13},
  {...LAST_WIN, player: 'rock'},
  {...LAST_WIN, player: 'scissors'},
  {...DICE, card: {code: '2026-02-31', attempt: 1, slot: 1, daily: true}},
  {...MATCH, v: 3, opponent: 'mind-reader', call: 1},
  {...MATCH, v: 3, call: 4},
  {...MATCH, v: 3, lives: 3},
  {...LAST_WIN, v: 3, final: [3, 0], call: 2, lives: 5},
  {...LAST_WIN, v: 3, final: [3, 2], call: 3, lives: 4},
  {...LAST_WIN, v: 3, final: [3, 0], call: 3, lives: 0},
  {...DICE, kind: 'constructor'},
  null,
  [],
])('an impossible record is damage (%#)', (record) => expect(decode(record)).toBe('damaged'));

test.each([
  ['guess', 2, 12, (guess) => ({...DICE, guess})],
  ['die', 1, 6, (face) => ({...DICE, dice: [1, face]})],
  ['docking', 1, 5, (points) => ({v: 1, name: 'Ada', kind: 'dock', points})],
  ['length of a match', 1, 99, (to) => ({...MATCH, ladder: undefined, opponent: 'random', to})],
  ['throw of a call', 1, 3, (call) => ({...MATCH, v: 3, call})],
])('a saved %s runs from %i to %i', (_field, least, most, recordWith) => {
  const isSound = (value) => decode(recordWith(value)) !== 'damaged';
  expect([least - 1, least, least + 0.5, most, most + 1].map(isSound)).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});

test('the records that those were made from are sound', () => {
  expect([MATCH, STRANGER, LAST_WIN, DICE].map((record) => decode(record).record.name)).toEqual(
    Array(4).fill('Ada'),
  );
});

describe.each([MATCH, STRANGER])('throws at the $opponent that contradict each other', (match) => {
  const wins = range(1, 10).map((number) => ({
    ...match,
    throw: number,
    player: 'paper',
    final: number === 10 ? [10, 0] : undefined,
  }));
  const loss = {player: 'scissors', final: undefined};
  test.each([
    ['two last throws', [...wins, wins[9]], 1],
    ['a later last throw', [...wins, {...wins[9], throw: 11}], 1],
    ['a throw after the last', [...wins, {...wins[9], ...loss, throw: 11}], 1],
    ['a result that the throws do not give', wins.with(2, {...wins[2], ...loss}), 0],
    [
      'a call that begins at its third throw',
      [...wins.slice(0, 2), {...wins[2], call: 3, final: [3, 0], lives: 5}],
      0,
    ],
    ['a tenth win that ends nothing', wins.with(9, {...wins[9], final: undefined}), 0],
  ])('with %s, one is damaged', (_, records, won) => {
    const lines = records.map((record, count) => JSON.stringify({...record, id: `run-${count + 1}`}));
    const home = household(lines.join('\n'));
    const stats = home.stats();
    expect(stats).toMatchObject({players: [{matches: {won, lost: 0}}], skippedLines: 1});

    // That throw stays as it is, and never becomes a match of its own.
    const file = new HistoryFile({file: home.file});
    for (const [step, players] of [
      [{kind: 'rename', name: 'Ada', to: 'Eve'}, [{...stats.players[0], name: 'Eve'}]],
      [{kind: 'remove', name: 'Eve'}, []],
    ]) {
      expect(file.change(step)).toEqual({kept: 1});
      expect(home.stats()).toEqual({players, skippedLines: 1});
      expect(lines.filter((line) => home.text().split('\n').includes(line))).toHaveLength(1);
    }
  });
});
