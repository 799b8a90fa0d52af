import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {sum} from '../../engine/lists.js';
import {widthOf} from '../../text/layout/width.js';
import type {HeadlineFigure} from '../../text/stats/player-tiles.js';
import {BigText, bigTextWidth} from '../art/big-text.js';
import type {Look} from '../layout.js';
import {FELT_TONES, PALETTE} from '../palette.js';
import {Stack} from './basics.js';
import {Felt} from './felt.js';

interface Props {
  readonly figures: readonly HeadlineFigure[];
  readonly width: number;
  readonly look: Look;
}

const MOST_FIGURES = {large: 4, medium: 3, small: 2};
const GAP = 4;

/** The first few figures stand side by side on felt. They are all drawn small if they do not all fit. */
export function BigFigures({figures, width, look}: Props): ReactNode {
  const shown = figures.slice(0, MOST_FIGURES[look.size]);
  const wanted = shown.map(
    ({value, label}) =>
      Math.max(widthOf(label), bigTextWidth(String(value), {...look, size: 'medium'})) + GAP,
  );
  const size = look.size !== 'small' && sum(wanted) <= width ? 'medium' : 'small';
  return (
    <Felt width={width} rows={size === 'small' ? 5 : 6} look={look}>
      <Box width="100%" justifyContent="space-evenly">
        {shown.map(({value, label}) => (
          <Stack key={label} alignItems="center">
            <BigText
              text={String(value)}
              colour={PALETTE.gold}
              look={{...look, size}}
              room={size === 'small' ? width / shown.length : undefined}
            />
            <Text {...FELT_TONES.plain}>{label}</Text>
          </Stack>
        ))}
      </Box>
    </Felt>
  );
}
