import {describe, expect, test} from 'vitest';
import {aimOf} from '../../../source/engine/board/aim.js';
import {positionOf} from '../../../source/engine/board/card.js';
import {between, randomFor} from '../../../source/engine/chance/random.js';
import {betsOf, GAMES} from '../../../source/engine/games/games.js';
import {MOVES} from '../../../source/engine/games/moves.js';
import {range} from '../../../source/engine/lists.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {AIM_RULES, briefChanceText, chanceText} from '../../../source/text/board/aim.js';
import {decisionWords, landingText, retriesText, turnText} from '../../../source/text/board/board.js';
import {SWAP_NOTE} from '../../../source/text/games/rounds.js';
import {toAscii} from '../../../source/text/layout/ascii.js';
import {aimLabels, missLabel, pegLabel} from '../../../source/tui/board/labels.js';
import {GameScene} from '../../../source/tui/games/tables.js';
import {boardWith, cardAfter, KNOWN_BOARD, ROUNDS} from '../../support/boards.js';
import {frameOf} from '../../support/components.js';
import {scratchFile} from '../../support/program.js';
import {expectWhole, openScreen, SIZES} from '../../support/screen.js';
import {newSession} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';
import {atTable, squaresIn, squaresShowing, tableLayout, textOn} from '../../support/tables.js';

const {up, down, left, right, enter, tab, shiftTab, escape: esc} = KEY;

const cardOn = (square) => cardAfter([ROUNDS.coin(square - 1)]);

/** Counts the rolls that are within two of a guess, without asking the engine. */
function chanceOfGuess(guess) {
  const sums = range(1, 6).flatMap((first) => range(first + 1, first + 6));
  return Math.round((100 * sums.filter((sum) => Math.abs(sum - guess) <= 2).length) / sums.length);
}

describe.each([
  [[40, 14], 49],
  [[80, 24], 13],
  [[120, 36], 46],
])('at %j, from square %i', (size, from) => {
  function cursorIn({text}) {
    const squares = squaresIn(text, tableLayout(size).board, from);
    return squaresShowing(squares, /%/).map((square) => [square, Number(/\d+/.exec(squares.get(square)))]);
  }

  test('← and → take the cursor round every guess and every hand, with its true chance', async () => {
    const card = cardOn(from);
    const screen = await openScreen({size, session: atTable(card, 'dice')});
    for (const guess of [...range(7, 12), ...range(2, 6)]) {
      expect(cursorIn(screen)).toEqual([[(from + guess) % 50, chanceOfGuess(guess)]]);
      await screen.type(right);
    }
    await screen.type(down);
    for (const move of MOVES.toReversed()) {
      await screen.type(left);
      expect(cursorIn(screen)).toEqual([[(from - (from % 5) + 5 + MOVES.indexOf(move)) % 50, 60]]);
    }
    expect(screen.session.state).toMatchObject({card, total: 0});
  });
});

test.each([
  ['the room', enter],
  ['the Daily Card', 'daily\r'],
  ['a card with a code', 'card picnic\r'],
])('%s opens at a table, and ↑, ↓, Tab, j and k go round the games and play nothing', async (_, path) => {
  const screen = await openScreen();
  await screen.type(path, right);
  const {card} = screen.session.state;
  for (const [forwards, backwards] of [
    [down, up],
    [tab, shiftTab],
    ['j', 'k'],
  ]) {
    const games = [];
    for (const key of [forwards, forwards, forwards, backwards, backwards, backwards]) {
      await screen.type(key);
      games.push(screen.session.state.screen.game);
    }
    expect(games).toEqual(['mrpsls', 'coin', 'dice', 'coin', 'mrpsls', 'dice']);
  }
  expect([screen.session.state.card, card.steps, card.attempt === undefined]).toEqual([
    card,
    [],
    path === enter,
  ]);
  expect(screen.text).toContain('[8]');
});

