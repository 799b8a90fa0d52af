import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {pointsOf, type Round} from '../../engine/games/games.js';
import {type Docking, luckOf, type Score} from '../../engine/score.js';
import {grouped, signed} from '../../text/words.js';
import {toneOfChange} from '../colours.js';
import {tableOf} from '../games/tables.js';
import type {Layout} from '../layout.js';
import {PanelRow} from './panel-row.js';

interface Props {
  readonly score: Score;
  readonly layout: Layout;
}

export const ScorePanel = memo(function ScorePanel({score, layout}: Props): ReactNode {
  const room = layout.stageRows - 8;
  const luck = luckOf(score);
  return (
    <Box flexDirection="column" gap={1}>
      <PanelRow label="SCORE" labelTone="heading" value={grouped(score.total)} />
      <Box flexDirection="column">
        <PanelRow label="Rounds" value={grouped(score.rounds)} />
        <PanelRow label="Expected" value={grouped(score.expected, 1)} />
        <PanelRow label="Luck" value={signed(luck, 1)} tone={toneOfChange(luck)} />
        {score.docked > 0 && <PanelRow label="Docked" value={signed(-score.docked)} tone="bad" />}
      </Box>
      <Box flexDirection="column">
        {score.recent.length === 0 && <Text dimColor>No rounds yet</Text>}
        {score.recent
          .toReversed()
          .slice(0, room)
          .map((item, age) => {
            const change = item.kind === 'dock' ? -item.points : pointsOf(item);
            return (
              <PanelRow
                // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place alone
                key={age}
                label={inBrief(item)}
                labelTone={age === 0 ? 'plain' : 'quiet'}
                value={signed(change)}
                tone={toneOfChange(change)}
              />
            );
          })}
      </Box>
    </Box>
  );
});

function inBrief(item: Round | Docking): string {
  if (item.kind === 'dock') return 'Off the menu';
  return tableOf(item.kind).shortName.padEnd(6) + tableOf(item.kind).brief(item);
}
