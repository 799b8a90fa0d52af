import {Text} from 'ink';
import type {ReactNode} from 'react';
import {points as pointsText} from '../text/words.js';
import {stressed} from './tones.js';

interface Props {
  readonly lead?: string;
  readonly points: number;
}

export function Award({lead, points}: Props): ReactNode {
  return (
    <Text>
      {lead && `${lead}  `}
      <Text {...stressed(points > 0 ? 'good' : 'plain')}>
        {points > 0 ? `+${pointsText(points)}` : 'No points'}
      </Text>
    </Text>
  );
}
