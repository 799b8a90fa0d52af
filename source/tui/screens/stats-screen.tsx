import {type ReactNode, useMemo, useState} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import {historyOf} from '../../engine/records/history.js';
import {KEY} from '../../terminal/keys.js';
import {skippedText} from '../../text/records/problems.js';
import {leaderboardTiles} from '../../text/stats/leaderboard.js';
import {overviewOf, playerTiles} from '../../text/stats/player-tiles.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack} from '../components/basics.js';
import {Pager, Tiles} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';
import {rulesKey} from '../hooks/use-bindings.js';
import {SCROLL_GUTTER} from '../hooks/use-scroll.js';

const NARROWEST_COLUMN = 34;

/** The first page is the player's own, the second has the leaderboards, and the rest are the other players'. */
export function StatsScreen({
  screen: {report},
  game: {state, send},
  layout,
}: ScreenProps<'stats'>): ReactNode {
  const {name} = state;
  const tabs = useMemo(
    () => [
      historyOf(report.history, name),
      undefined,
      ...report.players.filter((other) => !isSamePlayer(other.name, name)),
    ],
    [report, name],
  );
  const [tab, setTab] = useState(0);
  const stats = tabs[tab];
  const {tiles, overview} = useMemo(
    () =>
      stats
        ? {tiles: playerTiles(stats), overview: overviewOf(stats, report.today)}
        : {tiles: leaderboardTiles(report, name)},
    [stats, report, name],
  );
  const skipped = skippedText(report.history.skipped);
  const turn = {
    keys: [KEY.left, KEY.right, KEY.tab],
    onPress: (key: string) => setTab((tab + (key === KEY.left ? -1 : 1) + tabs.length) % tabs.length),
    hint: {keys: '←→', does: tab === 0 ? 'leaderboard' : 'turn page'},
  };
  return (
    <Pager
      key={tab}
      layout={layout}
      title={stats ? `${nameOf('stats')} • ${stats.name}` : 'Leaderboard'}
      status={`page ${tab + 1} of ${tabs.length}`}
      keys={[turn, rulesKey(() => send({type: 'rules'}))]}
      onClose={() => send({type: 'back'})}
    >
      <Stack gap={layout.gap}>
        {stats && skipped && <Prose tone="bad">{skipped}</Prose>}
        {overview && <Prose tone="strong">{overview}</Prose>}
        <Tiles tiles={tiles} width={layout.innerWidth - SCROLL_GUTTER} narrowest={NARROWEST_COLUMN} />
      </Stack>
    </Pager>
  );
}
