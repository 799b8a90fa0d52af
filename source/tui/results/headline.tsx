import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';

/** How a result is drawn. */
export interface Look {
  readonly size: ArtSize;
  readonly isAscii: boolean;
  readonly isAnimated: boolean;
}

interface Props extends Look {
  readonly figure: string;
  readonly isTriumph: boolean;
  /** Stands beside a large figure. */
  readonly face?: ReactNode;
  /** The words. */
  readonly children: ReactNode;
}

/** A big figure, with its words under it or, in a small window, beside it. */
export function Headline({figure, isTriumph, face, size, isAscii, isAnimated, children}: Props): ReactNode {
  const confettiFrame = useConfettiFrame(isTriumph && size === 'large', isAnimated);
  const digits = (
    <BigText text={figure} tone={isTriumph ? 'player' : 'plain'} size={size} isAscii={isAscii} />
  );
  if (size === 'small') {
    return (
      <Box columnGap={2}>
        {digits}
        <Stack flexGrow={1} flexBasis={0}>
          {children}
        </Stack>
      </Box>
    );
  }
  return (
    <Stack alignItems="center">
      <Box columnGap={3} alignItems="flex-end">
        <Confetti columns={face ? 12 : 19} rows={5} confettiFrame={confettiFrame} />
        {face}
        {digits}
        <Confetti columns={face ? 12 : 19} rows={5} confettiFrame={confettiFrame} isSecond />
      </Box>
      {children}
    </Stack>
  );
}
