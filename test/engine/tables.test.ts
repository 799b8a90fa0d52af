import {describe, expect, test} from 'vitest';
import {pointsOf} from '../../source/engine/games/games.js';
import {range, sum} from '../../source/engine/lists.js';
import {change} from '../support/household.js';
import {machine} from '../support/machine.js';
import {answer, bet, newSession, playCard} from '../support/session.js';

// A guess of 2 and any hand miss often, which on a board would stop play for a question.
const TABLES = [
  ['dice', 2],
  ['mrpsls', 'paper'],
  ['coin', 'flip'],
];

const play = (session, choice, count) => range(1, count).map(() => bet(session, choice).screen.round);

describe.each(TABLES)('at the table of %s', (game, choice) => {
  test('nothing is played before it has been seen', () => {
    expect(answer(newSession(), game)).toMatchObject({
      screen: {kind: 'table', game, round: undefined},
      events: [],
    });
  });

  test('each answer plays one round for points, and nothing else happens', () => {
    const session = newSession();
    answer(session, game);
    const rounds = range(1, 20).map(() => {
      const {screen, events} = answer(session, String(choice));
      expect(screen).toMatchObject({kind: 'table', game, round: {kind: game}});
      expect(events).toEqual([{type: 'played', round: screen.round}]);
      return screen.round;
    });
    expect(rounds.map(pointsOf)).toContain(0);
    expect(session.state).toMatchObject({
      total: sum(rounds.map(pointsOf)),
      latest: rounds.slice(-7),
      shared: [],
    });
  });

  test('rounds are saved with no card, and count as fresh ones', () => {
    const home = machine();
    const points = sum(play(home.open(), choice, 12).map(pointsOf));
    expect(home.text().match(/(?<="kind":")\w+/g)).toEqual(['visit', ...Array(12).fill(game)]);
    expect(home.text()).not.toMatch(/card|repeat/);
    expect(answer(home.open(), 'stats').screen.report.players).toMatchObject([
      {games: {[game]: {rounds: 12, points}, practice: {rounds: 0}}, finishedCards: []},
    ]);
  });

  test.each([1, -1])(
    'a step of %i leads to another table, plays nothing and leaves the round behind',
    (steps) => {
      const session = newSession();
      const {total} = bet(session, choice);
      const [next] = TABLES.at((TABLES.findIndex(([each]) => each === game) + steps) % 3);
      expect(session.send({type: 'change-game', steps})).toMatchObject({
        screen: {kind: 'table', game: next, round: undefined},
        total,
        events: [],
      });
    },
  );

  test('a newcomer is pointed to Boards from the fourth round on, and a docking is no round', () => {
    const session = newSession();
    answer(session, 'poker', 'poker');
    const pointed = range(1, 12).map(() => bet(session, choice).screen.suggestsBoards);
    expect(pointed).toEqual(range(1, 12).map((round) => round >= 4));
  });
});

test.each([
  ['Ada', '1', 1, false],
  ['Ada', '9999', 9, false],
  ['Ada', '1', 0, true],
  ['Ada', 'today', 9, true],
  ['Ada', '01', 1, true],
  ['Bob', '1', 1, true],
])(
  'after %s has played board %s for %i turns, Ada is pointed to Boards: %s',
  (name, code, turns, isPointed) => {
    const home = machine();
    home.card(code, name, turns);
    const session = home.open('Ada');
    play(session, 7, 4);
    expect(session.state.screen.suggestsBoards).toBe(isPointed);
  },
);

describe('the latest rounds', () => {
  test('hold rounds from the tables and from boards, and dockings, the newest last, and no duel', () => {
    const session = newSession();
    const [roll] = play(session, 7, 1);
    const [{docking}] = answer(session, 'back', 'poker').events;
    answer(session, 'duel rps', 'rock', 'back', 'board 3');
    const {round} = playCard(session, ['rock'], 1).screen;
    expect(session.state.latest).toEqual([roll, docking, round]);
  });

  test("are each player's own, and come back with the keyboard", () => {
    const session = newSession();
    const adas = play(session, 7, 2);
    expect(answer(session, 'back', 'players', 'Bob').latest).toEqual([]);
    const bobs = play(session, 'rock', 3);
    expect(answer(session, 'back', 'players', 'ADA').latest).toEqual(adas);
    expect(answer(session, 'players', 'Bob').latest).toEqual(bobs);
  });

  test('follow a rename, and go with a removal', () => {
    const session = machine().open('Ada');
    const rounds = play(session, 'flip', 2);
    expect(change(session, 'Ada', 'Eve')).toMatchObject({name: 'Eve', latest: rounds});
    change(session, 'Eve');
    expect(answer(session, 'Eve').latest).toEqual([]);
  });
});
