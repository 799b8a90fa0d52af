import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {MARK_STARS, MARKS, TURNS} from '../../engine/board/board.js';
import {type Card, parOf, pegOf, starsOf} from '../../engine/board/card.js';
import {type CardSummary, starsOverPar} from '../../engine/board/review.js';
import type {Bet} from '../../engine/games/games.js';
import {againstPar} from '../../text/board/card.js';
import {pips} from '../../text/layout/charts.js';
import {counted, signed} from '../../text/words.js';
import {TONES} from '../colours.js';
import type {BoardSize} from '../layout.js';
import {Figure, Spans, Stack} from './basics.js';
import {Board, MARK_LOOKS} from './board.js';

export interface ScoreProps {
  readonly total: number;
  readonly card: Card;
  readonly best: CardSummary | undefined;
  /** This is the highlighted choice, whose landings are lit. */
  readonly bet?: Bet;
  /** This is set while the peg is moving. */
  readonly peg?: number;
  readonly size: BoardSize;
}

export function turnText({turns}: Card): string {
  return `Turn ${Math.min(TURNS, turns.length + 1)} of ${TURNS}`;
}

export const ScorePanel = memo(function ScorePanel({
  total,
  card,
  best,
  bet,
  peg,
  size,
  gap,
}: ScoreProps & {gap: number}): ReactNode {
  return (
    <Stack gap={gap}>
      <Figures total={total} card={card} best={best} />
      <Board marks={card.board} from={pegOf(card)} peg={peg} bet={bet} size={size} />
      <Legend />
    </Stack>
  );
});

const Figures = memo(function Figures({
  total,
  card,
  best,
}: Pick<ScoreProps, 'total' | 'card' | 'best'>): ReactNode {
  return (
    <Stack height={4}>
      <Figure label="STARS" tone="heading">
        <Text bold>{starsOf(card)}</Text>, par {parOf(card)}
      </Figure>
      <Figure label={turnText(card)} tone="plain">
        <Spans lines={[pips(card.turns.length, TURNS, TURNS, 'player')]} />
      </Figure>
      <Figure label="Score">{counted(total, 'point')}</Figure>
      {best && <Figure label="Your best">{againstPar(best)}</Figure>}
    </Stack>
  );
});

const Legend = memo(function Legend(): ReactNode {
  return (
    <Text>
      {MARKS.map((mark) => (
        <Text key={mark}>
          <Text {...TONES[MARK_LOOKS[mark].tone]}>{MARK_LOOKS[mark].shape.trim()}</Text>
          {` ${mark === 'thorn' ? 'thorn ' : ''}${signed(MARK_STARS[mark])}   `}
        </Text>
      ))}
      <Text dimColor>{'\n% is the chance to land there'}</Text>
    </Text>
  );
});

/** This stands in for the panel in a narrow window. The turn goes in the title bar. */
export function ScoreStrip({total, card, best, bet, peg, size}: ScoreProps): ReactNode {
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Board marks={card.board} from={pegOf(card)} peg={peg} bet={bet} size={size} />
      <Box flexDirection="column" alignItems="flex-end" overflowX="hidden">
        <Text bold wrap="truncate">
          {starsOf(card)} <Text {...TONES.gold}>★</Text>
        </Text>
        <Text wrap="truncate">par {parOf(card)}</Text>
        <Text dimColor wrap="truncate">
          {best ? `best${signed(starsOverPar(best)).padStart(2)}` : ' '}
        </Text>
        <Text dimColor wrap="truncate">
          {Math.abs(total) < 100 ? counted(total, 'pt') : `${total}pt`}
        </Text>
      </Box>
    </Box>
  );
}
