import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BETS} from '../../source/engine/games/games.js';
import {MOVES} from '../../source/engine/games/moves.js';
import {range, sum} from '../../source/engine/lists.js';
import {HOW_TO_AIM, missWords} from '../../source/text/board/aim.js';
import {landingText, retryNews} from '../../source/text/board/board.js';
import {reviewLines} from '../../source/text/board/review.js';
import {roundLine} from '../../source/text/games/rounds.js';
import {OVERTAKEN, VALIDITY} from '../../source/text/stats/placings.js';
import {machine} from '../support/machine.js';
import {hands} from '../support/made-up-cards.js';
import {answer, atBoard, newSession, playCard, transcript} from '../support/session.js';

const FIXED = /^(Board|Turn \d+|Retry|Card( \S+)?|Number Guess|Modified RPSLS|Coin Flips): .*|^".*menu: .*/gm;
const fixedLines = (text) => text.match(FIXED) ?? [];
/** The first word of each fixed line. */
const outline = (text) => fixedLines(text).map((line) => /^\w+|^"/.exec(line)[0]);
/** Each word is a line. An underscore stands for a space within one. */
const lines = (words) => words.replaceAll(' ', '\n').replaceAll('_', ' ');
const typed = (choice) => (choice === 'flip' ? '3' : `${typeof choice === 'number' ? 1 : 2}\n${choice}`);
const starsText = (stars) => `${stars} ${Math.abs(stars) === 1 ? 'star' : 'stars'}`;
const COLUMNS = ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock'];

const AIM = /^ +(Guess \d+|Rock|Paper|Scissors|Lizard|Spock): .*/gm;
/** The square that each guess and each move is said to aim at. It is the only number that is no percentage. */
const targetsIn = (text) => text.match(AIM).map((line) => Number(/: .*?(\d+)(?![\d%])/.exec(line)[1]));
const targetsFrom = (square) =>
  [
    ...range(2, 12).map((guess) => square + guess),
    ...range(5, 9).map((steps) => square - (square % 5) + steps),
  ].map((target) => target % 50);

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
function follow(script, code, printed, seen) {
  const card = {marks: marksIn(printed.shift()), square: 0, stars: 0, turn: 0, retries: 1};
  function land({to, gain, isMiss}) {
    Object.assign(card, {square: to, stars: card.stars + gain, turn: card.turn + 1, miss: undefined});
    if (isMiss) card.retries = Math.min(3, card.retries + 1);
    expect(printed.shift()).toBe(`Turn ${card.turn}: square ${to}, ${starsText(card.stars)}`);
  }
  for (const choice of script) {
    const isDecision = choice === 'keep' || choice === 'retry';
    if (card.miss) seen.add(`${isDecision ? choice : 'game'} on ${card.turn < 8 ? 'a' : 'the last'} miss`);
    if (card.miss && choice === 'retry') {
      card.miss = undefined;
      expect(printed.shift()).toBe(`Retry: ${--card.retries} left`);
    } else if (card.miss) land(card.miss);
    if (isDecision || card.turn === 9) continue;
    const landing = landingAfter(printed.shift(), card.square, card.marks);
    if (landing.isMiss && card.retries === 0) seen.add('no retry');
    if (landing.isMiss && card.retries > 0) card.miss = landing;
    else land(landing);
  }
  expect(printed).toEqual([
    expect.stringMatching(`^Card ${code}: ${starsText(card.stars)}, par \\d+, \\d of 9 best$`),
  ]);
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
    fc.asyncProperty(fc.nat(), fc.array(choice, {minLength: 50, maxLength: 50}), async (code, script) => {
      const input = script.map((each) => (BETS.includes(each) ? typed(each) : each)).join('\n');
      follow(script, code, fixedLines(await transcript(input, atBoard(`${code}`))), seen);
    }),
    {seed: 1, numRuns: 4 * situations},
  );
  expect([...seen]).toHaveLength(situations);
});

