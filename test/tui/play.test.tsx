import {describe, expect, test, vi} from 'vitest';
import {betIn} from '../../source/engine/games/games.js';
import {KEY} from '../../source/terminal/keys.js';
import {BOARD_TITLES} from '../../source/text/rules.js';
import {coin, dice, hands} from '../support/made-up-cards.js';
import {openScreen, SIZES} from '../support/screen.js';
import {answer, atBoard, newSession, playCard, transcript} from '../support/session.js';
import {atTable, play} from '../support/tables.js';

const {up, down, left, right, enter, escape: esc} = KEY;
const lastRound = ({session}) => {
  const {round, step, duel, thrown} = session.state.events[0];
  return round ?? step ?? {...thrown, ...duel.setup};
};
const betsMade = ({session}) => session.state.latest.map(betIn);

describe.each([
  ['Number Guess', [enter, right, right, left, enter], 'dice\reight\r', {kind: 'dice', guess: 8}, 'off by 1'],
  ['a two-digit guess', [enter, ...Array(6).fill(left), enter], '1\r12\r', {guess: 12}, 'off by 5'],
  [
    'Modified RPSLS',
    [down, enter, left, enter],
    '2\rSPOCK\r',
    {kind: 'mrpsls', player: 'spock'},
    'You: Spock',
  ],
  ['Coin Flips', ['jjjk', enter, enter], 'coins\rflip\r', {kind: 'coin'}, 'ended the run'],
  [
    'a classic duel',
    [down.repeat(5), enter, enter, up, enter, enter],
    'duel\rrps\rrandom\rROCK\r',
    {rules: 'rps', opponent: 'random', player: 'rock'},
    'Ada: Rock',
  ],
  [
    'the Mind Reader',
    ['jjjjj', enter, down, enter, enter, 'j', enter],
    'du\r2\rmind\rp\r',
    {rules: 'rpsls', opponent: 'mind-reader', player: 'paper'},
    "It thought you'd throw",
  ],
  [
    'a numbered board',
    ['jjj', enter, right, enter, left, enter],
    'boards\rtwo\r6\r',
    {kind: 'dice', guess: 6},
    'Board 2 • Twins',
  ],
  [
    'the Daily Board',
    ['jjjjjj', enter, down, right, enter],
    'daily\r\tpaper\r',
    {kind: 'mrpsls', player: 'paper'},
    'Board 2026-12-25',
  ],
])('%s', (_, arrows, typed, round, shown) => {
  test('by arrows and by typing gives the same screen', async () => {
    const [one, other] = [await openScreen(), await openScreen()];
    await one.type(...arrows);
    await other.type(typed);
    expect(lastRound(one)).toMatchObject(round);
    expect(one.text).toContain(shown);
    expect(other.text).toBe(one.text);
  });
});

test.each(SIZES)(
  'at %ix%i, a whole board is played with the arrows and Enter, and Enter opens the next',
  async (...size) => {
    const screen = await openScreen({size, isAnimated: true});
    const {session} = screen;
    await screen.type(down, down, down, enter, enter);
    for (let count = 0; session.state.screen.kind === 'board'; count++) {
      expect(count).toBeLessThan(36);
      const isDecision = session.state.screen.card.miss !== undefined;
      await screen.type(isDecision ? '' : down + right, enter, enter);
    }
    // Nothing tells what a choice was worth until the board is over, and nothing tells its points.
    const inPlay = screen.frames.filter((frame) => /^ +Board 1/.test(frame) && !frame.includes('Skill'));
    expect(inPlay.join()).not.toMatch(/better|worth|slip|blunder|point|score|\bcard/i);
    expect(inPlay.length).toBeGreaterThan(27);

    if (screen.text.includes('Enter skip')) await screen.type(enter);
    expect(screen.words).toContain(`Skill ${session.state.screen.review.skill}%`);
    await screen.type(enter);
    expect(screen.words).toContain('Press Enter again');
    await screen.watch();
    await screen.type(enter);
    expect(session.state.screen).toMatchObject({game: 'dice', card: {attempt: {code: '2'}, steps: []}});
    expect(screen.words).toMatch(/^ Board 2 .*Roll 5 to 9/);
  },
);

test('a result opens on Next board, even if the last one was left by Practice', async () => {
  const session = atBoard('1');
  playCard(session);
  const screen = await openScreen({session});
  await screen.watch();
  await screen.type(right, enter, up, enter.repeat(9));
  await screen.watch();
  expect(screen.words).toMatch(/Board 1, practice.*\[Next board]/);
});

