import {type ReactNode, useMemo, useState} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import type {Report} from '../../engine/queries.js';
import {KEY} from '../../terminal/keys.js';
import {leaderboardPage, skippedLines, statsFor} from '../../text/report.js';
import {playerPage} from '../../text/stats.js';
import {nameOf} from '../../text/words.js';
import {Pager, textWidth} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';
import {optional, rulesKey} from '../hooks/use-bindings.js';

/** The player's own page, then the leaderboards, then everyone else's. */
export function StatsScreen({report, game, layout}: ScreenProps & {readonly report: Report}): ReactNode {
  const {name} = game.state;
  const width = textWidth(layout);
  const pages = useMemo(
    () => [
      statsFor(report, name),
      'leaders' as const,
      ...report.players.filter((other) => !isSamePlayer(other.name, name)),
    ],
    [report, name],
  );
  const [index, setIndex] = useState(0);
  const page = pages[index] ?? 'leaders';
  const lines = useMemo(
    () => [
      ...(index === 0 ? skippedLines(report) : []),
      ...(page === 'leaders' ? leaderboardPage(report, width) : playerPage(page, width)),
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
          keys: [KEY.right, KEY.tab],
          run: turn(1),
        },
        {keys: [KEY.left], run: turn(-1)},
        optional(rulesKey(() => game.send({type: 'rules'}))),
      ]}
      onClose={() => game.send({type: 'back'})}
    />
  );
}
