import {createHash} from 'node:crypto';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BETS} from '../../source/engine/games/games.js';
import {boardLine} from '../../source/text/board/board.js';
import {machine} from '../support/machine.js';
import {answer, bet, newSession, playCard, transcript} from '../support/session.js';

const FIXED = /^(Board|Turn \d+|Retry|Card( \S+)?|Number Guess|Modified RPSLS|Coin Flips): .*|^".*menu: .*/gm;
const fixedLines = (text) => text.match(FIXED) ?? [];
/** The first word of each fixed line. */
const outline = (text) => fixedLines(text).map((line) => /^\w+|^"/.exec(line)[0]);
const lines = (words) => words.replaceAll(' ', '\n');
const typed = (choice) => (choice === 'flip' ? '3' : `${typeof choice === 'number' ? 1 : 2}\n${choice}`);
const starsText = (stars) => `${stars} ${Math.abs(stars) === 1 ? 'star' : 'stars'}`;
const COLUMNS = ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock'];

function marksIn(line) {
  const [, ...groups] = /^Board: stars on ([\d ]+); triple stars on ([\d ]+); thorns on ([\d ]+)$/.exec(line);
  return new Map([1, 3, -1].flatMap((gain, at) => groups[at].split(' ').map((each) => [Number(each), gain])));
}

/** Where a round takes the peg, worked out from its printed line and the rules alone. */
function landingAfter(line, from, marks) {
  const points = Number(/(\d+) points?$/.exec(line)[1]);
  const gainOn = (square) => marks.get(square % 50) ?? 0;
  if (line.startsWith('Coin')) {
    const walk = Array.from({length: points + 1}, (_, step) => from + step + 1);
    return {to: walk.at(-1) % 50, gain: walk.reduce((gain, square) => gain + gainOn(square), 0)};
  }
  const nextRow = from - (from % 5) + 5;
  const [, sum, guess] = /= (\d+), you guessed (\d+)/.exec(line) ?? [];
  const [, own, other] = /you chose (\w+), computer chose (\w+)/.exec(line) ?? [];
  const isMiss = points < 5;
  const to = guess ? from + Number(isMiss ? sum : guess) : nextRow + COLUMNS.indexOf(isMiss ? other : own);
  return {to: to % 50, gain: gainOn(to) + Number(points === 10 && gainOn(to) > 0), isMiss};
}

/** Follows a script through the fixed lines that it printed, and fails at the first that the rules do not give. */
function follow(script, printed, seen) {
  let card = {};
  const deal = () => (card = {marks: marksIn(printed.shift()), square: 0, stars: 0, turn: 0, retries: 1});
  function land({to, gain, isMiss}) {
    Object.assign(card, {square: to, stars: card.stars + gain, turn: card.turn + 1, miss: undefined});
    if (isMiss) card.retries = Math.min(3, card.retries + 1);
    expect(printed.shift()).toBe(`Turn ${card.turn}: square ${to}, ${starsText(card.stars)}`);
    if (card.turn < 9) return;
    expect(printed.shift()).toMatch(new RegExp(`^Card: ${starsText(card.stars)}, par \\d+, \\d of 9 best$`));
    deal();
  }

  deal();
  for (const choice of script) {
    const isDecision = choice === 'keep' || choice === 'retry';
    if (card.miss) seen.add(`${isDecision ? choice : 'game'} on ${card.turn < 8 ? 'a' : 'the last'} miss`);
    if (card.miss && choice === 'retry') {
      card.miss = undefined;
      expect(printed.shift()).toBe(`Retry: ${--card.retries} left`);
    } else if (card.miss) land(card.miss);
    if (isDecision) continue;
    const landing = landingAfter(printed.shift(), card.square, card.marks);
    if (landing.isMiss && card.retries === 0) seen.add('no retry');
    if (landing.isMiss && card.retries > 0) card.miss = landing;
    else land(landing);
  }
  expect(printed).toEqual([]);
}

const anyBet = fc.constantFrom(...BETS, 'flip', 'flip');

test.each([
  ['knows only the three games', anyBet, 2],
  [
    'also keeps and retries, with or without a miss',
    fc.oneof(anyBet, fc.constantFrom('keep', 'retry', 'retry')),
    7,
  ],
])('the fixed lines tell a true story to a script that %s', async (_, choice, situations) => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(choice, {minLength: 60, maxLength: 80}), async (seed, script) => {
      const input = script.map((each) => (BETS.includes(each) ? typed(each) : each)).join('\n');
      follow(script, fixedLines(await transcript(input, newSession({seed: `${seed}`}))), seen);
    }),
    {seed: 1, numRuns: situations},
  );
  expect([...seen]).toHaveLength(situations);
});

