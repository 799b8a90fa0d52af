import {describe, expect, test, vi} from 'vitest';
import {gameOf} from '../../source/engine/games/games.js';
import {menuEntries} from '../../source/engine/questions.js';
import {cardInPlay} from '../../source/engine/state.js';
import {KEY} from '../../source/terminal/keys.js';
import {nameOf} from '../../source/text/words.js';
import {boardWith, cardAfter, ROUNDS, sevensFor} from '../support/boards.js';
import {openScreen} from '../support/screen.js';
import {answer, newSession, playCard, transcript} from '../support/session.js';
import {styleOf} from '../support/styles.js';

const {up, down, left, right, enter, escape: esc} = KEY;
const lastRound = ({session}) => {
  const {round, duel, thrown} = session.state.events[0];
  return round ?? {...thrown, ...duel.setup};
};

describe.each([
  [
    'Number Guess',
    [enter, right, right, left, enter],
    'dice\reight\r',
    {kind: 'dice', guess: 8},
    'You guessed 8',
  ],
  ['a two-digit guess', [enter, ...Array(6).fill(left), enter], '1\r12\r', {guess: 12}, 'You guessed 12'],
  ['Modified RPSLS', [down, enter, up, enter], '2\rSPOCK\r', {kind: 'mrpsls', player: 'spock'}, 'You: Spock'],
  ['Coin Flips', ['jjjk', enter], 'coins\r', {kind: 'coin'}, 'ended the run'],
  [
    'a classic duel',
    [down, down, down, enter, enter, up, enter, enter],
    'duel\rrps\rrandom\rROCK\r',
    {rules: 'rps', opponent: 'random', player: 'rock'},
    'Ada: Rock',
  ],
  [
    'the Mind Reader',
    ['jjj', enter, down, enter, enter, 'j', enter],
    'du\r2\rmind\rp\r',
    {rules: 'rpsls', opponent: 'mind-reader', player: 'paper'},
    'IT EXPECTED',
  ],
  [
    'the Daily Card',
    ['jjjjjj', enter, enter, enter, KEY.tab, right, enter],
    'daily\r1\r7\r\tpaper\r',
    {kind: 'mrpsls', player: 'paper'},
    'Card 2026-12-25 • Modified RPSLS',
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

describe('the menu', () => {
  test('opens on Number Guess, and typing moves the highlight without choosing', async () => {
    const screen = await openScreen();
    expect(screen.text).toContain('► 1 Number Guess');
    await screen.type('3');
    expect(screen.text).toContain('► 3 Coin Flips');
    await screen.type(down);
    expect(screen.text).toContain('► Duel');
    expect(screen.text).not.toContain('Game:');
    await screen.type(down);
    expect(screen.text).toContain('► Ladder');
    expect(screen.session.state.card.bets).toEqual([]);
  });

  test('warns before it docks, and Esc clears the text for nothing', async () => {
    const screen = await openScreen();
    await screen.type('pok?j');
    expect(screen.text).toMatch(/Enter will cost 1 to 5[\s\S]*Game: pok\?j /);
    expect(screen.text).not.toMatch(/► \w|\d%/);
    await screen.type(esc, 'poker', enter);
    expect(screen.text).toContain(`"poker" is not on the menu: you lose ${-screen.session.state.total}`);
  });

  test('left and right move along its last row', async () => {
    const screen = await openScreen();
    await screen.type(right, up, left, left, right);
    expect(screen.text).toMatch(/Players +Stats +► Rules +Quit/);
  });

  test('shows the games, the board, the goal and the greeting on the first screen of the smallest window', async () => {
    const {words} = await openScreen({size: [40, 14]});
    expect(words).toMatch(
      /Turn 1 of 9.*Guess.*RPSLS.*Flips.*YOU.*29%.*53%.*par \d.*18%.*Land on stars.*Welcome, Ada/,
    );
  });

  test.each([[[40, 14]], [[60, 20]], [[80, 22]]])(
    'at %j, scrolls to keep every entry in view beside the board',
    async (size) => {
      const screen = await openScreen({size});
      for (const {value} of menuEntries({})) {
        expect(screen.text).toMatch(new RegExp(`► (\\d )?${nameOf(value)}`));
        expect(screen.text).toContain('YOU');
        await screen.type(down);
      }
    },
  );

  test('lights the landings of the highlighted game, with the guess that its table will open on', async () => {
    const screen = await openScreen();
    const lit = [];
    for (const keys of ['', down, down, down, `1\r2\r${esc}`]) {
      await screen.type(keys);
      lit.push(screen.text.match(/\d+(?=%)/g)?.join(' '));
    }
    expect(lit).toEqual(['29 53 18', '33 67', '20 35 10 16 4 7 3', undefined, '60 33 7']);
  });

  test("shows the week beside the day's puzzles, once there is one", async () => {
    const screen = await openScreen();
    await screen.type('daily');
    expect(screen.text).not.toContain('WEEK');
    await screen.type(enter, sevensFor('2026-12-25'), esc);
    expect(screen.text).toMatch(/WEEK[\s\S]*Fri .* par/);
    await screen.type('1');
    expect(screen.text).not.toContain('WEEK');
  });

  test('quits', async () => {
    const screen = await openScreen();
    await screen.type(up, enter);
    expect(screen.onExit).toHaveBeenCalledOnce();
  });
});

test.each([[[80, 24]], [[40, 14]], [[120, 36]]])(
  'at %j, a whole card is played with the arrows, Tab and Enter, and Enter deals the next',
  async (size) => {
    const screen = await openScreen({size, isAnimated: true});
    const {board} = screen.session.state.card;
    await screen.type(enter);
    while (screen.session.state.screen.kind === 'table') {
      expect(screen.text).not.toMatch(/[bB]est|[bB]etter|worth/);
      await screen.type(KEY.tab, right, enter, enter);
    }
    const {card, review} = screen.session.state.screen;
    expect(screen.words).toContain(`Best choice on ${review.bestTurns} of 9`);
    expect(screen.words).toContain(`Biggest miss: on turn ${review.biggestMiss.number}`);
    await screen.type(enter);
    expect(screen.words).toContain('Take a look');
    await screen.watch();
    await screen.type(enter);
    expect(screen.session.state.screen).toEqual({kind: 'table', game: gameOf(card.bets.at(-1))});
    expect(screen.session.state.card.board).not.toEqual(board);
    expect(screen.words).toMatch(/Turn 1 of 9.*best/);
  },
);

test.each([
  ['triple', 'A triple star!', 'black on-yellow', 'magenta'],
  ['star', 'A star!', 'black on-yellow', 'dim'],
  ['thorn', 'A thorn takes a star.', 'inverse red', 'dim'],
])(
  'landing on a %s says so, and only a triple star lights the border',
  async (mark, message, style, border) => {
    const card = cardAfter([ROUNDS.exact], boardWith({[mark]: [10]}));
    const state = {
      ...newSession().state,
      card,
      screen: {kind: 'table', game: 'dice', last: ROUNDS.exact},
      events: [{type: 'played', round: ROUNDS.exact, card, turn: card.turns[0]}],
    };
    const {styled} = await openScreen({session: {state, watch: () => undefined}});
    expect([styleOf(styled, message), styleOf(styled, '╭─')]).toEqual([style, border]);
  },
);

test('a result opens on Next board, even if the last one was left by Menu', async () => {
  const session = newSession();
  playCard(session);
  const screen = await openScreen({session});
  await screen.watch();
  await screen.type(right, enter, '1\r');
  while (session.state.screen.kind === 'table') await screen.type('7\r');
  expect(screen.text).toContain('[Next board]');
});

test.each(['', 'daily\r'])(
  'after %j, Tab and Shift+Tab go round the tables and play nothing',
  async (path) => {
    const screen = await openScreen();
    await screen.type(path, enter);
    const games = [];
    for (const key of [KEY.tab, KEY.tab, KEY.tab, KEY.shiftTab, KEY.shiftTab]) {
      await screen.type(key);
      games.push(screen.session.state.screen.game);
    }
    expect(games).toEqual(['mrpsls', 'coin', 'dice', 'coin', 'mrpsls']);
    expect(cardInPlay(screen.session.state)).toMatchObject({
      bets: [],
      ...(path && {attempt: {code: '2026-12-25'}}),
    });
  },
);

test('Esc leaves a first attempt at a card at once, and practice only when it is pressed again', async () => {
  const screen = await openScreen();
  await screen.type('daily\r1\r7\r7\r', esc, esc);
  expect(screen.words).toMatch(/VERSUS.*Your card will wait at turn 2/);
  answer(screen.session, 'daily');
  playCard(screen.session);
  answer(screen.session, 'practice');
  await screen.type('1\r7\r7\r', esc, esc);
  expect(screen.words).toContain('Esc again gives this practice up.');
  await screen.type(esc);
  expect(screen.words).toContain('VERSUS');
});

test('Enter plays the same again, and Esc goes back', async () => {
  const screen = await openScreen();
  await screen.type('1\r9\r\r\r');
  expect(screen.session.state.card.bets).toEqual([9, 9, 9]);
  await screen.type('5', esc);
  expect([screen.text.includes('[9]'), screen.text.includes('Guess:')]).toEqual([true, false]);
  await screen.type(esc);
  expect(screen.text).toContain('► 1 Number Guess');
});

test('the pickers show payouts, odds and what a move beats', async () => {
  const screen = await openScreen();
  await screen.type('1\r', left, left, left);
  expect(screen.text).toMatch(
    /Pays +5 +5 +10 +5 +5 +1 +1 +0 +0 +0 +0[\s\S]*Guess 4 most often moves you 5 squares/,
  );
  await screen.type(esc, '2\rliz');
  expect(screen.text).toMatch(/\[Lizard\*\][\s\S]*Lizard beats Rock and Scissors/);
});

test('? opens the rules at the game being played, and they scroll to the end', async () => {
  const screen = await openScreen({size: [40, 14]});
  await screen.type('2\r?');
  expect(screen.text.split('\n')[1]).toContain('Modified RPSLS');
  await screen.type(KEY.end);
  expect(screen.text).toContain('every question.');
  await screen.type(esc);
  expect(screen.text).toContain('[Rock]');
});

test('? opens the rules from the stats too', async () => {
  const screen = await openScreen();
  await screen.type('stats\r?');
  expect(screen.text).toContain('Only the best tier pays');
  await screen.type(esc);
  expect(screen.text).toContain('No rounds yet');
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
  const panelOf = (frame) =>
    frame
      .split('\n')
      .slice(1, 22)
      .map((row) => row.slice(46))
      .join('\n');

  test.each([
    ['dice', '1\r', /= \d|Off by|Exact!|\+\d+ point|No points/],
    ['hands', '2\rpaper', /You: |Win \+|You lose|Tie \+/],
    ['the coin', '3\r ', /ended the run|No points|\+\d+ point/],
    ['a card', 'card picnic\r1\r', /Off by|Exact!/],
  ])('no frame gives away %s before it lands', async (_, path, result) => {
    const screen = await openScreen({isAnimated: true});
    await screen.type(path);
    await screen.type(enter);
    const [panel, start] = [panelOf(screen.text), screen.frames.length - 1];
    expect(panel).toMatch(/Turn 1 of[\s\S]*Score +0/);
    let landing = screen.frames.length;
    for (; panelOf(screen.text) === panel && vi.getTimerCount() > 0; await screen.tick())
      landing = screen.frames.length;

    const inTheAir = screen.frames.slice(start, landing);
    expect(new Set(inTheAir).size).toBeGreaterThan(5);
    for (const frame of inTheAir) {
      expect(panelOf(frame)).toBe(panel);
      expect(frame).not.toMatch(result);
    }
    expect(screen.text).toMatch(result);
    expect(panelOf(screen.text)).not.toBe(panel);
  });

  test.each([[[80, 24]], [[40, 14]]])(
    'at %j the Mind Reader shows its thinking only after a throw',
    async (size) => {
      const screen = await openScreen({isAnimated: true, size});
      await screen.type('duel\r1\r2\r');
      const start = screen.frames.length;
      await screen.type(enter);
      for (; vi.getTimerCount() > 0; await screen.tick()) {
        for (const frame of screen.frames.slice(start)) expect(frame).not.toMatch(/\d%|(Won|Lost|Tied) +1/);
      }
      expect(screen.text).toMatch(/\d%/);
    },
  );

  test.each([enter, ' '])('%j only finishes it', async (key) => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r9\r', key);
    expect(screen.text).toMatch(/Off by \d[\s\S]*Enter roll/);
    expect([screen.session.state.card.bets.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test.each([
    ['9', /Exact![\s\S]*Guess: 9\s/],
    [right, /Exact![\s\S]*\[8\]/],
    [esc, /Turn 2 of[\s\S]*VERSUS/],
  ])('%j finishes it and then acts', async (key, shown) => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r\r', key);
    expect(screen.text).toMatch(shown);
  });

  test('Ctrl+Z is left to the terminal layer, which would otherwise hear it twice', async () => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r\r', KEY.suspend);
    expect(screen.text).toContain('Enter skip');
  });

  test('the peg waits for the dice, hops a row at a time, and only then is the turn counted', async () => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r\r');
    const start = screen.frames.length;
    await screen.watch();
    const moments = screen.frames.slice(start).map((frame) => {
      const row = frame.split('\n').findIndex((line) => line.includes('YOU'));
      return `${frame.includes('Exact!') ? 'landed' : 'rolling'}, row ${row}, ${/Turn \d/.exec(frame)}`;
    });
    expect([...new Set(moments)]).toEqual([
      'rolling, row 7, Turn 1',
      'landed, row 7, Turn 1',
      'landed, row 8, Turn 1',
      'landed, row 9, Turn 1',
      'landed, row 9, Turn 2',
    ]);
  });

  test('a round that pays nothing is over in under half a second, and says again', async () => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('3\r');
    expect(screen.words).not.toContain('again');
    for (const _ of Array(9)) await screen.tick();
    expect(screen.words).toMatch(/Turn 1 of 9.*go again.*Enter flip/);
  });

  test('rounds that pay nothing are counted until one pays, so that two alike can be told apart', async () => {
    const screen = await openScreen({session: newSession({seed: '4'})});
    await screen.type('3');
    let [inARow, longest] = [0, 0];
    while (!screen.words.includes('Turn 8 of 9')) {
      await screen.type('\r');
      inARow = screen.words.includes('go again') ? inARow + 1 : 0;
      longest = Math.max(longest, inARow);
      if (inARow > 0)
        expect(screen.words).toContain(inARow > 1 ? `${inARow} times in a row` : 'no turn used');
    }
    expect(longest).toBeGreaterThan(1);
  });
});

test.each(['watched', 'skipped', 'off'])(
  'one seed gives the game that line mode gives, with animation %s',
  async (mode) => {
    const lines = newSession();
    await transcript(
      '1 9 2 spock 3 poker 1 4 daily 1 7 2 rock 3 back duel 2 2 rock paper'.replaceAll(' ', '\n'),
      lines,
    );

    const screen = await openScreen({isAnimated: mode !== 'off'});
    for (const keys of [
      '1\r9\r',
      `${esc}2\rspock\r`,
      `${esc}3\r`,
      `${esc}poker\r1\r4\r`,
      `${esc}daily\r1\r7\r`,
      '\trock\r',
      '\t\r',
      `${esc}${esc}duel\r2\r2\rrock\r`,
      'paper\r',
    ]) {
      await screen.type(keys);
      await (mode === 'skipped' ? screen.type(enter) : screen.watch());
    }
    await screen.type('quit\r');
    expect(screen.session.state.card.bets).toEqual([9, 'spock', 'flip', 4]);
    expect(screen.session.state).toEqual(lines.state);
  },
);
