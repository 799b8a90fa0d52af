import fc from 'fast-check';
import {expect, test} from 'vitest';
import {adviceOn} from '../../../source/engine/board/advice.js';
import {mistakesIn, reviewCard} from '../../../source/engine/board/review.js';
import {briefVerdict, choiceWords, reviewLines} from '../../../source/text/board/review.js';
import {KNOWN_BOARD} from '../../support/boards.js';
import {anyFinishedCard, coin, dice, hands, played} from '../../support/made-up-cards.js';

const RETRIES = ['no retry', '1 retry', '2 retries', '3 retries'];
const SQUARES = {0: 'an empty square', 1: 'a star', 3: 'a triple star', '-1': 'a thorn'};

/** How a sentence names a choice. */
function wordsFor(choice) {
  if (typeof choice === 'number') return new RegExp(`guess(ed)? ${choice}\\b`);
  return new RegExp({keep: 'keep|kept', retry: 'retry|retried'}[choice] ?? choice, 'i');
}

test('a turn with three mistakes has all three explained, each with the retries then in hand', () => {
  const firstTurn = [dice(2, 8), 'retry', hands('rock', 'paper')];
  const review = reviewCard(played(KNOWN_BOARD, ...firstTurn, ...Array(8).fill(coin('TT'))));
  expect(reviewLines(review).filter((line) => /Turn 1\b/.test(line))).toEqual([
    expect.stringMatching(/1 retry.*guessed 2.*Lizard/),
    expect.stringMatching(/1 retry.*triple star.*retried.*keep/),
    expect.stringMatching(/no retry.*threw Rock/),
  ]);
});

test('in any card, every choice that gave up 0.05 or more is explained truly, in order, and no other', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyFinishedCard, (card) => {
      const review = reviewCard(card);
      const mistakes = review.turns.flatMap(({choices}) => choices).filter(({givenUp}) => givenUp >= 0.05);
      const lines = reviewLines(review);
      expect(lines).toHaveLength(mistakes.length);
      for (const [index, choice] of mistakes.entries()) {
        const {position, chosen, best, givenUp, landing} = choice;
        const words = choiceWords(review, choice);
        expect(lines[index]).toMatch(
          new RegExp(`^ +Turn ${position.turn + 1}\\b.*?${RETRIES[position.retries]} in hand`),
        );
        for (const sentence of Object.values(words)) expect(lines[index]).toContain(sentence);
        expect(words.chosen).toMatch(wordsFor(chosen));
        expect(words.better).toMatch(wordsFor(best));
        expect(words.verdict).toContain(givenUp.toFixed(1));
        expect(/blunder/.test(words.verdict)).toBe(givenUp >= 1);
        if (chosen !== 'flip') expect(words.chosen).toContain(SQUARES[card.board[landing.to]]);
        expect(/miss/.test(words.chosen)).toBe(landing.kind === 'miss');
        seen.add(`${position.retries}`).add(typeof chosen === 'number' ? 'guess' : chosen);
      }
    }),
    {seed: 7, numRuns: 25},
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['0', '1', '2', '3', 'guess', 'spock', 'flip', 'keep', 'retry']),
  );
});

test.each([
  [0.05, null],
  [0.25, null],
  [0.3, ['slip']],
  [0.9, ['slip']],
  [1, ['blunder']],
])('giving up %d is called %j, and never shown as nothing', (givenUp, word) => {
  expect(briefVerdict({givenUp}).match(/slip|blunder|0\.0\b/g)).toEqual(word);
});

test('in any card, the reason that is given is true of the better choice', () => {
  const isSameSquare = ({better, chosen}) => better.target?.square === chosen.target?.square;
  const TRUTHS = [
    [
      /bonus there/,
      (advice) => isSameSquare(advice) && advice.better.bonusChance > advice.chosen.bonusChance,
    ],
    [
      /lands there/,
      (advice) => isSameSquare(advice) && advice.better.target.chance > advice.chosen.target.chance,
    ],
    [/walk/, ({better, reason}) => better.bet === 'flip' && reason === 'more-stars'],
    [/more stars/, ({reason}) => reason === 'more-stars'],
    [/misses land/, ({reason}) => reason === 'safer-misses'],
    [/earns a retry/, ({reason}) => reason === 'earns-retry'],
    [/to spare/, ({kind, isSpare}) => kind === 'retry' && isSpare],
    [/would have averaged more/, ({kind, isSpare}) => kind === 'retry' && !isSpare],
    [/Next, /, ({next}, why) => wordsFor(next.bet).test(why)],
    [/further on/, ({reason, next}) => reason === 'better-placed' && !next],
    [/good enough/, ({kind, next}) => kind === 'keep' && !next],
  ];
  const seen = new Set();
  fc.assert(
    fc.property(anyFinishedCard, (card) => {
      const review = reviewCard(card);
      for (const choice of mistakesIn(review)) {
        const {why} = choiceWords(review, choice);
        const [pattern, isTrue] = TRUTHS.find(([each]) => each.test(why)) ?? [];
        expect(isTrue?.(adviceOn(review.solution, choice), why), why).toBe(true);
        seen.add(pattern);
      }
    }),
    {seed: 8, numRuns: 120},
  );
  expect(TRUTHS.map(([pattern]) => pattern).filter((pattern) => !seen.has(pattern))).toEqual([]);
});
