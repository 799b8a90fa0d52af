import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {changeBy, type Score, type Scoring} from '../../engine/score.js';
import {scoringInBrief} from '../../text/games/rounds.js';
import {signed} from '../../text/words.js';
import {BigText} from '../art/big-text.js';
import {useCountUp} from '../hooks/use-count-up.js';
import type {ArtSize, Look} from '../layout.js';
import {TONES} from '../palette.js';
import {Figure, Stack} from './basics.js';

interface Props extends Score {
  readonly width: number;
  readonly look: Look;
  readonly isAnimated: boolean;
}

const ROWS_OF_LATEST: Readonly<Record<ArtSize, number>> = {small: 3, medium: 6, large: 7};
const LATEST_WIDTH = 22;

/** The big total, and the latest rounds and dockings. A small panel has them side by side, in three rows. */
export const ScorePanel = memo(function ScorePanel({
  total,
  latest,
  width,
  look,
  isAnimated,
}: Props): ReactNode {
  const shown = String(useCountUp(total, isAnimated));
  const rows = latest.slice(-ROWS_OF_LATEST[look.size]).reverse();
  const list = (
    <Stack width={look.size === 'large' ? width - 8 : LATEST_WIDTH}>
      {rows.map((scoring, age) => (
        <ScoringRow key={String(age)} scoring={scoring} isNewest={age === 0} />
      ))}
    </Stack>
  );
  if (look.size === 'small')
    return (
      <Box width={width} justifyContent="space-between" flexShrink={0}>
        <BigText text={shown} look={look} room={width - LATEST_WIDTH - 1} />
        {list}
      </Box>
    );
  return (
    <Stack width={width} alignItems="center">
      <Text {...TONES.heading}>SCORE</Text>
      <Box paddingBottom={1}>
        <BigText text={shown} look={look} room={width} />
      </Box>
      {latest.length > 0 ? list : <Text {...TONES.quiet}>points this visit</Text>}
    </Stack>
  );
});

function ScoringRow({scoring, isNewest}: {scoring: Scoring; isNewest: boolean}): ReactNode {
  const change = changeBy(scoring);
  const tone = change < 0 ? 'bad' : isNewest && change > 0 ? 'good' : 'quiet';
  return (
    <Figure label={scoringInBrief(scoring)} tone={isNewest ? 'plain' : 'quiet'}>
      <Text {...TONES[tone]} bold={isNewest}>
        {signed(change)}
      </Text>
    </Figure>
  );
}
