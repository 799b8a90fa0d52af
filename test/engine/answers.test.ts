import {describe, expect, test} from 'vitest';
import {GAMES, rulesOf} from '../../source/engine/games/games.js';
import {moveQuestion} from '../../source/engine/games/moves.js';
import {listedIn, readAnswer} from '../../source/engine/input/answers.js';
import {isSamePlayer, readName} from '../../source/engine/input/names.js';
import {
  afterCard,
  BOARD_LIST,
  boardQuestion,
  DUEL_RULES,
  gamesQuestion,
  LADDER,
  menuQuestion,
  OPPONENT,
  tableQuestion,
} from '../../source/engine/questions.js';

const [GUESS, FLIP] = [rulesOf('dice').question, rulesOf('coin').question];
const MOVE = moveQuestion('rpsls');
const MENU = menuQuestion({waiting: {}});
const read = (text, question) => {
  const reading = readAnswer(text, question);
  return reading.value ?? reading.command ?? reading.kind;
};

describe('answers', () => {
  test.each(['7', '07', '+7', ' 7 ', '7.', 'seven', 'SEVEN.', 'sev', '７', '＋７．', '\ufeff7'])(
    '%j is 7',
    (text) => {
      expect(read(text, GUESS)).toBe(7);
    },
  );

  test.each(['1', '13', '0', '-7', '7.5', '7 7', '1e1', '0x7', 'one', '7..'])('%j is no guess', (text) => {
    expect(read(text, GUESS)).toBe('unknown');
  });

  test.each([
    ['dice', ['1', 'one', '01', 'dice', 'guess', 'Number  Guess', 'n']],
    ['mrpsls', ['2', 'mrpsls', 'RPSLS', 'modified', 'm', 'rp']],
    ['coin', ['3', 'coin', 'coins', 'co', 'Coin Flips.']],
    ['duel', ['duel', 'du']],
    ['boards', ['boards', 'board', 'b', 'BO', 'Boards.']],
    ['daily', ['daily', 'Daily Board', 'Daily Card', 'card', "today's card", "today's board"]],
    ['waiting', ['waiting card', "Yesterday's board"]],
    ['back', ['back', 'ba']],
    ['stats', ['sta']],
    ['rules', ['ru', 'help', '?']],
    ['quit', ['q', 'exit', 'ＱＵＩＴ']],
    ['ambiguous', ['d', 'r', 'c', 's', 'st']],
    ['unknown', ['4', 'poker', '__proto__', 'constructor']],
    ['blank', ['', '  ', '\x1b[A', '\x07', '\u202e']],
  ])('at the menu, %s', (meaning, texts) => {
    expect(texts.map((text) => read(text, MENU))).toEqual(texts.map(() => meaning));
  });

  test("a question's own answers take a prefix before the commands do", () => {
    expect(['r', 'ru', 's', 'sp', 'q', 'b', 'h'].map((text) => read(text, MOVE))).toEqual([
      'rock',
      'rules',
      'ambiguous',
      'spock',
      'quit',
      'back',
      'rules',
    ]);
    expect([read('r', GUESS), read('s', moveQuestion('rps')), read('rps', DUEL_RULES)]).toEqual([
      'rules',
      'scissors',
      'rps',
    ]);
  });

  test('every choice answers to its own value, which is what a selection sends', () => {
    for (const question of [
      MENU,
      GUESS,
      MOVE,
      FLIP,
      DUEL_RULES,
      OPPONENT,
      LADDER,
      BOARD_LIST,
      menuQuestion({}),
      ...[{}, {miss: {}}].flatMap((card) => [
        gamesQuestion(card),
        ...GAMES.map((game) => boardQuestion(card, game)),
      ]),
      ...GAMES.map(tableQuestion),
      afterCard({isShareable: false}),
      afterCard({isShareable: true}),
    ]) {
      for (const {value} of listedIn(question)) expect(read(String(value), question)).toBe(value);
    }
  });

  test('the limit is 4,096 characters, however many units they take', () => {
    expect(['x'.repeat(4096), '🎲'.repeat(4096), 'x'.repeat(4097)].map((text) => read(text, MENU))).toEqual([
      'unknown',
      'unknown',
      'long-line',
    ]);
  });
});

describe('names', () => {
  test.each([
    'Ada',
    '李'.repeat(32),
    '👨‍👩‍👧'.repeat(32),
    'e\u0301'.repeat(32),
    'می\u200cخواهم',
    '__proto__',
    'quit',
  ])('%s is kept as it is', (name) => {
    expect(readName(` ${name} `)).toEqual({kind: 'name', name});
  });

  test('33 characters are too many', () =>
    expect(readName('李'.repeat(33))).toEqual({kind: 'long-name', length: 33}));

  test('control and bidi characters are dropped', () => {
    expect(readName('\x1b[31mA\u202ed\x1b]0;title\x07a\x9b2J\u2066\x01\ud800').name).toBe('Ada');
    expect(readName('\u200b\u200d\u0301').kind).toBe('blank');
  });

  test.each([
    ['Ada', 'ADA'],
    ['Zoë', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Ａda', 'ada'],
  ])('%s and %s are one player', (one, other) => {
    expect(isSamePlayer(one, other)).toBe(true);
  });

  test('an accent makes another player', () => expect(isSamePlayer('Zoe', 'Zoë')).toBe(false));
});
