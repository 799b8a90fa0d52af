import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Mood} from '../../text/duels/personas.js';
import {faceSprite, type Rival} from '../art/faces.js';
import {Pixels} from '../art/pixels.js';
import {scaled} from '../art/sprite.js';
import {Felt} from '../components/felt.js';
import type {Look} from '../layout.js';
import {FACE_INKS, PALETTE} from '../palette.js';

interface FaceProps {
  readonly of: Rival;
  readonly mood?: Mood;
  readonly look: Look;
}

export const FACE_ROWS = {large: 14, medium: 7, small: 7};
export const FACE_WIDTHS = {large: 32, medium: 16, small: 16};

export const Face = memo(function Face({of, mood, look}: FaceProps): ReactNode {
  const sprite = scaled(faceSprite(of, mood), look.size === 'large' ? 2 : 1);
  return <Pixels sprite={sprite} inks={FACE_INKS[of]} isFilled={look.isFilled} />;
});

interface Props extends FaceProps {
  readonly width: number;
  /** During a call the face sweats this many drops. */
  readonly drops?: number;
  /** It stands this many columns to the right of the middle. */
  readonly shift?: number;
}

/** A face on a felt of its own. */
export function Portrait({width, drops = 0, shift = 0, ...face}: Props): ReactNode {
  const {size} = face.look;
  return (
    <Felt width={width} rows={FACE_ROWS[size]} look={face.look} isCall={drops > 0}>
      <Box marginLeft={shift} marginRight={-shift}>
        <Face {...face} />
        <Box position="absolute" marginLeft={FACE_WIDTHS[size]} marginTop={1}>
          <Text bold color={PALETTE.went}>
            {Array<string>(drops).fill(',').join('\n')}
          </Text>
        </Box>
      </Box>
    </Felt>
  );
}