test.each([
  ['a bonus', ROUNDS.exact, 'star', 'black on-yellow', 'magenta'],
  ['a hit on a triple star', {...ROUNDS.exact, dice: [4, 4]}, 'triple', 'black on-green', 'dim'],
  ['a hit on a thorn', ROUNDS.exact, 'thorn', 'red', 'dim'],
])('%s is told in its own colour, and beside the peg', async (_, round, mark, style, border) => {
  const screen = await openScreen({session: atTable(cardAfter([], boardWith({[mark]: [7]})), 'dice', round)});
  await screen.type(enter);
  const {card} = screen.session.state;
  const [turn] = card.turns;
  expect([styleOf(screen.styled, landingText(card, turn)), styleOf(screen.styled, '╭─')]).toEqual([
    style,
    border,
  ]);
  expect(Number(/YOU (\S+)/.exec(screen.text)[1])).toBe(turn.gain);
});

describe('a miss', () => {
  const MISSED = cardAfter([ROUNDS.creep]);
  const decisionsOf = ({session}) => session.state.card.steps.slice(1);

  test.each([
    ['Enter', [enter], 'keep'],
    ['→ and Enter', [right, enter], 'retry'],
    ['← and Enter', [left, enter], 'retry'],
    ['k, which is a letter here,', [right, 'k', enter], 'keep'],
    ['r', ['r', enter], 'retry'],
  ])('is answered by %s', async (_, keys, decision) => {
    const screen = await openScreen({session: atTable(MISSED, 'dice')});
    await screen.type(...keys);
    expect([decisionsOf(screen), screen.session.state.screen.game]).toEqual([[decision], 'dice']);
    expect(squaresShowing(squaresIn(screen.text, tableLayout([80, 24]).board), /YOU/)).toEqual([
      decision === 'keep' ? 5 : 0,
    ]);
  });

  test('is asked about at every table, and no bet is played meanwhile', async () => {
    const screen = await openScreen({session: atTable(MISSED, 'dice')});
    for (const bet of ['7\r', 'paper\r', 'flip\r']) {
      await screen.type(bet, down);
      expect([screen.text.includes('[Keep]'), decisionsOf(screen)]).toEqual([true, []]);
    }
  });

  test('opens on Keep even if the last was retried, and is kept unasked when no retry is left', async () => {
    const screen = await openScreen();
    async function missAtDice() {
      do await screen.type('2\r');
      while (screen.session.state.events[0].turn?.kind === 'hit');
    }
    await screen.type(enter);
    for (const keys of [enter, right + enter, right + enter]) {
      await missAtDice();
      expect(screen.text).toContain('[Keep]');
      await screen.type(keys);
    }
    await missAtDice();
    expect([screen.text.includes('Keep'), screen.session.state.events[0].turn.kind]).toEqual([false, 'miss']);
  });

  test.each([
    ['the room', '3\r', '1\r'],
    ['the Daily Card', 'daily\r', 'daily\r'],
  ])('in %s waits through Esc and a restart', async (_, pathBack, path) => {
    const file = scratchFile('history.jsonl', '');
    const visit = (seed) => openScreen({session: newSession({seed, history: new HistoryFile({file})})});
    const first = await visit('test');
    await first.type(path);
    while (!first.session.state.card.miss) await first.type('12\r');
    const {miss, steps} = first.session.state.card;
    await first.type(esc);
    expect(first.session.state.screen.kind).toBe('menu');
    for (const screen of [first, await visit(undefined)]) {
      await screen.type(pathBack);
      expect(screen.session.state.card).toMatchObject({miss, steps});
      expect(screen.text).toContain('[Keep]');
    }
  });
});

