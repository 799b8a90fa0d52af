import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {movesOf} from '../../source/engine/games/moves.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {Keyboard} from '../../source/terminal/keyboard.js';
import {KEY} from '../../source/terminal/keys.js';
import {mindReaderReason} from '../../source/text/duels/mind-reader.js';
import {PERSONAS} from '../../source/text/duels/personas.js';
import {BigText} from '../../source/tui/art/big-text.js';
import STRANGERS from '../fixtures/strangers.json' with {type: 'json'};
import {frameOf, LOOKS} from '../support/components.js';
import {keyFor} from '../support/matches.js';
import {scratchFile} from '../support/program.js';
import {expectWhole, openScreen, SIZES} from '../support/screen.js';
import {
  answer,
  duelling,
  facing,
  meeting,
  newSession,
  playCard,
  playOut,
  transcript,
} from '../support/session.js';
import {gridOf} from '../support/styles.js';

const duelOn = ({session}) => session.state.screen.duel;
const versus = (rules, friend = 'Bob', name = 'Ada') => duelling({rules, opponent: 'friend', friend}, {name});

function practice() {
  const session = meeting('2026-12-25');
  playOut(session, 'Www');
  answer(session, 'practice');
  return session;
}

function expectBig({text}, figure, [columns]) {
  const look = {...LOOKS.filled, size: columns === 80 ? 'medium' : 'small'};
  for (const row of frameOf(<BigText text={figure} look={look} />).split('\n')) expect(text).toContain(row);
}

