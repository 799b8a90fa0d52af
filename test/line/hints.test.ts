import {describe, expect, test} from 'vitest';
import {isCalling} from '../../source/engine/duels/progress.js';
import {lineConsole} from '../../source/line/console.js';
import {playByLines} from '../../source/line/line-mode.js';
import {NO_OTHER_BOARDS} from '../../source/text/board/list.js';
import {BRIEF_WAY_TO_BOARDS, WAY_TO_BOARDS} from '../../source/text/room.js';
import {rulesTiles} from '../../source/text/rules.js';
import {machine} from '../support/machine.js';
import {answer, atBoard, collector, facing, meeting, newSession} from '../support/session.js';

// A hint that says what to type is tested by typing its own words.

/**
 * Plays in line mode. A string is typed as it is. A function is given all that has been printed and the state, and gives
 * what to type. This resolves to the state at the last question, with what was `printed` just before that
 * question, `all` that came before it, and the `last` lines, which came after it.
 */
async function typing(answers, session = newSession()) {
  const output = collector();
  const waiting = [...answers];
  const seen = {};
  let printedBefore = 0;
  async function ask(prompt) {
    output.write(`${prompt}\n`);
    Object.assign(seen, session.state, {printed: output.text.slice(printedBefore), all: output.text});
    printedBefore = output.text.length;
    const next = waiting.shift();
    return typeof next === 'function' ? next(seen.printed, session.state) : next;
  }
  await playByLines(session, {...lineConsole({input: () => ({}), output, errors: output}), ask});
  return {...seen, last: output.text.slice(printedBefore)};
}

/** Takes the words of a hint out of what has just been printed. */
const hinted = (pattern) => (text) => {
  expect(text).toMatch(pattern);
  return pattern.exec(text)[1];
};

const onBoard = (code, card = {}) => ({screen: {kind: 'games', card: {attempt: {code}, ...card}}});
const flips = (count) => Array(count).fill('3');
const loss = (_, {screen}) =>
  ({rock: 'scissors', paper: 'rock', scissors: 'paper'})[screen.duel.held.opponent];

describe('on a board', () => {
  test('the word for the chances gives them', async () => {
    const {printed} = await typing(['board 1', hinted(/Type (\w+) for the chances/)]);
    expect(printed).toMatch(/Guess 7: 67%/);
  });

  describe.each([
    ['1', '12'],
    ['2', 'rock'],
  ])('after the miss of %s %s', (...miss) => {
    test('the word for landing lands where it said, for what it said', async () => {
      const {all, printed} = await typing(['board 3', ...miss, hinted(/Type (\w+) to land/)]);
      const [, square, stars = 0] = /to land on square (\d+) for (?:\+?(-?\d+)|no) star/.exec(all);
      expect(printed).toMatch(new RegExp(`^Turn 1: square ${square}, ${stars} star`));
    });

    test('the word for staying stays', async () => {
      expect(await typing(['board 3', ...miss, hinted(/(\w+) to stay/)])).toMatchObject(
        onBoard('3', {turns: [], retries: 0}),
      );
    });
  });

  test.each([
    ['1', '2'],
    ['7', '8'],
    ['picnic', '1'],
    ['today', '1'],
  ])('after the result of %s, the words for playing on open board %s', async (code, next) => {
    const end = await typing([`board ${code}`, ...flips(9), hinted(/To play on, type (.*)\./)]);
    expect(end).toMatchObject(onBoard(next, {steps: []}));
  });

  test('they do so even when a dropped game still waits for its guess', async () => {
    const end = await typing(['board a', ...flips(8), '1', '12', '1', hinted(/To play on, type (.*)\./)]);
    expect(end).toMatchObject(onBoard('1'));
  });
});

describe.each(['7', '07', 'Tea Time', 'yesterday', '2027-1-8', 'quit'])(
  'the words for going on with %j',
  (code) => {
    test.each([
      ['a board from the menu', [`card ${code}`, '3'], 'card'],
      ['a board from the list', ['boards', `board ${code}`, '3'], 'card'],
      ['a Stranger', [`stranger ${code}`, 'rock'], 'duel'],
    ])('resume %s', async (_, words, held) => {
      const left = await typing(words);
      const resumed = await typing([...words, 'back', hinted(/To go on, type (.*)\./)]);
      expect(resumed.screen[held]).toEqual(left.screen[held]);
    });
  },
);

