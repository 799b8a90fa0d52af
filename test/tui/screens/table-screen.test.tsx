import {describe, expect, test} from 'vitest';
import {GAMES, pointsOf} from '../../../source/engine/games/games.js';
import {range} from '../../../source/engine/lists.js';
import {KEY} from '../../../source/terminal/keys.js';
import {INVITATIONS, SWAP_NOTE, scoringInBrief, verdictOf} from '../../../source/text/games/rounds.js';
import {nameOf} from '../../../source/text/words.js';
import {coin, dice, hands} from '../../support/made-up-cards.js';
import {openScreen, SIZES} from '../../support/screen.js';
import {answer, bet, newSession, playCard} from '../../support/session.js';
import {styleOf} from '../../support/styles.js';
import {atTable, LONG_NAMES, layoutAt, play, SWEPT_SIZES, spillsOf, totalIn} from '../../support/tables.js';

const {left, right, enter, tab, escape: esc} = KEY;

describe.each(SIZES)('at %ix%i', (...size) => {
  test.each(GAMES)(
    '%s shows nothing of a board and asks nothing, for longer than a board lasts',
    async (game) => {
      const screen = await openScreen({size, session: atTable(game)});
      await screen.type(game === 'dice' ? '12\r' : enter, enter.repeat(10));
      const {latest, drawn, screen: shown} = screen.session.state;
      expect([shown.kind, drawn[game], latest.some((round) => pointsOf(round) < 2)]).toEqual([
        'table',
        11,
        true,
      ]);
      expect(screen.frames.join()).not.toMatch(/YOU|★|%/);
      expect(screen.frames.join()).not.toMatch(/\b(stars?|par|turns?|retry|retries|keep|miss|aim)\b/i);
    },
  );

  test.each([
    ['dice', '←→ pick', 'roll'],
    ['mrpsls', '←→ pick', '(throw|play)'],
    ['coin', '', 'flip'],
  ])('the keys of %s are all in the footer', async (game, pick, does) => {
    const {text} = await openScreen({size, session: atTable(game)});
    expect(text.split('\n').at(-1)).toMatch(new RegExp(`^ *${pick} +↑↓ game +Enter ${does} .*Esc menu$`));
  });

  test.each(GAMES)('? at %s opens the rules on that game, and Esc comes back', async (game) => {
    const screen = await openScreen({size, session: atTable(game)});
    await screen.type(right, enter);
    const table = screen.text;
    await screen.type('?');
    expect(screen.words).toMatch(new RegExp(`^ Rules Ada ${nameOf(game)}`));
    await screen.type(esc);
    expect(screen.text).toBe(table);
  });

  test('after four rounds a newcomer is pointed to Boards, and nothing else moves for it', async () => {
    const screen = await openScreen({size});
    await screen.type('poker\r1\r', enter, tab, enter, tab, enter);
    expect(screen.text).not.toContain('Boards');
    const stakesRow = () => screen.text.split('\n').findIndex((row) => row.includes('ended the run'));
    const before = stakesRow();
    await play(screen, coin('TT'));
    expect(stakesRow()).toBe(before);
    const [, word] = /For a game of skill, try (\w+)/.exec(screen.text);
    await screen.type(esc, `${word}\r`);
    expect(screen.session.state.screen.kind).toBe('board-list');
  });
});

test.each([
  ['begun a numbered board', '3', 1, false],
  ['only looked at one', '3', 0, true],
  ['begun only the Daily Board', 'today', 1, true],
])('is a player who has %s pointed to Boards?', async (_, code, turns, isPointed) => {
  const session = newSession();
  answer(session, `board ${code}`);
  playCard(session, ['flip'], turns);
  answer(session, 'back');
  for (const _ of range(1, 5)) bet(session, 7);
  expect((await openScreen({session})).text.includes('try Boards')).toBe(isPointed);
});

