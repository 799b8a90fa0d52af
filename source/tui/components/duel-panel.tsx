import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Duel, leadOf, leadsOf, type Tally, type Throw} from '../../engine/duels/duel.js';
import {movesOf} from '../../engine/games/moves.js';
import {leadChart, sparkline} from '../../text/charts.js';
import {leadText} from '../../text/duels.js';
import {truncate} from '../../text/width.js';
import {nameOf, percent, signed} from '../../text/words.js';
import {ACCENT, stressed, TONES, toneOfChange} from '../colours.js';
import {type Layout, PANEL_WIDTH} from '../layout.js';
import {PanelRow} from './panel-row.js';

interface Props {
  readonly duel: Duel;
  /** What the Mind Reader held for the last throw. Withheld while the next is in the air. */
  readonly thinking: Throw['thinking'];
  readonly layout: Layout;
}

const LONGEST_BAR = 7;
const SEAL_SHOWN = 12;

export function DuelPanel({duel, thinking, layout: {isCompact, stageRows}}: Props): ReactNode {
  const {rules, tally, mind, next, last} = duel;
  const {above, below} = leadChart(leadsOf(duel), mind && !isCompact ? 4 : 8);
  const forecast = thinking?.forecast;
  return (
    <Box flexDirection="column" gap={!isCompact && stageRows > 20 ? 1 : 0}>
      <Box flexDirection="column">
        <Text {...stressed(toneOfChange(leadOf(tally)))}>{leadText(tally)}</Text>
        <Text dimColor>{tallyInBrief(tally)}</Text>
        <Text {...TONES.good}>{rowsOf(above)}</Text>
        <Text dimColor>{'─'.repeat(PANEL_WIDTH)}</Text>
        <Text {...TONES.bad}>{rowsOf(below)}</Text>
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
      {mind && !isCompact && (
        <Box flexDirection="column">
          <Text {...TONES.heading}>ITS SEALS</Text>
          <PanelRow label="Sealed:" value={truncate(next.seal, SEAL_SHOWN)} />
          {thinking && (
            <PanelRow label="Opened:" value={truncate(thinking.sealed.seal, SEAL_SHOWN)} tone="quiet" />
          )}
        </Box>
      )}
    </Box>
  );
}

export function tallyInBrief({win, loss, tie}: Tally): string {
  const words = `won ${win} lost ${loss} tied ${tie}`;
  return words.length <= PANEL_WIDTH ? words : `W ${win}  L ${loss}  T ${tie}`;
}

/** What a small window has no other room for, to stand between the hands. */
export function DuelGist({duel, thinking}: Omit<Props, 'layout'>): ReactNode {
  const lead = leadOf(duel.tally);
  return (
    <Box flexDirection="column" alignItems="center" justifyContent={duel.mind ? 'flex-start' : 'center'}>
      <Text>
        <Text color={ACCENT}>{sparkline([0, ...leadsOf(duel)].slice(-10))}</Text>{' '}
        <Text {...TONES[toneOfChange(lead)]}>{signed(lead)}</Text>
      </Text>
      {duel.mind && <Text dimColor>Sealed {duel.next.seal.slice(0, 6)}</Text>}
      {thinking && <Text dimColor>Unsealed:</Text>}
      {thinking && <Text dimColor>{truncate(thinking.sealed.opening, 13)}</Text>}
    </Box>
  );
}

/** Ink gives an empty line no height. */
function rowsOf(chart: readonly string[]): string {
  return chart.map((row) => row || ' ').join('\n');
}