describe('in a match', () => {
  describe.each(['mule', 'fox', 'stranger'])('against the %s', (rival) => {
    test('the word for calling calls', async () => {
      const {screen} = await typing([rival, hinted(/Type (\w+)\.$/m)]);
      expect(isCalling(screen.duel.call)).toBe(true);
    });
  });

  describe.each([['mule'], ['stranger'], ['duel rpsls mind reader'], ['duel rps friend', 'Bob']])(
    'after %j',
    (...words) => {
      test('the word for the latest throws lists them', async () => {
        expect((await typing([...words, hinted(/Type (\w+) for the latest/)])).printed).toContain(
          'No throws yet',
        );
      });

      test('the word for leaving leaves', async () => {
        expect((await typing([...words, hinted(/(\w+) to leave/)])).screen.kind).toBe('menu');
      });
    },
  );

  test('the word for how each kind plays shows the four that a Stranger may be', async () => {
    const {printed} = await typing(['stranger', hinted(/(\w+) for how each kind/)]);
    expect(printed.match(/(?<=^A )\w+(?=, for example)/gm)).toEqual(
      expect.arrayContaining(['Clock', 'Parrot', 'Gambler', 'Fox']),
    );
  });

  test('the word for checking the Mind Reader shows its seal', async () => {
    const {printed, screen} = await typing(['ladder mind reader', hinted(/Type "(\w+)" to check/)]);
    expect(printed).toContain(`\n${screen.duel.sealed.seal}\n`);
  });

  test.each(['stranger', 'stranger yesterday', 'stranger picnic'])(
    'after %j, the word for the next Stranger meets the one that it names',
    async (words) => {
      const {all, screen} = await typing([
        words,
        ...Array(5).fill(loss),
        hinted(/For the Stranger of .*, type (\w+)\./),
      ]);
      expect(screen.duel.stranger).toMatchObject({
        code: /For the Stranger of (.*), type/.exec(all)[1],
        isPractice: false,
      });
    },
  );

  test.each([
    ['ladder', 'five', 'rpsls'],
    ['ladder rpsls', 'three', 'rps'],
  ])('at %j, the word for %s moves leads to them', async (words, count, rules) => {
    const {screen} = await typing([words, hinted(new RegExp(`Type (\\w+) for ${count} moves`)), '1']);
    expect(screen.duel.setup.rules).toBe(rules);
  });
});

