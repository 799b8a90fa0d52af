import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {CARD_GAMES, cardPoints, PAR, SLOT_PARS, type Slots} from '../../engine/games/card.js';
import {pointsOf} from '../../engine/games/games.js';
import {itemAt} from '../../engine/lists.js';
import {againstPar} from '../../text/games/card.js';
import {TONES} from '../colours.js';
import {tableOf} from '../games/tables.js';
import {Figure, Stack} from './basics.js';

const LAPS = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
];
const POINTS_WIDTH = 6;

function SlotPoints({slots, slot, width}: {slots: Slots; slot: number; width: number}): ReactNode {
  const round = slots[slot];
  if (round) return <Text bold={pointsOf(round) > 0}>{String(pointsOf(round)).padStart(width)}</Text>;
  const isNext = slot === slots.indexOf(undefined);
  return <Text {...TONES[isNext ? 'heading' : 'quiet']}>{(isNext ? '?' : '-').padStart(width)}</Text>;
}

interface Props {
  readonly slots: Slots;
  readonly isPractice: boolean;
  readonly gap: number;
}

export function Scorecard({slots, isPractice, gap}: Props): ReactNode {
  const row = (slot: number): ReactNode => {
    const isNext = slot === slots.indexOf(undefined);
    const label = `${isNext ? '►' : ' '}${slot + 1} ${tableOf(itemAt(CARD_GAMES, slot)).shortName}`;
    return (
      <Figure key={slot} label={label} tone={isNext ? 'heading' : 'plain'}>
        <Text dimColor>{SLOT_PARS[slot]}</Text>
        <SlotPoints slots={slots} slot={slot} width={POINTS_WIDTH} />
      </Figure>
    );
  };
  return (
    <Stack gap={gap}>
      <Figure label={isPractice ? 'PRACTICE' : 'CARD'} tone="heading">
        <Text dimColor>Par{'You'.padStart(POINTS_WIDTH)}</Text>
      </Figure>
      {LAPS.map((lap) => (
        <Stack key={lap[0]}>{lap.map(row)}</Stack>
      ))}
      <Stack>
        <Figure label="Total" tone="strong">
          <Text bold>{PAR + String(cardPoints(slots)).padStart(POINTS_WIDTH)}</Text>
        </Figure>
        <Figure label="">{againstPar({slots})}</Figure>
      </Stack>
    </Stack>
  );
}

/** Draws the scorecard in one row, for a window with no panel. */
export function ScoreStrip({slots}: {slots: Slots}): ReactNode {
  return (
    <Box>
      <Text dimColor>│</Text>
      {LAPS.map((lap) => (
        <Text key={lap[0]}>
          {lap.map((slot) => (
            <SlotPoints key={slot} slots={slots} slot={slot} width={3} />
          ))}
          <Text dimColor> │</Text>
        </Text>
      ))}
    </Box>
  );
}