// On board 3, the first guess of 12 misses onto square 3, and the first Rock onto square 6.
describe.each([
  ['1 12', 'Number', 3],
  ['2 rock', 'Modified', 6],
])('while the miss of %j waits', (miss, game, square) => {
  const played = (words) => transcript(`board 3\n${lines(`${miss} ${words}`.trim())}`);
  const afterMiss = async (words) => fixedLines(await played(words)).slice(2);

  test('it is offered, and then the usual question is asked', async () => {
    const text = await played('');
    expect(outline(text)).toEqual(['Board', game]);
    expect(text).toMatch(/ points?\n[\s\S]*keep[\s\S]*retry[\s\S]*\nGame:\n/);
  });

  test.each(['keep', 'k', 'KEE', 'keep.'])('%j keeps it', async (word) => {
    expect(await afterMiss(word)).toEqual([expect.stringMatching(`^Turn 1: square ${square}, `)]);
  });

  test.each(['retry', 'r', 're', 'RETRY.'])('%j retries it', async (word) => {
    expect(await afterMiss(word)).toEqual(['Retry: 0 left']);
  });

  test.each([
    'board',
    'rules',
    'ru',
    'stats',
    'score',
    'poker',
    '',
    'back board_3',
    'back rps rock back board_3',
    'back players Ada board_3',
  ])('it is still waiting after %j, and nothing is docked', async (words) => {
    const after = await afterMiss(`${words} retry`);
    expect(after.filter((line) => !line.startsWith('Board'))).toEqual(['Retry: 0 left']);
  });

  test('it is not at the menu, where the tables play on without it', async () => {
    expect(outline(await played('back keep 3 board_3 retry')).slice(2)).toEqual(['Coin', 'Board', 'Retry']);
  });

  test.each(['1', '2'])('choosing the game %s keeps it, even if that game is then left', async (next) => {
    expect(await afterMiss(`${next} back retry`)).toEqual(await afterMiss('keep'));
  });

  test('"board" says that its aims start where keeping it leads, and they are those of that square', async () => {
    const [waiting, kept] = [await played('board'), await played('keep board')];
    expect(waiting).toMatch(new RegExp(`start from square ${square}\\b.*retry.* square 0\\b`));
    expect(targetsIn(waiting)).toEqual(targetsFrom(square));
    expect(waiting.match(AIM)).toEqual(kept.match(AIM));
    expect(waiting.match(/^Ahead.*/gm).at(-1)).toBe(kept.match(/^Ahead.*/gm).at(-1));
    expect(targetsIn(await played('retry board'))).toEqual(targetsFrom(0));
  });

  test('the input may end, and it is there at the next visit', async () => {
    const home = machine();
    const [board] = fixedLines(await transcript(lines(`board_3 ${miss}`), home.open()));
    expect(fixedLines(await transcript(lines('board_3 retry'), home.open()))).toEqual([
      board,
      'Retry: 0 left',
    ]);
  });
});

test.each(['keep', 'retry', 'k', 'ret'])(
  'with no miss waiting, %j costs nothing and says so',
  async (word) => {
    for (const before of ['daily', 'daily 1', 'board_1 2', 'board_1 3']) {
      const [text, without] = [await transcript(lines(`${before} ${word}`)), await transcript(lines(before))];
      expect([fixedLines(text), text.split('\n').at(-2)]).toEqual([
        fixedLines(without),
        without.split('\n').at(-2),
      ]);
      expect(text).toContain('\nNo miss');
    }
  },
);

test('with no miss waiting, "r" is not a retry', async () => {
  expect(outline(await transcript(lines('daily r 2 r')))).toEqual(['Board', 'Modified', 'Turn']);
});

