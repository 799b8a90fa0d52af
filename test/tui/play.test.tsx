import {describe, expect, test, vi} from 'vitest';
import {roundsOf} from '../../source/engine/board/card.js';
import {betIn} from '../../source/engine/games/games.js';
import {KEY} from '../../source/terminal/keys.js';
import {BOARD_TITLE} from '../../source/text/rules.js';
import {openScreen} from '../support/screen.js';
import {answer, newSession, playCard, transcript} from '../support/session.js';

const {up, down, left, right, enter, escape: esc} = KEY;
const lastRound = ({session}) => {
  const {step, duel, thrown} = session.state.events[0];
  return step ?? {...thrown, ...duel.setup};
};
const betsMade = ({session}) => roundsOf(session.state.card).map(betIn);

describe.each([
  ['Number Guess', [enter, right, right, left, enter], 'dice\reight\r', {kind: 'dice', guess: 8}, 'Off by 1'],
  ['a two-digit guess', [enter, ...Array(6).fill(left), enter], '1\r12\r', {guess: 12}, 'Off by 5'],
  [
    'Modified RPSLS',
    [down, enter, left, enter],
    '2\rSPOCK\r',
    {kind: 'mrpsls', player: 'spock'},
    'You: Spock',
  ],
  ['Coin Flips', ['jjjk', enter, enter], 'coins\rflip\r', {kind: 'coin'}, 'Walked'],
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
    ['jjjjjj', enter, down, right, enter],
    'daily\r\tpaper\r',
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

test.each([[[80, 24]], [[40, 14]], [[120, 36]]])(
  'at %j, a whole card is played with the arrows and Enter, and Enter deals the next at the same table',
  async (size) => {
    const screen = await openScreen({size, isAnimated: true});
    await screen.type(enter);
    const {board} = screen.session.state.card;
    let table = screen.session.state.screen;
    while (screen.session.state.screen.kind === 'table') {
      expect(screen.text).not.toMatch(/[bB]etter|worth|Skill/);
      await screen.type(down, right);
      table = screen.session.state.screen;
      const isDecision = screen.session.state.card.miss !== undefined;
      await screen.type(enter, isDecision ? '' : enter);
    }
    expect(screen.words).toContain(`Skill ${screen.session.state.screen.review.skill}%`);
    await screen.type(enter);
    expect(screen.words).toContain('Take a look');
    await screen.watch();
    await screen.type(enter);
    expect(screen.session.state.screen).toEqual(table);
    expect(screen.session.state.card.steps).toEqual([]);
    expect(screen.session.state.card.board).not.toEqual(board);
    expect(screen.words).toContain('Turn 1 of 9');
  },
);

test('a result opens on Next card, even if the last one was left by Menu', async () => {
  const session = newSession();
  playCard(session);
  const screen = await openScreen({session});
  await screen.watch();
  await screen.type(right, enter, '1\r');
  while (session.state.screen.kind === 'table') await screen.type(enter);
  expect(screen.text).toContain('[Next card]');
});

test('Esc leaves a first attempt at a card at once, and practice only when it is pressed again', async () => {
  const screen = await openScreen();
  await screen.type('daily\r', up, enter, esc);
  expect(screen.words).toMatch(/Daily Card.*Your card will wait at turn 2/);
  answer(screen.session, 'daily');
  playCard(screen.session);
  answer(screen.session, 'practice');
  const practice = await openScreen({session: screen.session});
  await practice.type(up, enter, esc);
  expect(practice.words).toContain('Esc again gives this practice up.');
  await practice.type(esc);
  expect(screen.session.state.screen.kind).toBe('menu');
});

test('Enter plays the same again, even after a miss, and Esc goes back', async () => {
  const screen = await openScreen();
  await screen.type('1\r12\r', 'keep\r', enter, 'retry\r');
  expect(betsMade(screen)).toEqual([12, 12]);
  await screen.type('5', esc);
  expect([screen.text.includes('[12]'), screen.text.includes('Guess:')]).toEqual([true, false]);
  await screen.type(esc);
  expect(screen.text).toContain('► 1 Number Guess');
});

test('the pickers show payouts and what a move beats', async () => {
  const screen = await openScreen();
  await screen.type('1\r', left, left, left);
  expect(screen.text).toMatch(/Pays +5 +5 +10 +5 +5 +1 +1 +0 +0 +0 +0/);
  await screen.type(esc, '2\rliz');
  expect(screen.text).toMatch(/\[Lizard\][\s\S]*Lizard beats Rock and Scissors/);
});

test('? at a table opens the rules at the board, and they scroll to the end', async () => {
  const screen = await openScreen({size: [40, 14]});
  await screen.type('2\r?');
  expect(screen.text.split('\n')[1]).toContain(BOARD_TITLE);
  await screen.type(KEY.end);
  expect(screen.text).toContain('every question.');
  await screen.type(esc);
  expect(screen.text).toContain('[Rock]');
});

test('? opens the rules from the stats too', async () => {
  const screen = await openScreen();
  await screen.type('stats\r?');
  expect(screen.text).toContain(BOARD_TITLE);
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
    expect([betsMade(screen).length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test.each([
    ['9', /Exact![\s\S]*Guess: 9\s/],
    [right, /Exact![\s\S]*\[8\]/],
    [esc, /Daily Card[\s\S]*Turn 2 of/],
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
});

test.each(['watched', 'skipped', 'off'])(
  'one seed gives the game that line mode gives, with animation %s',
  async (mode) => {
    const lines = newSession();
    await transcript(
      '1 12 retry 2 spock 3 poker 1 4 daily 3 1 2 keep back duel 2 2 rock paper'.replaceAll(' ', '\n'),
      lines,
    );

    const screen = await openScreen({isAnimated: mode !== 'off'});
    for (const keys of [
      '1\r12\r',
      'retry\r\tspock\r',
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
