import {type ReactNode, useMemo, useState} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import {KEY} from '../../terminal/keys.js';
import {line, tiled, wrapLines} from '../../text/spans.js';
import {leaderboardTiles} from '../../text/stats/leaderboard.js';
import {playerTiles, summaryOf} from '../../text/stats/player-tiles.js';
import {skippedLines, statsFor} from '../../text/stats/report.js';
import {nameOf} from '../../text/words.js';
import {Pager, pageSize} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';
import {optional, rulesKey} from '../hooks/use-bindings.js';

const NARROWEST_COLUMN = 34;

/** The player's own dashboard, then the leaderboards, then everyone else's. */
export function StatsScreen({
  screen: {report},
  game: {state, send},
  layout,
}: ScreenProps<'stats'>): ReactNode {
  const {name} = state;
  const {width, rows} = pageSize(layout);
  const pages = useMemo(
    () => [
      statsFor(report, name),
      undefined,
      ...report.players.filter((other) => !isSamePlayer(other.name, name)),
    ],
    [report, name],
  );
  const [index, setIndex] = useState(0);
  const stats = pages[index];
  const lines = useMemo(() => {
    if (!stats) return tiled(leaderboardTiles(report, name), {width, rows}, NARROWEST_COLUMN, 2);
    const top = [
      ...skippedLines(report),
      line(summaryOf(stats, report.today), 'strong'),
      ...(layout.gap ? [line()] : []),
    ];
    return [...wrapLines(top, width), ...tiled(playerTiles(stats), {width, rows}, NARROWEST_COLUMN, 2)];
  }, [stats, report, name, width, rows, layout.gap]);
  const turn = (key: string): void =>
    setIndex((index + (key === KEY.left ? -1 : 1) + pages.length) % pages.length);
  return (
    <Pager
      key={index}
      layout={layout}
      title={stats ? `${nameOf('stats')} • ${stats.name}` : 'Leaderboard'}
      status={`${index + 1} of ${pages.length}`}
      lines={lines}
      keys={[
        {
          keys: [KEY.left, KEY.right, KEY.tab],
          run: turn,
          hint: {keys: '←→', does: index === 0 ? 'leaders' : 'players'},
        },
        optional(rulesKey(() => send({type: 'rules'}))),
      ]}
      onClose={() => send({type: 'back'})}
    />
  );
}