describe.each([[[80, 24]], [[40, 14]]])('at %j', (size) => {
  test('a digit throws at once, and the trail tells Scissors from Spock', async () => {
    const screen = await openScreen({size, session: facing('mule', 'rpsls')});
    await screen.type('35914');
    expect(duelOn(screen).throws.map(({player}) => player)).toEqual(['scissors', 'spock', 'rock', 'lizard']);
    expect(screen.text).toMatch(/Mule +(\w\w +){3}\w\w.*\n.*You +Sc Sp Ro Li.*\n.*Result +([-+=] +){3}[-+=]/);
    expect(screen.text).not.toMatch(/Player|Computer/);
  });

  test.each(Object.keys(PERSONAS))('the %s says what to look for, and what wins', async (rung) => {
    const screen = await openScreen({size, session: facing(rung)});
    await screen.type(keyFor(duelOn(screen), -1));
    expectWhole(screen.text, [PERSONAS[rung][size[0] === 80 ? 'hint' : 'clue']]);
    expect(screen.words).toMatch(size[0] === 80 ? /Wins 0 of 10.*Lives 4 of 5/ : /0 of 10 wins.*4 lives/);
  });

  test.each([
    ['rps', 1, /(crushes|covers|cuts) \w+\. You win!/],
    ['rps', 0, /Both chose \w+\. A tie\./],
    ['rpsls', -1, /\w+s \w+\. You lose\./],
    ['rpsls', 2, /\w+s \w+\. You win!/],
  ])('at %s, a throw that is %i steps ahead shows both hands and says why', async (rules, steps, verdict) => {
    const screen = await openScreen({size, session: facing('clock', rules)});
    await screen.type(keyFor(duelOn(screen), steps));
    const [{player, opponent}] = duelOn(screen).throws;
    expect(screen.words).toMatch(verdict);
    expect(screen.text).toMatch(new RegExp(`^ +(Ada: )?${player} +(Clock: )?${opponent}\\b`, 'im'));
  });

  test('a result gives the tell away, stars each slip, and Enter goes on', async () => {
    const session = facing('mule', 'rps', {seed: '5'});
    const {throws, opponent} = playOut(session, 'lll').screen.duel;
    const slips = throws.filter((each) => each.opponent !== opponent.plan.first.move).length;
    const screen = await openScreen({size, session});
    expect(slips).toBeGreaterThan(0);

    expect(screen.words).toMatch(
      new RegExp(`You beat the Mule!.*It favoured \\w+\\. It kept to that in ${13 - slips} throws out of 13`),
    );
    if (size[0] === 80) expect(screen.text.split('You   ')[0].match(/[RPS]\*/g)).toHaveLength(slips);
    await screen.watch();
    await screen.type('1', KEY.enter);
    expect(screen.text).toContain('Ladder 2');
  });

  test.each(['seal\r', KEY.tab])(
    'the seal takes no room until %j asks for it, and then it is whole',
    async (keys) => {
      const screen = await openScreen({size, session: facing('mind-reader')});
      expect(screen.words).toContain('Press Tab to check');
      await screen.type('1');
      const {sealed, throws} = duelOn(screen);
      expect(screen.text).not.toMatch(/seal|[0-9a-f]{6}/);
      await screen.type(keys);
      const shown = (await screen.scroll(({words}) => words)).join().replaceAll(' ', '');
      for (const whole of [sealed.seal, throws[0].thinking.sealed.seal, throws[0].thinking.sealed.opening])
        expect(shown).toContain(whole);
      expect(shown).not.toContain(sealed.opening);
    },
  );

  test.each(['rps', 'rpsls'])(
    "until both are in, the frames are the same for a friend's every move at %s",
    async (rules) => {
      const framesAfter = async (keys) => {
        const screen = await openScreen({
          size,
          isAnimated: true,
          session: versus(rules, '李'.repeat(32), '白'.repeat(32)),
        });
        await screen.type(keys);
        return [...new Set(screen.frames)].join();
      };
      const digits = rules === 'rps' ? ['123', '890'] : ['12345', '67890'];
      for (const ways of [[...digits[0], 'rock\r', 'scissors\r'], [...digits[1]]]) {
        const seen = new Set();
        for (const keys of ways) seen.add(await framesAfter(keys));
        expect([...seen]).toEqual([expect.stringContaining('ready')]);
      }
    },
  );

  test('the Mule teaches the call, Tab makes it, its stakes are plain, and Tab takes it back', async () => {
    const screen = await openScreen({size, session: facing('mule')});
    await screen.type('1');
    const before = screen.text;
    expect(screen.words).toMatch(/Know its habit\? .*Tab.*Tab call/);
    await screen.type(KEY.tab);
    expect(screen.words).toMatch(
      /Win 3 in a row and the match is yours\. Lose or tie, and it costs 2 lives\..*Tab take back/,
    );
    expectBig(screen, 'CALL', size);
    await screen.type(KEY.tab);
    expect(screen.text).toBe(before);
  });

  test.each([
    ['wwwwwwlllll', '6/10'],
    ['lllll', '0/10'],
    ['wTTT', '1/10'],
  ])('the loss %s is told in wins out of ten', async (outcomes, figure) => {
    const session = facing('clock');
    playOut(session, outcomes);
    const screen = await openScreen({size, session});
    expectBig(screen, figure, size);
    expectWhole(screen.text, ['You ran out of lives.', 'wins']);
  });

  test.each([
    ['tlWww', '5'],
    ['ttl', '13'],
  ])('the win %s is told in throws', async (outcomes, figure) => {
    const session = facing('clock');
    playOut(session, outcomes);
    expectBig(await openScreen({size, session}), figure, size);
  });

  test.each([
    ['rps', /1-3 Ada 8-0 Bob/],
    ['rpsls', /1-5 Ada 6-0 Bob/],
  ])('at %s, each key that friends are shown throws the move beside it', async (rules, footer) => {
    const screen = await openScreen({
      size,
      session: duelling({rules, opponent: 'friend', friend: 'Bob', to: 9}),
    });
    expect(screen.words).toMatch(footer);
    const [own, other] = ['Ada', 'Bob'].map((name) => [
      ...new RegExp(`^ +${name} +\\d .*`, 'm').exec(screen.text)[0].matchAll(/(\d) (\w+)/g),
    ]);
    expect([own.length, other.length]).toEqual(Array(2).fill(movesOf(rules).length));
    for (const [place, [, key, move]] of own.entries()) {
      const [, friendKey, friendMove] = other.at(place - 1);
      await screen.type(key, friendKey);
      const {player, opponent} = duelOn(screen).throws[place];
      expect(`${player} ${opponent}`).toMatch(new RegExp(`^${move}\\w* ${friendMove}`, 'i'));
    }
  });

  test.each([
    ['19', 'Bob wins!'],
    ['10', 'Ada wins!'],
    ['18', 'A tie.'],
  ])('between friends, %s is told as: %s', async (keys, verdict) => {
    const screen = await openScreen({size, session: versus('rps')});
    await screen.type(keys);
    expect(screen.words.match(/\w+ wins!|A tie\./g)).toEqual([verdict]);
  });

  test.each([
    ["Today's Stranger", () => meeting('2026-12-25')],
    ['Stranger 2026-12-24', () => meeting('2026-12-24')],
    ['Stranger 2026-12-26', () => meeting('2026-12-26')],
    ['Stranger picnic', () => meeting('picnic')],
    ['Stranger 2026-12-25 • practice', practice],
    ['Ladder 5 • the Fox', () => facing('fox', 'rpsls')],
    ['Ladder 6 • the Mind Reader', () => facing('mind-reader')],
    ['First to 7 • Mind Reader', () => duelling({rules: 'rps', opponent: 'mind-reader', to: 7})],
    ['Duel • Random', () => duelling({rules: 'rps', opponent: 'random'})],
    ['First to 5 • Bob', () => versus('rps')],
  ])('a duel is titled %s', async (title, open) => {
    const {text} = await openScreen({size, session: open()});
    expect(text.split('\n')[0].trim().split(/ {2,}/)).toEqual([title, 'Ada']);
  });

  test('a refusal is never cut short', async () => {
    const screen = await openScreen({size, session: facing('mule', 'rpsls')});
    await screen.type('really long wrong answer\r');
    expect(screen.words).toMatch(/is not a move here\..*Choose.*Rock,.*Lizard or.*Spock\./);
    await screen.type('back\r.\r');
    expect(screen.words).toMatch(/Nothing was entered.*Rules or.*Quit\./);
  });
});

