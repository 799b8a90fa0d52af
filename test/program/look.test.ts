import {describe, expect, test} from 'vitest';
import {KEY} from '../../source/terminal/keys.js';
import {sevensFor} from '../support/boards.js';
import {cellAt, cellsOf, textOf} from '../support/cells.js';
import {GAME, openMenu, openTerminal} from '../support/program.js';
import {facing, playOut} from '../support/session.js';

// The numbers here are written out, and not imported, so that a change to the palette has to be meant.

const STILL = {flags: ['--no-animation']};

async function shown(terminal, keys, sign) {
  terminal.type(keys);
  await terminal.until(sign);
  return terminal;
}

const pairOf = ({colour, background}) => [colour, background];
const backgroundsIn = (cells) => new Set(cells.flat().flatMap(({background}) => background ?? []));
const coloursOf = (cells, pattern) => [
  ...new Set(cells.flat().flatMap(({character, colour}) => (pattern.test(character) ? colour : []))),
];

/** Gives each style that was sent, such as `1` or `38;5;220`. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for styles
const stylesIn = (output) => [...new Set([...output.matchAll(/\x1b\[([\d;]*)m/g)].map(([, code]) => code))];

describe('the palette arrives', () => {
  test('at the menu: the banner from left to right, the highlight, quiet text and the score', async () => {
    const terminal = await openMenu();
    const cells = cellsOf(terminal);
    expect(coloursOf([cells[2]], /[█▀▄]/)).toEqual([168, 204, 203, 209, 208, 214]);
    expect(
      ['1 Number', '2 Modified', 'guess two', 'Welcome'].map((text) => pairOf(cellAt(terminal, text))),
    ).toEqual([
      [234, 205],
      [undefined, undefined],
      [244, undefined],
      [168, undefined],
    ]);
    expect(coloursOf(cells.slice(7), /█/)).toEqual([172]);
  });

  test('at the tables: felt, dice, hands, coins and a prize', async () => {
    const terminal = await shown(await openMenu(STILL), '1\r7\r', 'Guess 7, roll 7');
    const onFelt = () =>
      cellsOf(terminal)
        .slice(3, 12)
        .map((row) => row.slice(2, 52));
    expect(backgroundsIn(onFelt())).toEqual(new Set([23, 255, 234]));
    expect(pairOf(cellAt(terminal, /(?<=right! +)\+10/))).toEqual([234, 220]);
    await shown(terminal, `${KEY.down}\r`, 'Computer: ');
    expect(['You: ', 'Computer: '].map((text) => pairOf(cellAt(terminal, text)))).toEqual([
      [223, 23],
      [152, 23],
    ]);
    expect([...backgroundsIn(onFelt())]).toEqual(expect.arrayContaining([23, 223, 152]));
    await shown(terminal, `${KEY.down}\r`, 'No heads');
    expect(backgroundsIn(onFelt())).toEqual(new Set([23, 252, 240]));
    await shown(terminal, '\r', 'Tails twice');
    expect(backgroundsIn(onFelt())).toEqual(new Set([23, 220, 94]));
  });

  test('on a board: squares, marks, the peg, the aim, a miss and the way that was taken', async () => {
    const terminal = await shown(await openMenu(STILL), 'board 2\r', 'land on 7');
    const board = () =>
      cellsOf(terminal)
        .slice(1, 21)
        .map((row) => row.slice(38, 78));
    expect(backgroundsIn(board())).toEqual(new Set([236, 238, 220, 221, 33, 205, 181]));
    expect(
      board()
        .flat()
        .filter(({background}) => background === undefined),
    ).toEqual([]);
    expect(['YOU', '7  67%'].map((text) => pairOf(cellAt(terminal, text)))).toEqual([
      [231, 33],
      [234, 205],
    ]);
    const marks = board()
      .flat()
      .filter(({character}) => '★-'.includes(character));
    expect(
      new Set(marks.map(({character, colour, background}) => `${character} ${colour} on ${background}`)),
    ).toEqual(
      new Set([
        '★ 220 on 236',
        '★ 220 on 238',
        '★ 234 on 220',
        '★ 234 on 221',
        '- 203 on 236',
        '- 203 on 238',
      ]),
    );
    const misses = board()
      .flat()
      .filter(({background}) => background === 181);
    expect([textOf(misses).match(/\d+/g).join(' '), coloursOf([misses], /\d/)]).toEqual([
      '2 3 4 10 11 12',
      [234],
    ]);
    await shown(terminal, '12\r', '[Keep]');
    expect(pairOf(cellAt(terminal, 'keep?'))).toEqual([234, 205]);
    await shown(terminal, `keep\r${KEY.escape}`, 'Ctrl+C');
    await shown(terminal, `board 1\r${sevensFor('1')}`, 'Where each turn ended');
    expect(pairOf(cellAt(terminal, 'turn 9'))).toEqual([234, 117]);
  });

  test.each(['rps', 'rpsls'])(
    'in a match at %s: a win is good, a loss is bad, and a call has its own felt',
    async (rules) => {
      const {throws} = playOut(facing('mule', rules), 'wl', 2).screen.duel;
      const terminal = openTerminal({
        args: [GAME, 'ladder', 'mule', '--rules', rules, '--name', 'Ada', '--seed', 'test', ...STILL.flags],
      });
      await shown(terminal, `${throws[0].player}\r`, 'You win!');
      expect(pairOf(cellAt(terminal, 'You win!'))).toEqual([234, 220]);
      await shown(terminal, `${throws[1].player}\r`, 'You lose.');
      expect(
        [/(?<=Result +)\+/, /(?<=Result +\+ +)-/, 'You lose.'].map((text) => cellAt(terminal, text).colour),
      ).toEqual([35, 167, 167]);
      expect(cellAt(terminal, 'Ada: ').background).toBe(23);
      await shown(terminal, KEY.tab, 'Win 3 in a row');
      expect([52, 23].map((felt) => backgroundsIn(cellsOf(terminal)).has(felt))).toEqual([true, false]);
    },
  );
});

/** Each step is keys, and a sign that its screen has been painted. Together they reach every kind of screen. */
const TOUR = [
  ['Ada\r', 'Welcome'],
  ['poker\r', 'not on the menu'],
  ['1\r7\r ', 'Guess 7, roll'],
  [`${KEY.down}\r `, 'Computer: '],
  [`${KEY.down}\r `, /tails|heads/],
  ['back\rboards\r', 'Tab other boards'],
  ['\r', 'land on 7'],
  ['2\r ', '[Keep]'],
  [`back\rboard 2\r${sevensFor('2')}`, /Skill.*Enter choose/s],
  [KEY.down, 'Better:'],
  ['menu\rladder\r', '0 of 6 beaten'],
  ['clock\r1 \t', 'Win 3 in a row'],
  ['\tback\rduel\r', 'Which rules?'],
  ['2\r2\r5 ', "you'd throw"],
  ['\t', 'fingerprint'],
  ['\rback\rduel\r1\r3\rBob\r', 'Moves stay hidden'],
  ['19 '.repeat(5), 'Matches so far'],
  ['back\rstats\r', 'page 1 of'],
  [KEY.right, 'Leaderboard'],
  ['?', 'Only the best tier'],
];

