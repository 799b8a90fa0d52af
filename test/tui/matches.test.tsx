import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {moveAhead, movesOf} from '../../source/engine/games/moves.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {Keyboard} from '../../source/terminal/keyboard.js';
import {KEY} from '../../source/terminal/keys.js';
import {mindReaderReason} from '../../source/text/duels/mind-reader.js';
import {PERSONAS} from '../../source/text/duels/personas.js';
import {wrap} from '../../source/text/layout/width.js';
import {BigText} from '../../source/tui/art/big-text.js';
import {layoutFor} from '../../source/tui/layout.js';
import STRANGERS from '../fixtures/strangers.json' with {type: 'json'};
import {frameOf} from '../support/components.js';
import {scratchFile} from '../support/program.js';
import {openScreen} from '../support/screen.js';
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

const duelOn = ({session}) => session.state.screen.duel;
const winningKey = (screen) =>
  String(1 + movesOf('rps').indexOf(moveAhead('rps', duelOn(screen).held.opponent, 1)));
const versus = (rules, friend = 'Bob', name = 'Ada') => duelling({rules, opponent: 'friend', friend}, {name});

describe.each([[[80, 24]], [[40, 14]]])('at %j', (size) => {
  test('a digit throws at once, and the trail tells Scissors from Spock', async () => {
    const screen = await openScreen({size, session: facing('mule', 'rpsls')});
    await screen.type('35914');
    expect(duelOn(screen).throws.map(({player}) => player)).toEqual(['scissors', 'spock', 'rock', 'lizard']);
    expect(screen.text).toMatch(/Mule +(\w\w +){3}\w\w.*\n.*You +Sc Sp Ro Li.*\n.*Result +([-+=] +){3}[-+=]/);
    expect(screen.text).not.toMatch(/Player|Computer/);
  });

  test.each(['fox', 'stranger'])('the %s says what to look for, and what wins', async (rung) => {
    const screen = await openScreen({size, session: facing(rung)});
    await screen.type('1');
    const panel = screen.text
      .split('\n')
      .map((row) => row.slice(size[0] === 80 ? 57 : 0).replace('│', ''))
      .join(' ');
    expect(panel.replace(/\s+/g, ' ')).toContain(PERSONAS[rung][size[0] === 80 ? 'hint' : 'clue']);
    expect(screen.words).toMatch(/WINS \d(\/| of )10.*LIVES \d(\/| of )5/);
  });

  test('a result gives the tell away, stars each slip, and Enter goes on', async () => {
    const session = facing('mule', 'rps', {seed: '5'});
    const {throws, opponent} = playOut(session, 'lll').screen.duel;
    const slips = throws.filter((each) => each.opponent !== opponent.plan.first.move).length;
    const screen = await openScreen({size, session});
    expect(slips).toBeGreaterThan(0);

    expect(screen.words).toMatch(
      new RegExp(
        `You read the Mule in 13 .*throws.*Par is \\d.*It favoured \\w+\\. It kept to that in ${13 - slips} throws out of 13`,
      ),
    );
    if (size[0] === 80) expect(screen.text.split('You   ')[0].match(/[RPS]\*/g)).toHaveLength(slips);
    await screen.watch();
    await screen.type('1', KEY.enter);
    expect(screen.text).toContain('Ladder 2');
  });

  test('the seal takes no room until it is asked for, and then it is whole', async () => {
    const screen = await openScreen({size, session: facing('mind-reader')});
    await screen.type('1');
    const {sealed, throws} = duelOn(screen);
    expect(screen.text).not.toMatch(/seal|[0-9a-f]{6}/);
    await screen.type('seal\r');
    const shown = screen.text.replace(/[\s│█]/g, '');
    for (const whole of [sealed.seal, throws[0].thinking.sealed.seal, throws[0].thinking.sealed.opening])
      expect(shown).toContain(whole);
    expect(shown).not.toContain(sealed.opening);
  });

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
      /CALL.*Win 3 in a row and the match is yours\. .*Lose or tie, and it costs 2 lives\..*Tab take back/,
    );
    await screen.type(KEY.tab);
    expect(screen.text).toBe(before);
  });

  test('a Stranger that escapes from a call says that it is the Fox', async () => {
    const session = meeting('2026-12-28');
    playOut(session, 'Www', 3);
    const screen = await openScreen({size, session});
    expect(screen.words).toMatch(/Fox escapes!.*switched to a new tell/);
    await screen.type('1', '2', '3');
    expect(screen.words).toMatch(/It now plays like|a new habit/);
    expect(screen.words).not.toMatch(/Gambler|Steps of/);
  });

  test('a last life is not taken for a match point', async () => {
    const session = facing('clock');
    playOut(session, 'wllll', 5);
    const {words} = await openScreen({size, session});
    expect([/last life/i.test(words), /match point/i.test(words)]).toEqual([true, false]);
  });

  test('a loss is told in wins out of ten', async () => {
    const session = facing('clock');
    playOut(session, 'wwwwwwlllll');
    const {text, words} = await openScreen({size, session});
    const digits = frameOf(<BigText text="6/10" tone="plain" size={size[0] === 80 ? 'medium' : 'small'} />);
    for (const row of digits.split('\n')) expect(text).toContain(row);
    expect(words).toMatch(/You ran out of.*lives/);
  });

  test('with five moves, the Gambler shows their order, and each has its digit apart', async () => {
    const screen = await openScreen({size, session: facing('gambler', 'rpsls')});
    await screen.type('1');
    expect(screen.words).toMatch(/\[1 Rock\] 2 Pap(er)? 3 Sci.*step round Ro→Sp→Pa→Li→Sc/);
  });

  test('a refusal is never cut short', async () => {
    const screen = await openScreen({size, session: facing('mule', 'rpsls')});
    await screen.type('really long wrong answer\r');
    expect(screen.words).toMatch(/is not a move here\..*Choose.*Rock,.*Lizard or.*Spock\./);
    await screen.type('back\r.\r');
    expect(screen.words).toMatch(/Nothing was entered.*Rules or.*Quit\./);
  });
});

