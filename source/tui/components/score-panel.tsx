import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {type CardSummary, starsOverPar} from '../../engine/board/review.js';
import {againstPar} from '../../text/par.js';
import {BigText} from '../art/big-text.js';
import {TONES} from '../colours.js';
import type {ArtSize} from '../layout.js';
import {Stack} from './basics.js';

interface Props {
  readonly total: number;
  /** If the room's card is half played, this says where it has got to. */
  readonly waitingAt?: string;
  readonly best?: CardSummary;
  readonly size: ArtSize;
  readonly isAscii?: boolean;
}

const LONGEST_FIGURE = {large: 2, medium: 5, strip: 4};

/** A long score is drawn smaller, so that it fits the panel. */
function figureSizeOf(text: string, size: ArtSize): ArtSize {
  if (text.length > LONGEST_FIGURE.medium) return 'small';
  return size === 'large' && text.length > LONGEST_FIGURE.large ? 'medium' : size;
}

export const ScorePanel = memo(function ScorePanel({
  total,
  waitingAt,
  best,
  size,
  isAscii,
}: Props): ReactNode {
  const text = String(total);
  return (
    <Stack alignItems="center">
      <Text {...TONES.heading}>YOUR SCORE</Text>
      <BigText text={text} tone="strong" size={figureSizeOf(text, size)} isAscii={isAscii} />
      <Text>{unitOf(total)}</Text>
      <Stack alignItems="center" marginTop={size === 'small' ? 0 : 1}>
        <Text dimColor={!waitingAt}>
          {waitingAt ? 'Your card is half played' : 'Each game scores points, and'}
        </Text>
        {waitingAt ? <Text bold>{waitingAt}</Text> : <Text dimColor>moves you on a board of stars.</Text>}
        {best && <Text dimColor>Best card: {againstPar(starsOverPar(best))}</Text>}
      </Stack>
    </Stack>
  );
});

/** The same in three rows, for a narrow window. A long score stays small, and so does one in ASCII art, which is taller. */
export function ScoreStrip({total, waitingAt, isAscii}: Omit<Props, 'best' | 'size'>): ReactNode {
  return (
    <Box justifyContent="center" columnGap={2} flexShrink={0}>
      {isAscii || String(total).length > LONGEST_FIGURE.strip ? (
        <Text bold>{`\n${total}\n`}</Text>
      ) : (
        <BigText text={String(total)} tone="strong" size="small" />
      )}
      <Stack>
        <Text {...TONES.heading}>YOUR SCORE</Text>
        <Text>{unitOf(total)}</Text>
        {waitingAt && <Text dimColor>Card at {waitingAt.toLowerCase()}</Text>}
      </Stack>
    </Box>
  );
}

function unitOf(total: number): string {
  return `${Math.abs(total) === 1 ? 'point' : 'points'} this visit`;
}
