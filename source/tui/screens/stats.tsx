import {type ReactNode, useMemo, useState} from 'react';
import type {Report} from '../../engine/lookup.js';
import {isSamePlayer} from '../../engine/names.js';
import {leaderboardPage} from '../../text/leaderboard.js';
import {accountOf, skippedLines} from '../../text/report.js';
import {accountPage} from '../../text/stats.js';
import {nameOf} from '../../text/words.js';
import {optional, rulesKey} from '../bindings.js';
import {Pager, textWidth} from '../pager.js';
import type {ScreenProps} from '../question-screen.js';

/** The player's own page, then the leaderboards, then everyone else's. */
export function StatsScreen({report, game, layout}: ScreenProps & {readonly report: Report}): ReactNode {
  const {name} = game.state;
  const width = textWidth(layout);
  const pages = useMemo(
    () => [
      accountOf(report, name),
      'leaders' as const,
      ...report.ledger.filter((other) => !isSamePlayer(other.name, name)),
    ],
    [report, name],
  );
  const [index, setIndex] = useState(0);
  const page = pages[index] ?? 'leaders';
  const lines = useMemo(
    () => [
      ...(index === 0 ? skippedLines(report) : []),
      ...(page === 'leaders' ? leaderboardPage(report, width) : accountPage(page, width)),
    ],
    [index, page, report, width],
  );
  const turn = (steps: number) => (): void => setIndex((index + steps + pages.length) % pages.length);
  return (
    <Pager
      key={index}
      layout={layout}
      title={page === 'leaders' ? 'Leaderboard' : nameOf('stats')}
      status={`${index + 1} of ${pages.length}`}
      lines={lines}
      extraBindings={[
        {
          hint: {keys: '←→', does: index === 0 ? 'leaders' : 'players'},
          when: (_, key) => key.rightArrow || key.tab,
          run: turn(1),
        },
        {when: (_, key) => key.leftArrow, run: turn(-1)},
        optional(rulesKey(() => game.send({type: 'rules'}))),
      ]}
      onClose={() => game.send({type: 'back'})}
    />
  );
}
