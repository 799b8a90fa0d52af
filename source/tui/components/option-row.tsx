import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Answer, Question} from '../../engine/questions.js';
import {nameOf} from '../../text/words.js';
import {HIGHLIGHT} from '../colours.js';

export interface Picking {
  readonly question: Question;
  /** Where the cursor rests. It is only shown as chosen while Enter would choose it. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
}

/** Brackets mark the choice where there is no colour. */
export function Option({label, isChosen}: {readonly label: string; readonly isChosen: boolean}): ReactNode {
  return isChosen ? <Text {...HIGHLIGHT}>[{label}]</Text> : <Text> {label} </Text>;
}

export function OptionRow({answering: {question, chosen}}: {readonly answering: Picking}): ReactNode {
  return (
    <Text>
      {question.choices.map(({value}) => (
        <Option key={value} label={nameOf(value)} isChosen={value === chosen} />
      ))}
    </Text>
  );
}