test('a call says that it stops slips, and that a Stranger may be a Fox', async () => {
  const termsAt = async (session) => {
    const screen = await openScreen({session});
    await screen.type(KEY.tab);
    return [/never slips/, /unless this is a Fox/].map((terms) => terms.test(screen.words));
  };
  expect(await termsAt(facing('clock'))).toEqual([true, false]);
  expect(await termsAt(meeting('2026-12-25'))).toEqual([true, true]);
});

describe('guards', () => {
  const practice = () => {
    const session = meeting('2026-12-25');
    playOut(session, 'Www');
    answer(session, 'practice');
    return session;
  };
  const firstTo = (opponent) => duelling({rules: 'rps', opponent, to: 3});
  const MATCHES = [
    ['a practice Stranger', practice, '1'],
    ['a Ladder match', () => facing('clock'), '2'],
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
    expect(screen.words).toContain('Throw with 1-3');
    expect(duelOn(screen)).toBe(before);
  });
});

test.each([
  ['a Ladder match', () => facing('mule'), 'wwwwwwwww'],
  ['a Stranger', () => meeting('2026-12-24'), 'wwwwwwwww'],
  ['a first-to-2', () => duelling({rules: 'rps', opponent: 'random', to: 2}), 'w'],
])('the result of %s takes no Enter in its first second', async (_, open, outcomes) => {
  const session = open();
  playOut(session, outcomes, outcomes.length);
  const screen = await openScreen({session});
  await screen.type(winningKey(screen), KEY.enter);
  expect(session.state.screen.kind).toBe('duel-result');
  await screen.watch();
  await screen.type(KEY.enter);
  expect(session.state.screen.kind).toBe('duel');
});

