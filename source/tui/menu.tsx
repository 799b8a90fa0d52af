import {Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import type {Choice} from '../engine/answers.js';
import {ABOUT, type Listed} from '../text/prompts.js';
import {nameOf} from '../text/words.js';
import {ACCENT, HIGHLIGHT} from './tones.js';
import type {Answering} from './use-answer.js';

interface Props {
  readonly choices: readonly Choice<Listed>[];
  readonly answering: Answering;
  readonly width: number;
}

const LABEL_WIDTH = 17;
const WIDTH_FOR_BLURBS = 49;

/**
 * ink-select-input moves the highlight while the field is empty. It gets no `onSelect`, since it would
 * fire on a digit, and it starts anew from the typed match whenever the field hands the keys back.
 */
export function Menu({choices, answering, width}: Props): ReactNode {
  const {cursor, chosen, isTyping, moveTo} = answering;
  const items = choices.map(({value, number}) => ({
    value,
    label: `${number ?? ' '}  ${nameOf(value)}`,
    blurb: width >= WIDTH_FOR_BLURBS ? ABOUT[value].blurb : '',
    isChosen: value === chosen,
  }));
  return (
    <SelectInput
      key={`${answering.question.topic} ${isTyping}`}
      items={items}
      initialIndex={items.findIndex(({value}) => value === cursor)}
      isFocused={!isTyping}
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
  readonly isChosen?: boolean;
}

const Row = memo(function Row({label, blurb, isChosen}: RowProps): ReactNode {
  const text = ` ${label.padEnd(LABEL_WIDTH)} `;
  return (
    <>
      {isChosen && <Text color={ACCENT}>►</Text>}
      {isChosen ? <Text {...HIGHLIGHT}>{text}</Text> : <Text> {text}</Text>}
      {blurb && <Text dimColor>{`  ${blurb}`}</Text>}
    </>
  );
});