describe('in a window of any size, no part of a table is clipped or overlaps another', () => {
  const random = randomFor('table sizes');
  const EDGES = [
    [40, 17],
    [40, 23],
    [40, 24],
    [75, 14],
    [76, 14],
    [76, 17],
    [79, 24],
    [115, 36],
    [116, 30],
    [116, 34],
  ];
  const sizes = [
    ...SIZES,
    ...EDGES,
    ...range(1, 8).map(() => [between(random, 40, 130), between(random, 14, 40)]),
  ];
  const threeRetries = [ROUNDS.creep, ROUNDS.creep, 'keep'];

  test.each([
    ...GAMES.map((game) => [`the first turn of ${game}`, [], game]),
    ['a bonus', [ROUNDS.coin(0)], 'dice', ROUNDS.exact],
    ['a win', threeRetries, 'mrpsls', ROUNDS.win],
    ['a miss at dice', threeRetries, 'dice', ROUNDS.creep],
    ['a lost throw', [], 'mrpsls', ROUNDS.loss],
    ['a miss with no retry', [ROUNDS.creep, 'retry'], 'dice', {...ROUNDS.creep, guess: 12}],
    ['an empty miss with no retry', [ROUNDS.creep, 'retry'], 'mrpsls', ROUNDS.loss],
    ['a long walk', threeRetries, 'coin', ROUNDS.coin(110)],
  ])('after %s', async (_, steps, game, round) => {
    const screen = await openScreen({session: atTable(cardAfter(steps), game, round)});
    if (round) await screen.type(enter);
    const {card, total} = screen.session.state;
    const {square} = positionOf(card);
    const aim = aimOf(KNOWN_BOARD, square, game === 'dice' ? 7 : betsOf(game)[0]);
    const turn = card.miss ? undefined : card.turns.at(-1);
    const labels = [
      ...(card.miss ? [missLabel(KNOWN_BOARD, card.miss)] : aimLabels(KNOWN_BOARD, aim)),
      pegLabel(square, turn?.gain),
    ];
    const words = card.miss
      ? ['[Keep] Retry', ...Object.values(decisionWords(card, card.miss)).flat()]
      : [turn && landingText(card, turn), AIM_RULES[game]];

    for (const size of sizes) {
      await screen.resize(...size);
      const squares = squaresIn(screen.text, tableLayout(size).board, square);
      const inView = [...new Set([...squares.keys(), ...labels.map((label) => label.square)])];
      expect(
        inView.map((each) => squares.get(each)),
        `${size}\n${screen.text}\n`,
      ).toEqual(inView.map((each) => textOn(KNOWN_BOARD, labels, each).trim()));
      expectWhole(screen.text, [...words, turnText(card), `SCORE ${total}`, `${card.par})`]);
      expect(screen.text.toLowerCase()).toContain(retriesText(card.retries));
      if (game === 'mrpsls' && !round) expect.soft(screen.text, `${size}`).toContain(SWAP_NOTE);
      const layout = tableLayout(size);
      if (!card.miss)
        expect(screen.text).toContain(
          (layout.size === 'small' ? briefChanceText : chanceText)(KNOWN_BOARD, aim),
        );
      if (layout.hasScene && !round) {
        const art = frameOf(<GameScene game={game} size={layout.size} />, {width: layout.stageWidth}).match(
          /[▀▄█]/g,
        );
        expect.soft(screen.text.match(/[▀▄█]/g).length, `the art at ${size}`).toBe(art.length);
      }
      expect(toAscii(screen.text).match(/[^\n -~]/g)).toBeNull();
    }
  });
});

test.each([
  ['a guess is refused', '1\r13\r'],
  ['a Daily Card opens', 'daily\r'],
  ['a card warns that its day is still to come', 'card 2026-12-27\r'],
  ['a guess is being typed', '1\r7'],
])('in the smallest window, the board and the picker stay whole when %s', async (_, keys) => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  const screen = await openScreen({size: [40, 14], session: newSession({history})});
  await screen.type(keys);
  const {board} = screen.session.state.card;
  const labels = [...aimLabels(board, aimOf(board, 0, 7)), pegLabel(0)];
  expect([...squaresIn(screen.text, tableLayout([40, 14]).board).values()], `\n${screen.text}\n`).toEqual(
    range(0, 19).map((square) => textOn(board, labels, square).trim()),
  );
  expect(screen.text).toContain('[7]');
});
