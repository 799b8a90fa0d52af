import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import type {Tone} from '../../text/layout/spans.js';
import {PALETTE, TONES} from '../palette.js';

interface OptionProps {
  readonly label: string;
  readonly isChosen: boolean;
  /** It has this tone while it is not chosen. */
  readonly tone?: Tone;
}

/** The choice stands in brackets of the same colour as its fill, so they show only where nothing is filled. */
export const Option = memo(function Option({label, isChosen, tone = 'plain'}: OptionProps): ReactNode {
  if (!isChosen) return <Text {...TONES[tone]}>{` ${label} `}</Text>;
  return (
    <Text {...TONES.chosen} color={PALETTE.chosen}>
      [<Text {...TONES.chosen}>{label}</Text>]
    </Text>
  );
});

export interface LabelledAnswer {
  readonly value: Answer;
  readonly label: string;
}

interface Props {
  readonly options: readonly LabelledAnswer[];
  readonly chosen: Answer | undefined;
  readonly gap?: number;
  readonly tone?: Tone;
}

export function OptionRow({options, chosen, gap = 1, tone}: Props): ReactNode {
  return (
    <Box columnGap={gap} flexShrink={0}>
      {options.map(({value, label}) => (
        <Option key={value} label={label} isChosen={value === chosen} tone={tone} />
      ))}
    </Box>
  );
}
