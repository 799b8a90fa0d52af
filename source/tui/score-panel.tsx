import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {outcomeOf} from '../engine/moves.js';
import {sumOf} from '../engine/number-guess.js';
import {pointsOf, type Round} from '../engine/round.js';
import {type Docking, luckOf, type Score} from '../engine/score.js';
import {initialsOf} from '../text/rounds.js';
import {grouped, signed} from '../text/words.js';
import type {Layout} from './layout.js';
import {PanelRow} from './panel-row.js';
import {toneOfChange} from './tones.js';

interface Props {
  readonly score: Score;
  readonly layout: Layout;
}

export const SHORT_NAMES = {dice: 'Dice', mrpsls: 'RPSLS', coin: 'Coin'} as const;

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
  return item.kind === 'dock' ? 'Off the menu' : `${SHORT_NAMES[item.kind].padEnd(6)}${detail(item)}`;
}

function detail(round: Round): string {
  switch (round.kind) {
    case 'dice':
      return `${round.guess}, got ${sumOf(round.dice)}`;
    case 'mrpsls':
      return outcomeOf('mrpsls', round);
    case 'coin':
      return round.flips.length > 9 ? `${round.flips.length} flips` : initialsOf(round.flips).join('');
  }
}