// With the seed of these sessions, the first guess of 2 is a miss that lands on square 7.
describe('while a miss waits', () => {
  const afterMiss = async (words) => fixedLines(await transcript(lines(`1 2 ${words}`))).slice(2);

  test('it is offered, and then the usual question is asked', async () => {
    const text = await transcript(lines('1 2'));
    expect(outline(text)).toEqual(['Board', 'Number']);
    expect(text).toMatch(/\nNumber Guess: [\s\S]*retry[\s\S]*\nGame:\n/);
  });

  test.each(['keep', 'k', 'KEE', 'keep.'])('%j keeps it', async (word) => {
    expect(await afterMiss(word)).toEqual([expect.stringMatching(/^Turn 1: square 7, /)]);
  });

  test.each(['retry', 'r', 're', 'RETRY.'])('%j retries it', async (word) => {
    expect(await afterMiss(word)).toEqual(['Retry: 0 left']);
  });

  test.each(['back', 'board', 'rules', 'ru', 'stats', 'score', 'd', 'rps rock back', 'players Ada'])(
    'it is still waiting after %j',
    async (words) => {
      const after = await afterMiss(`${words} retry`);
      expect(after.filter((line) => !line.startsWith('Board'))).toEqual(['Retry: 0 left']);
    },
  );

  test('an order off the menu docks, and leaves it waiting', async () => {
    expect(await afterMiss('poker retry')).toEqual([expect.stringContaining('"poker"'), 'Retry: 0 left']);
  });

  test('choosing a game keeps it, even if that game is then left', async () => {
    expect(await afterMiss('2 back retry')).toEqual(await afterMiss('keep'));
  });
});

test.each(['keep', 'retry', 'k', 'ret'])(
  'with no miss waiting, %j costs nothing and says so',
  async (word) => {
    for (const before of ['', 'daily\n', '1\n']) {
      const text = await transcript(before + word);
      expect(outline(text).filter((first) => first !== 'Board')).toEqual([]);
      expect(text).toMatch(/\nNo miss[\s\S]*: 0 points\n$/);
    }
  },
);

test('with no miss waiting, "r" is not a retry', async () => {
  const text = await transcript(lines('r 2 r'));
  expect(text).toMatch(/"r" could be[\s\S]*you chose Rock/);
});

describe("the ninth turn's miss", () => {
  // Eight runs of the coin are eight turns, and the first guess of 2 then misses.
  const EIGHT_TURNS = `${'3 '.repeat(8)}1 2`;
  const after = async (start, words, options = {}) => {
    const all = outline(await transcript(lines(`${start}${EIGHT_TURNS} ${words}`), newSession(options)));
    return all.slice(all.indexOf('Number') + 1).join(' ');
  };

  test.each([
    ['', ''],
    ['keep', 'Turn Card Board'],
    ['retry 3', 'Retry Coin Turn Card Board'],
    ['3', 'Turn Card Board Coin Turn'],
    ['2 rock', 'Turn Card Board Modified Turn'],
    ['1 back', 'Turn Card Board'],
  ])('in the room, followed by %j, prints %j', async (words, printed) => {
    expect(await after('', words)).toBe(printed);
  });

  test.each([
    ['', ''],
    ['keep 3', 'Turn Card'],
    ['retry 3 3', 'Retry Coin Turn Card'],
    ['3 3', 'Turn Card'],
    ['1 7 poker', 'Turn Card'],
  ])('on a card from the command line, followed by %j, prints %j', async (words, printed) => {
    expect(await after('', words, {destination: {kind: 'card'}})).toBe(printed);
  });

  test('on a card from the menu, the game that keeps it is dropped', async () => {
    expect(await after('daily ', '3')).toBe('Turn Card Board');
  });

  test('the guess that follows a dropped game costs nothing, but only once', async () => {
    expect(await after('daily ', '1 7 3')).toBe('Turn Card Board Coin Turn');
    expect(await after('daily ', '1 3 7')).toBe('Turn Card Board Coin Turn "');
    expect(await after('daily ', '1 7 7')).toBe('Turn Card Board "');
  });
});

test.each([
  ['1 back 3', 'Board Coin Turn'],
  ['daily 2 back 3', 'Board Board Coin Turn'],
  ['daily 2 back back', 'Board Board Board'],
  ['daily poker 4 duel', 'Board Board'],
])('%j prints %j, and docks nothing', async (words, printed) => {
  expect(outline(await transcript(lines(words))).join(' ')).toBe(printed);
});

test('a card prints its board again when it resumes, and so does the room', async () => {
  const boards = (await transcript(lines('3 daily 1 7 back daily'))).match(/^Board: .*/gm);
  expect([boards.length, new Set(boards).size, boards.slice(2)]).toEqual([4, 2, boards.slice(0, 2)]);
});

test.each(['', 'daily '])(
  'after %j, a miss that waits at the end of input is there at the next visit',
  async (start) => {
    const home = machine();
    const session = home.open();
    answer(session, start);
    while (!session.state.card?.miss) bet(session, 2);
    const {board, retries} = session.state.card;
    await transcript('', session);
    const printed = fixedLines(await transcript(lines(`${start}retry`), home.open()));
    expect(printed.slice(-2)).toEqual([boardLine(board), `Retry: ${retries - 1} left`]);
  },
);

