import {Box, Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {graphemes} from '../../engine/input/plain-text.js';
import {withCaret} from '../../terminal/caret.js';
import {fitting, fittingEnd, widthOf} from '../../text/layout/width.js';
import {type Draft, textOf, typed} from '../input/draft.js';
import {TONES} from '../palette.js';

interface Props {
  readonly label: string;
  readonly width: number;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onSubmit: () => void;
  /** Takes what is typed and shows none of it. */
  readonly isSecret?: boolean;
  /** Without a placeholder, the field takes no room until something has been typed. */
  readonly placeholder?: string;
}

/** ink-text-input holds the text before the caret. Long text scrolls sideways to keep the caret in view. */
export function Field({label, width, draft, onChange, onSubmit, placeholder, isSecret}: Props): ReactNode {
  const room = width - label.length - 2;
  const isPlaceholder = isSecret || textOf(draft) === '';
  const ahead = graphemes(isPlaceholder ? (placeholder ?? '') : draft.after);
  const roomBefore = room - widthOf(fitting(ahead, Math.floor(room / 4)).join(''));
  const shown = fittingEnd(draft.before, roomBefore);
  const scrolledOff = draft.before.slice(0, draft.before.length - shown.length);
  const [atCaret = ' ', ...rest] = fitting(ahead, room - (isSecret ? 0 : widthOf(shown)));
  return (
    <Box height={1} flexShrink={0} display={isPlaceholder && placeholder === undefined ? 'none' : 'flex'}>
      <Text bold>{label} </Text>
      <Box display={isSecret ? 'none' : 'flex'}>
        <TextInput
          key={`${draft.revision} ${scrolledOff.length}`}
          value={shown}
          showCursor={false}
          onChange={(value) => onChange(typed(draft, scrolledOff + value))}
          onSubmit={onSubmit}
        />
      </Box>
      <Text {...TONES[isPlaceholder ? 'quiet' : 'plain']}>{withCaret(atCaret) + rest.join('')}</Text>
    </Box>
  );
}
