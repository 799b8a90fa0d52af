import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {kindFor} from '../../../source/engine/board/code.js';
import * as dealer from '../../../source/engine/board/dealer.js';
import * as solver from '../../../source/engine/board/solver.js';
import {range} from '../../../source/engine/lists.js';
import {listedBoard} from '../../../source/engine/stats/boards.js';
import {KEY} from '../../../source/terminal/keys.js';
import {KIND_NAMES, kindText} from '../../../source/text/board/board.js';
import {BOARDS_IDEA, BRIEF_BOARDS_IDEA, listedText} from '../../../source/text/board/list.js';
import {machine} from '../../support/machine.js';
import {savedCard} from '../../support/made-up-cards.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {LONG_CODES, LONG_NAMES, layoutAt, SWEPT_SIZES, sessionAt, spillsOf} from '../../support/tables.js';

const {up, down, left, right, enter, tab, shiftTab, pageUp, pageDown, escape: esc} = KEY;

const chosenIn = ({text}) => /\[ *(?:Board )?(.*?) *]/.exec(text)?.[1];
const numbersIn = ({text}) =>
  [...text.matchAll(/Board (\d+)(?![\d:]| is)/g)].map(([, number]) => Number(number));
const codeOf = ({session}) => session.state.screen.card?.attempt.code;

/** Opens the list from the menu, for a player who has finished these boards. */
async function listAfter(entries, options = {}, name = 'Ada') {
  const session = sessionAt({kind: 'menu'}, {entries, name});
  session.send({type: 'answer', text: 'boards'});
  return openScreen({session, ...options});
}

describe.each([
  [[40, 14], 3, 2],
  [[80, 22], 5, 4],
  [[80, 24], 5, 4],
  [[120, 36], 5, 4],
])('at %j', (size, across, rows) => {
  const page = across * rows;

  test("it opens on the player's next board, and says how far they have got", async () => {
    const entries = [...range(1, 21), 23].map((number) =>
      savedCard(`${number}`, {skill: number < 3 ? 97 : 96}),
    );
    const screen = await listAfter([...entries, savedCard('picnic', {skill: 100})], {size});
    expect([chosenIn(screen), screen.text]).toEqual(['22', expect.stringContaining('22 finished, 2 golds')]);
    expect(screen.words).toContain(kindText(kindFor('22')));
    await screen.type(enter);
    expect(codeOf(screen)).toBe('22');
  });

  test('the arrows move through the grid, and turn the page at its edge', async () => {
    const screen = await listAfter([], {size});
    expect(numbersIn(screen)).toEqual(range(1, page));
    for (const [key, number] of [
      [left, 1],
      [up, 1],
      [pageUp, 1],
      [right, 2],
      [down, 2 + across],
      ['k', 2],
      ['j', 2 + across],
      [up, 2],
      [pageDown, 2 + page],
      [left, 1 + page],
      [left, page],
      [down, page + across],
      [pageUp, across],
    ]) {
      await screen.type(key);
      const first = number > page ? page + 1 : 1;
      expect([chosenIn(screen), numbersIn(screen)]).toEqual([`${number}`, range(first, first + page - 1)]);
    }
    const kinds = screen.text.split('\n').flatMap((row) => row.match(/(Orchard|Twins|Briars)(?!:)/g) ?? []);
    expect(kinds).toEqual(range(1, page).map((number) => KIND_NAMES[kindFor(`${number}`)]));
  });

  test('the last page ends at board 9999', async () => {
    const screen = await listAfter([savedCard('picnic')], {size});
    await screen.type('9998', down, down, right, pageDown);
    expect([chosenIn(screen), numbersIn(screen).at(-1)]).toEqual(['9999', 9999]);
  });

  test('with no other boards, Tab says how to get one, and typing that opens it', async () => {
    const screen = await listAfter([], {size});
    await screen.type(tab, enter, right, down);
    expect([screen.session.state.screen.kind, chosenIn(screen)]).toEqual(['board-list', undefined]);
    await screen.type(`${/type (.*?)\./.exec(screen.words)[1]}\r`);
    expect(codeOf(screen)).toBe('picnic');
  });

  test('Tab lists the dates and words, the latest first, and goes back to the next number', async () => {
    const screen = await listAfter(
      ['1', 'picnic', '2026-12-24', '01', 'tea'].map((code) => savedCard(code)),
      {size},
    );
    for (const key of [tab, shiftTab]) {
      expect(screen.text).toContain('Tab other boards');
      await screen.type(right, key);
      expect(screen.text).toMatch(
        /dates and words[\s\S]*\[ +tea +] +01 +2026-12-24[\s\S]*picnic[\s\S]*Tab numbered/,
      );
      expect(numbersIn(screen)).toEqual([]);
      await screen.type(right.repeat(5));
      expect(chosenIn(screen)).toBe('picnic');
      await screen.type(key);
      expect(chosenIn(screen)).toBe('2');
    }
  });
});

