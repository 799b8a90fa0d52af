import {describe, expect, test, vi} from 'vitest';
import {starsOf} from '../../source/engine/board/card.js';
import {pointsOf} from '../../source/engine/games/games.js';
import {range} from '../../source/engine/lists.js';
import {KEY} from '../../source/terminal/keys.js';
import {scoringInBrief, verdictOf} from '../../source/text/games/rounds.js';
import {sceneOf} from '../../source/tui/games/scenes.js';
import {FRAME_MS} from '../../source/tui/hooks/use-frames.js';
import {boardWith, cardAfter, KNOWN_BOARD, ROUNDS} from '../support/boards.js';
import {coin, dice, hands} from '../support/made-up-cards.js';
import {openScreen, SIZES} from '../support/screen.js';
import {
  atTable,
  besideBoard,
  changesIn,
  layoutAt,
  onBoard,
  pegIn,
  play,
  sessionAt,
  spillsOf,
  squaresIn,
  starsIn,
  totalIn,
} from '../support/tables.js';

const FALL = /Rolled|You beat|You tied|Lost to|step, and|No (heads|tails)/;
const LANDING = /Landed|Moved|Walked|bonus star!|Keep|keep\?/;

const cardOn = (square, board) => cardAfter([ROUNDS.coin(square - 1)], board);
const turnIn = (frame) => Number(/(?:turn |Turn .*\[)(\d)/.exec(frame)[1]);

/** Plays a round to the end of its animation, and gives the frames painted before it landed and those after. */
async function film(session, round, size) {
  const screen = await openScreen({size, isAnimated: true, session});
  await play(screen, round);
  const start = screen.frames.length - 1;
  for (const _ of range(2, sceneOf(round.kind).frames(round))) await screen.tick();
  const landing = screen.frames.length;
  await screen.watch();
  const [inTheAir, landed] = [screen.frames.slice(start, landing), screen.frames.slice(landing)];
  return {screen, inTheAir, landed, frames: [...inTheAir, ...landed]};
}

async function stillOf(session, round, size) {
  const screen = await openScreen({size, session});
  await play(screen, round);
  return screen.text;
}

/** Only confetti draws an asterisk, or a plus with no number after it. */
const hasConfetti = (frame) => /\*|\+(?!\d)/.test(frame);

describe.each(SIZES)('at %ix%i', (...size) => {
  const {hasPanel} = layoutAt(size);

  test.each([
    ['an exact guess', dice(4, 4), true],
    ['a near guess', dice(4, 5), false],
    ['a win', hands('paper', 'lizard'), false],
    ['a short run', coin('HTHH'), false],
    ['a long run', coin('THHHHT'), true],
  ])(
    'at a table, %s gives nothing away, counts up, and ends as it would with no animation',
    async (_, round, isRare) => {
      const table = () => atTable(round.kind, {total: 95});
      const {screen, inTheAir, landed, frames} = await film(table(), round, size);
      const scoreIn = (frame) => (hasPanel ? totalIn(frame) : Number(/Score (\d+)/.exec(frame)[1]));
      expect(changesIn(inTheAir).length).toBeGreaterThan(5);
      for (const frame of inTheAir) {
        expect(frame).not.toContain(verdictOf(round));
        expect(frame).not.toContain(scoringInBrief(round));
        expect(frame).not.toMatch(/Computer: |ended the run|Only 1/);
        expect([scoreIn(frame), hasConfetti(frame)]).toEqual([95, false]);
      }
      expect(landed[0]).toContain(verdictOf(round));
      const total = 95 + pointsOf(round);
      expect(changesIn(frames.map(scoreIn))).toEqual(hasPanel ? range(95, total) : [95, total]);
      expect(landed.some(hasConfetti)).toBe(isRare);
      expect(frames.flatMap((frame) => spillsOf(frame, size))).toEqual([]);
      expect(screen.text).toBe(await stillOf(table(), round, size));
    },
  );

  test.each([
    ['a bonus past the last square', 46, ROUNDS.exact],
    ['a miss at dice', 47, ROUNDS.creep],
    ['a win past the last row', 48, hands('lizard', 'rock')],
    ['a lost throw', 48, ROUNDS.loss],
    ['a walk past the last square', 47, ROUNDS.coin(4)],
    ['a walk of more than a lap', 44, coin(`T${'H'.repeat(27)}T`)],
  ])(
    'on a board, %s has one peg in every frame, gives nothing away, and ends as it would with no animation',
    async (_, from, round) => {
      const card = cardOn(from);
      const {screen, inTheAir, frames} = await film(onBoard(card, round.kind), round, size);
      for (const frame of frames) {
        expect(frame.match(/YOU\b/g), `\n${frame}\n`).toHaveLength(1);
        expect(frame).not.toMatch(/point|score/i);
        expect(spillsOf(frame, size)).toEqual([]);
      }
      expect(changesIn(inTheAir).length).toBeGreaterThan(5);
      for (const frame of inTheAir) {
        expect(frame).not.toMatch(FALL);
        expect(frame).not.toMatch(LANDING);
        expect(turnIn(frame)).toBe(2);
        if (round.kind !== 'coin') expect(starsIn(frame, size)).toBe(starsOf(card));
      }
      expect(screen.text).toBe(await stillOf(onBoard(card, round.kind), round, size));
    },
  );

  describe.each([
    ['a table', (game) => atTable(game)],
    ['a board', (game) => onBoard(cardAfter(Array(7).fill(ROUNDS.coin(0))), game)],
  ])('at %s', (_, open) => {
    /** Gives the frames of a round from its start, for so many ticks. */
    async function opening(screen, round, ticks) {
      await play(screen, round);
      const frames = [screen.text];
      for (const _ of range(1, ticks)) {
        await screen.tick();
        frames.push(screen.text);
      }
      return frames;
    }
    const animated = (session) => openScreen({size, isAnimated: true, session});

    test.each([
      [dice(7, 7), dice(7, 12), 8],
      [hands('rock', 'spock'), hands('rock', 'paper'), 17],
      [coin('THHHHT'), coin('THT'), 23],
    ])('%j and %j look the same for as long as they could be either', async (one, other, ticks) => {
      const frames = await opening(await animated(open(one.kind)), one, ticks);
      expect(await opening(await animated(open(one.kind)), other, ticks)).toEqual(frames);
    });

    test.each([dice(8, 9), hands('lizard', 'lizard'), coin('HTHH')])(
      'a second %j shows nothing of how the first fell',
      async (round) => {
        const screen = await animated(open(round.kind));
        await play(screen, round);
        await screen.type(KEY.enter);
        await screen.watch();
        const {screen: shown, ...state} = screen.session.state;
        const second = await opening(screen, round, 2);
        const cleared = await animated(sessionAt({...shown, round: undefined}, state));
        expect(second).toEqual(await opening(cleared, round, 2));
        expect(second.join()).not.toContain('Last turn');
      },
    );
  });

  /** While a round is in the air, a small window gives one row of the board to the felt. */
  const pegsIn = (frames, from, isInTheAir) =>
    frames.map((frame) => pegIn(squaresIn(frame, size, {from, ...(isInTheAir && !hasPanel && {rows: 3})})));

  test.each([
    [ROUNDS.exact, [46, 47, 48, 49, 0, 1, 2], 3],
    [hands('paper', 'paper'), [46, 47, 48, 49, 0], 1],
  ])(
    'the peg waits for %j, hops a square at a time, and only then is the turn counted',
    async (round, hops, to) => {
      const card = cardOn(46);
      const {inTheAir, landed} = await film(onBoard(card, round.kind), round, size);
      expect(changesIn(pegsIn(inTheAir, 46, true))).toEqual([46]);
      const hopping = landed.filter((frame) => turnIn(frame) === 2);
      expect(changesIn(pegsIn(hopping, 46))).toEqual(hops);
      for (const frame of hopping) {
        expect(squaresIn(frame, size, {from: 46}).get(to).mark).toMatch(/^\[.*]$/);
        expect([FALL.test(frame), LANDING.test(frame), starsIn(frame, size)]).toEqual([
          true,
          false,
          starsOf(card),
        ]);
      }
      expect(changesIn(pegsIn(landed.slice(hopping.length), to))).toEqual([to]);
    },
  );

  test.each([
    [ROUNDS.creep, [1, 2, 3, 4]],
    [ROUNDS.loss, [1, 2, 3, 4, 5]],
  ])('the peg moves for %j only once it is kept', async (miss, hops) => {
    const {screen, landed} = await film(onBoard(cardAfter([]), miss.kind), miss, size);
    expect(changesIn(pegsIn(landed, 0))).toEqual([0]);
    const start = screen.frames.length;
    await screen.type(KEY.enter);
    await screen.watch();
    const hopping = screen.frames.slice(start).filter((frame) => turnIn(frame) === 1);
    expect(changesIn(pegsIn(hopping, 0))).toEqual([0, ...hops]);
    expect(pegsIn([screen.text], 5)).toEqual([hops.length + 1]);
  });

  test.each([
    ['HTTTTTHH', [47, 48, 49, 0, 1, 2, 3], [0, -1, -2, -1]],
    ['THHHT', [47, 48, 0, 2, 4], [0, -1, -2, 0]],
  ])('the coin walks the peg through %s, and the stars follow it', async (letters, squares, gains) => {
    const card = cardOn(47);
    const {inTheAir, frames} = await film(onBoard(card, 'coin'), coin(letters), size);
    expect(changesIn(pegsIn(inTheAir, 47, true))).toEqual(squares);
    for (const some of [inTheAir, frames])
      expect(changesIn(some.map((frame) => starsIn(frame, size) - starsOf(card)))).toEqual(gains);
  });

  describe.each([
    ['a roll', ROUNDS.exact, /Landed on your aim|bonus star!/],
    ['a throw', ROUNDS.tie, /Landed on your aim/],
    ['a walk', ROUNDS.coin(2), /Walked 3 squares/],
    ['a miss that is kept', ROUNDS.creep, /Moved 5 squares/],
  ])('on the ninth turn, %s is seen for over a second before the result', (_, round, landing) => {
    test.each(['watched', 'skipped', 'skipped by an arrow', 'off'])('with animation %s', async (mode) => {
      const session = onBoard(cardAfter(Array(8).fill(ROUNDS.coin(0)), KNOWN_BOARD), round.kind);
      const screen = await openScreen({size, session, isAnimated: mode !== 'off'});
      await play(screen, round);
      if (session.state.screen.card.miss) await screen.type('keep\r');
      if (mode === 'skipped') await screen.type(KEY.enter);
      if (mode === 'skipped by an arrow') await screen.type(KEY.right);
      const isSeen = () => landing.test(screen.text) && !screen.text.includes('Skill');
      const {review} = session.state.screen;
      const showsAllStars = () => starsIn(screen.text, size) === review.stars;
      for (let count = 0; mode === 'watched' && count < 60 && !(isSeen() && showsAllStars()); count++)
        await screen.tick();

      vi.advanceTimersByTime(1000 - FRAME_MS);
      await screen.tick();
      expect([isSeen(), showsAllStars()], `\n${screen.text}\n`).toEqual([true, true]);
      if (hasPanel) expect(screen.text).toMatch(/Turn( +\d){9}.*\n +Stars( +-?\d){9}/);
      vi.advanceTimersByTime(1000);
      await screen.tick();
      expect(screen.text).toContain(`Skill ${review.skill}%`);
    });
  });
});

describe.each(SIZES.slice(1))('at %ix%i, a board celebrates stars', (...size) => {
  test.each([
    ['a triple star', {triple: [7]}, dice(7, 8), true],
    ['a triple star with a hand', {triple: [6]}, ROUNDS.tie, true],
    ['a walk over three stars', {star: [1, 2, 3]}, ROUNDS.coin(2), true],
    ['a miss that is kept on a triple star', {triple: [5]}, ROUNDS.creep, true],
    ['an exact guess on nothing', {}, ROUNDS.exact, false],
    ['an exact guess on a thorn', {thorn: [7]}, ROUNDS.exact, false],
    ['one star', {star: [7]}, dice(7, 8), false],
    ['a rare walk that lost stars', {thorn: [4]}, coin('THHHHHHT'), false],
  ])('%s', async (_, marks, round, isCelebrated) => {
    const session = onBoard(cardAfter([], boardWith(marks)), round.kind);
    const screen = await openScreen({size, session, isAnimated: true});
    await play(screen, round);
    await screen.type(KEY.enter);
    if (session.state.screen.card.miss) {
      expect(hasConfetti(screen.text)).toBe(false);
      await screen.type(KEY.enter, KEY.enter);
    }
    expect(hasConfetti(besideBoard(screen.text, size))).toBe(isCelebrated);
  });
});

test.each([
  ['a table', () => atTable('dice')],
  ['a board', () => onBoard(cardAfter([], boardWith({triple: [7]})))],
])('with no animation, nothing moves at %s even for a prize', async (_, open) => {
  const screen = await openScreen({session: open()});
  await play(screen, ROUNDS.exact);
  expect([hasConfetti(screen.text), vi.getTimerCount()]).toEqual([false, 0]);
});

test.each([
  ['a roll', ROUNDS.exact, 750, 300],
  ['a throw', ROUNDS.tie, 900, 300],
])(
  '%s is in the air for under a second, and can be read before the peg moves',
  async (_, round, ...expected) => {
    const screen = await openScreen({isAnimated: true, session: onBoard(cardAfter([]), round.kind)});
    async function timeUntil(hasHappened) {
      let ms = 0;
      for (; ms < 2000 && !hasHappened(screen.text); ms += FRAME_MS) await screen.tick();
      return ms;
    }
    await play(screen, round);
    expect([
      await timeUntil((text) => FALL.test(text)),
      await timeUntil((text) => pegIn(squaresIn(text, [80, 24])) > 0),
    ]).toEqual(expected);
  },
);

test('a long run gathers speed', () => {
  const seconds = (heads) => (sceneOf('coin').frames(coin(`T${'H'.repeat(heads)}T`)) * FRAME_MS) / 1000;
  expect([0, 2, 8, 28].map(seconds)).toEqual([0.75, 1.65, 3.2, 5.25]);
});
