import {describe, expect, test} from 'vitest';
import {GAMES} from '../../../source/engine/games/games.js';
import {menuEntries} from '../../../source/engine/questions.js';
import {KEY} from '../../../source/terminal/keys.js';
import {INVITATIONS} from '../../../source/text/games/rounds.js';
import {ABOUT} from '../../../source/text/input/prompts.js';
import {toAscii} from '../../../source/text/layout/ascii.js';
import {nameOf} from '../../../source/text/words.js';
import {sevensFor} from '../../support/boards.js';
import {bigNumberIn} from '../../support/components.js';
import {machine} from '../../support/machine.js';
import {dice} from '../../support/made-up-cards.js';
import {expectWhole, openScreen, SIZES} from '../../support/screen.js';
import {newSession} from '../../support/session.js';
import {
  changesIn,
  LONG_CODES,
  LONG_NAMES,
  layoutAt,
  play,
  SWEPT_SIZES,
  sessionAt,
  spillsOf,
  totalIn,
} from '../../support/tables.js';

const {up, down, left, right, enter, escape: esc} = KEY;

const highlightIn = ({text}) => /►\[(.*?) *]/.exec(text)?.[1];

function scoreIn(frame, size) {
  if (layoutAt(size).hasPanel) return totalIn(frame);
  const rows = frame.split('\n');
  const top = rows.findIndex((row) => row.includes('Number Guess')) - 3;
  return bigNumberIn(
    rows
      .slice(top, top + 3)
      .map((row) => row.slice(0, layoutAt(size).width - 21))
      .join('\n'),
  );
}

test('it opens on Number Guess, and both typing and the arrows move the highlight', async () => {
  const screen = await openScreen();
  const highlights = [highlightIn(screen)];
  for (const key of ['3', down, down]) {
    await screen.type(key);
    highlights.push(highlightIn(screen));
  }
  expect(highlights).toEqual(['1 Number Guess', '3 Coin Flips', 'Boards', 'Ladder']);
  expect(screen.text).not.toContain('Game:');
  expect(screen.frames.join()).not.toMatch(/YOU\b|%|★/);
});

test.each(GAMES)('choosing %s opens its table, and plays nothing', async (game) => {
  for (const keys of [down.repeat(GAMES.indexOf(game)), nameOf(game)]) {
    const screen = await openScreen({isAnimated: true});
    await screen.type(keys, enter);
    expect(screen.session.state).toMatchObject({screen: {kind: 'table', game}, latest: [], total: 0});
    expect(screen.text).toContain(INVITATIONS[game]);
  }
});

test('left and right move along its last row', async () => {
  const screen = await openScreen();
  await screen.type(right, up, left, left, right);
  expect(screen.text).toMatch(/Players +Stats +►\[Rules] +Quit/);
});

test.each(SIZES.slice(1))(
  "at %ix%i it shows the week beside the day's puzzles, once there is one",
  async (...size) => {
    const screen = await openScreen({size});
    await screen.type('daily');
    expect(screen.text).not.toContain('WEEK');
    await screen.type(enter, sevensFor('2026-12-25'), esc);
    expect(screen.text).toMatch(/WEEK[\s\S]*Fri \d+ stars[\s\S]*1-day streak/);
    await screen.type('1');
    expect(screen.text).not.toContain('WEEK');
  },
);

test('it quits', async () => {
  const screen = await openScreen();
  await screen.type(up, enter);
  expect(screen.onExit).toHaveBeenCalledOnce();
});