describe.each([
  ['with no animation', false, false],
  ['over the animation', true, false],
  ['after the animation', true, true],
])('%s', (_, isAnimated, isWatched) => {
  test.each([
    ['paper', 'mrpsls', {player: 'paper'}],
    ['11', 'dice', {guess: 11}],
    ['flip', 'coin', {kind: 'coin'}],
  ])('typing %s and Enter ten times plays it ten times', async (word, game, round) => {
    const screen = await openScreen({size: [40, 14], isAnimated, session: atTable(game)});
    const played = [];
    for (const _ of range(1, 10)) {
      await screen.type(`${word}\r`);
      played.push(screen.session.state.latest.at(-1));
      if (isWatched) await screen.watch();
    }
    expect(played).toMatchObject(Array(10).fill(round));
    expect(screen.session.state.drawn).toEqual({[game]: 10});
  });
});

test.each([
  [dice(7, 7), 'You rolled 7: exactly right!', 10],
  [dice(9, 7), 'You rolled 7: off by 2.', 5],
  [dice(3, 7), 'You rolled 7: off by 4.', 1],
  [dice(12, 7), 'You rolled 7: off by 5.', 0],
  [hands('lizard', 'rock'), 'Lizard beats Rock. You win!', 10],
  [hands('rock', 'rock'), 'Both chose Rock. A tie.', 5],
  [hands('spock', 'rock'), 'Rock beats Spock. You lose.', 0],
  [coin('THHT'), 'Heads came up twice.', 4],
  [coin('HTHH'), 'Tails came up once.', 1],
  [coin('TT'), 'No heads came up.', 0],
])('round %# is told as "$1", and only points are in gold', async (round, verdict, points) => {
  const screen = await openScreen({session: atTable(round.kind, {total: 20})});
  await play(screen, round);
  const row = screen.styled.split('\n').find((each) => each.includes(verdict));
  expect(/\+\d+/.exec(screen.text.split('\n').find((each) => each.includes(verdict)))?.[0]).toBe(
    points ? `+${points}` : undefined,
  );
  expect(styleOf(row, points ? `+${points}` : verdict)).toBe(points ? '234 bold on-220' : 'bold');
  expect(totalIn(screen.text)).toBe(20 + points);
});

test.each(GAMES)(
  'a round of %s leaves the felt when the game changes, and stays in the panel',
  async (game) => {
    const screen = await openScreen({session: atTable(game)});
    const felt = () => screen.text.split('\n').map((row) => row.slice(0, 54).trimEnd());
    const unplayed = felt();
    await screen.type(enter);
    expect(felt()).not.toEqual(unplayed);
    await screen.type(tab, tab, tab);
    expect(felt()).toEqual(unplayed);
    expect(screen.text).toContain(scoringInBrief(screen.session.state.latest[0]));
  },
);