/** Only a game that saves can remove a player, and it cannot have a seed. These steps draw nothing. */
const SAVED_TOUR = [
  ['', 'What is your name?'],
  ['Ada\rplayers\r', 'Who plays next?'],
  [KEY.delete, 'cannot be undone'],
];

/** Plays through every screen with its motion, and gives the cells of each and all that was sent. */
async function toured({flags = [], ...launch} = {}) {
  const seen = {output: '', stops: []};
  for (const [steps, seed] of [
    [TOUR, ['--seed', 'test']],
    [SAVED_TOUR, []],
  ]) {
    const terminal = openTerminal({args: [GAME, ...seed, ...flags], ...launch});
    for (const [keys, sign] of steps) seen.stops.push([sign, cellsOf(await shown(terminal, keys, sign))]);
    terminal.type(KEY.interrupt);
    await terminal.exited();
    expect(terminal.screen).toContain('Final score for Ada');
    seen.output += terminal.output;
  }
  return seen;
}

const WEIGHTS = /^(0|1|22|7|27)?$/;

describe('on every screen', () => {
  test('each colour is one of the 240 that no theme changes, and nothing is dim or inverse', async () => {
    const styles = stylesIn((await toured()).output);
    const isFixed = (style) => /^[34]8;5;\d+$/.test(style) && Number(style.split(';')[2]) >= 16;
    expect(styles.filter(isFixed).length).toBeGreaterThan(30);
    expect(styles.filter((style) => !isFixed(style) && !/^(0|1|22|39|49)?$/.test(style))).toEqual([]);
  });

  test('with NO_COLOR no colour is sent, and only the aim on a board is inverse', async () => {
    const {output, stops} = await toured({env: {NO_COLOR: '1'}});
    expect(stylesIn(output).filter((style) => !WEIGHTS.test(style))).toEqual([]);
    const inverse = stops.map(([sign, cells]) => [
      sign,
      textOf(cells.flat().filter(({isInverse}) => isInverse)).trim(),
    ]);
    expect(inverse.filter(([, text]) => text !== '')).toEqual([
      ['land on 7', '7  67%'],
      ['[Keep]', 'keep?'],
      ['Better:', expect.stringMatching(/^better[ →]*$/)],
    ]);
  });

  test('with --ascii nothing is filled, and only ASCII is sent', async () => {
    const {output} = await toured({flags: ['--ascii']});
    expect(output.match(/\P{ASCII}/gu)).toBeNull();
    expect(stylesIn(output)).toContain('38;5;168');
    expect(
      stylesIn(output).filter((style) => !WEIGHTS.test(style) && !/^(38;5;\d+|39)$/.test(style)),
    ).toEqual([]);
  });
});

