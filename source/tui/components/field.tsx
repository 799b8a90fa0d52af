import {Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {graphemes} from '../../engine/input/plain-text.js';
import {withCaret} from '../../terminal/caret.js';
import {fitting, widthOf} from '../../text/width.js';
import type {Answering} from '../hooks/use-answer.js';
import {textOf, typed} from './draft.js';

interface Props {
  readonly label: string;
  readonly width: number;
  readonly answering: Answering;
  readonly placeholder?: string;
}

/** ink-text-input holds the text before the caret. Long text scrolls sideways to keep the caret in view. */
export function Field({
  label,
  width,
  answering: {draft, setDraft, submit},
  placeholder = '',
}: Props): ReactNode {
  const room = width - label.length - 2;
  const ahead = graphemes(textOf(draft) ? draft.after : placeholder);
  const roomBefore = room - widthOf(fitting(ahead, Math.floor(room / 4)).join(''));
  const shown = fitting(graphemes(draft.before).reverse(), roomBefore).reverse().join('');
  const scrolledOff = draft.before.slice(0, draft.before.length - shown.length);
  const [atCaret = ' ', ...rest] = fitting(ahead, room - widthOf(shown));
  return (
    <Text>
      <Text bold>{label} </Text>
      <TextInput
        key={`${draft.revision} ${scrolledOff.length}`}
        value={shown}
        showCursor={false}
        onChange={(value) => setDraft(typed(draft, scrolledOff + value))}
        onSubmit={submit}
      />
      <Text dimColor={!textOf(draft)}>{withCaret(atCaret) + rest.join('')}</Text>
    </Text>
  );
}
