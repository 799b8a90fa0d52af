import {describe, expect, test} from 'vitest';
import {madeUpHistory} from '../../scripts/made-up-history.js';
import {randomFor} from '../../source/engine/chance/random.js';
import {drawMove, moveAhead} from '../../source/engine/games/moves.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {KEY} from '../../source/terminal/keys.js';
import {toAscii} from '../../source/text/layout/ascii.js';
import {widthOf} from '../../source/text/layout/width.js';
import {sevensFor} from '../support/boards.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
import {answer, duelling, newSession} from '../support/session.js';
import {withStyleMaps} from '../support/styles.js';

const esc = KEY.escape;
const WIDE_NAME = '李'.repeat(32);

const winningMove = ({session}) => `${moveAhead('rps', session.state.screen.duel.held.opponent, 1)[0]}\r`;

async function toTheEnd(screen) {
  while (screen.session.state.screen.kind === 'duel') await screen.type(winningMove(screen));
}

async function toTheNextFlip(screen) {
  await screen.type(screen.session.state.card.miss ? '\r\r' : '\r');
}

async function toTheEndOfCard(screen) {
  while (screen.session.state.screen.kind === 'table') await screen.type(KEY.tab, KEY.enter);
}

/** Each step ends on a screen worth looking at, with words that must be on it. */
const TOUR = [
  ['', 'What is your name?'],
  ['\r', 'Welcome'],
  ['poker\r', 'not on the menu'],
  [KEY.enter, '[7]'],
  ['9\r', 'Turn 2 of 9'],
  ['13\r', 'is not a sum'],
  ['2\r', '[Keep]'],
  [esc, 'Turn 2 of 9'],
  [`2\r${KEY.right}`, '[Retry]'],
  [KEY.enter, '[Rock]'],
  ['scissors\r', 'Modified RPSLS'],
  [KEY.down, 'Coin Flips'],
  [toTheNextFlip, 'Walked'],
  [toTheEndOfCard, 'Skill'],
  [KEY.down, 'You '],
  [`${esc}ladder\r`, '1 Mule'],
  ['clock\r123', 'Result'],
  [KEY.tab, 'Win 3 in a row'],
  [(screen) => screen.type(winningMove(screen)), 'Win 2 more'],
  [toTheEnd, 'It looped'],
  [`${esc}stranger\r`, 'This attempt counts'],
  [toTheEnd, 'You read it'],
  [`${esc}duel\r`, 'Standard RPSLS'],
  ['2\r2\r', 'Think it cheats?'],
  ['5'.repeat(10), 'I expected'],
  [KEY.tab, 'opened as'],
  [esc + esc, 'predictable'],
  [`${esc}duel\r2\r3\r`, "friend's name"],
  [`${'白'.repeat(32)}\r171`, 'ready'],
  [`8${'18'.repeat(4)}`, 'Matches so far'],
  [`${esc}daily\r`, 'Turn 1 of 9'],
  [sevensFor('2026-12-25'), 'Skill'],
  [esc + KEY.down, 'Players'],
  [KEY.up, '► Daily Card'],
  ['players\r', 'Who plays next?'],
  [KEY.tab, 'be called?'],
  [`${esc}${KEY.delete}`, 'cannot be undone'],
  [`${esc}${esc}stats\r`, 'Cards'],
  [KEY.pageDown, 'Esc back'],
  [KEY.right, "Today's Card"],
  [`${esc}?`, 'Collect stars'],
];

async function tour(size, {name = 'Ada', rounds = 0, isAscii = false} = {}) {
  const history = new HistoryFile({file: scratchFile('history.jsonl', madeUpHistory(rounds).join(''))});
  const screen = await openScreen({size, isAscii, session: newSession({name: undefined, history})});
  await screen.type(name);
  const stops = [];
  for (const [keys, words] of TOUR) {
    await (typeof keys === 'string' ? screen.type(keys) : keys(screen));
    expect(screen.words).toContain(words);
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
      expect(Math.max(...lines.map(widthOf))).toBe(columns);
      expect(lines.at(-1), `\n${frame}\n`).toMatch(/(Esc (menu|back|end)|Ctrl\+C quit)$/);
      if (frame.startsWith('╭')) expect(new Set(lines.slice(0, -1).map(widthOf))).toEqual(new Set([columns]));
    }
    if (isAscii) expect(toAscii(frames.join('')).match(/[^\n -~白李]/g)).toBeNull();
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
    expect(screen.words).toMatch(/it predicted.* \d+ of.* your.* 400 moves;.* chance.* 133.3/);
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
