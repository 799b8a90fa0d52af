import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {HistoryFile} from '../../source/storage/history-file.js';
import {duelOpening} from '../../source/text/duels/duel.js';
import {playerTiles} from '../../source/text/stats/player-tiles.js';
import {scratchFile} from '../support/program.js';
import {frozenAt, openScreen, SIZES} from '../support/screen.js';
import {answer, NOW, newSession, playCard, playOut, transcript} from '../support/session.js';
import {besideBoard, wordsIn} from '../support/tables.js';

/** Sessions that share one file and one clock, which the test sets to a day of December 2026. */
function calendar() {
  const file = scratchFile('history.jsonl', '');
  let [now, sessions] = [NOW, 0];
  return {
    setDay(day, hour = 12) {
      now = new Date(2026, 11, day, hour);
    },
    open: (...answers) => {
      const session = newSession({seed: `${++sessions}`, history: new HistoryFile({file}), now: () => now});
      answer(session, ...answers);
      return session;
    },
  };
}

describe('at midnight, with no key pressed', () => {
  async function overMidnight(prepare) {
    const home = calendar();
    const session = home.open('stranger');
    prepare(session);
    vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
    onTestFinished(() => void vi.useRealTimers());
    const onChange = vi.fn();
    onTestFinished(session.watch(onChange));
    const before = session.state;
    home.setDay(26, 0);
    vi.advanceTimersByTime(3000);
    expect(onChange).toHaveBeenCalledOnce();
    vi.useRealTimers();
    const wordsOf = async (state) => (await openScreen({session: frozenAt(state)})).words;
    return {session, before: await wordsOf(before), after: await wordsOf(session.state)};
  }

  test("a result is no longer today's, and what it offers next is what it opens", async () => {
    const {session, before, after} = await overMidnight(playOut);
    expect(before).toMatch(/Today's Stranger.*\[Copy\] Next Stranger/);
    expect(after).toMatch(/^ Stranger 2026-12-25.*\[Next Stranger\]/);
    expect(answer(session, 'next').screen.duel.stranger.code).toBe('2026-12-26');
  });

  test('a Stranger with no throw takes its date, and keeps its promise to count', async () => {
    const {session, before, after} = await overMidnight(() => undefined);
    expect(before).toMatch(/Today's Stranger.*Only this first attempt counts/);
    expect(after).toMatch(/^ Stranger 2026-12-25.*Only this first attempt counts/);
    expect(playOut(session).screen.placings).toHaveLength(1);
  });

  test('a Stranger that is under way takes its date, and still counts', async () => {
    const {session, after} = await overMidnight((begun) => playOut(begun, 'w', 1));
    expect(after).toMatch(/^ Stranger 2026-12-25/);
    expect(playOut(session).screen.placings).toHaveLength(1);
  });
});

describe.each(['stranger', 'board', 'card'])('a %s that is still to come', (puzzle) => {
  const warning = /2026-12-27 is still to come\. Playing now.*spends.*attempt/;

  test('warns first in line mode', async () => {
    expect(await transcript(`${puzzle} 2026-12-27`, calendar().open())).toMatch(warning);
    expect(await transcript(`${puzzle} 2026-12-27`)).toContain('is still to come. This is not saved.');
    expect(await transcript(`${puzzle} 2026-12-23`)).not.toContain('still to come');
  });

  test.each(SIZES)('warns at %ix%i until it is begun', async (...size) => {
    const screen = await openScreen({size, session: calendar().open()});
    await screen.type(`${puzzle} 2026-12-27\r`, '\t');
    expect(puzzle === 'stranger' ? screen.words : wordsIn(besideBoard(screen.text, size))).toMatch(warning);
    await screen.type('\r');
    expect(screen.words).not.toContain('still to come');
  });
});

test.each([
  [24, 25, 'It was begun before its day'],
  [25, 26, 'Only this first attempt counts'],
  [26, 26, 'Its day has passed'],
])('a Stranger of the 25th, begun on the %ith and resumed on the %ith: %s', (begun, resumed, reason) => {
  const home = calendar();
  home.setDay(begun);
  playOut(home.open('stranger 2026-12-25'), 'w', 1);
  home.setDay(resumed);
  expect(duelOpening(home.open('stranger 2026-12-25').state.screen.duel)).toContain(`throw 2. ${reason}`);
});

test('only a Stranger played on its own day is in the daily chart, and the week marks the others', () => {
  const home = calendar();
  home.setDay(23);
  for (const code of ['today', 'yesterday', '2026-12-24', 'picnic'])
    playOut(home.open(`stranger ${code}`), 'lllll');
  home.setDay(25);
  const session = home.open('card 2026-12-21');
  playCard(session);
  answer(session, 'menu');
  const marks = session.state.screen.day.week.map(({stranger, card}) => (stranger ?? card)?.offDate);
  expect(marks.slice(2, 6)).toEqual(['late', 'late', undefined, 'early']);
  const {players} = answer(session, 'stats').screen.report;
  expect(playerTiles(players[0]).flatMap(({rows}) => rows.map(({words}) => words))).toContain('Lost: 1');
});
