import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import {HIGHLIGHT} from '../colours.js';

/** Brackets mark the choice where there is no colour. They stand in the margins, so nothing shifts as they move. */
export function Option({label, isChosen}: {label: string; isChosen: boolean}): ReactNode {
  return (
    <Box marginX={isChosen ? -1 : 0} flexShrink={0}>
      {isChosen ? <Text {...HIGHLIGHT}>[{label}]</Text> : <Text>{label}</Text>}
    </Box>
  );
}

export interface LabelledAnswer {
  readonly value: Answer;
  readonly label: string;
}

interface Props {
  readonly options: readonly LabelledAnswer[];
  readonly chosen: Answer | undefined;
  readonly gap?: number;
}

export function OptionRow({options, chosen, gap = 2}: Props): ReactNode {
  return (
    <Box justifyContent="center" columnGap={gap} flexShrink={0}>
      {options.map(({value, label}) => (
        <Option key={value} label={label} isChosen={value === chosen} />
      ))}
    </Box>
  );
}