test.each([[[40, 14]], [[80, 22]], [[80, 24]], [[120, 36]]])(
  'at %j, the Mind Reader gives its reason for every throw, and no figure is unreal',
  async (size) => {
    const screen = await openScreen({size, session: duelling({rules: 'rpsls', opponent: 'mind-reader'})});
    for (const key of '3353334133333') {
      await screen.type(key);
      const rows = wrap(
        mindReaderReason(duelOn(screen)),
        layoutFor({columns: size[0], rows: size[1]}, false, 'duel').stageWidth,
      );
      for (const row of rows) expect(screen.text).toContain(row);
    }
    expect(screen.frames.join()).not.toMatch(/NaN|Infinity|undefined/);
  },
);

test.each([[[40, 14]], [[80, 24]], [[120, 36]]])('at %j, five moves stand apart', async (size) => {
  const {text} = await openScreen({size, session: facing('mule', 'rpsls')});
  expect(text).toMatch(/\[1 Rock\] {2,}2 \w+ {3,}3 \w+ {3,}4 \w+ {3,}5 \w+/);
});

test("a duel's set-up names the highlighted opponent, and has nothing of the board", async () => {
  const screen = await openScreen({session: duelling({rules: 'rps'})});
  expect(screen.words).toMatch(/Ada Mind Reader Who will you face\?.*cannot peek/);
  await screen.type(KEY.up);
  expect(screen.words).toMatch(/Ada Random Who will you face\?.*equally likely/);
  expect(screen.words).not.toMatch(/SCORE|STARS|par/);
});

test('a mistyped date is said to be a code', async () => {
  expect(await transcript('stranger yesterdy')).toContain('"yesterdy" is a code, not a date');
  expect(await transcript('stranger yesterday')).toMatch(/the Stranger of 2026-12-24\..*Its day has passed/);
});

test('the Ladder opens on the first unbeaten, and Duel on the Mind Reader', async () => {
  const history = new HistoryFile();
  for (const rung of ['mule', 'parrot']) playOut(facing(rung, 'rps', {history, seed: rung}), 'l');
  const screen = await openScreen({session: newSession({history})});
  await screen.type('ladder\r');
  expect(screen.text).toMatch(/2 of 6 beaten[\s\S]*Parrot +\d short of par[\s\S]*► 2 Clock/);
  await screen.type(KEY.tab);
  expect(screen.text).toMatch(/Standard RPSLS[\s\S]*► 1 Mule/);
  await screen.type(KEY.escape, 'duel\r\r\r');
  expect(duelOn(screen).setup.opponent).toBe('mind-reader');
});

test('the count shortens after the first throws and slows at match point, and no throw shows early', async () => {
  const screen = await openScreen({
    isAnimated: true,
    session: duelling({rules: 'rps', opponent: 'random', to: 5}),
  });
  const lengths = [];
  for (const wins of [0, 1, 2, 3, 4]) {
    await screen.type(winningKey(screen));
    let frames = 0;
    for (; !screen.text.includes('You win!'); await screen.tick(), frames++)
      expect(screen.words).toMatch(new RegExp(`You ${wins}/5.*Result( \\+){${wins}} (?!\\+)`));
    lengths.push(frames);
  }
  expect(lengths).toEqual([18, 18, 6, 6, 18]);
  expect(screen.text).not.toContain('Rematch');
  await screen.watch();
  expect([screen.text.includes('[Rematch]'), vi.getTimerCount()]).toEqual([true, 0]);
});

test('leaving the Mind Reader after ten throws shows its dossier', async () => {
  const screen = await openScreen({session: duelling({rules: 'rps', opponent: 'mind-reader'})});
  await screen.type('1'.repeat(12), KEY.escape);
  expect(screen.words).toMatch(
    /dossier.*win loss tie same as your last \d+ \d+ \d+ beats your last 0 0 0.*You played Rock 12 times out of 12/,
  );
  await screen.type(KEY.escape);
  expect(screen.text).toContain('Number Guess');
});

