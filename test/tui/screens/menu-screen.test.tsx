import {describe, expect, test} from 'vitest';
import {GAMES} from '../../../source/engine/games/games.js';
import {menuEntries} from '../../../source/engine/questions.js';
import {HistoryFile} from '../../../source/storage/history-file.js';
import {KEY} from '../../../source/terminal/keys.js';
import {ABOUT} from '../../../source/text/input/prompts.js';
import {nameOf} from '../../../source/text/words.js';
import {BigText} from '../../../source/tui/art/big-text.js';
import {sevensFor} from '../../support/boards.js';
import {frameOf} from '../../support/components.js';
import {scratchFile} from '../../support/program.js';
import {expectWhole, frozenAt, openScreen, SIZES} from '../../support/screen.js';
import {answer, newSession, playCard} from '../../support/session.js';

const {up, down, left, right, enter, escape: esc} = KEY;

test('it opens on Number Guess, and neither typing nor the arrows deal a board', async () => {
  const screen = await openScreen();
  expect(screen.text).toContain('► 1 Number Guess');
  await screen.type('3');
  expect(screen.text).toContain('► 3 Coin Flips');
  await screen.type(down);
  expect(screen.text).toContain('► Duel');
  expect(screen.text).not.toContain('Game:');
  await screen.type(down);
  expect(screen.text).toContain('► Ladder');
  expect(screen.session.state.card).toBeUndefined();
  expect(screen.frames.join()).not.toMatch(/YOU\b|%|★/);
});

test.each(GAMES)('choosing %s opens its table, and plays nothing', async (game) => {
  for (const keys of [down.repeat(GAMES.indexOf(game)), nameOf(game)]) {
    const screen = await openScreen({isAnimated: true});
    await screen.type(keys, enter);
    expect(screen.session.state).toMatchObject({screen: {kind: 'table', game}, card: {steps: []}, total: 0});
    expect(screen.text).toMatch(/YOU\b[\s\S]*\d%/);
  }
});

test('it warns before it docks, and Esc clears the text for nothing', async () => {
  const screen = await openScreen();
  await screen.type('pok?j');
  expect(screen.text).toMatch(/Enter will cost 1 to 5[\s\S]*Game: pok\?j /);
  expect(screen.text).not.toMatch(/► \w/);
  await screen.type(esc, 'poker', enter);
  expect(screen.text).toContain(`"poker" is not on the menu: you lose ${-screen.session.state.total}`);
});

test('left and right move along its last row', async () => {
  const screen = await openScreen();
  await screen.type(right, up, left, left, right);
  expect(screen.text).toMatch(/Players +Stats +► Rules +Quit/);
});

test.each([24, 20])(
  "in %i rows it shows the week beside the day's puzzles, once there is one",
  async (rows) => {
    const screen = await openScreen({size: [80, rows]});
    await screen.type('daily');
    expect(screen.text).not.toContain('WEEK');
    await screen.type(enter, sevensFor('2026-12-25'), esc);
    expect(screen.text).toMatch(/WEEK[\s\S]*Fri .* par/);
    await screen.type('1');
    expect(screen.text).not.toContain('WEEK');
  },
);

test('it quits', async () => {
  const screen = await openScreen();
  await screen.type(up, enter);
  expect(screen.onExit).toHaveBeenCalledOnce();
});

/** A player who comes back to a finished card, half of the next, and half of yesterday's Daily Card. */
function returning() {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  const yesterday = newSession({history, seed: 'yesterday', now: () => new Date(2026, 11, 24, 12)});
  playCard(yesterday);
  answer(yesterday, 'next');
  playCard(yesterday, [7], 3);
  answer(yesterday, 'back', 'daily');
  playCard(yesterday, [7], 2);
  return newSession({history, seed: undefined});
}

const figureOf = (total, size) =>
  frameOf(<BigText text={String(total)} tone="strong" size={size} />, {width: 80}).split('\n');

describe.each([...SIZES, [40, 20], [60, 19], [73, 14], [116, 30]])('at %ix%i', (...size) => {
  test.each([
    ['a new player', newSession, false],
    ['a player with a Waiting Card', returning, true],
  ])('the whole menu is in view for %s, wherever the highlight is', async (_, open, hasWaiting) => {
    const screen = await openScreen({size, session: open()});
    const entries = menuEntries(screen.session.state.screen.day).map(({value}) => value);
    expect(entries.includes('waiting')).toBe(hasWaiting);
    for (const entry of entries) {
      expect(screen.text).toMatch(new RegExp(`► (\\d )?${nameOf(entry)}`));
      expectWhole(screen.text, [...entries.map(nameOf), ...GAMES.map((game) => ABOUT[game].blurb)]);
      expect(screen.text.split('\n').at(-1), `\n${screen.text}\n`).toMatch(
        /^ Enter choose {2}.*Ctrl\+C quit$/,
      );
      await screen.type(down);
    }
  });

  test('a half-played card is told, on leaving it and at the next visit', async () => {
    const screen = await openScreen({size});
    await screen.type(enter, esc);
    expect(screen.text).not.toMatch(/turn \d/i);
    await screen.type('3\r\r', esc);
    expect(screen.text).toMatch(/turn 2 of 9/i);
    expect((await openScreen({size, session: returning()})).text).toMatch(/turn 4 of 9/i);
  });

  test('with --ascii, the score and the whole menu are in view', async () => {
    const screen = await openScreen({size, isAscii: true, session: returning()});
    await screen.type(down, enter, esc);
    expectWhole(screen.text, [
      'YOUR SCORE',
      ...menuEntries(screen.session.state.screen.day).map(({value}) => nameOf(value)),
    ]);
    expect(screen.text.split('\n').at(-1), `\n${screen.text}\n`).toMatch(/^ Enter choose {2}.*Ctrl\+C quit$/);
  });

  test.each([0, -5, -128, 99, 12_345, -12_345])('a score of %i is drawn whole', async (total) => {
    const session = newSession();
    playCard(session, ['flip'], 1);
    const state = {...answer(session, 'back'), total, events: []};
    const {text} = await openScreen({size, session: frozenAt(state)});
    const isDrawn = (art) => figureOf(total, art).every((row) => text.includes(row.trim()));
    const isTooLongForArt = size[0] < 70 && Math.abs(total) > 9999;
    expect(
      isTooLongForArt
        ? new RegExp(` ${total} +points`).test(text)
        : ['large', 'medium', 'small'].some(isDrawn),
      `\n${text}\n`,
    ).toBe(true);
    expectWhole(text, ['YOUR SCORE', 'points this visit', '2 of 9']);
  });
});

test('while a miss waits, the menu says that its start will answer the miss', async () => {
  const session = newSession();
  answer(session, '1');
  while (!session.state.card.miss) answer(session, '12');
  answer(session, 'back');
  const screen = await openScreen({session});
  await screen.type('r');
  expect(screen.text).toContain('Enter will retry your waiting miss.');
  await screen.type('\r');
  expect([session.state.card.steps.at(-1), session.state.screen.kind]).toEqual(['retry', 'menu']);
});