test('Esc leaves a first attempt at a board at once, and practice only when it is pressed again', async () => {
  const screen = await openScreen();
  await screen.type('daily\r', up, enter, esc);
  expect(screen.words).toMatch(/Daily Board.*Your board will wait at turn 2/);
  answer(screen.session, 'daily');
  playCard(screen.session);
  answer(screen.session, 'practice');
  const practice = await openScreen({session: screen.session});
  await practice.type(up, enter, esc);
  expect(practice.words).toContain('Esc again gives this practice up.');
  await practice.type(esc);
  expect(screen.session.state.screen.kind).toBe('menu');
});

describe.each([
  ['a table', '1\r', []],
  ['a board', 'board 1\r', ['keep\r']],
])('at %s', (_, path, decision) => {
  test.each([
    [dice(12, 5), ''],
    [hands('lizard', 'paper'), down],
  ])('Enter plays %j again, Esc clears the field, and then it goes back', async (round, turn) => {
    const screen = await openScreen();
    await screen.type(path, turn);
    await play(screen, round);
    await screen.type(...decision, '5', esc);
    expect(screen.text).not.toMatch(/(Guess|Move):/);
    await screen.type(enter);
    expect(betsMade(screen)).toEqual([betIn(round), betIn(round)]);
    await screen.type(esc);
    expect(screen.session.state.screen.kind).toBe('menu');
  });
});

test('a wild guess at a table is not carried on to a board, nor from one board to the next', async () => {
  const screen = await openScreen();
  await screen.type('1\r12\r', esc, 'board 1\r');
  expect(screen.text).toContain('Roll 5 to 9');
  await screen.type(left, esc, 'board 2\r');
  expect(screen.text).toContain('Roll 5 to 9');
});

test('the pickers follow the arrows and the typing', async () => {
  const screen = await openScreen();
  await screen.type('1\r', left, left, left);
  expect(screen.text).toMatch(/Pays +5 +5 +10 +5 +5 +1 +1 +0 +0 +0 +0/);
  await screen.type(esc, '2\rliz');
  expect(screen.text).toMatch(/\[Lizard\][\s\S]*Lizard beats Rock and Scissors/);
});

test.each([
  ['the menu', '', 'Number Guess'],
  ['the list of boards', 'boards\r', BOARD_TITLES[0]],
  ['a board', 'board 1\r\t', BOARD_TITLES[0]],
  ['the stats', 'stats\r', 'Number Guess'],
])('? at %s opens the rules, which scroll to the end, and Esc comes back', async (_, path, heading) => {
  const screen = await openScreen({size: [40, 14]});
  await screen.type(path);
  const withoutMessage = ({text}) => text.split('\n').toSpliced(-2, 1);
  const before = withoutMessage(screen);
  await screen.type('?');
  expect(screen.text.split('\n')[1]).toContain(heading);
  await screen.type(KEY.end);
  expect(screen.words).toContain('every question.');
  await screen.type(esc);
  expect(withoutMessage(screen)).toEqual(before);
});

describe('the name field', () => {
  const typed = async (...keys) => {
    const screen = await openScreen({session: newSession({name: undefined})});
    await screen.type(...keys, enter);
    return screen.session.state.name;
  };

  test.each([
    ['j, k and ? are text', ['jk?'], 'jk?'],
    ['blank takes the default', [], 'Player'],
    ['Backspace takes a whole character', ['A👨‍👩‍👧e\u0301\x7f\x7fda'], 'Ada'],
    ['Delete takes the next', ['🎲李Ada', KEY.home, KEY.delete, KEY.delete], 'Ada'],
    ['Delete at the end does nothing', ['Ad', KEY.delete, 'a'], 'Ada'],
    ['the caret moves by character', ['A🎲a', left, left, 'd', right, '\x7f', KEY.end, '!'], 'Ada!'],
    ['Ctrl+A and Ctrl+E move', ['d\x01A\x05a'], 'Ada'],
    ['Ctrl+U erases to the start', ['Bobda', left, left, '\x15A'], 'Ada'],
    ['Ctrl+W and Ctrl+K erase', ['Ada Bob\x17xy', left, left, '\x0b'], 'Ada'],
    ['a pasted newline does not submit', ['\x1b[200~Ada\nKing\n\x1b[201~!'], 'Ada King!'],
    ['a long text scrolls and is kept whole', ['李'.repeat(31), KEY.home, 'A'], `A${'李'.repeat(31)}`],
  ])('%s', async (_, keys, name) => expect(await typed(...keys)).toBe(name));
});