describe('at the menu', () => {
  test.each([
    ['flip', /Type (\w+) to flip/, /^Coin Flips: /],
    ['lizard', /Choose (.*) or a duel/, /Move \(.*Lizard/],
    ['rock', /or a (\w+) first/, /Which rules/],
    ['st', /could be (\w+) or/, /against the Stranger/],
    ['c', /could be .* or (.*?)\./, /^Board: /m],
    ['cl', /could be (.*) or/, /Classic RPS against a random/],
  ])('what is suggested for %j leads there', async (text, hint, printed) => {
    expect((await typing([text, hinted(hint)])).printed).toMatch(printed);
  });

  test.each([WAY_TO_BOARDS, BRIEF_WAY_TO_BOARDS])('"%s" leads to the list', async (hint) => {
    expect((await typing([hinted(/try (\w+)/)(hint)])).screen.kind).toBe('board-list');
  });

  test('the place that can rename a player called help does', async () => {
    const session = machine().open('help');
    const end = await typing([hinted(/and (\w+) can rename you/), 'rename help to Ada'], session);
    expect(end.name).toBe('Ada');
  });
});

test('the example of another board can be typed at the list, where it is shown', async () => {
  const {screen} = await typing(['boards', hinted(/type (.*)\./)(NO_OTHER_BOARDS)]);
  expect(NO_OTHER_BOARDS).toContain(screen.card.attempt.code);
});

test('the board that the list calls next is the one that its word and its number open', async () => {
  const home = machine();
  home.card('1');
  for (const hint of [/Next is (board \d+)/, /Next is board (\d+)/, /, (\w+) or board CODE/])
    expect(await typing(['boards', hinted(hint)], home.open())).toMatchObject(onBoard('2'));
});

describe('at Players', () => {
  function withBob() {
    const home = machine();
    home.open('Bob').send({type: 'quit'});
    return home.open('Ada');
  }

  test.each([
    [/(\w+ OLD to NEW)/, [], ['Ada', 'Rob']],
    [/(\w+ NAME)/, ['yes'], ['Ada']],
  ])('the command %s works', async (hint, consent, names) => {
    const filledIn = (text) =>
      hinted(hint)(text)
        .replace(/OLD|NAME/, 'Bob')
        .replace('NEW', 'Rob');
    expect((await typing(['players', filledIn, ...consent], withBob())).screen.names).toEqual(names);
  });

  test.each([[['players']], [['duel rps friend']], [['players', 'Bob', 'players']]])(
    'after %j, Enter chooses the name that is offered',
    async (words) => {
      const offered = hinted(/\(Enter for (\w+)\)/)((await typing(words, withBob())).printed);
      const {name, screen} = await typing([...words, ''], withBob());
      expect(screen.duel?.setup.friend ?? name).toBe(offered);
    },
  );
});

test.each([
  ['menu entry', []],
  ['guess', ['1']],
  ['move', ['2']],
  ['board', ['boards']],
  ['game', ['board 1']],
  ['rule set', ['duel']],
  ['rival', ['duel', 'rps']],
  ['rung', ['ladder']],
  ['classic move', ['mule']],
  ['standard move', ['duel rpsls']],
  ['step after a match', ['mule', ...Array(5).fill(loss)]],
  ['step after a Stranger', ['stranger', ...Array(5).fill(loss)]],
  ['consent', ['remove Ada']],
])('every answer that a refusal lists is accepted, at the question for a %s', async (_, words) => {
  const open = () => {
    const home = machine();
    home.on(24).card('today', 'Ada', 1).send({type: 'quit'});
    return home.on(25).open();
  };
  const listed = hinted(/Choose (.*)\./)((await typing([...words, ''], open())).printed);
  const answers = listed.replace(/a (whole )?number from /, '').split(/, | or | to /);
  expect(answers.length).toBeGreaterThan(1);
  for (const text of answers) {
    const {printed} = await typing([...words, text], open());
    expect(printed, text).not.toMatch(/^"\S.*" (is not|could be)|is not waiting/m);
  }
});

describe('in the rules', () => {
  const RULES = rulesTiles()
    .flatMap(({rows}) => rows.map(({words}) => words))
    .join('\n');
  const inRules = (pattern) => hinted(pattern)(RULES);

  test.each(['2026-12-20', 'picnic'])(
    'the words for another board and another Stranger take %s',
    async (code) => {
      const board = await typing([`${inRules(/Type (\w+) and any date or word to play/)} ${code}`]);
      const stranger = await typing([`${inRules(/Type (\w+) and any date or word to face/)} ${code}`]);
      expect([board.screen.card.attempt.code, stranger.screen.duel.stranger.code]).toEqual([code, code]);
    },
  );

  test('the word for calling calls, and the same again takes it back', () => {
    const session = facing('clock');
    const word = inRules(/or type (\w+)\./);
    expect([1, 2].map(() => isCalling(answer(session, word).screen.duel.call))).toEqual([true, false]);
  });

  test('the word for the proof opens the last seal', async () => {
    const {printed, screen} = await typing([
      'ladder mind reader',
      'rock',
      inRules(/Type (\w+) to see the proof/),
    ]);
    expect(printed).toContain(screen.duel.throws[0].thinking.sealed.opening);
  });

  test.each([
    [[]],
    [['1']],
    [['2']],
    [['boards']],
    [['board 3']],
    [['board 3', '12']],
    [['ladder']],
    [['fox']],
    [['players']],
    [['duel']],
  ])('the words that work at every question work after %j', async (words) => {
    const everywhere = inRules(/the words (.*) work at every question/).split(/, | and /);
    const ledTo = everywhere.map((word) => {
      const session = newSession();
      answer(session, ...words);
      const {screen, events} = answer(session, word);
      expect(events.filter(({type}) => type === 'refused' || type === 'docked')).toEqual([]);
      return screen.page ?? screen.kind;
    });
    expect(ledTo).toEqual(['exit', 'menu', 'rules', 'rules']);
  });
});

test.each([
  ['a board', () => atBoard('1'), flips(9)],
  ['a Stranger', () => meeting(), Array(5).fill(loss)],
])(
  '%s from the command line ends the program, so its result names nothing to type',
  async (_, open, words) => {
    const {last} = await typing(words, open());
    expect(last).toMatch(/^(Card 1|Match over): /m);
    expect(last).not.toMatch(/\btype\b/i);
  },
);