describe('guards', () => {
  const firstTo = (opponent) => duelling({rules: 'rps', opponent, to: 3});
  const MATCHES = [
    ['a practice Stranger', practice, '1'],
    ['a Ladder match', () => facing('clock'), '2'],
    ['a Ladder match with five moves', () => facing('gambler', 'rpsls'), '5'],
    ['a call', () => facing('clock'), `2${KEY.tab}`],
    ['the top of the Ladder', () => facing('mind-reader'), '3'],
    ['a first-to-3 against Random', () => firstTo('random'), '1'],
    ['a first-to-3 against the Mind Reader', () => firstTo('mind-reader'), '2'],
    ["a friend's match", () => versus('rps'), '19'],
    ["a friend's match with only the player's move in", () => versus('rps'), '1'],
    ["a friend's match with only the friend's move in", () => versus('rps'), '8'],
  ];
  const isPlaying = ({session}) => session.state.screen.kind === 'duel';

  test.each(MATCHES)('leaving %s takes two Escs in a row', async (_, open, keys) => {
    const screen = await openScreen({session: open()});
    await screen.type(keys, KEY.escape);
    expect([isPlaying(screen), screen.words.includes('Esc again')]).toEqual([true, true]);
    await screen.type(KEY.backspace, KEY.escape);
    expect(isPlaying(screen)).toBe(true);
    await screen.type(KEY.escape);
    expect(isPlaying(screen)).toBe(false);
  });

  test.each([
    ['a Ladder match that has not begun', () => facing('clock'), ''],
    ['a practice Stranger that has not begun', practice, ''],
    ['a first attempt at a Stranger, which waits,', () => meeting('2026-12-25'), '1'],
    ['an endless duel', () => duelling({rules: 'rps', opponent: 'random'}), '1'],
  ])('leaving %s takes one', async (_, open, keys) => {
    const screen = await openScreen({session: open()});
    await screen.type(keys, KEY.escape);
    expect(isPlaying(screen)).toBe(false);
  });

  /** From here on, every key arrives as the repeat of a key that is held down. */
  function holdKeys() {
    const {putBack} = Keyboard.prototype;
    const spy = vi.spyOn(Keyboard.prototype, 'putBack').mockImplementation(function (key) {
      this.isRepeat = true;
      putBack.call(this, key);
    });
    onTestFinished(() => spy.mockRestore());
  }

  test.each(MATCHES)('a held key throws nothing in %s', async (_, open, keys) => {
    const screen = await openScreen({session: open()});
    await screen.type(keys);
    const before = duelOn(screen);
    holdKeys();
    await screen.type('1', '8', KEY.enter);
    expect(screen.words).toContain('Let go of the key');
    expect(duelOn(screen)).toBe(before);
  });

  test.each([
    ['a result', () => facing('mule'), (session) => playOut(session)],
    [
      'the question before a removal',
      () => newSession({history: new HistoryFile({file: scratchFile('history.jsonl', '')})}),
      (session) => answer(session, 'remove Ada'),
    ],
  ])('a held Enter does not answer %s', async (_, open, reach) => {
    const session = open();
    const {screen: before} = reach(session);
    const screen = await openScreen({session});
    await screen.watch();
    holdKeys();
    await screen.type(KEY.enter);
    expect([session.state.screen === before, screen.words]).toEqual([
      true,
      expect.stringContaining('Let go of the key'),
    ]);
  });

  test('a held key goes on throwing in an endless duel', async () => {
    const screen = await openScreen({session: duelling({rules: 'rps', opponent: 'random'})});
    holdKeys();
    await screen.type('222');
    expect(duelOn(screen).throws).toHaveLength(3);
  });

  test.each(MATCHES)('a stray character does nothing in %s', async (_, open, keys) => {
    const screen = await openScreen({session: open()});
    await screen.type(keys);
    const before = duelOn(screen);
    await screen.type('&');
    const {rules, friend} = before.setup;
    expect(screen.words).toContain(`Throw with 1-${rules === 'rps' ? 3 : 5}${friend ? ' or 8-0' : ''},`);
    expect(duelOn(screen)).toBe(before);
  });
});

