import {Box, Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import type {Answer} from '../../engine/questions.js';
import {widthOf} from '../../text/layout/width.js';
import type {Answering} from '../hooks/use-answer.js';
import {useHeight} from '../hooks/use-height.js';
import {TONES} from '../palette.js';
import {Option} from './option-row.js';

export interface MenuItem<Value> {
  readonly value: Value;
  readonly label: string;
  /** A few words that stand after the label. */
  readonly caption?: string;
  /** Good news, which stands after the caption. */
  readonly badge?: string;
  /** Its label is bold. */
  readonly isMain?: boolean;
  /** By default, every label is padded to the width of the widest. */
  readonly labelWidth?: number;
  /** By default, an item stands on the row under the one before. */
  readonly position?: 'after-gap' | 'beside';
}

interface Props<Value> {
  readonly items: readonly MenuItem<Value>[];
  readonly cursor: unknown;
  /** It is false while the typed text matches no item, and then nothing is highlighted. */
  readonly isLit?: boolean;
  /** The list starts anew at the cursor when this changes, as it does when typing moves the cursor. */
  readonly resetKey?: unknown;
  readonly onMove: (value: Value) => void;
  /** It is left out while there is typed text, because Enter then submits the text. */
  readonly onSelect?: (value: Value) => void;
}

type Placed<Value> = MenuItem<Value> & {readonly row: number; readonly column: number};

/** An item is this much wider than its label: a pointer, and a space on each side. */
export const LABEL_TRIM = 3;

/** Pads each label, and works out the row and column where its item starts. */
function placed<Value>(items: readonly MenuItem<Value>[]): Placed<Value>[] {
  const widest = Math.max(...items.map(({label}) => widthOf(label)));
  let [row, end] = [-1, 0];
  return items.map((item) => {
    const {label, labelWidth = widest, position} = item;
    const column = position === 'beside' ? end : 0;
    if (position !== 'beside') row += position === 'after-gap' ? 2 : 1;
    end = column + labelWidth + LABEL_TRIM;
    return {...item, label: label + ' '.repeat(labelWidth - widthOf(label)), row, column};
  });
}

/**
 * A list that scrolls when it is given too few rows. ink-select-input owns the highlight. Its own `limit`
 * would rotate the list, so rows are hidden instead.
 */
export function Menu<Value>({
  items,
  cursor,
  isLit = true,
  resetKey,
  onMove,
  onSelect,
}: Props<Value>): ReactNode {
  const all = placed(items);
  const height = (all.at(-1)?.row ?? -1) + 1;
  const [box, rows] = useHeight(height);
  const at = items.findIndex(({value}) => value === cursor);
  const cursorRow = all[at]?.row ?? 0;
  const top = Math.max(0, Math.min(cursorRow + 2 - rows, cursorRow, height - rows));
  const visible = all.filter(({row}) => row >= top && row < top + rows);
  const shown = all.map((item) => ({
    ...item,
    isLit: isLit && at >= 0,
    isHidden: !visible.includes(item),
    hasGap: item.position === 'after-gap' && item.row > top,
    arrow:
      (item === visible[0] && top > 0 && '↑') ||
      (item === visible.at(-1) && item !== all.at(-1) && '↓') ||
      ' ',
  }));
  return (
    <Box ref={box} height={height} alignItems="flex-start" overflowY="hidden">
      <SelectInput
        key={`${resetKey} ${items.map(({value}) => value)}`}
        items={shown}
        initialIndex={Math.max(0, at)}
        onHighlight={({value}) => onMove(value)}
        onSelect={onSelect && items.length > 0 ? ({value}) => onSelect(value) : undefined}
        indicatorComponent={NoIndicator}
        itemComponent={Item}
      />
    </Box>
  );
}

function NoIndicator(): ReactNode {
  return null;
}

type ShownItem = ItemProps &
  Partial<
    Omit<Placed<unknown>, 'label'> & {isLit: boolean; isHidden: boolean; hasGap: boolean; arrow: string}
  >;

const Item = memo(function Item(props: ShownItem): ReactNode {
  const {label, caption, badge, isMain, column = 0, arrow} = props;
  if (props.isHidden) return null;
  const isChosen = props.isSelected && props.isLit;
  const text = (
    <Text>
      {props.hasGap && '\n'}
      {isChosen ? <Text {...TONES.remark}>►</Text> : arrow}
      <Option label={label} isChosen={isChosen === true} tone={isMain ? 'strong' : 'plain'} />
      {caption && <Text {...TONES.quiet}>{` ${caption}`}</Text>}
      {badge && <Text {...TONES.good}>{` ${badge}`}</Text>}
    </Text>
  );
  // ink-select-input gives each item a new row, so an item that belongs beside another is lifted back up.
  return column === 0 ? (
    text
  ) : (
    <Box position="absolute" marginTop={-1} marginLeft={column} width={label.length + LABEL_TRIM}>
      {text}
    </Box>
  );
});

/**
 * Gives the props that tie a `Menu` to the question being answered. While the player types, the highlight follows
 * the text, and Enter submits the text and not the highlight.
 */
export function menuControls(answering: Answering): MenuControls {
  const {question, cursor, chosen, isTyping, moveTo, choose} = answering;
  return {
    cursor,
    isLit: chosen !== undefined,
    resetKey: `${question.kind} ${isTyping && cursor}`,
    onMove: moveTo,
    onSelect: isTyping ? undefined : choose,
  };
}

export type MenuControls = Omit<Props<Answer>, 'items'>;