test.each([
  ['45', '45'],
  ['07', '7'],
  ['seven', '7'],
  ['４５', '45'],
  ['next', '2'],
  ['board 30', '30'],
  ['board Picnic', 'picnic'],
])('typing %s highlights board %s, and Enter opens it', async (typed, code) => {
  const screen = await listAfter([savedCard('1'), savedCard('picnic')]);
  await screen.type(right, right, typed);
  expect(chosenIn(screen)).toBe(code);
  await screen.type(enter);
  expect(codeOf(screen)).toBe(code);
});

test.each(['0', '10000', 'poker'])('%s highlights nothing, and is refused at no cost', async (typed) => {
  const screen = await listAfter([]);
  await screen.type(typed);
  expect(chosenIn(screen)).toBeUndefined();
  await screen.type(enter);
  expect(screen.words).toContain('from 1 to 9999');
  expect([chosenIn(screen), screen.session.state.total]).toEqual(['1', 0]);
});

test('Esc clears the field and the highlight goes back, and then Esc leads to the menu', async () => {
  const screen = await listAfter([]);
  await screen.type(right, '45', esc);
  expect([chosenIn(screen), screen.text]).toEqual(['2', expect.stringContaining('Esc menu')]);
  await screen.type(esc);
  expect(screen.session.state.screen.kind).toBe('menu');
});

test('the place is kept across the rules', async () => {
  const screen = await listAfter([]);
  await screen.type(pageDown, right, '?', esc);
  expect(chosenIn(screen)).toBe('22');
});

describe.each(SIZES)('at %ix%i', (...size) => {
  test.each([
    ['half played', '30', 2, 'board', 'Board 30 is at turn 3.'],
    ['finished', '30', 9, 'card-result', /Board 30: -?\d+ stars?, par \d+, skill \d+%/],
    ['a word, half played', 'picnic', 2, 'board', 'Board picnic is at turn 3.'],
  ])(
    'a board that is %s opens where it was, and Esc comes back to it',
    async (_, code, turns, kind, words) => {
      const home = machine();
      home.card(code, 'Ada', turns);
      const screen = await openScreen({size, session: home.open()});
      await screen.type('boards\r', code === 'picnic' ? tab : code + down + up);
      expect(screen.words).toMatch(words);
      await screen.type(enter);
      expect(screen.session.state.screen).toMatchObject({kind, card: {turns: {length: turns}}});
      expect(screen.text).toMatch(/Esc back$/);
      await screen.type(esc);
      expect([screen.session.state.screen.kind, chosenIn(screen)]).toEqual(['board-list', code]);
    },
  );
});

test('turning a page deals and solves nothing, and opening a board deals that one', async () => {
  const spies = [vi.spyOn(dealer, 'dealBoard'), vi.spyOn(solver, 'solveBestPlay')];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const screen = await listAfter([savedCard('1'), savedCard('picnic')]);
  await screen.type(right, down, pageDown, pageDown, tab, tab, '8765');
  expect(spies.map(({mock}) => mock.calls.length)).toEqual([0, 0]);
  await screen.type(enter);
  expect(spies[0]).toHaveBeenCalledOnce();
});

describe('in a window of any size, no part of the list is clipped or overlaps another', () => {
  const CODES = [...LONG_CODES, ...range(1, 18).map((day) => `2026-12-${10 + day}`)].reverse();
  const entries = [...range(1, 20).map(String), ...CODES].map((code, place) =>
    savedCard(code, {name: LONG_NAMES[1], stars: place % 2 ? 123 : -12, skill: place % 3 ? 96 : 100}),
  );

  test.each([
    ['finished boards', pageUp, '1'],
    ['new boards', '', '21'],
    ['a long code', tab + right, LONG_CODES[1]],
    ['another long code', tab, LONG_CODES[0]],
    ['a date', tab + right + right, '2026-12-11'],
  ])('on %s', async (_, keys, code) => {
    const screen = await listAfter(entries, {}, LONG_NAMES[1]);
    await screen.type(keys);
    const board = listedBoard(screen.session.state.screen.saved, code);
    for (const size of [...SWEPT_SIZES, [40, 16], [40, 17]]) {
      await screen.resize(...size);
      const {text} = screen;
      const at = `${size}\n${text}\n`;
      expect(spillsOf(text, size), at).toEqual([]);
      for (const row of layoutAt(size).hasPanel ? BOARDS_IDEA : BRIEF_BOARDS_IDEA)
        expect(text, at).toContain(row);
      const count = (pattern) => text.match(pattern)?.length ?? 0;
      const [tiles, results] = [count(/(Orchard|Twins|Briars)(?!:)/g), count(/Twins (123|-12) ★/g)];
      expect(tiles, at).toBeGreaterThanOrEqual(6);
      expect(count(/(skill|GOLD) \d+%(?!\.)/g), at).toBe(results);
      // What is left of the marks is the samples: four stars, two triples, or a star among thorns.
      expect(count(/★/g) - results, at).toBe(
        4 * count(/Orchard(?!:)/g) + 6 * (count(/Twins(?!:)/g) - results) + count(/Briars(?!:)/g),
      );
      expect(screen.words, at).toContain(listedText(board).replace(/^Board .*?: /, ''));
      expect(text.split('\n').at(-1), at).toMatch(/Enter open .*Tab /);
    }
  });
});