describe('animation', () => {
  test.each(SIZES)('at %ix%i the Mind Reader shows its thinking only after a throw', async (...size) => {
    const screen = await openScreen({isAnimated: true, size});
    await screen.type('duel\r1\r2\r');
    const start = screen.frames.length;
    await screen.type(enter);
    for (; vi.getTimerCount() > 0; await screen.tick()) {
      for (const frame of screen.frames.slice(start)) expect(frame).not.toMatch(/\d%|(Won|Lost|Tied) +1/);
    }
    // The smallest window has no room for its forecast.
    expect(screen.text).toMatch(size[0] < 80 ? /You win!/ : /\d%/);
  });

  describe.each([
    [dice(7, 9), 'off by 2', 'roll'],
    [hands('rock', 'spock'), 'You win!', 'throw'],
    [coin('THHT'), 'came up twice', 'flip'],
  ])('of %j', (round, verdict, does) => {
    async function inTheAir() {
      const screen = await openScreen({isAnimated: true, session: atTable(round.kind)});
      await play(screen, round);
      expect(screen.text).toContain('Enter skip');
      return screen;
    }

    test.each([enter, ' '])('%j only finishes it', async (key) => {
      const screen = await inTheAir();
      await screen.type(key);
      expect(screen.text).toMatch(new RegExp(`${verdict}[\\s\\S]*Enter ${does}`));
      expect(screen.text).not.toMatch(/^ +(Guess|Move|Coin):/m);
      expect(screen.session.state.latest).toEqual([round]);
    });

    test.each([
      ['9', new RegExp(`${verdict}[\\s\\S]*: 9\\s`)],
      [down, {dice: '[Modified RPSLS]', mrpsls: '[Coin Flips]', coin: '[Number Guess]'}[round.kind]],
      [esc, /Daily Board/],
      ...({dice: [[right, /off by 2[\s\S]*\[8]/]], mrpsls: [[right, /You win![\s\S]*\[Paper]/]]}[
        round.kind
      ] ?? []),
    ])('%j finishes it and then acts', async (key, shown) => {
      const screen = await inTheAir();
      await screen.type(key);
      expect(screen.text).toMatch(shown);
      expect(screen.text).not.toContain('Enter skip');
    });
  });

  test('Ctrl+Z is left to the terminal layer, which would otherwise hear it twice', async () => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r\r', KEY.suspend);
    expect(screen.text).toContain('Enter skip');
  });
});

test.each(['watched', 'skipped', 'off'])(
  'one seed gives the game that line mode gives, with animation %s',
  async (mode) => {
    const lines = newSession();
    await transcript(
      '1 12 2 spock 3 poker 1 4 daily 3 1 2 keep back duel 2 2 rock paper'.replaceAll(' ', '\n'),
      lines,
    );

    const screen = await openScreen({size: [40, 14], isAnimated: mode !== 'off'});
    for (const keys of [
      '1\r12\r',
      '\tspock\r',
      '\t\r',
      `${esc}poker\r1\r4\r`,
      `${esc}daily\r${up}\r`,
      '\t2\r',
      `keep\r${esc}duel\r2\r2\rrock\r`,
      'paper\r',
    ]) {
      await screen.type(keys);
      await (mode === 'skipped' ? screen.type(enter) : screen.watch());
    }
    await screen.type('quit\r');
    expect(screen.session.state.drawn).toMatchObject({dice: 2, mrpsls: 1, coin: 1, dock: 1});
    expect(screen.session.state).toEqual(lines.state);
  },
);

describe.each([{hasColour: false}, {isAscii: true}])('with %j', (look) => {
  test.each([
    ['the menu', '', '[1 Number Guess'],
    ['the dice', '1\r\r', '[7]'],
    ['the hands', '2\r\r', '[Rock]'],
    ['the coin', '3\r\r', 'ended the run'],
    ['the list of boards', 'boards\r', /\[ +Board 1 +]/],
    ['a miss', 'board 1\r12\r', '[Keep]'],
  ])(
    'at %s nothing is filled or inverse but an aim, and brackets show the choice',
    async (place, keys, shown) => {
      const screen = await openScreen(look);
      await screen.type(keys);
      for (const size of SIZES) {
        await screen.resize(...size);
        expect(screen.text).toMatch(shown);
        expect(screen.styled).not.toMatch(place === 'a miss' ? /\[48;/ : /\[48;|\[7m/);
        if (look.isAscii) expect(screen.text).toMatch(/^[\n -~]+$/);
      }
    },
  );
});
