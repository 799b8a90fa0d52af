import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {MARK_STARS, MARKS} from '../../engine/board/board.js';
import {type Card, starsOf} from '../../engine/board/card.js';
import type {BoardKind} from '../../engine/board/dealer.js';
import {KIND_WORDS, retriesText, turnText} from '../../text/board/board.js';
import {capitalised, counted, signed} from '../../text/words.js';
import {TONES} from '../colours.js';
import {Stack} from '../components/basics.js';
import {MARK_LOOKS} from './labels.js';

interface Props {
  readonly total: number;
  readonly card: Card;
  /** A walk that is under way has gained this many stars so far. */
  readonly walked?: number;
}

/** The figures that stand above the board. */
export const CardFigures = memo(function CardFigures({total, card, walked = 0}: Props): ReactNode {
  return (
    <Stack>
      <Box justifyContent="space-between">
        <Text {...TONES.heading}>SCORE {counted(total, 'point')}</Text>
        <Text>{turnText(card)}</Text>
      </Box>
      <Box justifyContent="space-between">
        <Stars stars={starsOf(card) + walked} par={card.par} />
        <Text>{capitalised(retriesText(card.retries))} left</Text>
      </Box>
    </Stack>
  );
});

/** The same in one row, for a narrow window. The turn goes in the title bar. */
export function CardStrip({total, card, walked = 0}: Props): ReactNode {
  return (
    <Box justifyContent="space-between" columnGap={1} height={1} flexShrink={0} overflow="hidden">
      <Text {...TONES.heading}>SCORE {total}</Text>
      <Stars stars={starsOf(card) + walked} par={card.par} />
      <Text>{capitalised(retriesText(card.retries))}</Text>
    </Box>
  );
}

function Stars({stars, par}: {stars: number; par: number}): ReactNode {
  return (
    <Text>
      <Text bold>STARS {stars}</Text> (par {par})
    </Text>
  );
}

export const Legend = memo(function Legend({kind}: {kind: BoardKind}): ReactNode {
  return (
    <Text>
      {MARKS.map((mark) => (
        <Text key={mark}>
          <Text {...TONES[MARK_LOOKS[mark].tone]}>{MARK_LOOKS[mark].text}</Text>
          {` ${mark === 'thorn' ? 'thorn ' : ''}${signed(MARK_STARS[mark])}   `}
        </Text>
      ))}
      <Text dimColor>{`\n${KIND_WORDS[kind]}.\nThe last row leads to the first.`}</Text>
    </Text>
  );
});
