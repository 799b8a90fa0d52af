import {Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import {padEnd} from '../../text/width.js';
import {HIGHLIGHT, TONES} from '../colours.js';
import type {Answering} from '../hooks/use-answer.js';

export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly note?: string;
  /** A note that is news, and not a description. */
  readonly isNews?: boolean;
}

interface Props<Value> {
  readonly items: readonly MenuItem<Value>[];
  readonly labelWidth: number;
  /** A longer list scrolls. */
  readonly rows: number;
  readonly cursor: unknown;
  /** Nothing is lit while the typed text matches nothing. */
  readonly isLit: boolean;
  /** The list starts anew at the cursor when this changes, as it does when typing moves the cursor. */
  readonly cue: unknown;
  readonly onMove: (value: Value) => void;
}

/** ink-select-input owns the highlight. Its own `limit` would rotate the list, so rows are hidden instead. */
export function Menu<Value>({items, labelWidth, rows, cursor, isLit, cue, onMove}: Props<Value>): ReactNode {
  const at = items.findIndex(({value}) => value === cursor);
  const top = Math.max(0, Math.min(at + 2 - rows, at, items.length - rows));
  const bottom = top + rows - 1;
  const shown = items.map((item, index) => ({
    ...item,
    label: padEnd(item.label, labelWidth),
    isLit: isLit && at >= 0,
    isHidden: index < top || index > bottom,
    edge: (index === top && top > 0 && '↑') || (index === bottom && bottom < items.length - 1 && '↓') || ' ',
  }));
  return (
    <SelectInput
      key={`${cue} ${items.length}`}
      items={shown}
      initialIndex={Math.max(0, at)}
      onHighlight={({value}) => onMove(value)}
      indicatorComponent={NoIndicator}
      itemComponent={Row}
    />
  );
}

function NoIndicator(): ReactNode {
  return null;
}

type RowProps = ItemProps &
  Partial<Omit<MenuItem<unknown>, 'label'> & {isLit: boolean; isHidden: boolean; edge: string}>;

const Row = memo(function Row({label, note, isNews, isSelected, isLit, isHidden, edge}: RowProps): ReactNode {
  if (isHidden) return null;
  const isChosen = isSelected && isLit;
  return (
    <Text>
      {isChosen && <Text {...TONES.player}>►</Text>}
      {isChosen ? <Text {...HIGHLIGHT}>{` ${label} `}</Text> : `${edge} ${label} `}
      {note && <Text dimColor={!isNews}>{` ${note}`}</Text>}
    </Text>
  );
});

/** How a question's answers drive a menu. */
export function steering({
  question,
  cursor,
  chosen,
  isTyping,
  moveTo,
}: Answering): Pick<Props<Answer>, 'cursor' | 'isLit' | 'cue' | 'onMove'> {
  return {cursor, isLit: chosen !== undefined, cue: `${question.kind} ${isTyping && cursor}`, onMove: moveTo};
}
