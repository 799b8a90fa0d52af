import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../art/big-text.js';
import {Confetti, useConfettiFrame} from '../art/confetti.js';
import {Stack} from '../components/basics.js';
import type {ArtSize} from '../layout.js';

/** How a result is drawn. */
export interface Look {
  readonly size: ArtSize;
  readonly width: number;
  readonly isAscii: boolean;
  readonly isAnimated: boolean;
}

interface Props extends Look {
  readonly figure: string;
  readonly isTriumph: boolean;
  /** Stands before the figure, unless the window is small. */
  readonly face?: ReactNode;
  /** The words that stand beside the figure. */
  readonly children: ReactNode;
}

/** If the figure leaves less room than this, the words go under it. */
const NARROWEST_WORDS = 18;

/** Where there is a face as well, the words need this much room to keep their sentences on a row or two. */
const ROOMY_WORDS = 28;

/** The columns that each character of the figure takes, and that the face takes with its gaps. */
const WIDTHS: Readonly<Record<ArtSize, {character: number; face: number}>> = {
  small: {character: 4, face: 0},
  medium: {character: 6, face: 16},
  large: {character: 12, face: 28},
};

/** A long figure is drawn a size smaller if it would crowd out the words. */
function figureSize(figure: string, size: ArtSize, width: number): ArtSize {
  const {character, face} = WIDTHS[size];
  if (face + figure.length * character + ROOMY_WORDS <= width) return size;
  return size === 'large' ? 'medium' : 'small';
}

/** Draws a big figure with its words beside it. */
export function Headline({
  figure,
  isTriumph,
  face,
  size,
  width,
  isAscii,
  isAnimated,
  children,
}: Props): ReactNode {
  const isRoomy = size !== 'small';
  return (
    <Box
      columnGap={2}
      flexWrap="wrap"
      flexShrink={0}
      alignItems={isRoomy ? 'center' : 'flex-start'}
      marginBottom={isRoomy ? 1 : 0}
    >
      {isTriumph && <Shower width={width} isAnimated={isAnimated} />}
      {isRoomy && face && <Box flexShrink={0}>{face}</Box>}
      <BigText
        text={figure}
        tone={isTriumph ? 'player' : 'plain'}
        size={figureSize(figure, size, width)}
        isAscii={isAscii}
      />
      <Stack flexGrow={1} flexBasis={NARROWEST_WORDS}>
        {children}
      </Stack>
    </Box>
  );
}

const SHOWER_ROWS = 6;

/** Confetti falls in whatever rows are spare above the top of a result. It takes no room, so it leaves no gap. */
export function Shower({width, isAnimated}: Pick<Look, 'width' | 'isAnimated'>): ReactNode {
  const confettiFrame = useConfettiFrame(true, isAnimated);
  return (
    <Box position="absolute" marginTop={-SHOWER_ROWS} alignSelf="flex-start">
      <Confetti columns={width} rows={SHOWER_ROWS} confettiFrame={confettiFrame} />
    </Box>
  );
}
