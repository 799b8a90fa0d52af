import fc from 'fast-check';
import {expect, test} from 'vitest';
import {pointsOf} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {reduce} from '../../source/engine/reducer.js';
import {eventLines} from '../../source/line/transcript.js';
import {farewell} from '../../source/text/room.js';
import {answer, bet, factsWith, newSession, playCard} from '../support/session.js';

const SEEDED = {seed: 1, numRuns: 200};
const words = fc.constantFrom(
  ...'1 2 3 7 12 rock spock flip keep retry board boards score duel daily stats rules back mind random practice poker d ladder mule fox stranger rematch next copy trail seal friend menu'.split(
    ' ',
  ),
  '',
  'board 2',
);
const anyText = fc.oneof(
  fc.string({unit: 'binary'}),
  fc.string({unit: fc.constantFrom(...'\x1b[]2Jm\x07\x9b\r\n\u202e\u2066a')}),
);
const actions = fc.array(
  fc.oneof(
    {weight: 8, arbitrary: words.map((text) => ({type: 'answer', text}))},
    {weight: 2, arbitrary: anyText.map((text) => ({type: 'answer', text}))},
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        {type: 'back'},
        {type: 'rules'},
        {type: 'change-game', steps: 1},
        {type: 'list-games'},
      ),
    },
  ),
  {maxLength: 60, size: 'max'},
);

function frozen(value) {
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value) || Object.isFrozen(value))
    return value;
  for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}

test('the total is always the rounds less the docking, and only the menu docks', () => {
  fc.assert(
    fc.property(fc.string(), actions, (seed, list) => {
      const session = newSession({seed});
      let total = 0;
      for (const action of list) {
        const wasAt = session.state.screen.kind;
        for (const event of session.send(action).events) {
          if (event.type === 'played') total += pointsOf(event.round);
          if (event.type === 'stepped' && event.step.kind) total += pointsOf(event.step);
          if (event.type !== 'docked') continue;
          expect(wasAt).toBe('menu');
          total -= event.docking.points;
        }
        expect(session.state.total).toBe(total);
      }
    }),
    SEEDED,
  );
});

test('any text is safe, and none of it is printed as a control', () => {
  fc.assert(
    fc.property(anyText, actions, (name, list) => {
      const session = newSession({name});
      for (const action of list) {
        const state = session.send(action);
        if (state.screen.kind === 'exit') return;
        const printed = [
          ...state.events.flatMap((event) => eventLines(event, state, {})),
          ...farewell(state, false, () => ''),
        ];
        expect(printed.join('')).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Cs}]/u);
      }
    }),
    SEEDED,
  );
});

test('the reducer changes nothing that it is given, and repeats itself exactly', () => {
  fc.assert(
    fc.property(actions, (list) => {
      const session = newSession();
      for (const action of list) {
        const state = frozen(structuredClone(session.state));
        const facts = factsWith();
        expect(reduce(state, action, facts)).toEqual(reduce(state, action, facts));
        expect(facts).toEqual(factsWith());
        session.send(action);
      }
    }),
    {...SEEDED, numRuns: 30},
  );
});

test.each([
  [[], ''],
  [[], 'd'],
  [[], 'back'],
  [[], `card ${'x'.repeat(33)}`],
  [['ladder'], '8'],
  [[], 'x'.repeat(5000)],
  [['1'], '13'],
  [['1'], 'poker'],
  [['2'], 'well'],
  [['duel'], '9'],
  [['duel', 'rps', 'random'], 'spock'],
  [['daily'], 'poker'],
  [['daily'], '1'],
  [['1'], 'keep'],
  [['3'], '7'],
  [['board 1', '2'], '7'],
  [['board 1'], 'retry'],
  [['boards'], 'poker'],
  [['boards'], '0'],
])('after %j, a bad answer costs nothing and the question stands', (path, text) => {
  const session = newSession();
  const before = answer(session, ...path);
  expect(answer(session, text)).toMatchObject({
    screen: before.screen,
    total: 0,
    drawn: before.drawn,
  });
  expect(session.state.screen.card).toBe(before.screen.card);
});

test('the total can go below zero', () => {
  const {total, events} = answer(newSession(), 'poker');
  expect(total).toBe(-events[0].docking.points);
  expect(total).toBeLessThan(0);
});

test.each([
  [7, 12, ({dice}) => dice],
  ['rock', 'spock', ({opponent}) => opponent],
  ['flip', 'flip', ({flips}) => flips],
])(
  'the draws of %s depend neither on the choice, nor on other games, nor on a board',
  (choice, other, drawOf) => {
    const drawsOf = (session, each) => range(1, 4).map(() => drawOf(bet(session, each).screen.round));
    const session = newSession();
    for (const each of [7, 'rock', 'flip']) if (each !== choice) bet(session, each);
    answer(session, 'back', 'poker', 'board 1');
    playCard(session);
    answer(session, 'menu');
    expect(drawsOf(session, other)).toEqual(drawsOf(newSession(), choice));
  },
);

test('rules open over any question and close back to it', () => {
  const session = newSession();
  const {screen} = answer(session, 'duel', 'rps', 'mind', 'rock');
  expect(answer(session, 'help').screen.page).toBe('rules');
  expect(answer(session, 'back').screen).toBe(screen);
});

test('the state does not grow with the rounds played', () => {
  const session = newSession();
  const sizes = range(1, 40).map(() => {
    for (const choice of [7, 'rock', 'flip', 7, 'rock', 'flip', 7]) bet(session, choice);
    return JSON.stringify(session.state).length;
  });
  expect(Math.max(...sizes)).toBeLessThan(1.5 * sizes[0]);
});

test('practice earns points, and has a share text of its own', () => {
  const session = newSession();
  answer(session, 'daily');
  const first = playCard(session);
  answer(session, 'practice');
  const {total, shared} = playCard(session);
  expect(total).toBe(2 * first.total);
  expect(shared.map(({card}) => card.attempt.isPractice)).toEqual([false, true]);
});

test.each([
  ['dockings', (session) => answer(session, 'poker'), ({docking}) => docking.points, '5 3 3 3 1 4'],
  ['dice', (session) => bet(session, 7), ({round}) => round.dice.join(''), '52 24 46 41 46 46'],
  [
    'hands',
    (session) => bet(session, 'rock'),
    ({round}) => round.opponent,
    'rock spock scissors rock paper scissors',
  ],
  ['coins', (session) => bet(session, 'flip'), ({round}) => round.flips.length, '2 5 4 5 7 2'],
])('a seed draws the released %s, one after another', (_, play, drawn, released) => {
  const session = newSession();
  const draws = range(1, 6).map(() => drawn(play(session).events[0]));
  expect(draws.join(' ')).toBe(released);
});
