import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Forecast} from '../../engine/duels/mind.js';
import {type Move, movesOf, type RuleSet} from '../../engine/games/moves.js';
import {nameOf, percent} from '../../text/words.js';
import {Stack} from '../components/basics.js';
import {TONES} from '../palette.js';

interface Props {
  readonly rules: RuleSet;
  readonly forecast: Forecast;
  readonly played: Move;
  readonly width: number;
}

const NAME_WIDTH = 'Scissors '.length;
const FIGURE_WIDTH = '100%'.length;

/** Shows how likely the Mind Reader thought each move, before the last throw. */
export function ForecastChart({rules, forecast, played, width}: Props): ReactNode {
  const barWidth = width - NAME_WIDTH - FIGURE_WIDTH;
  return (
    <Stack>
      <Text bold>It thought you'd throw</Text>
      {movesOf(rules).map((move) => {
        const chance = forecast[move] ?? 0;
        return (
          <Box key={move}>
            <Text {...TONES[move === played ? 'strong' : 'quiet']}>{nameOf(move).padEnd(NAME_WIDTH)}</Text>
            <Text {...TONES[move === played ? 'figure' : 'quiet']}>
              {'━'.repeat(Math.round(chance * barWidth)).padEnd(barWidth)}
            </Text>
            <Text {...TONES[move === played ? 'strong' : 'quiet']}>
              {percent(chance).padStart(FIGURE_WIDTH)}
            </Text>
          </Box>
        );
      })}
    </Stack>
  );
}
