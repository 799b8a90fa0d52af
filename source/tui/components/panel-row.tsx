import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Tone} from '../../text/page.js';
import {truncate} from '../../text/width.js';
import {TONES} from '../colours.js';
import {PANEL_WIDTH} from '../layout.js';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly labelTone?: Tone;
  readonly tone?: Tone;
}

export function PanelRow({label, value, labelTone = 'quiet', tone = 'plain'}: Props): ReactNode {
  const room = PANEL_WIDTH - value.length;
  return (
    <Text>
      <Text {...TONES[labelTone]}>{truncate(label, room - 1).padEnd(room)}</Text>
      <Text {...TONES[tone]} bold={labelTone === 'heading'}>
        {value}
      </Text>
    </Text>
  );
}
