import {Text, useInput} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {graphemes} from '../engine/plain-text.js';
import {withCaret} from '../terminal/caret.js';
import {useKeyCount} from '../terminal/use-key-count.js';
import {fitting, widthOf} from '../text/width.js';
import {type Draft, edit, insert, textOf} from './draft.js';

interface Props {
  readonly label: string;
  readonly width: number;
  readonly draft: Draft;
  readonly placeholder?: string;
  /** Characters that are keys, not text, while the field is empty. */
  readonly reserved?: readonly string[];
  readonly onChange: (draft: Draft) => void;
  readonly onSubmit: () => void;
}

/**
 * ink-text-input takes the typing and Enter, but edits by UTF-16 unit and knows no Home or End. So it holds
 * only the text before the caret, and starts anew after each key, which keeps its own cursor at the end.
 */
export function Field({
  label,
  width,
  draft,
  placeholder = '',
  reserved = [],
  onChange,
  onSubmit,
}: Props): ReactNode {
  const keysSeen = useKeyCount();
  const isEmpty = textOf(draft) === '';
  const room = width - label.length - 2;
  const visible = visiblePart(draft, room);

  const [atCaret = ' ', ...rest] = isEmpty ? fitting(graphemes(placeholder), room) : graphemes(visible.after);

  useInput((_, key) => {
    const edited = edit(draft, key);
    if (edited && !isEmpty) onChange(edited);
  });

  function type(value: string): void {
    const typed = value.slice(visible.before.length);
    if (typed && !(isEmpty && reserved.includes(typed))) onChange(insert(draft, typed));
  }

  return (
    <Text>
      <Text bold>{label} </Text>
      <TextInput
        key={keysSeen}
        value={visible.before}
        showCursor={false}
        onChange={type}
        onSubmit={onSubmit}
      />
      <Text dimColor={isEmpty}>
        {withCaret(atCaret)}
        {rest.join('')}
      </Text>
    </Text>
  );
}

/** Long text scrolls sideways to keep the caret in view. */
function visiblePart({before, after}: Draft, width: number): Draft {
  const ahead = graphemes(after);
  const roomBefore = width - widthOf(fitting(ahead, Math.floor(width / 4)).join(''));
  const shown = fitting(graphemes(before).reverse(), roomBefore).reverse().join('');
  return {before: shown, after: fitting(ahead, width - widthOf(shown)).join('')};
}
