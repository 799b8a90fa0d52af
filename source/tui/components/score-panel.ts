import {pointsOf, type Round} from '../../engine/games/games.js';
import {type Docking, luckOf} from '../../engine/score.js';
import type {State} from '../../engine/state.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/cards.js';
import {change} from '../../text/charts.js';
import {strangerProgress} from '../../text/progress.js';
import {type Line, line, spread, type Tone} from '../../text/spans.js';
import {counted, grouped} from '../../text/words.js';
import {tableOf} from '../games/tables.js';
import {PANEL_WIDTH} from '../layout.js';

const row = (label: string, figure: Line, tone?: Tone): Line => spread(label, figure, PANEL_WIDTH, tone);

/** The newest rounds come last, since the frame cuts off what does not fit. */
export function scorePanel({score, screen, day}: State): Line[] {
  return [
    row('SCORE', line(grouped(score.total), 'strong'), 'heading'),
    row('Rounds', line(grouped(score.rounds))),
    row('Expected', line(grouped(score.expected, 1))),
    row('Luck', change(luckOf(score), 1)),
    ...(score.docked > 0 ? [row('Docked', change(-score.docked))] : []),
    line(),
    ...(screen.kind === 'menu' && day ? dayRows(day) : []),
    ...score.recent
      .toReversed()
      .map((item, age) =>
        row(
          inBrief(item),
          change(item.kind === 'dock' ? -item.points : pointsOf(item)),
          age === 0 ? 'plain' : 'quiet',
        ),
      ),
  ];
}

function dayRows({card, stranger, streak}: Day): Line[] {
  return [
    line('TODAY', 'heading'),
    row('Card', line(cardProgress(card))),
    row('Stranger', line(strangerProgress(stranger))),
    row('Streak', line(counted(streak, 'day'))),
    line(),
  ];
}

function inBrief(item: Round | Docking): string {
  if (item.kind === 'dock') return 'Off the menu';
  return tableOf(item.kind).shortName.padEnd(6) + tableOf(item.kind).brief(item);
}
