import {appendFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {statsJson} from '../../source/cli/stats-json.js';
import {lettersOf} from '../../source/engine/board/board.js';
import {notationOf} from '../../source/engine/board/notation.js';
import {boardTotals, otherCodes} from '../../source/engine/stats/boards.js';
import {luckIn} from '../../source/engine/stats/luck.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {change, fixture, linesOf} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, playCard, reportFrom, transcript} from '../support/session.js';

// Release 870841d wrote this file on 31 December 2026. Ada and Bob each finished a card in the room and left another,
// Bob's with a hand's miss waiting. Ada finished the card `picnic`, Bob left the card `1`, and Ada beat Bob.
const RELEASED = fixture('870841d');
const [ADAS_FIRST, ADAS_SECOND, BOBS_FIRST, BOBS_SECOND] = [
  'c588806274-0',
  'c588806274-1',
  '9dcfb96bce-0',
  '9dcfb96bce-1',
];

/** That release printed this for `stats --json`. */
const PRINTED = JSON.parse(`{"players": [
  {"name":"Ada","rounds":24,"points":86,"matches":{"won":1,"lost":0,"left":0},"cards":{"finished":2,"bestOverPar":-6},"streak":0},
  {"name":"Bob","rounds":16,"points":39,"matches":{"won":0,"lost":1,"left":0},"cards":{"finished":1,"bestOverPar":-20},"streak":0}
], "skippedLines": 0}`);

const onTheLastDay = (contents = RELEASED) => machine(contents).on(31, 23, 59);
const reportOn = ({file}) => reportFrom(new HistoryFile({file}), '2026-12-31');
const statsIn = (home) => JSON.parse(statsJson(reportOn(home)));

function opening(home, name, code) {
  const session = home.open(name);
  answer(session, 'boards', `board ${code}`);
  return session;
}

test('the history of release 3.0 has the stats, the luck and the dice that it printed, and reading changes nothing', () => {
  const home = onTheLastDay();
  const figuresOf = (player) => [
    ['dice', 'mrpsls', 'coin']
      .map((game) => luckIn(player, game))
      .map(({points, rounds, expected}) => `${points} in ${rounds}, ${expected.toFixed(1)}`),
    Object.fromEntries(player.sums),
  ];
  expect(statsIn(home)).toEqual(PRINTED);
  expect(reportOn(home).players.map(figuresOf)).toEqual([
    [['23 in 10, 37.9', '50 in 6, 30.0', '14 in 8, 16.0'], {2: 1, 3: 2, 4: 1, 6: 2, 8: 1, 9: 1, 10: 2}],
    [['10 in 5, 18.9', '20 in 5, 25.0', '9 in 6, 12.0'], {6: 1, 8: 1, 10: 1, 12: 2}],
  ]);
  expect(home.text()).toBe(RELEASED);
});

test('it has the same stats in any order, and with any of its lines copied', () => {
  const lines = RELEASED.trim().split('\n');
  const mixed = fc
    .subarray(lines)
    .chain((copies) => fc.shuffledSubarray([...lines, ...copies], {minLength: lines.length + copies.length}));
  fc.assert(
    fc.property(mixed, (list) => {
      expect(statsIn(onTheLastDay(list.join('\n')))).toEqual(PRINTED);
    }),
    {seed: 1, numRuns: 20},
  );
});

test("its room cards are among each player's other boards, and take no number", () => {
  expect(reportOn(onTheLastDay()).players.map((player) => [otherCodes(player), boardTotals(player)])).toEqual(
    [
      [['picnic', ADAS_SECOND, ADAS_FIRST], {finished: 0, golds: 0, next: 1}],
      [[BOBS_SECOND, BOBS_FIRST], {finished: 0, golds: 0, next: 1}],
    ],
  );
});

test.each([
  ['Ada', ADAS_FIRST, '5 stars, par 23, 1 of 9 best', 18, false],
  ['Bob', BOBS_FIRST, '4 stars, par 24, 0 of 9 best', 20, false],
  ['Ada', 'picnic', '16 stars, par 22, 3 of 9 best', 73, true],
])(
  "%s's finished card %s reopens with the result that it had, and its review",
  async (name, code, score, skill, isShared) => {
    const home = onTheLastDay();
    const text = await transcript(`board ${code}\n${'3\n'.repeat(9)}`, home.open(name));
    expect(text).toMatch(
      new RegExp(`\nAlready played. Card ${code}: ${score}\n.* ${skill}%.*\n  Turn \\d.*Better`),
    );
    expect(text.includes('Game Room Board')).toBe(isShared);
    expect(statsIn(home).players.map(({cards}) => cards)).toEqual(PRINTED.players.map(({cards}) => cards));
  },
);

test.each([
  ['Ada', ADAS_SECOND, 'HHH THT TT HTTTTTTTTHH', {game: 'dice', round: undefined}, 5],
  [
    'Bob',
    BOBS_SECOND,
    'HHTTTH THT sp:pa sp:ro',
    {game: 'mrpsls', round: {player: 'spock', opponent: 'rock'}},
    5,
  ],
  ['Bob', '1', 'THT TT', {game: 'dice', round: undefined}, 7],
])(
  "%s's unfinished card %s resumes on its own board, over two visits, and then counts",
  (name, code, steps, screen, rounds) => {
    const home = onTheLastDay();
    const session = opening(home, name, code);
    const {card} = session.state.screen;
    expect([notationOf(card.steps), session.state.screen]).toMatchObject([steps, screen]);
    expect(RELEASED).toContain(`"board":"${lettersOf(card.board)}","par":${card.par},"steps":"${steps}"`);

    const halfway = playCard(session, undefined, 6).screen.card;
    const later = opening(home, name, code);
    expect(later.state.screen.card).toEqual(halfway);
    expect(playCard(later).screen.card.attempt).toMatchObject({code, isPractice: false});
    const [before, after] = [PRINTED, statsIn(home)].map(({players}) =>
      players.find((each) => each.name === name),
    );
    expect(after).toMatchObject({
      rounds: before.rounds + rounds,
      cards: {finished: before.cards.finished + 1},
    });
    expect(reportOn(home).players.map(({games}) => games.practice.rounds)).toEqual([0, 0]);
  },
);

test('the miss that waited can be retried in line mode', async () => {
  expect(await transcript(`board ${BOBS_SECOND}\nretry`, onTheLastDay().open('Bob'))).toContain(
    '\nRetry: 0 left\n',
  );
});

describe('a change of name', () => {
  const [ADA, BOB] = PRINTED.players;

  test('takes the room cards along, and changes nothing in the file but the name', () => {
    const home = onTheLastDay();
    new HistoryFile({file: home.file}).change({kind: 'rename', name: 'Bob', to: 'Rob'});
    expect(home.text()).toBe(RELEASED.replaceAll('"Bob"', '"Rob"'));
    expect(statsIn(home).players).toEqual([ADA, {...BOB, name: 'Rob'}]);
    expect(
      ['Rob', 'Bob'].map((name) => opening(home, name, BOBS_SECOND).state.screen.card.steps.length),
    ).toEqual([4, 0]);
  });

  test('that joins the two keeps all four room cards', () => {
    const home = onTheLastDay();
    change(home.open('Ada'), 'Bob', 'Ada');
    expect(statsIn(home).players).toMatchObject([{rounds: 40, points: 125, cards: {finished: 3}}]);
    expect(otherCodes(reportOn(home).players[0])).toHaveLength(5);
  });

  test.each([
    ['Bob', /Bob|9dcfb96bce/, ADA],
    ['Ada', /Ada|c588806274/, BOB],
  ])('that removes %s erases their room cards, and leaves the other player whole', (name, traces, other) => {
    const home = onTheLastDay();
    change(home.open(other.name), name);
    expect(home.text()).not.toMatch(traces);
    expect(statsIn(home)).toEqual({players: [other], skippedLines: 0});
  });
});

describe('a room card that was forked', () => {
  const DEAL = {id: 'ab-0', kind: 'twins', board: '.*3x.'.repeat(10), par: 20};
  const stamp = (minute) => ({v: 5, at: `2026-12-25T10:${10 + minute}:00Z`, id: `a-${minute}`, name: 'Ada'});
  /** A guess of 7. Its dice are those of the last step. */
  const roll = (minute, steps) => ({
    ...stamp(minute),
    ...{kind: 'dice', guess: 7, dice: [...steps.slice(-2)].map(Number), card: {...DEAL, steps}},
  });
  const result = (minute, steps, stars) => ({
    ...stamp(minute),
    ...{kind: 'card', stars, par: 20, skill: 50, bestTurns: 1, card: {...DEAL, steps}},
  });
  const nine = (last) => `${'7:33 '.repeat(8)}${last}`;

  // The rounds, the points, the sums and the cards are those that release 3.0 gave for the same records.
  test.each([
    [
      'by a second window that fell behind',
      [roll(1, '7:34'), roll(2, '7:34 7:33'), roll(3, '7:34 7:33 7:11'), roll(4, '7:34 7:44')],
      {rounds: 4, points: 20, sums: {2: 1, 6: 1, 7: 1, 8: 1}, best: null, steps: '7:34 7:33 7:11'},
    ],
    [
      'by a merge with a copy that played on',
      [roll(1, '7:34'), roll(3, '7:34 7:33'), roll(1, '7:34'), roll(2, '7:34 7:44')],
      {rounds: 3, points: 20, sums: {6: 1, 7: 1, 8: 1}, best: null, steps: '7:34 7:44'},
    ],
    [
      'by a clock that was set back',
      [roll(8, '7:34'), roll(9, '7:34 7:33'), roll(1, '7:34 7:33 7:66')],
      {rounds: 3, points: 15, sums: {6: 1, 7: 1, 12: 1}, best: null, steps: '7:34 7:33 7:66'},
    ],
    [
      'and finished twice',
      [roll(1, nine('7:44')), result(2, nine('7:44'), 5), roll(3, nine('7:34')), result(4, nine('7:34'), 9)],
      {rounds: 2, points: 15, sums: {7: 1, 8: 1}, best: -15, steps: nine('7:44')},
    ],
  ])(
    '%s has no practice round, and opens where it got furthest',
    (_, records, {rounds, points, sums, best, steps}) => {
      const home = machine(linesOf(records));
      const [player] = reportOn(home).players;
      expect(home.stats()).toMatchObject({
        rounds,
        points,
        cards: {finished: Number(best !== null), bestOverPar: best},
      });
      expect([luckIn(player, 'dice').rounds, Object.fromEntries(player.sums)]).toEqual([rounds, sums]);
      expect(notationOf(opening(home, 'Ada', DEAL.id).state.screen.card.steps)).toBe(steps);
    },
  );

  test('while this game was open has no practice round either', () => {
    const home = machine(linesOf([roll(1, '7:34'), roll(2, '7:34 7:33')])).on(24);
    const session = home.open();
    appendFileSync(home.file, linesOf([roll(3, '7:34 7:44')]));
    expect(answer(session, 'stats').screen.report.players).toMatchObject([
      {games: {dice: {rounds: 3}, practice: {rounds: 0}}},
    ]);
  });
});
