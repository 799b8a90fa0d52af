import {describe, expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {drawMove, moveAhead} from '../../source/engine/games/moves.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {widthOf} from '../../source/text/layout/width.js';
import {Prose} from '../../source/tui/components/basics.js';
import {layoutFor} from '../../source/tui/layout.js';
import {LOOKS, styledFrameOf} from '../support/components.js';
import {scratchFile} from '../support/program.js';
import {openScreen, SIZES} from '../support/screen.js';
import {answer, duelling, facing, meeting, newSession, playOut} from '../support/session.js';
import {gridOf, withStyleMaps} from '../support/styles.js';

const esc = KEY.escape;
const WIDE_NAME = '李'.repeat(32);

const winningMove = ({session}) => `${moveAhead('rps', session.state.screen.duel.held.opponent, 1)[0]}\r`;

async function toTheEnd(screen) {
  while (screen.session.state.screen.kind === 'duel') await screen.type(winningMove(screen));
}

/** Guesses 7 and keeps every miss, until the board is over. */
async function toTheEndOfBoard(screen) {
  const {session} = screen;
  while (session.state.screen.kind === 'board') {
    await screen.type(session.state.screen.card.miss ? 'keep\r' : '7\r');
    await screen.watch();
  }
}

/** Each step ends on a screen worth looking at, with words that must be on it. */
const TOUR = [
  ['', 'What is your name?'],
  ['\r', 'Welcome'],
  ['poker\r', 'not on the menu'],
  [KEY.enter, '[7]'],
  ['9\r', 'off by 2'],
  ['13\r', 'is not a sum'],
  [KEY.down, '[Rock]'],
  ['scissors\r', '[Scissors]'],
  [KEY.down, 'Coin Flips'],
  [KEY.enter, 'No heads'],
  [`${esc}boards\r`, 'Orchard'],
  [KEY.enter, 'land on 7'],
  ['2\r', '[Keep]'],
  [`${KEY.down}\r${KEY.down}`, '[Hands]'],
  [KEY.down, '[Coin]'],
  [KEY.enter, 'Walked 3 squares'],
  [KEY.down, '[Dice]'],
  [toTheEndOfBoard, 'Skill'],
  [KEY.down, 'Better:'],
  [esc, '1 finished'],
  [`${esc}ladder\r`, '1 Mule'],
  ['clock\r123', 'Result'],
  [KEY.tab, 'Win 3 in a row'],
  [(screen) => screen.type(winningMove(screen)), 'Win 2 more'],
  [toTheEnd, 'It looped'],
  [KEY.tab, 'House'],
  [`${esc}stranger\r`, 'first attempt counts'],
  [toTheEnd, 'It played like'],
  [`${esc}duel\r`, 'Standard RPSLS'],
  ['2\r2\r', 'Think it cheats?'],
  ['5'.repeat(10), 'I expected'],
  [KEY.tab, 'fingerprint'],
  [esc + esc, 'predictable'],
  [`${esc}duel\r2\r3\r`, "friend's name"],
  [`${'白'.repeat(32)}\r171`, 'ready'],
  [`8${'18'.repeat(4)}`, 'Matches so far'],
  [`${esc}daily\r`, 'Retries'],
  [toTheEndOfBoard, 'Skill'],
  [esc, 'Daily Board'],
  ['players\r', 'Who plays next?'],
  [KEY.tab, 'be called?'],
  [`${esc}${KEY.delete}`, 'cannot be undone'],
  [`${esc}${esc}stats\r`, 'points'],
  [KEY.pageDown, 'Esc back'],
  [KEY.right, 'Leaderboard'],
  [`${esc}?`, 'Guess the sum'],
];

async function tour(size, {name = 'Ada', rounds = 0, isAscii = false} = {}) {
  const history = new HistoryFile({file: scratchFile('history.jsonl', madeUpHistory(rounds).join(''))});
  const screen = await openScreen({size, isAscii, session: newSession({name: undefined, history})});
  await screen.type(name);
  const stops = [];
  for (const [keys, words] of TOUR) {
    await (typeof keys === 'string' ? screen.type(keys) : keys(screen));
    expect(screen.words).toContain(words);
    // A player knows only boards, and a match is compared with the house.
    expect(screen.words).not.toMatch(/\bcards?\b/i);
    if (/duel|ladder|opponent/.test(screen.session.state.screen.kind))
      expect(screen.words).not.toMatch(/\bpar\b/i);
    stops.push(screen.styled);
  }
  return {stops, frames: screen.frames};
}

test.each([
  [120, 36],
  [80, 24],
  [40, 14],
])('every screen at %ix%i, with its styles', async (...size) => {
  const {stops} = await tour(size);
  await expect(withStyleMaps(stops).replace(/v\d+\.\d+\.\d+/g, 'v0.0.0')).toMatchFileSnapshot(
    `../fixtures/frames/${size.join('x')}.txt`,
  );
});

test.each([
  [80, 22, true],
  [116, 30, true],
  [73, 14, false],
  [40, 14, true],
])(
  'at %ix%i, with a wide name and a long history, every frame fits, shows the way out and has an ASCII form',
  async (columns, rows, isAscii) => {
    const {frames} = await tour([columns, rows], {name: WIDE_NAME, rounds: 1000, isAscii});
    for (const frame of frames) {
      const lines = frame.split('\n');
      expect(lines).toHaveLength(rows);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(columns);
      expect(lines.at(-1), `\n${frame}\n`).toMatch(/(Esc (menu|back|end|clear)|Ctrl\+C quit)$/);
    }
    if (isAscii) expect(frames.join('').match(/[^\n -~白李]/g)).toBeNull();
  },
);

describe.each([
  [80, 24],
  [40, 14],
])('at %ix%i', (columns, rows) => {
  test('a 32-character wide name is greeted whole', async () => {
    const {text} = await openScreen({size: [columns, rows], session: newSession({name: WIDE_NAME})});
    expect(text.slice(text.indexOf('Welcome')).match(/李/g)).toHaveLength(32);
  });

  test('the verdict on a long duel is shown on leaving it', async () => {
    const session = duelling({rules: 'rps', opponent: 'mind-reader'});
    const random = randomFor('long duel');
    answer(session, ...Array.from({length: 400}, () => drawMove(random, 'rps')));
    const screen = await openScreen({size: [columns, rows], session});
    await screen.type(esc);
    expect(screen.words).toMatch(
      /It guessed.* \d+ of.* your.* 400.* moves,.* against.* about.* 133 .*by.* chance/,
    );
  });
});

test.each([
  [[79, 48], 'small'],
  [[160, 21], 'small'],
  [[80, 22], 'medium'],
  [[115, 48], 'medium'],
  [[160, 29], 'medium'],
  [[116, 30], 'large'],
])('a window of %j has %s art', ([columns, rows], size) => {
  expect(layoutFor({columns, rows}, 'duel', LOOKS.filled).size).toBe(size);
});

test.each([
  ['quiet', '244'],
  ['bad', '167'],
  ['heading', '168 bold'],
  ['strong', 'bold'],
])(
  'a %s sentence keeps its style on every row, and starts none with a space, at any width',
  (tone, style) => {
    for (let width = 8; width < 30; width++) {
      const rows = gridOf(
        styledFrameOf(<Prose tone={tone}>{'It was begun before its day,\nso it is not ranked.'}</Prose>, {
          width,
        }),
      );
      expect(rows.length).toBeGreaterThan(1);
      expect(rows.map(([first]) => first.value)).not.toContain(' ');
      expect(new Set(rows.flat().flatMap((cell) => (cell.value === ' ' ? [] : cell.style)))).toEqual(
        new Set([style]),
      );
    }
  },
);

const afterThrows = (session, outcomes) => playOut(session, outcomes, outcomes.length) && session;
const afterAnswers = (...texts) => {
  const session = newSession();
  answer(session, ...texts);
  return session;
};

describe.each(SIZES)('at %i by %i, nothing shifts', (...size) => {
  test.each([
    ['Players refuses a name', () => afterAnswers('players'), `${'W'.repeat(33)}\r`, /32/],
    ['the Ladder refuses a word', () => afterAnswers('ladder'), 'tortoise\r', /tortoise/],
    ["a duel's set-up refuses a word", () => afterAnswers('duel'), 'chess\r', /chess/],
    [
      'a match refuses a word',
      () => afterThrows(facing('gambler', 'rpsls'), 'wl'),
      'really not a move\r',
      /not a move here/,
    ],
    ['a match is being typed at', () => afterThrows(facing('mule'), 't'), 'ro', /Move: ro/],
    ['a match warns of leaving', () => afterThrows(facing('mind-reader'), 'wl'), esc, /Esc again/],
    ['a call meets a stray key', () => afterThrows(facing('clock'), 'W'), '&', /Throw with/],
    ['a result is copied', () => afterThrows(meeting('2026-12-25'), 'Www'), 'copy\r', /Asked your terminal/],
  ])('when %s', async (_, open, keys, message) => {
    const screen = await openScreen({size, session: open()});
    await screen.watch();
    // A message covers as many as three rows above the keys. A field and a highlight change, but do not move.
    const still = () =>
      screen.text
        .split('\n')
        .slice(0, size[1] === 36 ? -5 : -4)
        .map((row) =>
          row
            .replace(/[[\]►]/g, ' ')
            .replace(/(name:).*/, '$1')
            .trimEnd(),
        );
    const before = still();
    await screen.type(keys);
    expect(screen.words).toMatch(message);
    expect(still()).toEqual(before);
  });

  test.each(['clock', 'fox', 'mind-reader'])('from throw to throw against the %s', async (rung) => {
    const screen = await openScreen({size, session: facing(rung)});
    const places = new Set();
    for (const key of ['', '1', '2', ...(rung === 'mind-reader' ? ['2', '2'] : [KEY.tab, KEY.tab, '3'])]) {
      await screen.type(key);
      places.add(screen.text.split('\n').findIndex((row) => /^ +Result/.test(row)));
    }
    expect([...places]).toEqual([expect.toSatisfy((row) => row > 0)]);
  });
});

test('a window too small says so, takes no blind moves and loses nothing', async () => {
  const screen = await openScreen();
  await screen.type('1\r1');
  const before = screen.text;
  await screen.resize(39, 10);
  expect(screen.text).toMatch(/Needs 40x14\.\s+Now 39x10\./);
  await screen.type('2\r', esc);
  await screen.resize(80, 24);
  expect(screen.text).toBe(before);
});