describe.each(SIZES)('at %ix%i', (...size) => {
  test('it warns before it docks, and Esc clears the text for nothing', async () => {
    const screen = await openScreen({size});
    await screen.type('pok?j');
    expect(screen.words).toMatch(/Enter will cost 1 to 5 points.*Game: pok\?j /);
    expect(highlightIn(screen)).toBeUndefined();
    await screen.type(esc);
    expect(screen.session.state.total).toBe(0);
    await screen.type('poker', enter);
    const {total} = screen.session.state;
    expect(screen.words).toContain(`"poker" is not on the menu: you lose ${-total}`);
    expect(screen.words).toContain(`Not on the menu ${total}`);
  });

  test('a docking counts the total down', async () => {
    const screen = await openScreen({size, isAnimated: true});
    await screen.type(enter);
    await play(screen, dice(7, 7));
    await screen.type(esc, 'poker');
    const start = screen.frames.length - 1;
    await screen.type(enter);
    await screen.watch();
    const shown = changesIn(screen.frames.slice(start).map((frame) => scoreIn(frame, size)));
    expect(shown).toEqual([10, 9, 8, 7, 6, 5].filter((total) => total >= screen.session.state.total));
    expect(shown.length).toBeGreaterThan(1);
  });

  test("a second player's panel has nothing of the first's, even for a frame", async () => {
    const screen = await openScreen({size, isAnimated: true});
    await screen.type(enter);
    await play(screen, dice(7, 7));
    const menusAfter = async (name) => {
      await screen.type('players\r', name);
      const start = screen.frames.length;
      await screen.type(enter);
      await screen.watch();
      return screen.frames.slice(start).filter((frame) => frame.includes('Number Guess'));
    };
    await screen.type(esc);
    const bobs = await menusAfter('Bob');
    expect(bobs.join()).not.toContain('Guess 7');
    if (layoutAt(size).hasPanel) expect(changesIn(bobs.map(totalIn))).toEqual([0]);
    const adas = await menusAfter('Ada');
    expect(changesIn(adas.map((frame) => scoreIn(frame, size)))).toEqual([10]);
    expect(screen.words).toContain('Guess 7, roll 7 +10');
  });

  test.each(['7', 'picnic', '2026-12-20', ...LONG_CODES])(
    'on leaving board %s half played, typing what it says goes back there',
    async (code) => {
      const screen = await openScreen({size, session: machine().card(code, 'Ada', 1, ['flip'])});
      await screen.type(esc);
      const [, turn, hint] = /wait at turn (\d)\. To go on, type (.*?)\./.exec(screen.words);
      // A code that is wider than the window is broken over two rows.
      await screen.type(`${hint.replace(/(?<=李) /g, '')}\r`);
      expect([turn, screen.session.state.screen.card.attempt.code]).toEqual(['2', code]);
    },
  );

  test('a half-played Daily Board is told in its row, on leaving it and at the next visit', async () => {
    const home = machine();
    const screen = await openScreen({size, session: home.open()});
    await screen.type('daily\r', esc);
    expect(screen.text).not.toMatch(/turn \d/i);
    await screen.type('daily\r', up, enter, esc);
    for (const {text} of [screen, await openScreen({size, session: home.open()})])
      expect(text).toMatch(/Daily Board *]? +at turn 2/);
  });
});

/** A player who comes back to a gold, today's board finished, and half of yesterday's. */
function returning(name) {
  const home = machine().on(24);
  home.gold('1', name);
  home.card('today', name, 2);
  home.on(25).card('today', name);
  return home.open(name);
}

describe('in a window of any size', () => {
  const sizes = [...SWEPT_SIZES, [40, 20], [60, 19], [73, 14]];

  test.each([
    ['a new player', newSession, false],
    ['a player whose board waits from yesterday', () => returning(LONG_NAMES[1]), true],
  ])('the whole menu is in view for %s, wherever the highlight is', async (_, open, hasWaiting) => {
    const screen = await openScreen({session: open()});
    const entries = menuEntries(screen.session.state.screen.day).map(({value}) => value);
    expect(entries.includes('waiting')).toBe(hasWaiting);
    // The greeting goes with the first action.
    await screen.type(enter, esc);
    for (const size of sizes) {
      await screen.resize(...size);
      for (const entry of entries) {
        const {text} = screen;
        const at = `${size}\n${text}\n`;
        expect(highlightIn(screen), at).toMatch(nameOf(entry));
        expectWhole(text.replace(/[►[\]]/g, ' '), [
          ...entries.map(nameOf),
          ...GAMES.map((game) => ABOUT[game].blurb),
          ...(hasWaiting ? ['1 finished, 1 gold', 'at turn 3'] : []),
        ]);
        if (layoutAt(size).hasPanel) {
          const hasWeek = hasWaiting && ['daily', 'waiting', 'stranger'].includes(entry);
          expect(text, at).toContain(ABOUT[entry].detail);
          expect(text.match(/YOUR WEEK|SCORE/g), at).toEqual([hasWeek ? 'YOUR WEEK' : 'SCORE']);
        } else if (hasWaiting && size[1] === 14) expect(text, at).toMatch(/^ Game Room +Score 0\n/);
        expect(text, at).not.toMatch(/\w…\s*\n/);
        expect(text.split('\n').at(-1), at).toMatch(/^ +↑↓ pick +Enter choose .*Ctrl\+C quit$/);
        expect(spillsOf(text, size), at).toEqual([]);
        await screen.type(down);
      }
    }
  });

  test.each([
    [0, false],
    [-5, false],
    [-128, false],
    [99, true],
    [12_345, false],
    [-12_345, true],
  ])('a score of %i is whole, beside the whole menu (in ASCII: %s)', async (total, isAscii) => {
    const latest = Array(7).fill(dice(12, 12));
    const session = sessionAt({kind: 'menu'}, {total, latest, name: LONG_NAMES[0]});
    const screen = await openScreen({session, isAscii});
    for (const size of sizes) {
      await screen.resize(...size);
      const text = screen.text.replaceAll('#', '█');
      expect(scoreIn(text, size), `${size}\n${text}\n`).toBe(total);
      expect(text.match(/Guess 12, roll 12 +\+10/g), `${size}\n${text}\n`).toHaveLength(
        {small: 3, medium: 6, large: 7}[layoutAt(size).size],
      );
      expectWhole(
        text.replace(/[►>[\]]/g, ' '),
        menuEntries(session.state.screen.day).map(({value}) => toAscii(nameOf(value))),
      );
      expect(spillsOf(text, size)).toEqual([]);
    }
  });
});