test.each(['3 board', '3 1 board', 'daily 3 board'])(
  '%j says where the peg is and what each choice aims at, and changes nothing',
  async (words) => {
    const text = await transcript(lines(words));
    const square = Number(/^Turn 1: square (\d+)/m.exec(text)[1]);
    const page = text.slice(text.lastIndexOf('Turn 1:'));
    const aims = (choice, target) =>
      expect(page).toMatch(new RegExp(`^ +${choice}\\b.* ${target}\\b(?!%)`, 'm'));
    expect(page).toContain(`on square ${square} `);
    for (let guess = 2; guess <= 12; guess++) aims(`Guess ${guess}`, square + guess);
    for (const [column, move] of COLUMNS.entries()) aims(move, square - (square % 5) + 5 + column);
    expect(page).toMatch(/^ +Coin Flips: /m);
    const without = await transcript(lines(words.replace(' board', '')));
    expect([fixedLines(text), text.split('\n').at(-2)]).toEqual([
      fixedLines(without),
      without.split('\n').at(-2),
    ]);
  },
);

test('the share text has the code, the stars, par, the skill and the stars of each turn, and nothing else', async () => {
  const session = machine().open();
  const text = await transcript(`daily\n${lines('1 7 2 spock 3 ').repeat(3)}`, session);
  const totals = [...text.matchAll(/^Turn \d: .*, (-?\d+) stars?$/gm)].map(([, stars]) => Number(stars));
  const [, score] = /^Card 2026-12-25: (.*), \d of 9 best$/m.exec(text);
  expect(text.slice(text.indexOf('Game Room Card')).split('\n\n')[0].split('\n')).toEqual([
    `Game Room Card 2026-12-25: ${score}, skill ${session.state.shared[0].review.skill}%`,
    `Stars by turn: ${totals.map((stars, turn) => stars - (totals[turn - 1] ?? 0)).join(' ')}`,
  ]);
  expect(totals).toHaveLength(9);
});

test.each([false, true])(
  'the farewell sets each share text apart, and ends on the final scores, the current player last (plain: %s)',
  async (isPlain) => {
    const session = newSession();
    const totals = ['Ada', 'Bob'].map((name, index) => {
      answer(session, 'players', name, 'daily');
      const {total} = playCard(session, [[7], ['flip']][index]);
      answer(session, 'menu');
      return total;
    });
    const text = await transcript(lines('players Ada quit'), session, {isPlain});
    const [bob, ada, end] = text.trimEnd().split('\n\n').slice(-3);
    expect(bob).toMatch(/^.*Bob.*\nGame Room Card 2026-12-25.*\nStars by turn: .*$/);
    expect(ada).toMatch(/^.*Ada.*\nGame Room Card 2026-12-25.*\nStars by turn: .*$/);
    expect(end.split('\n').slice(-2)).toEqual([
      `Final score for Bob: ${totals[1]} points`,
      `Final score for Ada: ${totals[0]} points`,
    ]);
    expect(end.includes('━')).toBe(!isPlain);
  },
);

// The digests are of the lines that release 2.0 printed, when its peg moved in another way.
test.each([
  ['test', '155525a73e80ff14', 517],
  ['7', '08dfd1fb7bfe9262', 432],
])(
  'the seed %j gives the rounds, dockings and totals that it gave in release 2.0',
  async (seed, digest, total) => {
    const text = await transcript(lines('1 7 2 rock 3 poker ').repeat(60), newSession({seed}));
    const printed = text.match(/^(Number Guess:|Modified RPSLS:|Coin Flips:|"poker"|Total:|Final score).*/gm);
    expect(printed.at(-1)).toBe(`Final score for Ada: ${total} points`);
    expect(createHash('sha256').update(printed.join('\n')).digest('hex').slice(0, 16)).toBe(digest);
  },
);

test('a seed gives the same cards in line mode, which deals early, as at the tables', async () => {
  const choice = fc.oneof({weight: 8, arbitrary: anyBet}, fc.constantFrom('Ada', 'Bob'));
  const cardsOf = (session) => {
    const cards = [];
    const watched = {
      get state() {
        return session.state;
      },
      send(action) {
        for (const {type, step, card} of session.send(action).events)
          if (type === 'played' && step !== 'keep') cards.push([card.board.join(''), card.steps]);
        return session.state;
      },
    };
    return {cards, watched};
  };
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(choice, {minLength: 25, maxLength: 35}), async (seed, script) => {
      const [byLines, atTables] = [0, 1].map(() => cardsOf(newSession({seed: `${seed}`})));
      const input = script.map((each) => (BETS.includes(each) ? typed(each) : `players\n${each}`));
      await transcript(input.join('\n'), byLines.watched);
      const session = atTables.watched;
      for (const each of script) {
        if (BETS.includes(each) && session.state.card?.miss) answer(session, 'keep');
        if (session.state.screen.kind === 'card-result') answer(session, 'menu');
        if (BETS.includes(each)) bet(session, each);
        else answer(session, 'back', 'players', each);
      }
      expect(byLines.cards).toEqual(atTables.cards);
      expect(new Set(byLines.cards.map(([board]) => board)).size).toBeGreaterThan(1);
    }),
    {seed: 1, numRuns: 3},
  );
});
