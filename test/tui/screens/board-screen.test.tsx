import {describe, expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {EVERY_SQUARE} from '../../../source/engine/board/board.js';
import {positionOf, starsOf} from '../../../source/engine/board/card.js';
import {betIn, GAMES} from '../../../source/engine/games/games.js';
import {range} from '../../../source/engine/lists.js';
import {KEY} from '../../../source/terminal/keys.js';
import {decisionWords, landingText, retryNews} from '../../../source/text/board/board.js';
import {fallText, helpLines} from '../../../source/text/board/help.js';
import {line, textIn} from '../../../source/text/layout/spans.js';
import {boardWith, cardAfter, KNOWN_BOARD, ROUNDS} from '../../support/boards.js';
import {machine} from '../../support/machine.js';
import {attemptAt, coin, dice, hands} from '../../support/made-up-cards.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {answer, missWith} from '../../support/session.js';
import {cellsOf, styleOf} from '../../support/styles.js';
import {
  besideBoard,
  LONG_CODES,
  LONG_NAMES,
  labelsIn,
  layoutAt,
  onBoard,
  pegIn,
  play,
  SWEPT_SIZES,
  spillsOf,
  squaresIn,
  starsIn,
  wordsIn,
  wrongMarksIn,
} from '../../support/tables.js';

const {up, down, left, right, enter, tab, escape: esc} = KEY;
const HANDS = ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock'];

const cardOn = (square) => cardAfter([ROUNDS.coin(square - 1)]);
const framedIn = (squares) =>
  [...squares].flatMap(([square, {label, mark}]) => (mark.startsWith('[') ? [[square, label]] : []));

/** Counts the rolls that are within two of a guess, without asking the engine. */
function chanceOfGuess(guess) {
  const sums = range(1, 6).flatMap((first) => range(first + 1, first + 6));
  return Math.round((100 * sums.filter((sum) => Math.abs(sum - guess) <= 2).length) / sums.length);
}

/** Lists the squares whose labels have this style. */
function squaresStyled({styled}, size, from, style) {
  const only = styled.split('\n').map((row) =>
    cellsOf(row)
      .map((cell) => (cell.style.includes(style) ? cell.value : ' '))
      .join(''),
  );
  return Object.keys(labelsIn(squaresIn(only.join('\n'), size, {from}))).map(Number);
}

test.each([
  [[40, 14], 49],
  [[80, 22], 4],
  [[80, 24], 13],
  [[120, 36], 46],
])(
  'at %j from square %i, ← and → take the aim round every guess and hand, with its chance and its misses',
  async (size, from) => {
    const card = cardOn(from);
    const screen = await openScreen({size, session: onBoard(card)});
    const aimed = () => framedIn(squaresIn(screen.text, size, {from}));
    const expectMisses = (squares) =>
      expect(new Set(squaresStyled(screen, size, from, 'on-181'))).toEqual(
        new Set(squares.map((square) => square % 50)),
      );
    for (const guess of [...range(7, 12), ...range(2, 6)]) {
      expect(aimed()).toEqual([[(from + guess) % 50, `${guess}  ${chanceOfGuess(guess)}%`]]);
      expect(screen.text).toContain(
        `Roll ${Math.max(2, guess - 2)} to ${Math.min(12, guess + 2)} (${chanceOfGuess(guess)}%): land on ${guess}`,
      );
      expectMisses(range(2, 12).flatMap((sum) => (Math.abs(sum - guess) > 2 ? from + sum : [])));
      await screen.type(right);
    }
    await screen.type(down);
    const squareOf = (hand) => from - (from % 5) + 5 + HANDS.indexOf(hand);
    for (const [hand, ...beatenBy] of [
      ['Spock', 'Rock', 'Scissors'],
      ['Lizard', 'Paper', 'Spock'],
      ['Scissors', 'Rock', 'Lizard'],
      ['Paper', 'Scissors', 'Spock'],
      ['Rock', 'Paper', 'Lizard'],
    ]) {
      await screen.type(left);
      expect(aimed()).toEqual([[squareOf(hand) % 50, hand]]);
      expect(screen.text).toContain(`Win or tie (60%): land on ${hand}`);
      expect(screen.text).toContain(`Lose: land on ${beatenBy.join(' or ')}.`);
      expectMisses(beatenBy.map(squareOf));
    }
    expect(screen.session.state.screen.card).toBe(card);
  },
);

describe.each(SIZES)('at %ix%i', (...size) => {
  test('the labels, the tab and the keys are those of the chosen game', async () => {
    const screen = await openScreen({size, session: onBoard(cardAfter([]))});
    for (const [name, first, labels, keys] of [
      ['Dice', 1, range(1, 12).map((sum) => (sum === 7 ? '7  67%' : `${sum}`)), '←→ aim ↑↓ game Enter roll'],
      ['Hands', 5, HANDS, '←→ aim ↑↓ game Enter throw'],
      ['Coin', 1, ['100%', '62%', '50%', '28%', '22%', '12%'], '↑↓ game Enter flip'],
    ]) {
      expect(labelsIn(squaresIn(screen.text, size))).toEqual(
        Object.fromEntries(labels.map((label, place) => [first + place, label])),
      );
      expect(screen.text).toContain(`[${name}]`);
      expect(wordsIn(screen.text.split('\n').at(-1))).toMatch(new RegExp(`^ ${keys} `));
      await screen.type(tab);
    }
  });

  test('typing moves the aim, and text that matches nothing hides no square', async () => {
    const screen = await openScreen({size, session: onBoard(cardAfter([]))});
    await screen.type('11');
    expect(framedIn(squaresIn(screen.text, size))).toEqual([[11, '11  28%']]);
    await screen.type('x'.repeat(90));
    expect(wrongMarksIn(squaresIn(screen.text, size), KNOWN_BOARD)).toEqual([]);
  });

  test.each([
    [ROUNDS.exact, 'Landed on your aim'],
    [hands('scissors', 'paper'), 'Landed on your aim'],
    [ROUNDS.coin(6), 'Walked 7 squares'],
  ])('%j leaves the felt when the game changes, and does not come back', async (round, landing) => {
    const screen = await openScreen({size, session: onBoard(cardAfter([]), round.kind)});
    await play(screen, round);
    expect(screen.text).toContain(landing);
    const {card, game} = screen.session.state.screen;
    for (const steps of [1, 2, 3]) {
      await screen.type(down);
      const unplayed = await openScreen({
        size,
        session: onBoard(card, GAMES[(GAMES.indexOf(game) + steps) % 3]),
      });
      if (steps === 3 && game === 'mrpsls') await unplayed.type(right, right);
      expect(screen.text).not.toMatch(/Landed|Walked|Rolled|You beat/);
      expect(screen.text).toBe(unplayed.text);
    }
  });

  test.each([
    ['the dice', 12, /Rolled \d+: a miss/],
    ['a hand', 'paper', /Lost to \w+: a miss/],
  ])(
    'a miss with %s waits through Esc and a restart, and is shown again as it fell',
    async (_, bet, fall) => {
      const home = machine();
      const session = home.open();
      answer(session, 'board 1');
      const {card} = missWith(session, bet).screen;
      const first = await openScreen({size, session});
      const withoutMessage = ({text}) => text.split('\n').toSpliced(-2, 1);
      const fell = withoutMessage(first);
      expect(first.text).toMatch(fall);
      await first.type(right, esc);
      expect(session.state.screen.kind).toBe('menu');
      for (const screen of [first, await openScreen({size, session: home.open()})]) {
        await screen.type('board 1\r');
        expect(screen.session.state.screen).toMatchObject({
          game: card.miss.round.kind,
          card: {steps: card.steps},
        });
        expect(withoutMessage(screen)).toEqual(fell);
        expect(screen.text).toMatch(fall);
        expect(screen.text).toMatch(/\[Keep][\s\S]* Retry /);
        expect(framedIn(squaresIn(screen.text, size, {from: card.miss.from}))).toEqual([
          [card.miss.to, 'keep?'],
        ]);
      }
    },
  );

  test.each([
    ['the dice', ROUNDS.creep, 5],
    ['a hand', ROUNDS.loss, 6],
  ])(
    'a miss with %s opens on Keep even if the last was retried, and is kept unasked with no retry',
    async (_, miss, to) => {
      const screen = await openScreen({size, session: onBoard(cardAfter([]), miss.kind)});
      for (const [keys, retries] of [
        [enter, '● ● ○'],
        [right + enter, '● ○ ○'],
        [up + enter, '○ ○ ○'],
      ]) {
        await play(screen, miss);
        expect(screen.text).toContain('[Keep]');
        await screen.type(keys);
        expect(screen.text).toContain(`Retries ${retries}`);
        expect(pegIn(squaresIn(screen.text, size, {from: to}))).toBe(to);
      }
      await play(screen, miss);
      expect(screen.text).not.toContain('Keep');
      expect(screen.text).toContain('Miss kept, as you had no retry.');
    },
  );

  test.each([
    ['a retry', [], 'Last turn: unused retries are lost.'],
    ['none', [ROUNDS.creep, 'retry'], 'Last turn, and no retry.'],
  ])('the ninth turn, and no other, warns a player with %s', async (_, steps, warning) => {
    const card = cardAfter([...steps, ...Array(7).fill(ROUNDS.coin(0))]);
    const screen = await openScreen({size, session: onBoard(card, 'coin')});
    expect(screen.text).not.toContain('Last turn');
    await play(screen, ROUNDS.coin(0));
    for (const _ of GAMES) {
      expect(screen.text).toContain(warning);
      await screen.type(tab);
    }
  });

  test.each([
    ['dice', '7  67%'],
    ['mrpsls', 'Rock'],
    ['coin', ''],
  ])('with no colour only the aim of %s is inverse, and in ASCII nothing is filled', async (game, aim) => {
    for (const look of [{hasColour: false}, {isAscii: true}]) {
      const screen = await openScreen({size, session: onBoard(cardOn(12), game), ...look});
      const cells = screen.styled.split('\n').flatMap(cellsOf);
      const textIn = (pattern) =>
        cells.flatMap(({value, style}) => (pattern.test(style) ? value : [])).join('');
      expect([textIn(/inverse/).trim(), textIn(look.isAscii ? /on-/ : /\d/)]).toEqual([aim, '']);
      expect(screen.text).toMatch(look.isAscii ? /^[\n -~]+$/ : /★/);
      expect(screen.text).toMatch(
        {dice: /\(2\)[\s\S]*\(Miss\)|\(Miss\)[\s\S]*\(12\)/, mrpsls: /\(Paper\)/, coin: /100%/}[game],
      );
      expect(screen.text).toContain('(YOU)');
    }
  });

  test.each([
    ['a guess is refused', 'board 1\r13\r'],
    ['a hand is refused', 'board 1\r\tdynamite\r'],
    ['the Daily Board opens', 'daily\r'],
    ['a board warns that its day is still to come', 'board 2026-12-27\r'],
    ['a long code opens', `board ${LONG_CODES[1]}\r`],
    ['a guess is being typed', 'board 1\r7'],
  ])('the board and its aim stay whole when %s', async (_, keys) => {
    const screen = await openScreen({size, session: machine().open()});
    await screen.type(keys);
    const squares = squaresIn(screen.text, size);
    expect(wrongMarksIn(squares, screen.session.state.screen.card.board), `\n${screen.text}\n`).toEqual([]);
    expect([pegIn(squares), framedIn(squares).length]).toEqual([0, 1]);
  });
});

describe.each(SIZES.slice(1))('at %ix%i', (...size) => {
  test.each([
    [ROUNDS.exact, {0: 'from', 1: '·', 2: '·', 3: '·', 4: '·', 5: '·', 6: '·'}],
    [ROUNDS.tie, {0: 'from', 1: '·', 2: '·', 3: '·', 4: '·', 5: '·'}],
    [ROUNDS.coin(2), {0: 'from', 1: '→', 2: '→'}],
  ])('%j leaves a trace of where the peg came from', async (round, trace) => {
    const screen = await openScreen({size, session: onBoard(cardAfter([], boardWith({})), round.kind)});
    await play(screen, round);
    const squares = squaresIn(screen.text, size);
    const behind = [...squares].filter(([square]) => square <= pegIn(squares));
    expect(labelsIn(behind)).toEqual(trace);
  });

  test.each([
    ['TT', 'T T', ['→', '']],
    ['THHT', 'T H H T', ['→', '→→', '→→', '']],
    ['HTHTH', 'H T H T H', ['→', '→', '', '→', '']],
  ])('each flip of %s stands over the steps that it took', async (letters, coins, steps) => {
    const screen = await openScreen({size, session: onBoard(cardAfter([]), 'coin')});
    await play(screen, coin(letters));
    const rows = besideBoard(screen.text, size).split('\n');
    const row = rows.findIndex((each) => wordsIn(each).includes(coins));
    const under = [...rows[row].matchAll(/[HT]/g)].map(({index}) =>
      rows[row + 1].slice(index - 1, index + 1).trim(),
    );
    expect(under).toEqual(steps);
  });

  test.each([
    [
      'dice',
      dice(8, 9),
      dice(2, 11),
      'Rolled 9: close enough to 8',
      'Rolled 11: a miss',
      'Aim 2 to 12 squares ahead.',
    ],
    [
      'mrpsls',
      hands('lizard', 'lizard'),
      hands('rock', 'lizard'),
      'You tied with Lizard',
      'Lost to Lizard: a miss',
      'Aim at the next row.',
    ],
  ])(
    'through several turns of %s, the felt and the peg tell only the latest news',
    async (game, hit, miss, hitWords, missWords, use) => {
      const board = boardWith({triple: [8], thorn: [13, 19]});
      const screen = await openScreen({size, session: onBoard(cardAfter([], board), game)});
      const moved = `Moved ${game === 'dice' ? 11 : 5} squares: -1 star`;
      for (const [step, words, label] of [
        [hit, [hitWords, 'Landed on your aim: +3 stars'], '+3 ★'],
        [miss, [missWords], ''],
        ['retry\r', [use, 'Retry spent: none left.'], ''],
        [miss, [missWords, moved], '-1 ★'],
        [down + up, [use], ''],
      ]) {
        await (step.kind ? play(screen, step) : screen.type(step));
        const rows = besideBoard(screen.text, size).split('\n');
        const edge = rows.findLastIndex((row) => row.includes('▀'.repeat(20)));
        const squares = squaresIn(screen.text, size);
        expect(rows.slice(edge - 2, edge).flatMap((row) => row.trim() || [])).toEqual(words);
        expect(squares.get(pegIn(squares)).label).toBe(label);
      }
    },
  );

  test.each([
    [34, 'You move left to right, then down.'],
    [35, 'The last row leads back to the first.'],
  ])('on square %i it says which way the track runs', async (square, way) => {
    expect((await openScreen({size, session: onBoard(cardOn(square))})).text).toContain(way);
  });
});

test.each([
  ['a bonus', ROUNDS.exact, 'star', '+1 star, and a bonus star!', '+2 ★', '220'],
  ['a hit on a triple star', dice(7, 8), 'triple', 'Landed on your aim: +3 stars', '+3 ★', '220'],
  ['a hit on a thorn', ROUNDS.exact, 'thorn', 'Landed on your aim: -1 star', '-1 ★', '255'],
  ['a hit on nothing', hands('scissors', 'paper'), 'none', 'Landed on your aim: no stars', '', '255'],
  ['a walk', ROUNDS.coin(6), 'star', 'Walked 7 squares: +1 star', '+1 ★', '220'],
])(
  '%s is told in stars, in gold only for a gain, and on the peg',
  async (_, round, mark, words, label, colour) => {
    const screen = await openScreen({session: onBoard(cardAfter([], boardWith({[mark]: [7]})), round.kind)});
    await play(screen, round);
    expect(styleOf(screen.styled, words)).toBe(`${colour} bold on-23`);
    expect(squaresIn(screen.text, [80, 24]).get(7)).toEqual({label, mark: 'YOU →'});
  },
);

test.each([
  [enter, 'Retries ● ● ○ +1'],
  [right + enter, 'Retries ○ ○ ○ -1'],
])('a retry that is earned or spent is pointed out', async (keys, retries) => {
  const screen = await openScreen({session: onBoard(cardAfter([ROUNDS.creep]))});
  await screen.type(keys);
  expect(screen.words).toContain(retries);
});

describe('in a window of any size, no part of a board is clipped or overlaps another', () => {
  const sizes = [...SWEPT_SIZES, [40, 15], [116, 32], [116, 33]];
  const threeRetries = [ROUNDS.creep, ROUNDS.creep, 'keep'];
  const noRetry = [ROUNDS.creep, 'retry'];
  const eightTurns = Array(8).fill(ROUNDS.coin(3));
  const [THORNS, TRIPLES] = ['thorn', 'triple'].map((mark) => boardWith({[mark]: EVERY_SQUARE.slice(1)}));

  test.each(
    [
      ...GAMES.map((game) => [`the first sight of ${game}`, [], game]),
      ['a bonus', [ROUNDS.coin(0)], 'dice', ROUNDS.exact],
      ['a near guess', [], 'dice', dice(10, 12)],
      ['a win', threeRetries, 'mrpsls', hands('lizard', 'scissors')],
      ['a miss at dice', threeRetries, 'dice', ROUNDS.creep],
      ['a lost throw', [], 'mrpsls', hands('spock', 'scissors')],
      ['a miss on the ninth turn', eightTurns, 'mrpsls', ROUNDS.loss],
      ['a miss with no retry', noRetry, 'dice', dice(2, 12)],
      ['a lost throw with no retry', noRetry, 'mrpsls', hands('paper', 'scissors')],
      ['a long walk', threeRetries, 'coin', ROUNDS.coin(110)],
      ['a walk to three digits', [], 'coin', coin(`T${'H'.repeat(20)}T`), TRIPLES],
      ['a walk far below zero', [], 'coin', ROUNDS.coin(13), THORNS],
    ].map((row, place) => [...row, ...Array(5 - row.length), place % 2]),
  )('after %s', async (_, steps, game, round, board = KNOWN_BOARD, script = 0) => {
    const before = {...cardAfter(steps, board), par: 22, attempt: attemptAt(LONG_CODES[script])};
    const screen = await openScreen({session: onBoard(before, game, {name: LONG_NAMES[script]})});
    if (round) await play(screen, round);
    const {card} = screen.session.state.screen;
    const {square, turn} = positionOf(card);
    const aim = aimOf(board, square, round ? betIn(round) : {dice: 7, mrpsls: 'rock', coin: 'flip'}[game]);
    const help = helpLines(board, aim, line).map(textIn);
    const landing = round && (card.miss ?? card.turns.at(-1));
    const decisions = card.miss && decisionWords(card, card.miss);
    const tabs = /Dice.+Hands.+Coin/;
    const brief = card.miss
      ? [fallText(landing), ...decisions.keep, /\[Keep]/, / Retry +\w.*\./]
      : [
          retryNews(card) ?? (landing ? landingText(landing) : help[2]),
          tabs,
          ...help.slice(0, 2),
          /Retries [●○] [●○] [●○]/,
        ];
    const whole = [
      ...(card.miss ? [...brief, ...decisions.retry, retryNews(card)] : [...brief, ...help]),
      ...(landing
        ? [fallText(landing), !card.miss && landingText(landing)]
        : ['Par is 22 stars in 9 turns.']),
      /STARS +par 22/,
      new RegExp(
        `Turn .*\\[${turn + 1}].*\\n +Stars +${range(0, 8)
          .map((each) => card.turns[each]?.gain ?? '·')
          .join(' +')}`,
      ),
    ];

    for (const size of sizes) {
      await screen.resize(...size);
      const {text} = screen;
      const at = `${size}\n${text}\n`;
      const squares = squaresIn(text, size, {from: square});
      const {hasPanel} = layoutAt(size);
      expect([spillsOf(text, size), wrongMarksIn(squares, board), pegIn(squares)], at).toEqual([
        [],
        [],
        square,
      ]);
      if (hasPanel) expect(squares.size).toBe(50);
      expect(
        framedIn(squares).map(([framed]) => framed),
        at,
      ).toEqual([card.miss?.to ?? aim.target?.square ?? []].flat());
      expect(starsIn(text, size), at).toBe(starsOf(card));
      for (const words of (hasPanel ? whole : [...brief, `par 22, turn ${turn + 1}/9`]).filter(Boolean))
        expect(besideBoard(text, size), at).toMatch(words);
      expect(text.split('\n')[0], at).toContain(`Board ${LONG_CODES[script][0]}`);
    }
  });
});