test('a card reopens at its result, with the rank, and offers its share text without claiming a copy', async () => {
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
  expect(screen.words).toMatch(/You are .* of 2 players\. Cy is/);
  expect(screen.words).not.toContain('Tab');
  await screen.type('copy\r');
  const [text] = screen.onCopy.mock.lastCall;
  expect(screen.words).toContain(text.split('\n')[0]);
  expect(screen.text).not.toMatch(/copied/i);
  await screen.type('practice\r');
  expect(screen.text).toContain('Practice');
});

test('Players lists those who were here lately, and the panel follows the player', async () => {
  const history = new HistoryFile();
  newSession({history, name: 'Alice'});
  const screen = await openScreen({session: newSession({history})});
  await screen.type('1\r7\r', KEY.escape, 'players\r');
  expect(screen.words).toContain('Ada score 10 ► Alice');
  await screen.resize(40, 14);
  await screen.type('Al\r');
  expect(screen.words).toMatch(/Score 0.*Welcome, Al\./);
  await screen.type('players\r', KEY.down, KEY.up, KEY.enter);
  expect(screen.words).toMatch(/Score 10.*Welcome back, Ada\./);
});

test('Stats and Rules use a large window, and the dice chart is whole on the first screen of any', async () => {
  for (const size of [
    [40, 14],
    [80, 24],
    [160, 45],
  ]) {
    const screen = await openScreen({size});
    await screen.type('1\r7\r', KEY.escape, 'stats\r');
    expect(screen.words).toContain('2 3 4 5 6 7 8 9 10 11 12');
    for (const keys of ['', '?']) {
      await screen.type(keys);
      expect([screen.text.split('\n')[0].length, screen.text.split('\n').length]).toEqual(size);
    }
  }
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
  const signs = [/new tell/.test(lines), /new tell/.test(screen.text), /\+ │/.test(screen.text)];
  expect(signs).toEqual([isTold, isTold, isTold]);
});

test.each([
  ['mule', '', true],
  ['mule', 'wwwwwwlllll', false],
  ['mind-reader', 'llllllllll', false],
])('against the %s after %j, confetti falls: %s', async (opponent, outcomes, isWon) => {
  const session = facing(opponent);
  playOut(session, outcomes);
  const {text} = await openScreen({session, isAnimated: true});
  const rowsOfConfetti = text.split('\n').filter((row) => /^│( *[*+.o]){5,} *│$/.test(row));
  expect(rowsOfConfetti.length > 0).toBe(isWon);
});

test('in a call the count slows with each throw, and neither a mark nor the face gives one away early', async () => {
  const session = facing('clock');
  playOut(session, 'ww', 2);
  const screen = await openScreen({isAnimated: true, session});
  const face = () =>
    screen.text
      .split('\n')
      .slice(2, 7)
      .map((row) => row.slice(56))
      .join();
  const filled = () => screen.text.split('\n').filter((row) => row.slice(25, 32).includes('██')).length;
  const faces = [face()];
  await screen.type(KEY.tab);
  const ticks = [];
  for (const won of [0, 1, 2]) {
    faces.push(face());
    await screen.type(winningKey(screen));
    let count = 0;
    for (; !screen.text.includes('You win!'); await screen.tick(), count++)
      expect([filled(), face()]).toEqual([won, faces.at(-1)]);
    ticks.push(count);
  }
  expect([ticks, filled(), new Set([...faces, face()]).size]).toEqual([[22, 26, 33], 3, 5]);
});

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

test.each([[[80, 24]], [[40, 14]]])(
  'at %j a Ladder match shows the best against that opponent alone',
  async (size) => {
    const session = facing('mule');
    const {throws, par} = playOut(session, 'tttW').screen.summary;
    const wordsAgainst = async (rung) => {
      answer(session, 'back', rung);
      return (await openScreen({size, session})).words;
    };
    expect(await wordsAgainst('ladder mule')).toMatch(new RegExp(`best.* ${throws - par} short of par`, 'i'));
    expect(await wordsAgainst('ladder clock')).not.toMatch(/best/i);
  },
);