test.each([
  ['a Ladder match', () => facing('mule'), 'wwwwwwwww'],
  ['a Stranger', () => meeting('2026-12-24'), 'wwwwwwwww'],
  ['a first-to-2', () => duelling({rules: 'rps', opponent: 'random', to: 2}), 'w'],
  ['a lost match', () => facing('clock', 'rpsls'), 'llll', -1],
])('the result of %s takes no Enter in its first second', async (_, open, outcomes, steps = 1) => {
  const session = open();
  playOut(session, outcomes, outcomes.length);
  const screen = await openScreen({session});
  await screen.type(keyFor(duelOn(screen), steps), KEY.enter);
  expect([session.state.screen.kind, screen.words]).toEqual([
    'duel-result',
    expect.stringContaining('Press Enter again'),
  ]);
  await screen.watch();
  await screen.type(KEY.enter);
  expect(session.state.screen.kind).toBe('duel');
});

test.each(SIZES.flatMap((size) => ['rps', 'rpsls'].map((rules) => [size, rules])))(
  'at %j and %s, the Mind Reader gives its reason for every throw, and no figure is unreal',
  async (size, rules) => {
    const screen = await openScreen({size, session: duelling({rules, opponent: 'mind-reader'})});
    for (const key of rules === 'rps' ? '3323331233333' : '3353334133333') {
      await screen.type(key);
      expect(screen.words).toContain(mindReaderReason(duelOn(screen)));
      expect(screen.flaws.filter((flaw) => !/[▀▄]/.test(flaw))).toEqual([]);
    }
    expect(screen.frames.join()).not.toMatch(/NaN|Infinity|undefined/);
  },
);

test.each(['rps', 'rpsls'])(
  'at %s, the Mind Reader claims nothing at pure chance, and charts what it thought',
  async (rules) => {
    const screen = await openScreen({session: duelling({rules, opponent: 'mind-reader'})});
    expect(screen.words).not.toContain("you'd throw");
    await screen.type('1');
    expect(screen.words).toContain('"I had no idea what you would throw."');
    await screen.type('22222');
    const {forecast} = duelOn(screen).throws.at(-1).thinking;
    for (const move of movesOf(rules))
      expect(screen.text).toMatch(new RegExp(`${move} +━* +${Math.round(100 * forecast[move])}%`, 'i'));
  },
);

test.each(SIZES)('at %i by %i, five moves stand apart', async (...size) => {
  const {text} = await openScreen({size, session: facing('mule', 'rpsls')});
  expect(text).toMatch(/\[1 Ro(ck)?\] {2,}2 Pa\w* {3,}3 Sc\w* {3,}4 Li\w* {3,}5 Sp/);
});

