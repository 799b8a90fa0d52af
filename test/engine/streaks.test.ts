import fc from 'fast-check';
import {expect, test} from 'vitest';
import {addDays, dayNumber} from '../../source/engine/dates.js';
import {historyOf} from '../../source/engine/records/history.js';
import {longestStreak, streakOf} from '../../source/engine/stats/day.js';
import {HistoryFile} from '../../source/storage/history-file.js';
import {scratchFile} from '../support/program.js';
import {meeting, playOut, reportFrom} from '../support/session.js';

const TODAY = '2027-01-03';
const DAYS_AGO = [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Some of the days around a new year, in any order. A day that is still to come is earned by playing it early. */
const earned = fc.shuffledSubarray(DAYS_AGO);

/** Reads both streaks off a calendar that has an x for each day earned, the latest first. */
function streaksOnCalendar(daysAgo) {
  const calendar = DAYS_AGO.map((ago) => (daysAgo.includes(ago) ? 'x' : ' ')).join('');
  return {
    current: /^ ?(x*)/.exec(calendar.slice(DAYS_AGO.indexOf(0)))[1].length,
    longest: Math.max(...calendar.split(' ').map((run) => run.length)),
  };
}

const streaksOf = (days) => ({current: streakOf(days, TODAY), longest: longestStreak(days)});

test('streaks depend on which days were earned, and not on their order', () => {
  fc.assert(
    fc.property(earned, (daysAgo) => {
      const days = new Set(daysAgo.map((ago) => dayNumber(TODAY) - ago));
      expect(streaksOf(days)).toEqual(streaksOnCalendar(daysAgo));
    }),
    {seed: 1, numRuns: 300},
  );
});

test('Strangers that were played early, in any order, give the same streaks', () => {
  fc.assert(
    fc.property(earned, (daysAgo) => {
      const history = new HistoryFile({file: scratchFile('history.jsonl', '')});
      for (const ago of daysAgo) playOut(meeting(addDays(TODAY, -ago), {history, seed: `${ago}`}), 'lllll');
      expect(streaksOf(historyOf(reportFrom(history).history, 'Ada').days)).toEqual(
        streaksOnCalendar(daysAgo),
      );
    }),
    {seed: 1, numRuns: 8},
  );
});
