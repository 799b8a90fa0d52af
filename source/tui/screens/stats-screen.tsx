import {type ReactNode, useMemo} from 'react';
import {isSamePlayer} from '../../engine/input/names.js';
import {historyOf} from '../../engine/records/history.js';
import {KEY} from '../../terminal/keys.js';
import {skippedText} from '../../text/records/problems.js';
import {leaderboardTiles, leaderFigures} from '../../text/stats/leaderboard.js';
import {headlineFigures, playerTiles} from '../../text/stats/player-tiles.js';
import {nameOf} from '../../text/words.js';
import {Prose, Stack} from '../components/basics.js';
import {BigFigures} from '../components/big-figures.js';
import {Pager, Tiles} from '../components/pager.js';
import type {ScreenProps} from '../components/question.js';
import {rulesKey} from '../hooks/use-bindings.js';
import {SCROLL_GUTTER} from '../hooks/use-scroll.js';

const NARROWEST_COLUMN = 34;

/** The first page is the player's own, the second has the leaderboards, and the rest are the other players'. */
export function StatsScreen({
  screen: {report},
  game: {state, send},
  bookmark,
  layout,
}: ScreenProps<'stats'>): ReactNode {
  const {name} = state;
  const pages = useMemo(
    () => [
      historyOf(report.history, name),
      undefined,
      ...report.players.filter((other) => !isSamePlayer(other.name, name)),
    ],
    [report, name],
  );
  const page = bookmark.place ?? 0;
  const stats = pages[page];
  const {tiles, figures} = useMemo(
    () =>
      stats
        ? {tiles: playerTiles(stats), figures: headlineFigures(stats, report.today)}
        : {tiles: leaderboardTiles(report, name), figures: leaderFigures(report)},
    [stats, report, name],
  );
  const skipped = skippedText(report.history.skipped);
  const turn = {
    keys: [KEY.left, KEY.right, KEY.tab],
    onPress: (key: string) =>
      bookmark.setPlace((page + (key === KEY.left ? -1 : 1) + pages.length) % pages.length),
    hint: {keys: '←→', does: page === 0 ? 'leaderboard' : 'turn page'},
  };
  const width = layout.width - SCROLL_GUTTER;
  return (
    <Pager
      key={page}
      layout={layout}
      title={stats ? `${nameOf('stats')} • ${stats.name}` : 'Leaderboard • most points'}
      status={`page ${page + 1} of ${pages.length}`}
      keys={[turn, rulesKey(() => send({type: 'rules'}))]}
      onClose={() => send({type: 'back'})}
    >
      <Stack gap={1}>
        {stats && skipped && <Prose tone="bad">{skipped}</Prose>}
        {figures.length > 0 && <BigFigures figures={figures} width={width} look={layout} />}
        <Tiles tiles={tiles} width={width} narrowest={NARROWEST_COLUMN} />
      </Stack>
    </Pager>
  );
}
