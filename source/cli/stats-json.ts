import {starsOverPar} from '../engine/board/review.js';
import {isSamePlayer} from '../engine/input/names.js';
import {mostBy} from '../engine/lists.js';
import {totalSkipped} from '../engine/records/problems.js';
import {streakOf} from '../engine/stats/day.js';
import {matchTotals, type Report} from '../engine/stats/report.js';
import {totalsOf} from '../engine/stats/totals.js';

/** Scripts read this format, so fields may be added but never changed. */
export function statsJson({players: everyone, history, today}: Report, name: string | undefined): string {
  const players = everyone
    .filter((player) => name === undefined || isSamePlayer(player.name, name))
    .map((player) => ({
      name: player.name,
      ...totalsOf(player),
      matches: matchTotals(player),
      cards: {
        finished: player.finishedCards.length,
        bestOverPar:
          player.finishedCards.length > 0 ? starsOverPar(mostBy(player.finishedCards, starsOverPar)) : null,
      },
      streak: streakOf(player.days, today),
    }));
  return JSON.stringify({players, skippedLines: totalSkipped(history.skipped)});
}
