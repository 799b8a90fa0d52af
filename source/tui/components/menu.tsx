import {Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import type {Choice} from '../../engine/input/answers.js';
import {ABOUT, type Listed} from '../../text/prompts.js';
import {nameOf} from '../../text/words.js';
import {ACCENT, HIGHLIGHT} from '../colours.js';
import type {Answering} from '../hooks/use-answer.js';

interface Props {
  readonly choices: readonly Choice<Listed>[];
  readonly answering: Answering;
  readonly width: number;
}

const LABEL_WIDTH = 17;
const WIDTH_FOR_BLURBS = 49;

/** ink-select-input owns the highlight. It starts anew wherever typing has put the cursor. */
export function Menu({choices, answering, width}: Props): ReactNode {
  const {cursor, chosen, isTyping, moveTo} = answering;
  const items = choices.map(({value, number}) => ({
    value,
    label: `${number ?? ' '}  ${nameOf(value)}`,
    blurb: width >= WIDTH_FOR_BLURBS ? ABOUT[value].blurb : '',
    isLit: chosen !== undefined,
  }));
  return (
    <SelectInput
      key={`${answering.question.kind} ${isTyping && cursor}`}
      items={items}
      initialIndex={items.findIndex(({value}) => value === cursor)}
      onHighlight={({value}) => moveTo(value)}
      indicatorComponent={NoIndicator}
      itemComponent={Row}
    />
  );
}

function NoIndicator(): ReactNode {
  return null;
}

interface RowProps extends ItemProps {
  readonly blurb?: string;
  /** Nothing is lit while the typed text matches nothing. */
  readonly isLit?: boolean;
}

const Row = memo(function Row({label, blurb, isSelected, isLit}: RowProps): ReactNode {
  const isChosen = isSelected && isLit;
  const text = ` ${label.padEnd(LABEL_WIDTH)} `;
  return (
    <>
      {isChosen && <Text color={ACCENT}>►</Text>}
      {isChosen ? <Text {...HIGHLIGHT}>{text}</Text> : <Text> {text}</Text>}
      {blurb && <Text dimColor>{`  ${blurb}`}</Text>}
    </>
  );
});
