import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Confetti} from '../art/confetti.js';
import type {Look} from '../layout.js';
import {PALETTE} from '../palette.js';
import {Stack} from './basics.js';

/** The dice, the coin, and two hands with their names each fill a felt of this many rows. */
export const FELT_ROWS = {large: 13, medium: 9, small: 5};

interface Props {
  readonly width: number;
  /** Unless the look is small, an edge above and another below take two more rows. */
  readonly rows: number;
  readonly look: Look;
  readonly isCall?: boolean;
  /** Confetti falls each time that this changes to something. */
  readonly celebrates?: unknown;
  readonly children: ReactNode;
}

/** Dice, hands, coins and faces lie on felt, which brings its own background and so looks the same on any theme. */
export function Felt({width, rows, look, isCall, celebrates, children}: Props): ReactNode {
  const colour = isCall ? PALETTE.callFelt : PALETTE.felt;
  function edge(halfBlock: string, [left, right]: string): ReactNode {
    if (look.size === 'small') return null;
    if (look.isFilled) return <Text color={colour}>{` ${halfBlock.repeat(width - 2)}`}</Text>;
    return <Text color={PALETTE.quiet}>{left + (isCall ? '=' : '─').repeat(width - 2) + right}</Text>;
  }
  return (
    <Stack width={width}>
      {edge('▄', '╭╮')}
      <Box height={rows} backgroundColor={colour}>
        {/* The children are drawn over the confetti, so that no flake is taken for a pip. */}
        <Confetti occasion={celebrates} columns={width} rows={rows} />
        <Stack width={width} alignItems="center" justifyContent="center">
          {children}
        </Stack>
      </Box>
      {edge('▀', '╰╯')}
    </Stack>
  );
}
