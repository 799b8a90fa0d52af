import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {
  CARD_GAMES,
  type Card,
  cardPoints,
  isPractice,
  nextSlot,
  overPar,
  PAR,
  SLOT_PARS,
} from '../../engine/cards/card.js';
import {pointsOf} from '../../engine/games/games.js';
import {itemAt} from '../../engine/lists.js';
import {againstPar} from '../../text/cards.js';
import {ACCENT, TONES, toneOfChange} from '../colours.js';
import {tableOf} from '../games/tables.js';
import {type Layout, PANEL_WIDTH} from '../layout.js';

interface Slot {
  readonly number: number;
  readonly game: string;
  readonly par: number;
  readonly points: number | undefined;
  readonly isNext: boolean;
}

function slotsOf(card: Card): Slot[] {
  return card.slots.map((round, index) => ({
    number: index + 1,
    game: tableOf(itemAt(CARD_GAMES, index)).shortName,
    par: itemAt(SLOT_PARS, index),
    points: round && pointsOf(round),
    isNext: index === nextSlot(card),
  }));
}

function SlotPoints({
  slot: {points, par, isNext},
  width,
}: {
  readonly slot: Slot;
  readonly width: number;
}): ReactNode {
  if (points === undefined)
    return <Text {...TONES[isNext ? 'heading' : 'quiet']}>{(isNext ? '?' : '-').padStart(width)}</Text>;
  return <Text {...TONES[toneOfChange(points - par)]}>{String(points).padStart(width)}</Text>;
}

export function Scorecard({card, layout}: {readonly card: Card; readonly layout: Layout}): ReactNode {
  return (
    <Box flexDirection="column">
      <Text>
        <Text {...TONES.heading}>{(isPractice(card) ? 'PRACTICE' : 'CARD').padEnd(11)}</Text>
        <Text dimColor>{`Par${'You'.padStart(6)}`}</Text>
      </Text>
      {slotsOf(card).map((slot) => (
        <Box key={slot.number} marginTop={slot.number % 3 === 1 ? layout.gap : 0}>
          <Text>
            <Text color={ACCENT}>{slot.isNext ? '►' : ' '}</Text>
            <Text bold={slot.isNext}>{`${slot.number} ${slot.game}`.padEnd(10)}</Text>
            <Text dimColor>{String(slot.par).padStart(3)}</Text>
            <SlotPoints slot={slot} width={6} />
          </Text>
        </Box>
      ))}
      {!layout.isCompact && <Text dimColor>{'─'.repeat(PANEL_WIDTH)}</Text>}
      <Text bold>{`Total${String(PAR).padStart(9)}${String(cardPoints(card.slots)).padStart(6)}`}</Text>
      <Text {...TONES[toneOfChange(overPar(card.slots))]}>{againstPar(card).padStart(PANEL_WIDTH)}</Text>
    </Box>
  );
}

/** The scorecard in one row, for a window with no panel. */
export function ScoreStrip({card}: {readonly card: Card}): ReactNode {
  return (
    <Text>
      {slotsOf(card).map((slot) => (
        <Text key={slot.number}>
          {slot.number % 3 === 1 && <Text dimColor>{slot.number === 1 ? '│' : ' │'}</Text>}
          <SlotPoints slot={slot} width={3} />
        </Text>
      ))}
      <Text dimColor> │</Text>
    </Text>
  );
}
