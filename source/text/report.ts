import {type Account, newAccount} from '../engine/ledger.js';
import type {Report} from '../engine/lookup.js';
import {isSamePlayer} from '../engine/names.js';
import {leaderboardPage} from './leaderboard.js';
import {skippedText} from './notices.js';
import {type Line, line} from './page.js';
import {accountPage} from './stats.js';

export function accountOf({ledger}: Report, name: string): Account {
  return ledger.find((account) => isSamePlayer(account.name, name)) ?? newAccount(name);
}

export function skippedLines({skipped}: Report): Line[] {
  const text = skippedText(skipped);
  return text ? [line(text, 'bad'), line()] : [];
}

/** The statistics of one player, or of all, and then the leaderboards. */
export function reportPage(
  report: Report,
  name: string | undefined,
  {width, isPlain}: {readonly width: number; readonly isPlain: boolean},
): Line[] {
  const accounts = name === undefined ? report.ledger : [accountOf(report, name)];
  return [
    ...skippedLines(report),
    ...(accounts.length === 0 ? [line('No rounds have been played yet.'), line()] : []),
    ...accounts.flatMap((account) => accountPage(account, width, isPlain)),
    ...leaderboardPage(report, width),
  ];
}
