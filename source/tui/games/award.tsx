import {Text} from 'ink';
import type {ReactNode} from 'react';
import {points as pointsText} from '../../text/words.js';
import {stressed} from '../colours.js';

export function Award({lead, points}: {readonly lead?: string; readonly points: number}): ReactNode {
  return (
    <Text>
      {lead && `${lead}  `}
      <Text {...stressed(points > 0 ? 'good' : 'plain')}>
        {points > 0 ? `+${pointsText(points)}` : 'No points'}
      </Text>
    </Text>
  );
}
