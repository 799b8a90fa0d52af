import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {cardOdds, cardPoints, PAR, type Slots, shareOfCardsBeaten} from '../../engine/games/card.js';
import {range, sum} from '../../engine/lists.js';
import {againstPar, beatenText} from '../../text/games/card.js';
import {columnChart} from '../../text/layout/charts.js';
import {points} from '../../text/words.js';
import {Prose, Spans, Stack} from '../components/basics.js';
import {ScoreStrip} from '../components/scorecard.js';
import type {ArtSize} from '../layout.js';
import {Headline, type Look} from './headline.js';

const TRIUMPH_FROM = 0.75;
const HIGHEST_SHOWN = 2 * PAR + 1;
const CURVES = {large: {pointsAColumn: 1, rows: 2}, small: {pointsAColumn: 2, rows: 1}};

export function CardResultView({slots, ...look}: Look & {slots: Slots}): ReactNode {
  const total = cardPoints(slots);
  return (
    <Stack>
      <Headline {...look} figure={String(total)} isTriumph={shareOfCardsBeaten(total) >= TRIUMPH_FROM}>
        <Prose tone="heading">{`${points(total)}, ${againstPar({slots})}`}</Prose>
        <Prose>{beatenText(total)}</Prose>
      </Headline>
      <Stack alignItems="center">
        <Curve total={total} size={look.size} />
        <ScoreStrip slots={slots} />
      </Stack>
    </Stack>
  );
}

/** Draws how likely every total is, and marks this card's total on the curve. */
function Curve({total, size}: {total: number; size: ArtSize}): ReactNode {
  const {pointsAColumn, rows} = CURVES[size];
  const odds = cardOdds(HIGHEST_SHOWN + 6);
  // Scores bunch at multiples of five, so each column is smoothed over five.
  const heights = range(0, Math.floor(HIGHEST_SHOWN / pointsAColumn)).map((column) =>
    sum(odds.slice(Math.max(0, column * pointsAColumn - 2), column * pointsAColumn + 3)),
  );
  const at = Math.min(heights.length - 1, Math.floor(total / pointsAColumn));
  const tallest = Math.max(...heights);
  const columns = heights.map((height, column) => ({
    height: Math.max(0.06, height / tallest),
    tone: column <= at ? ('player' as const) : ('quiet' as const),
  }));
  const marker = at > heights.length / 2 ? 'you ▲' : '▲ you';
  return (
    <Stack>
      <Spans lines={columnChart(columns, rows, 1)} />
      <Box marginLeft={at - marker.indexOf('▲')}>
        <Text bold>{marker}</Text>
      </Box>
    </Stack>
  );
}