// Eight runs of the coin are eight turns. On board a, the first guess of 12 then misses, and so does the first Rock.
describe.each(['1 12', '2 rock'])("the ninth turn's miss of %j", (miss) => {
  const NINE_TURNS = `${'3 '.repeat(8)}${miss}`;
  const outlineAfter = (text) => outline(text).slice(18).join(' ');
  const fromTheMenu = (words) => transcript(lines(`card_a ${NINE_TURNS} ${words}`));

  test.each([
    ['', ''],
    ['keep 3', 'Turn Card'],
    ['retry 3 3', 'Retry Coin Turn Card'],
    ['3 3', 'Turn Card'],
    ['1 7 poker', 'Turn Card'],
    ['2 rock poker', 'Turn Card'],
  ])('on a board from the command line, followed by %j, prints %j', async (words, printed) => {
    expect(outlineAfter(await transcript(lines(`${NINE_TURNS} ${words}`), atBoard('a')))).toBe(printed);
  });

  test.each(['1 2', '1 3', '1 12', '1 seven', '1  3', '1   2', '2 rock', '2 p', '2  SPOCK', '3'])(
    'is kept by %j, which is dropped whole, so that the script goes on at the menu',
    async (dropped) => {
      const [text, kept] = [await fromTheMenu(`${dropped} 1 7 3`), await fromTheMenu('keep 1 7 3')];
      expect(outlineAfter(text)).toBe('Turn Card Number Coin');
      expect([fixedLines(text), text.split('\n').at(-2)]).toEqual([
        fixedLines(kept),
        kept.split('\n').at(-2),
      ]);
    },
  );

  test.each([
    ['1 7 7', 'Turn Card "'],
    ['1 3 3', 'Turn Card Coin'],
    ['2 3', 'Turn Card Coin'],
    ['3 3', 'Turn Card Coin'],
    ['3 flip 3', 'Turn Card Coin'],
    ['1 coin', 'Turn Card Coin'],
    ['1 board_2', 'Turn Card Board'],
    ['1 quit 3', 'Turn Card'],
    ['1', 'Turn Card'],
    ['keep 7', 'Turn Card "'],
  ])('followed by %j, loses only an answer to the game that was dropped', async (words, printed) => {
    expect(outlineAfter(await fromTheMenu(words))).toBe(printed);
  });

  test('leaves only a retry to aim again, so "board" aims from the peg', async () => {
    const text = await fromTheMenu('board');
    const square = Number(/^Turn 8: square (\d+)/m.exec(text)[1]);
    expect(text).toMatch(new RegExp(`start from square ${square}\\b`));
    expect(targetsIn(text)).toEqual(targetsFrom(square));
  });
});

test.each([
  ['daily 1 back 3', 'Board Coin Turn'],
  ['daily 2 back 3', 'Board Coin Turn'],
  ['daily 2 back back 3', 'Board Coin'],
  ['daily poker 4 duel', 'Board'],
])('%j prints %j, and docks nothing', async (words, printed) => {
  expect(outline(await transcript(lines(words))).join(' ')).toBe(printed);
});

test('a card prints its board again when it resumes', async () => {
  const boards = (await transcript(lines('board_1 3 back daily 1 7 back board_1 back daily'))).match(
    /^Board: .*/gm,
  );
  expect([boards.length, new Set(boards).size, boards.slice(2)]).toEqual([4, 2, boards.slice(0, 2)]);
});

test.each(['daily 3 board', 'board_1 3 1 board', 'board_2 3 2 board', 'board_1 1 7 board'])(
  '%j says where the peg is and what each choice aims at, and changes nothing',
  async (words) => {
    const text = await transcript(lines(words));
    const square = Number(/^Turn 1: square (\d+)/m.exec(text)[1]);
    expect(text.slice(text.lastIndexOf('Turn 1:'))).toContain(`on square ${square} `);
    expect(targetsIn(text)).toEqual(targetsFrom(square));
    expect(text).toMatch(/^ +Coin Flips: /m);
    const without = await transcript(lines(words.replace(/ board$/, '')));
    expect([fixedLines(text), text.split('\n').at(-2)]).toEqual([
      fixedLines(without),
      without.split('\n').at(-2),
    ]);
  },
);

