import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Duel, leadOf, type Tally, type Throw} from '../engine/duel.js';
import {movesOf} from '../engine/moves.js';
import {leadChart, sparkline} from '../text/charts.js';
import {leadText} from '../text/duels.js';
import {nameOf, percent} from '../text/words.js';
import {type Layout, PANEL_WIDTH} from './layout.js';
import {PanelRow} from './panel-row.js';
import {ACCENT, stressed, TONES, toneOfChange} from './tones.js';

interface Props {
  readonly duel: Duel;
  /** What the Mind Reader held for the last throw. Withheld while the next is in the air. */
  readonly thinking: Throw['thinking'];
  readonly layout: Layout;
}

const LONGEST_BAR = 7;

export function DuelPanel({
  duel: {rules, tally, leads, mind, next, last},
  thinking,
  layout,
}: Props): ReactNode {
  const {isCompact, stageRows} = layout;
  const {above, below} = leadChart(leads.slice(-PANEL_WIDTH), isCompact || mind ? 2 : 5);
  const forecast = thinking?.forecast;
  return (
    <Box flexDirection="column" gap={!isCompact && stageRows > 20 ? 1 : 0}>
      <Box flexDirection="column">
        <Text {...stressed(toneOfChange(leadOf(tally)))}>{leadText(tally)}</Text>
        <Text dimColor>{tallyInBrief(tally, PANEL_WIDTH)}</Text>
        <Text {...TONES.good}>{above.map((row) => row || ' ').join('\n')}</Text>
        <Text dimColor>{'─'.repeat(PANEL_WIDTH)}</Text>
        <Text {...TONES.bad}>{below.map((row) => row || ' ').join('\n')}</Text>
      </Box>
      {mind && !isCompact && (
        <Box flexDirection="column">
          <Text {...TONES.heading}>IT EXPECTED</Text>
          {movesOf(rules).map((move) => {
            const chance = forecast?.[move];
            const bar = '▇'.repeat(Math.round((chance ?? 0) * LONGEST_BAR)).padEnd(LONGEST_BAR);
            return (
              <Text key={move} dimColor={chance === undefined || move !== last?.round.player}>
                {nameOf(move).padEnd(9)}
                <Text color="cyan">{bar}</Text>
                {(chance === undefined ? '?' : percent(chance)).padStart(4)}
              </Text>
            );
          })}
        </Box>
      )}
      {mind && (
        <Box flexDirection="column">
          <Text {...TONES.heading}>ITS NEXT MOVE</Text>
          <PanelRow label="Sealed:" value={short(next.seal)} />
          {thinking && <PanelRow label="Opened:" value={short(thinking.sealed.seal)} tone="quiet" />}
        </Box>
      )}
    </Box>
  );
}

export function tallyInBrief({win, loss, tie}: Tally, width: number): string {
  const words = `won ${win} lost ${loss} tied ${tie}`;
  return words.length <= width ? words : `W ${win}  L ${loss}  T ${tie}`;
}

/** The panel's gist, to stand between the hands in a narrow window. */
export function DuelGist({duel: {tally, leads, mind, next}}: {readonly duel: Duel}): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="center">
      <Text {...TONES[toneOfChange(leadOf(tally))]}>{leadText(tally).replace('You ', '')}</Text>
      <Text color={ACCENT}>{sparkline([0, ...leads].slice(-12))}</Text>
      {mind && <Text dimColor>Sealed:</Text>}
      {mind && <Text dimColor>{short(next.seal)}</Text>}
    </Box>
  );
}

function short(seal: string): string {
  return `${seal.slice(0, 11)}…`;
}
