import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Answer, Question} from '../../engine/questions.js';
import {HIGHLIGHT} from '../colours.js';

export interface Picking {
  readonly question: Question;
  /** Where the cursor rests. It is only shown as chosen while Enter would choose it. */
  readonly cursor: Answer | undefined;
  readonly chosen: Answer | undefined;
}

interface Props {
  readonly labels: readonly string[];
  /** The place of the chosen one, or -1. */
  readonly chosen: number;
  readonly isTight?: boolean;
}

/** Brackets mark the choice where there is no colour. They stand in for spaces, so nothing shifts as they move. */
export function OptionRow({labels, chosen, isTight}: Props): ReactNode {
  const gap = isTight ? ' ' : '  ';
  const row = ` ${labels.join(gap)} `;
  const start = labels
    .slice(0, Math.max(0, chosen))
    .reduce((column, label) => column + label.length + gap.length, 0);
  const label = labels[chosen]?.trimStart();
  if (label === undefined) return <Text>{row}</Text>;
  const end = start + (labels[chosen]?.length ?? 0) + 2;
  return (
    <Text>
      {row.slice(0, end - label.length - 2)}
      <Text {...HIGHLIGHT}>[{label}]</Text>
      {row.slice(end)}
    </Text>
  );
}