test.each([
  ['3', '1 12 retry 2 rock 2 rock keep 1 2 keep 1 2 keep 3 3 3 3'],
  ['a', `${'3 '.repeat(8)}2 rock retry`],
])('on board %s, each question for a game follows all that the screen would show', async (code, script) => {
  const words = script.split(' ');
  for (const count of range(0, words.length)) {
    const session = atBoard(code);
    const text = await transcript(words.slice(0, count).join('\n'), session);
    const [before, after] = text.split('\nGame:\n').slice(-2);
    if (/^(Guess|Move) \(/m.test(after)) continue;
    const [{card}] = session.state.events;
    const {turns, retries, miss} = card;
    const [square, stars] = [turns.at(-1)?.to ?? 0, sum(turns.map(({gain}) => gain))];
    expect(before).toMatch(
      new RegExp(
        `square ${square} with ${starsText(stars)}, ${retries || 'no'} retr\\w+ and ${9 - turns.length} turn.* ${card.par}\\b`,
      ),
    );
    expect(before.includes(HOW_TO_AIM)).toBe(count === 0);
    for (const sentence of [
      retryNews(card),
      miss && missWords(card, miss),
      /^Turn/m.test(before) && landingText(turns.at(-1)),
    ].flat())
      if (sentence) expect(before).toContain(sentence);

    const [, start, listed] = /^Ahead of square (\d+): (.*)\.$/m.exec(before);
    const [from, marks] = [Number(start), marksIn(fixedLines(text)[0])];
    const ahead = range(1, 12).flatMap((steps) => {
      const mark = {1: 'star', 3: 'triple star', '-1': 'thorn'}[marks.get((from + steps) % 50)];
      const hand = COLUMNS[(from % 5) + steps - 5];
      return mark ? `${mark} at +${steps}${hand ? ` (${hand})` : ''}` : [];
    });
    expect([from, listed]).toEqual([miss && turns.length < 8 ? miss.to : square, ahead.join(', ')]);
  }
});

test.each(['1', '3'])('on board %s, the chances that "board" gives are those of the rules', async (code) => {
  const text = await transcript(lines('3 board'), atBoard(code));
  const [from, marks] = [Number(/^Turn 1: square (\d+)/m.exec(text)[1]), marksIn(fixedLines(text)[0])];
  const rolls = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));
  const roundsOf = (bet) =>
    typeof bet === 'number'
      ? rolls.map((pair) => ({kind: 'dice', guess: bet, dice: pair}))
      : MOVES.map((opponent) => hands(bet, opponent));
  const expected = [...range(2, 12), ...MOVES].map((bet) => {
    const landings = roundsOf(bet).map((round) => landingAfter(roundLine(round), from, marks));
    const chances = [
      ({isMiss}) => !isMiss,
      ({to, gain}) => gain > (marks.get(to) ?? 0),
      ({isMiss, gain}) => isMiss && gain < 0,
    ].map((holds) => Math.round((100 * landings.filter(holds).length) / landings.length));
    return chances.filter((chance) => chance > 0).map((chance) => `${chance}%`);
  });
  expect(text.match(AIM).map((line) => line.match(/\d+%/g))).toEqual(expected);
});

test('a board that another window has played first says so, once', async () => {
  const home = machine();
  const session = home.card('1', 'Ada', 0);
  home.card('1', 'Ada', 1, ['rock']);
  expect((await transcript(lines('3 3'), session)).split(OVERTAKEN)).toHaveLength(2);
});

