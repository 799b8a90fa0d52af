import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Forecast} from '../../engine/duels/mind.js';
import {type Move, movesOf, type RuleSet} from '../../engine/games/moves.js';
import {type Column, columnChart} from '../../text/layout/charts.js';
import {percent} from '../../text/words.js';
import {Figure, Spans, Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';
import {TONES} from '../palette.js';
import {briefMoveName} from './move-names.js';

const ROWS: Readonly<Record<ArtSize, number>> = {small: 3, medium: 4, large: 7};

/** The chart's top is at least this many times an even chance, so that a vague forecast does not look sure. */
const HEADROOM = 1.5;

interface Props {
  readonly rules: RuleSet;
  /** There is no forecast to show until a throw has been played. */
  readonly forecast: Forecast | undefined;
  readonly played: Move | undefined;
  readonly width: number;
  readonly size: ArtSize;
}

/** Shows how likely the Mind Reader thought each move. The bars stand upright, because a row has eight heights. */
export function ForecastChart({rules, forecast, played, width, size}: Props): ReactNode {
  const moves = movesOf(rules);
  const columnWidth = Math.floor(width / moves.length);
  const top = Math.max(HEADROOM / moves.length, ...Object.values(forecast ?? {}));
  const columns = moves.map(
    (move): Column => ({height: (forecast?.[move] ?? 0) / top, tone: move === played ? 'player' : 'quiet'}),
  );
  return (
    <Stack>
      <Figure label="IT EXPECTED" tone="heading">
        {played && <Text {...TONES.player}>▇ yours</Text>}
      </Figure>
      {/* Each column of the chart begins with a space, which the first has no need of. */}
      <Box marginLeft={-1} height={ROWS[size]}>
        <Spans lines={columnChart(columns, ROWS[size], columnWidth)} />
      </Box>
      <Box>
        {moves.map((move) => (
          <Box key={move} width={columnWidth}>
            <Text {...TONES[move === played ? 'strong' : 'quiet']}>
              {`${briefMoveName(move, columnWidth - 1)}\n${forecast ? percent(forecast[move] ?? 0) : '?'}`}
            </Text>
          </Box>
        ))}
      </Box>
    </Stack>
  );
}
