import {Box, Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import {widthOf} from '../../text/width.js';
import {HIGHLIGHT, TONES} from '../colours.js';
import type {Answering} from '../hooks/use-answer.js';
import {useHeight} from '../hooks/use-height.js';

export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  readonly note?: string;
  /** A note that is news, and not a description. */
  readonly isNews?: boolean;
}

interface Props<Value> {
  readonly items: readonly MenuItem<Value>[];
  readonly cursor: unknown;
  /** Nothing is lit while the typed text matches nothing. */
  readonly isLit?: boolean;
  /** The list starts anew at the cursor when this changes, as it does when typing moves the cursor. */
  readonly cue?: unknown;
  readonly onMove: (value: Value) => void;
}

/**
 * A list that scrolls when it is given too few rows. ink-select-input owns the highlight. Its own `limit`
 * would rotate the list, so rows are hidden instead.
 */
export function Menu<Value>({items, cursor, isLit = true, cue, onMove}: Props<Value>): ReactNode {
  const [box, rows] = useHeight(items.length);
  const at = items.findIndex(({value}) => value === cursor);
  const top = Math.max(0, Math.min(at + 2 - rows, at, items.length - rows));
  const bottom = top + rows - 1;
  const labelWidth = Math.max(...items.map(({label}) => widthOf(label)));
  const shown = items.map((item, index) => ({
    ...item,
    label: item.label + ' '.repeat(labelWidth - widthOf(item.label)),
    isLit: isLit && at >= 0,
    isHidden: index < top || index > bottom,
    edge: (index === top && top > 0 && '↑') || (index === bottom && bottom < items.length - 1 && '↓') || ' ',
  }));
  return (
    <Box ref={box} height={items.length} alignItems="flex-start" overflowY="hidden">
      <SelectInput
        key={`${cue} ${items.map(({value}) => value)}`}
        items={shown}
        initialIndex={Math.max(0, at)}
        onHighlight={({value}) => onMove(value)}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
      />
    </Box>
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