test("a duel's set-up names the highlighted opponent, and has nothing of the room", async () => {
  const screen = await openScreen({session: duelling({rules: 'rps'})});
  expect(screen.words).toMatch(/Ada Mind Reader .*Who will you face\?.*cannot peek/);
  await screen.type(KEY.up);
  expect(screen.words).toMatch(/Ada Random .*Who will you face\?.*equally likely/);
  expect(screen.words).not.toMatch(/SCORE|STARS|par/);
});

test('a mistyped date is said to be a code', async () => {
  expect(await transcript('stranger yesterdy')).toContain('"yesterdy" is a code, not a date');
  expect(await transcript('stranger yesterday')).toMatch(/the Stranger of 2026-12-24\..*Its day has passed/s);
});

test('the Ladder opens on the first unbeaten, and Duel on the Mind Reader', async () => {
  const history = new HistoryFile();
  for (const rung of ['mule', 'parrot']) playOut(facing(rung, 'rps', {history, seed: rung}), 'l');
  const screen = await openScreen({session: newSession({history})});
  await screen.type('ladder\r');
  expect(screen.text).toMatch(/2 of 6 beaten.*3 Parrot .* beaten.*►\[2 Clock.*1 Mule .* beaten/s);
  await screen.type(KEY.tab);
  expect(screen.text).toMatch(/Standard RPSLS +0 of 6 beaten.*►\[1 Mule/s);
  await screen.type(KEY.escape, 'duel\r\r\r');
  expect(duelOn(screen).setup.opponent).toBe('mind-reader');
});

test.each([
  [[80, 24], 'rps', 1, 'You win!'],
  [[40, 14], 'rpsls', -1, 'You lose.'],
  [[120, 36], 'rps', -1, 'You lose.'],
])(
  'at %j, the count shortens after the first throws and slows at match point, and no throw shows early',
  async (size, rules, steps, verdict) => {
    const screen = await openScreen({
      size,
      isAnimated: true,
      session: duelling({rules, opponent: 'random', to: 5}),
    });
    const lengths = [];
    for (const count of [0, 1, 2, 3, 4]) {
      const [wins, losses, mark] = steps > 0 ? [count, 0, '\\+'] : [0, count, '-'];
      await screen.type(keyFor(duelOn(screen), steps));
      let frames = 0;
      for (; !screen.text.includes(verdict) && frames < 99; await screen.tick(), frames++) {
        expect(screen.words).toMatch(
          new RegExp(`${wins} - ${losses}|You ${wins} of 5.*Random ${losses} of 5`),
        );
        expect(screen.words).toMatch(new RegExp(`Result( ${mark}){${count}} ·`));
      }
      lengths.push(frames);
    }
    expect(lengths).toEqual([18, 18, 6, 6, 18]);
    expect(screen.text).not.toContain('Rematch');
    await screen.watch();
    expect([screen.text.includes('[Rematch]'), vi.getTimerCount()]).toEqual([true, 0]);
  },
);

test.each([
  ['rps', '1', 'Rock'],
  ['rpsls', '5', 'Spock'],
])('at %s, leaving the Mind Reader after ten throws shows its verdict', async (rules, key, move) => {
  const screen = await openScreen({session: duelling({rules, opponent: 'mind-reader'})});
  await screen.type(key.repeat(12));
  expect(screen.words).toContain('Esc end');
  await screen.type(KEY.escape);
  expect(screen.words).toMatch(
    new RegExp(
      `You were predictable.*You played ${move} 12 times out of 12.*After losing you repeated your move (\\d+) times out of \\1\\.`,
    ),
  );
  await screen.type(KEY.escape);
  expect(screen.text).toContain('Number Guess');
});

test('a board reopens at its result, with the rank, and offers its share text without claiming a copy', async () => {
  const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
  for (const [name, bets] of [
    ['Cy', [7]],
    ['Ada', ['rock', 'flip']],
  ]) {
    const session = newSession({history, name});
    answer(session, 'daily');
    playCard(session, bets);
  }
  const screen = await openScreen({session: newSession({history})});
  await screen.type('daily\r');
  expect(screen.words).toMatch(/You are (1st|2nd) of 2 players\./);
  expect(screen.words).not.toContain('Tab');
  await screen.type('copy\r');
  expect(screen.onCopy.mock.lastCall[0]).toMatch(/^Game Room .*2026-12-25/);
  expect(screen.words).toContain('Asked your terminal to copy it.');
  expect(screen.text).not.toMatch(/copied/i);
  await screen.type('practice\r');
  expect(screen.session.state.screen.card.attempt.isPractice).toBe(true);
  expect(screen.text).toMatch(/practice/i);
});

test.each([
  ['fox', true],
  ['stranger', false],
])('at the fifth win, the swap of the %s is told: %s', async (opponent, isTold) => {
  const [date] = Object.entries(STRANGERS).find(([, {plan}]) => plan.second);
  const open = () => facing(opponent, 'rps', {now: () => new Date(`${date}T12:00`)});
  const session = open();
  const {throws} = playOut(session, '', 5).screen.duel;
  const screen = await openScreen({session});
  const lines = await transcript(throws.map(({player}) => player).join('\n'), open());
  const signs = [/swaps tells/.test(lines), /swaps tells/.test(screen.text), /\+ │/.test(screen.text)];
  expect(signs).toEqual([isTold, isTold, isTold]);
});

test.each([
  ['mule', '', true],
  ['mule', 'wwwwwwlllll', false],
  ['mind-reader', '', true],
  ['mind-reader', 'llllllllll', false],
])('against the %s after %j, confetti falls: %s', async (opponent, outcomes, isWon) => {
  const session = facing(opponent);
  playOut(session, outcomes);
  for (const size of [
    [40, 14],
    [80, 24],
  ]) {
    const screen = await openScreen({size, session, isAnimated: true});
    const first = screen.text;
    await screen.watch();
    expect([first.includes('★'), screen.text.includes('★')]).toEqual([isWon, false]);
  }
});

test.each([[[80, 24]], [[40, 14]], [[120, 36]]])(
  'at %j, the count slows with each throw of a call, and neither a lamp nor the face gives one away early',
  async (size) => {
    const session = facing('clock');
    playOut(session, 'ww', 2);
    const screen = await openScreen({size, isAnimated: true, session});
    const grid = () => gridOf(screen.styled);
    const face = () =>
      JSON.stringify(
        grid()
          .slice(1, size[0] === 120 ? 19 : 10)
          .map((row) => row.slice(size[0] === 120 ? 83 : 56)),
      );
    const lit = () =>
      grid()
        .flat()
        .filter(({value, style}) => value === '●' && style.includes('on-52')).length;
    const faces = [face()];
    await screen.type(KEY.tab);
    const ticks = [];
    for (const won of [0, 1, 2]) {
      faces.push(face());
      await screen.type(keyFor(duelOn(screen)));
      let count = 0;
      for (; !screen.text.includes('You win!') && count < 99; await screen.tick(), count++)
        expect([lit(), face()]).toEqual([won, faces.at(-1)]);
      ticks.push(count);
    }
    expect([ticks, lit(), new Set([...faces, face()]).size]).toEqual([
      [22, 26, 33],
      3,
      size[0] === 40 ? 1 : 5,
    ]);
  },
);

test.each(['give up', 'leave', 'move', 'undo'])(
  '%j in a match is quoted back whole, and does nothing',
  async (words) => {
    const screen = await openScreen({session: facing('mule')});
    await screen.type(`${words}\r`);
    expect(screen.words).toContain(`"${words}" is not a move here`);
    expect(duelOn(screen).throws).toEqual([]);
  },
);

test.each(['xrock\r', 'xy1', 'x\r'])('after stray letters, %j still throws', async (keys) => {
  const screen = await openScreen({session: facing('mule')});
  await screen.type(keys);
  expect(duelOn(screen).throws).toMatchObject([{player: 'rock'}]);
});

test.each(SIZES)('at %i by %i, the Ladder shows the best against the picked rung alone', async (...size) => {
  const session = facing('mule');
  const {throws, par} = playOut(session, 'ttttttttW').screen.summary;
  answer(session, 'ladder');
  const screen = await openScreen({size, session});
  expect(screen.words).not.toMatch(/best/i);
  await screen.type(KEY.down);
  const best = `Your best: ${throws - par} throws slower than the house.`;
  expectWhole(screen.text, [best]);
  await screen.type(KEY.enter);
  // A low window's match has no room for it.
  if (size[1] >= 24) expectWhole(screen.text, [best]);
  await screen.type(KEY.escape, 'ladder clock\r');
  expect([duelOn(screen).setup.opponent, /best/i.test(screen.words)]).toEqual(['clock', false]);
});