describe('a result', () => {
  const SCRIPT = '1 7 2 spock 3 '.repeat(3);
  const reviewIn = (text) => text.match(/^ {2}Turn \d.*/gm);

  test('prints the whole review, and then goes back to the menu, even from the list', async () => {
    const session = machine().open();
    const text = await transcript(lines(`boards 1 ${SCRIPT}`), session);
    expect(reviewIn(text)).toEqual(reviewLines(session.state.shared[0].review));
    expect(text.slice(text.indexOf('\nCard 1: '))).toMatch(/\n {2}Turn [\s\S]*\nTotal: /);
  });

  test.each(['board_1', 'boards 1'])(
    'that is reopened by %j is told again with its review, and practice follows',
    async (words) => {
      const home = machine();
      const first = await transcript(lines(`board_1 ${SCRIPT}`), home.open());
      const again = await transcript(lines(`${words} 3`), home.open());
      expect(again).toContain(`\nAlready played. ${/^Card 1: .*/m.exec(first)[0]}\n`);
      expect(reviewIn(again)).toEqual(reviewIn(first));
      expect(outline(again)).toEqual(['Board', 'Coin', 'Turn']);
      expect(again).toContain(VALIDITY.practice);
    },
  );

  test.each([
    [{}, /^\p{Emoji_Presentation}{9}$/u],
    [{isPlain: true}, /^[A-Z]( [A-Z]){8}$/],
    [{isAscii: true}, /^[A-Z]( [A-Z]){8}$/],
  ])('is shared on leaving, with %j, in a row that fits %s', async (style, row) => {
    const session = machine().open();
    const text = await transcript(lines(`daily ${SCRIPT}`), session, style);
    const [, score] = /^Card 2026-12-25: (.*), \d of 9 best$/m.exec(text);
    const [title, marks, ...more] = text.slice(text.indexOf('Game Room Board')).split('\n\n')[0].split('\n');
    expect(title).toBe(
      `Game Room Board 2026-12-25: ${score}, skill ${session.state.shared[0].review.skill}%`,
    );
    expect([marks.split(': ')[1], more]).toEqual([expect.stringMatching(row), []]);
  });
});

describe('the list of boards', () => {
  const listIn = (text) => text.slice(text.indexOf('\nGame:\n'), text.indexOf('\nBoard ('));

  test('says how many are finished, how many won gold and which is next, for this player', async () => {
    const home = machine();
    expect(listIn(await transcript('boards', home.open()))).toMatch(/none finished.* board 1\./);
    for (const code of ['1', '2', '9']) home.card(code);
    for (const code of ['3', '5', 'picnic']) home.gold(code);
    home.card('4', 'Ada', 2);
    home.card('today', 'Ada', 3);
    home.gold('4', 'Bob');
    const list = listIn(await transcript('b', home.open()));
    expect(list).toMatch(/\b5 finished, 2 golds\b.* board 4\./);
    expect(list).toMatch(/2026-12-25 \(at turn 4\).* picnic \(\d+ stars/);
    expect(listIn(await transcript('board', home.open('Bob')))).toMatch(
      /\b1 finished, 1 gold\b.* board 1\.\s*$/,
    );
  });

  test('names only the latest six of the other boards', async () => {
    const home = machine();
    for (const [hour, code] of [...'abcdefgh'].entries()) home.on(25, hour).card(code, 'Ada', 1);
    expect(listIn(await transcript('boards', home.open())).match(/\w(?= \(at turn)/g)).toEqual([...'hgfedc']);
  });

  test.each([
    ['3', '3'],
    ['07', '7'],
    ['next', '1'],
    ['board_07', '07'],
    ['poker 0  10000 2', '2'],
    ['4 back 5', '5'],
  ])('given %j plays board %s, and docks nothing', async (words, code) => {
    const printed = fixedLines(await transcript(lines(`boards ${words} ${'3 '.repeat(9)}`)));
    expect(printed.at(-1)).toMatch(`Card ${code}: `);
    expect(printed.filter((line) => line.startsWith('"'))).toEqual([]);
  });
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
    expect(bob).toMatch(/^.*Bob.*\nGame Room Board 2026-12-25.*\n.+: .+$/);
    expect(ada).toMatch(/^.*Ada.*\nGame Room Board 2026-12-25.*\n.+: .+$/);
    expect(end.split('\n').slice(-2)).toEqual([
      `Final score for Bob: ${totals[1]} points`,
      `Final score for Ada: ${totals[0]} points`,
    ]);
    expect(end.includes('━')).toBe(!isPlain);
  },
);

test('a code gives the same card in line mode as on the full screen, whatever the seed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(anyBet, {minLength: 9, maxLength: 9}), async (code, bets) => {
      const byLines = atBoard(`${code}`, {seed: 'other'});
      await transcript(`${bets.map(typed).join('\n')}\nkeep`, byLines);
      const {screen, total} = playCard(atBoard(`${code}`), bets);
      expect([byLines.state.shared[0].card, byLines.state.total]).toEqual([screen.card, total]);
    }),
    {seed: 1, numRuns: 6},
  );
});
