import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {newSession, transcript} from '../support/session.js';

const lines = (words) => words.replaceAll(' ', '\n');

test.each([
  ['1 2 ', 'Number Guess'],
  ['2 paper ', 'Modified RPSLS'],
  ['3 ', 'Coin Flips'],
])(
  'each of twenty rounds of %j prints its line, and then the total, the menu and the question',
  async (words, game) => {
    const text = await transcript(lines(words).repeat(20));
    const rounds = [
      ...text.matchAll(new RegExp(`^${game}: .*, (\\d+) points?\n\nTotal: (\\d+) .*\n.*\nGame:$`, 'gm')),
    ];
    let total = 0;
    expect(rounds.map(([, , shown]) => Number(shown))).toEqual(
      rounds.map(([, points]) => (total += Number(points))),
    );
    expect(rounds).toHaveLength(20);
    expect(text).not.toMatch(/^(Board|Turn \d|Retry|Card)\b|\b(stars?|par|retry|miss(ed)?|share)\b/im);
  },
);

test.each(['1', '2'])(
  'at the table %s, the words of a board are bad answers, and cost nothing',
  async (game) => {
    const text = await transcript(lines(`${game} keep retry board`));
    expect(text.match(/(?<=^")\w+(?=" is not a )/gm)).toEqual(['keep', 'retry', 'board']);
    expect(text).toMatch(/: 0 points\n$/);
  },
);

// The digests are of the lines that those releases printed, when every round also moved a peg.
test.each([
  ['2.0', 'test', '1 7 2 rock 3 poker ', 60, '155525a73e80ff14', 517],
  ['2.0', '7', '1 7 2 rock 3 poker ', 60, '08dfd1fb7bfe9262', 432],
  ['3.0', 'test', '1 2 2 spock 3 3 1 11 poker 2 paper ', 40, '00cc136c4ca4394c', 491],
  ['3.0', 'ünï', '1 2 2 spock 3 3 1 11 poker 2 paper ', 40, '6b4aadd455b94189', 534],
])(
  'the rounds, dockings and totals are those that release %s gave for the seed %j',
  async (_, seed, words, times, digest, total) => {
    const text = await transcript(lines(words).repeat(times), newSession({seed}));
    const printed = text.match(/^(Number Guess:|Modified RPSLS:|Coin Flips:|"poker"|Total:|Final score).*/gm);
    expect(printed.at(-1)).toBe(`Final score for Ada: ${total} points`);
    expect(createHash('sha256').update(printed.join('\n')).digest('hex').slice(0, 16)).toBe(digest);
  },
);
