import {describe, expect, test, vi} from 'vitest';
import {KEY} from '../../source/terminal/keys.js';
import {openScreen} from '../support/screen.js';
import {newSession, transcript} from '../support/session.js';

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
    ['jjjjjj', enter, enter, right, enter],
    'daily\r7\rpaper\r',
    {kind: 'mrpsls', player: 'paper'},
    'Round 3 of 9',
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
    expect(screen.session.state.score.recent.length).toBe(0);
  });

  test('warns before it docks, and Esc clears the text for nothing', async () => {
    const screen = await openScreen();
    await screen.type('pok?j');
    expect(screen.text).toMatch(/Enter will cost 1 to 5 points[\s\S]*Game: pok\?j /);
    expect(screen.text).not.toContain('►');
    await screen.type(esc, 'poker', enter);
    expect(screen.text).toContain(
      `"poker" is not on the menu: you lose ${-screen.session.state.total} point`,
    );
  });

  test('left and right move along its last row', async () => {
    const screen = await openScreen();
    await screen.type(right, up, left, left, right);
    expect(screen.text).toMatch(/Players +Stats +► Rules +Quit/);
  });

  test('shows every entry, the goal and the greeting on the first screen of the smallest window', async () => {
    const {words} = await openScreen({size: [40, 14]});
    expect(words).toMatch(
      /0 of 21.*Guess.*RPSLS.*Flips.*Duel.*Ladder.*Stranger.*Daily Card.*Players Stats Rules Quit Land exactly on 21.*Welcome, Ada/,
    );
  });

  test('quits', async () => {
    const screen = await openScreen();
    await screen.type(up, enter);
    expect(screen.onExit).toHaveBeenCalledOnce();
  });
});

test.each([[[80, 24]], [[40, 14]]])(
  'at %j, a bullseye is played with the arrows, Tab and Enter',
  async (size) => {
    const screen = await openScreen({size, isAnimated: true, session: newSession({seed: '11'})});
    await screen.type(down, enter, KEY.tab);
    expect(screen.words).toContain('The first flip decides');
    await screen.type(KEY.tab, ...Array(6).fill(enter));
    expect(screen.words).toContain('Guess 7: 17% to hit 21');
    await screen.type(enter);
    expect(screen.words).not.toContain('under par');
    await screen.watch();
    expect(screen.words).toMatch(/21 in 4 turns, 3 under par.*Dice 1 \+ 6 = 7, you guessed 7, 10 points/);
  },
);

test.each([[[80, 24]], [[80, 22]], [[40, 14]]])(
  'at %j, a total that is just over is told how to come back',
  async (size) => {
    const screen = await openScreen({size, session: newSession({seed: '7'})});
    await screen.type(...Array(6).fill(enter));
    expect(screen.words).toMatch(/An order off the menu could.*bring.*it.*back/);
    await screen.type(esc, 'pizza');
    expect(screen.words).toMatch(/20% chance.*to hit 21/);
    await screen.type(enter);
    expect(screen.words).toContain('Bullseye: 21 in 6 turns, par 7');
  },
);

test('Tab does not leave a card', async () => {
  const screen = await openScreen();
  await screen.type('daily\r', KEY.tab);
  expect(screen.words).toContain('Round 1 of 9');
});

test('Enter plays the same again, and Esc goes back', async () => {
  const screen = await openScreen();
  await screen.type('1\r9\r\r\r');
  expect(screen.session.state.score.recent.map(({guess}) => guess)).toEqual([9, 9, 9]);
  await screen.type('5', esc);
  expect([screen.text.includes('[9]'), screen.text.includes('Guess:')]).toEqual([true, false]);
  await screen.type(esc);
  expect(screen.text).toContain('► 1 Number Guess');
});

test('the pickers show payouts, odds and what a move beats', async () => {
  const screen = await openScreen();
  await screen.type('1\r', left, left, left);
  expect(screen.text).toMatch(
    /Pays +5 +5 +10 +5 +5 +1 +1 +0 +0 +0 +0[\s\S]*exact 8%, scores 72%, averages 2.81/,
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
      .map((row) => row.slice(56))
      .join('\n');

  test.each([
    ['dice', '1\r', /= \d|Off by|Exactly|point/],
    ['hands', '2\r', /You: |Win \+|You lose|Tie \+/],
    ['the coin', '3', /ended the run|No points|\+\d+ point/],
    ['a card', 'daily\r', /= \d|Off by|Exactly|Round 1: /],
  ])('no frame gives away %s before it lands', async (_, path, result) => {
    const screen = await openScreen({isAnimated: true});
    await screen.type(path);
    await screen.type(enter);
    const [panel, start] = [panelOf(screen.text), screen.frames.length - 1];
    expect(panel).toMatch(/0 turns,|Total +34 +0/);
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
      await screen.type('duel\r1\r2\r', enter);
      for (; vi.getTimerCount() > 0; await screen.tick()) {
        for (const frame of screen.frames) expect(frame).not.toMatch(/\d%|(Won|Lost|Tied) +1/);
      }
      expect(screen.text).toMatch(/\d%/);
    },
  );

  test.each([enter, ' '])('%j only finishes it', async (key) => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('1\r9\r', key);
    expect(screen.text).toMatch(/Off by \d[\s\S]*Enter roll/);
    expect([screen.session.state.score.recent.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test.each([
    ['9', /Exactly[\s\S]*Guess: 9\s/],
    [right, /Exactly[\s\S]*\[8\]/],
    [esc, /1 turn,[\s\S]*VERSUS/],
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

  test('a key that ends a round of a card acts on the next round', async () => {
    const screen = await openScreen({isAnimated: true});
    await screen.type('daily\r\r', right);
    expect(screen.text).toMatch(/Round 2 of 9[\s\S]*\[Paper\]/);
  });
});

test.each(['watched', 'skipped', 'off'])(
  'one seed gives the game that line mode gives, with animation %s',
  async (mode) => {
    const lines = newSession();
    await transcript(
      '1 9 2 spock 3 poker 1 4 daily 7 rock back duel 2 2 rock paper'.replaceAll(' ', '\n'),
      lines,
    );

    const screen = await openScreen({isAnimated: mode !== 'off'});
    for (const keys of [
      '1\r9\r',
      `${esc}2\rspock\r`,
      `${esc}3\r`,
      `${esc}poker\r1\r4\r`,
      `${esc}daily\r7\r`,
      'rock\r',
      enter,
      `${esc}duel\r2\r2\rrock\r`,
      'paper\r',
    ]) {
      await screen.type(keys);
      await (mode === 'skipped' ? screen.type(enter) : screen.watch());
    }
    await screen.type('quit\r');
    expect(screen.session.state.score.recent.length).toBe(8);
    expect(screen.session.state).toEqual(lines.state);
  },
);