test.each([
  ['dice', [7, 8, 9, 10, 11, 12, 2, 3, 4, 5, 6]],
  ['mrpsls', ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock']],
])('← and → go round every choice of %s, and play nothing', async (game, choices) => {
  const screen = await openScreen({size: [40, 14], session: atTable(game)});
  for (const [key, order] of [
    [right, [...choices.slice(1), choices[0]]],
    [left, choices.toReversed()],
  ])
    for (const choice of order) {
      await screen.type(key);
      expect(screen.text.match(/\[.*?]/g)).toEqual([`[${choice}]`]);
    }
  expect(screen.session.state.latest).toEqual([]);
});

describe('in a window of any size, no part of a table is clipped or overlaps another', () => {
  const sizes = [...SWEPT_SIZES, [40, 16], [40, 17]];
  const FULL_PANEL = Array(7).fill(hands('scissors', 'lizard'));

  test.each([
    ...GAMES.map((game) => [`the first sight of ${game}`, game, undefined, 0, 'Ada']),
    ['an exact guess', 'dice', dice(12, 12), 9990, LONG_NAMES[0]],
    ['a wide miss', 'dice', dice(2, 12), -128, LONG_NAMES[1]],
    ['a win', 'mrpsls', hands('scissors', 'spock'), -12_345, LONG_NAMES[1]],
    ['a loss', 'mrpsls', hands('scissors', 'lizard'), 123_456, LONG_NAMES[0]],
    ['a short run', 'coin', coin('HTHH'), 99, 'Ada'],
    ['a run of 60 flips', 'coin', coin(`T${'H'.repeat(58)}T`), 5, LONG_NAMES[1]],
  ])('after %s', async (_, game, round, before, name) => {
    const session = atTable(game, {total: before, name, latest: round ? FULL_PANEL : []});
    const screen = await openScreen({session});
    if (round) await play(screen, round);
    const {total} = session.state;
    const picker = {
      dice: [/Sum[ []+2.* 11[ []+12/, /Pays( +\d+){11}/, /What each sum pays, if you guess \d+\./],
      mrpsls: [/Rock.+Paper.+Scissors.+Lizard.+Spock/, /\w+ beats \w+ and \w+\./, SWAP_NOTE],
      coin: round
        ? [
            round.flips?.length > 9 ? /Only 1 run in .* well!/ : /The \w+ \w+ ended the run\./,
            /H +[HT]( |$)/m,
          ]
        : [/Tails first: .*\./, /Heads first: .*\./],
    }[game];
    const verdict = round
      ? `${verdictOf(round)}${pointsOf(round) ? `  +${pointsOf(round)}` : ''}`
      : INVITATIONS[game];

    for (const size of sizes) {
      await screen.resize(...size);
      const {text} = screen;
      const at = `${size}\n${text}\n`;
      expect(spillsOf(text, size), at).toEqual([]);
      for (const words of [verdict, ...picker, ...(round ? [/For a game of skill, try Boards.*\./] : [])])
        expect(text, at).toMatch(words);
      const [title] = text.split('\n');
      if (layoutAt(size).hasPanel) {
        expect(totalIn(text), at).toBe(total);
        expect(title, at).toMatch(new RegExp(`Number Guess.+Modified RPSLS.+Coin Flips.+ ${name[0]}`));
        expect(text.match(/Scissors v Lizard +0/g)?.length ?? 0, at).toBeGreaterThanOrEqual(round ? 5 : 0);
      } else {
        expect(title, at).toMatch(new RegExp(`${nameOf(game)} +Score ${total}$`));
        // From 17 rows, a narrow window has the score panel above the felt.
        if (round) expect(text.includes(scoringInBrief(round)), at).toBe(size[1] >= 17);
      }
    }
  });
});

test.each([
  ['dice', '13', '[7]', 'from 2 to 12'],
  ['mrpsls', 'dynamite', '[Rock]', 'Lizard or Spock'],
  ['mrpsls', 's', '[Rock]', 'Scissors or Spock'],
])(
  'at %s, "%s" is refused for nothing, and the picker stays in the smallest window',
  async (game, word, picker, why) => {
    const screen = await openScreen({size: [40, 14], session: atTable(game)});
    await screen.type(`${word}\r`);
    expect([screen.text, screen.words]).toEqual([
      expect.stringContaining(picker),
      expect.stringContaining(why),
    ]);
    expect(screen.session.state).toMatchObject({total: 0, latest: []});
  },
);

test.each(SIZES)('at %ix%i, the fists are counted down to three before they open', async (...size) => {
  const screen = await openScreen({size, session: atTable('mrpsls'), isAnimated: true});
  await screen.type(enter);
  await screen.watch();
  const counts = screen.frames.flatMap((frame) => /One(, two)?(, three)?/.exec(frame)?.[0] ?? []);
  expect([...new Set(counts)]).toEqual(['One', 'One, two', 'One, two, three']);
  expect(screen.text).not.toContain('One');
});
