import {describe, expect, test} from 'vitest';
import {landingOf, starsOf} from '../../source/engine/board/card.js';
import {pointsOf} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {KEY} from '../../source/terminal/keys.js';
import {tableOf} from '../../source/tui/games/tables.js';
import {cardAfter, ROUNDS} from '../support/boards.js';
import {openScreen, SIZES} from '../support/screen.js';
import {atTable, squaresIn, squaresShowing, tableLayout} from '../support/tables.js';

const RESULT = /= \d|Off by \d\.|Exact!|\+\d+ point|No points|You: |Win \+|You lose|Tie \+|Ended/;
const LANDING = /A hit|Landed|miss!|Keep|Walked/;

const cardOn = (square) => cardAfter([ROUNDS.coin(square - 1)]);
const figureIn = (frame, label) => Number(new RegExp(`${label} (-?\\d+)`).exec(frame)[1]);
const changesIn = (values) => values.filter((value, index) => value !== values[index - 1]);

/** Plays a round to the end of its animation, and gives the frames painted before it landed and those after. */
async function film(card, round, size) {
  const screen = await openScreen({size, isAnimated: true, session: atTable(card, round.kind, round)});
  const start = screen.frames.length;
  await screen.type(KEY.enter);
  for (const _ of range(2, tableOf(round.kind).frames(round))) await screen.tick();
  const landing = screen.frames.length;
  await screen.watch();
  return {screen, inTheAir: screen.frames.slice(start, landing), landed: screen.frames.slice(landing)};
}

describe.each(SIZES)('at %ix%i', (...size) => {
  test.each([
    ['a bonus past the last square', 46, ROUNDS.exact],
    ['a miss', 47, ROUNDS.creep],
    ['a win past the last row', 48, {kind: 'mrpsls', player: 'lizard', opponent: 'rock'}],
    ['a walk past the last square', 47, ROUNDS.coin(4)],
    ['a walk of more than a lap', 44, {kind: 'coin', flips: ['tails', ...Array(27).fill('heads'), 'tails']}],
  ])(
    '%s has one peg in every frame, gives nothing away, and ends as it would with no animation',
    async (_, from, round) => {
      const card = cardOn(from);
      const {screen, inTheAir, landed} = await film(card, round, size);
      for (const frame of [...inTheAir, ...landed]) {
        expect(frame.match(/YOU\b/g), `\n${frame}\n`).toHaveLength(1);
        expect(frame.split('\n')).toHaveLength(size[1]);
      }

      expect(new Set(inTheAir).size).toBeGreaterThan(5);
      for (const frame of inTheAir) {
        expect(frame).not.toMatch(RESULT);
        expect(frame).not.toMatch(LANDING);
        expect([figureIn(frame, 'SCORE'), figureIn(frame, 'Turn')]).toEqual([0, 2]);
        if (round.kind !== 'coin') expect(figureIn(frame, 'STARS')).toBe(starsOf(card));
      }
      expect(landed[0]).toMatch(RESULT);
      expect(changesIn(landed.map((frame) => figureIn(frame, 'SCORE')))).toEqual([pointsOf(round)]);

      const still = await openScreen({size, session: atTable(card, round.kind, round)});
      await still.type(KEY.enter);
      expect(screen.text).toBe(still.text);
    },
  );
});

const pegsIn = (frames) =>
  frames.map((frame) => squaresShowing(squaresIn(frame, tableLayout([80, 24]).board), /YOU/)[0]);

test('the peg waits for the dice and for a moment after, and only then is the turn counted', async () => {
  const {inTheAir, landed} = await film(cardOn(46), ROUNDS.exact, [80, 24]);
  const frames = [...inTheAir, ...landed];
  const moments = pegsIn(frames).map(
    (peg, index) =>
      `${RESULT.test(frames[index]) ? 'landed' : 'rolling'}, square ${peg}, turn ${figureIn(frames[index], 'Turn')}`,
  );
  expect(changesIn(moments)).toEqual([
    'rolling, square 46, turn 2',
    'landed, square 46, turn 2',
    'landed, square 3, turn 3',
  ]);
});

test('the coin walks the peg a square for each point, and the stars follow it', async () => {
  const [card, round] = [cardOn(47), ROUNDS.coin(5)];
  const {inTheAir, landed} = await film(card, round, [80, 24]);
  const frames = [...inTheAir, ...landed];
  expect(changesIn(pegsIn(frames))).toEqual([47, 48, 49, 0, 1, 2, 3]);
  expect(changesIn(frames.map((frame) => figureIn(frame, 'STARS') - starsOf(card)))).toEqual([
    0,
    -1,
    -2,
    landingOf(card, round).gain,
  ]);
});

test('confetti falls on a bonus, beside the dice and above every word, and is gone', async () => {
  const {landed} = await film(cardOn(46), ROUNDS.exact, [80, 24]);
  const flakesIn = (frame) => frame.match(/(?<=[ ▀▄█])[*.o+](?=[ ▀▄█])/g)?.length ?? 0;
  const scenes = landed.map((frame) => frame.slice(0, frame.indexOf('3 + 4')));
  expect([Math.max(...scenes.map(flakesIn)) > 5, flakesIn(scenes.at(-1))]).toEqual([true, 0]);
});