describe.each([
  [80, 24],
  [120, 36],
])('at %i by %i', (columns, rows) => {
  test.each([
    ['the dice', '', 'land on 7', 'land on 8'],
    ['a hand', KEY.down, 'land on Rock', 'land on Paper'],
  ])('moving the aim of %s repaints a small part of the screen', async (_, keys, before, after) => {
    const terminal = await shown(await openMenu({columns, rows}), `board 1\r${keys}`, before);
    await terminal.press(KEY.right, /\?2026l/);
    await terminal.until(after);
    // biome-ignore lint/suspicious/noControlCharactersInRegex: it takes the codes out
    const cellsPainted = terminal.output.replace(/\x1b\[[\d;?]*\w/g, '').length;
    expect(cellsPainted / (columns * rows)).toBeLessThan(0.2);
    expect(terminal.output).not.toMatch(/STARS|Retries|\[\d?J/);
  });
});

describe('the farewell', () => {
  async function farewell(launch) {
    const terminal = await shown(await openMenu(launch), '1\r7\r back\rplayers\rBo\r', 'Welcome, Bo.');
    terminal.type('quit\r');
    expect(await terminal.exited()).toBe(0);
    return terminal;
  }

  test.each([
    [{}, '━', [168, 204, 203, 209, 208, 214]],
    [{env: {NO_COLOR: '1'}}, '━', [undefined]],
    [{flags: ['--ascii']}, '=', [168, 204, 203, 209, 208, 214]],
  ])(
    'with %j, it has a rule of %s as wide as the scores, and only that has colour',
    async (launch, mark, colours) => {
      const terminal = await farewell(launch);
      expect(terminal.screen.trim().split('\n')).toEqual([
        'Thanks for playing.',
        mark.repeat(30),
        'Final score for Ada: 10 points',
        'Final score for Bo: 0 points',
      ]);
      const cells = cellsOf(terminal);
      expect([coloursOf(cells, /[━=]/), coloursOf(cells, /\w/)]).toEqual([colours, [undefined]]);
      expect(backgroundsIn(cells).size).toBe(0);
    },
  );
});
