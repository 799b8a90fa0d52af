import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {truncate, widthOf} from '../../text/layout/width.js';
import {type Binding, type Hint, hintsOf, QUIT, useBindings} from '../hooks/use-bindings.js';
import {type Layout, SMALLEST} from '../layout.js';
import {TONES} from '../palette.js';
import {Prose, Stack} from './basics.js';

interface Props {
  readonly layout: Layout;
  /** A screen without one gives its row to the children. */
  readonly titleRow?: ReactNode;
  /** It stands at the right, and may use the notice's row as well. */
  readonly panel?: ReactNode;
  /** The field or a message. One row is kept for it, and any more cover the children, so that nothing shifts. */
  readonly notice?: ReactNode;
  readonly bindings: readonly Binding[];
  readonly children: ReactNode;
}

/**
 * Every screen is a title row, the content, a row for the field or a message, and the keys. A window that is too
 * small hides the frame's children, so screens keep their state outside it.
 */
export function Frame({layout, titleRow, panel, notice, bindings, children}: Props): ReactNode {
  useBindings(layout.isTooSmall ? [QUIT] : bindings);
  if (layout.isTooSmall) return <TooSmall {...layout} />;
  const {columns, rows, margin, inset, size} = layout;
  return (
    <Stack width={columns} height={rows} paddingX={margin}>
      {titleRow}
      <Box flexGrow={1} flexBasis={0} marginY={inset}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0} marginBottom={1} overflowY="hidden">
          {children}
        </Box>
        {panel && <Stack overflowY="hidden">{panel}</Stack>}
        <Stack position="absolute" height="100%" justifyContent="flex-end">
          {notice}
        </Stack>
      </Box>
      <Footer hints={hintsOf(bindings)} gap={size === 'small' ? 2 : 3} />
    </Stack>
  );
}

/** If the title and the status do not both fit, the status may take this much of the row. */
const STATUS_SHARE = 0.6;

interface TitleProps {
  /** Whatever follows a bullet is drawn quietly. */
  readonly title: string;
  readonly status: string;
  readonly width: number;
}

/** The text is cut here and not by Ink, which leaves it a column too long if the cut falls inside a wide character. */
export const TitleRow = memo(function TitleRow({title, status, width}: TitleProps): ReactNode {
  const room = width - 2;
  const right = truncate(status, Math.max(Math.ceil(room * STATUS_SHARE), room - widthOf(title)));
  const [heading, ...details] = truncate(title, room - widthOf(right)).split(' •');
  return (
    <Box justifyContent="space-between" flexShrink={0} height={1}>
      <Text>
        <Text {...TONES.heading}>{heading}</Text>
        <Text {...TONES.quiet}>{['', ...details].join(' •')}</Text>
      </Text>
      <Text {...TONES.quiet}>{right}</Text>
    </Box>
  );
});

function TooSmall({window, columns, rows}: Layout): ReactNode {
  const sentences = [
    `Needs ${SMALLEST.columns}x${SMALLEST.rows}.`,
    `Now ${window.columns}x${window.rows}.`,
    'Enlarge the window.',
    'Ctrl+C quits.',
  ];
  return (
    <Box
      width={Math.min(window.columns, columns)}
      minHeight={Math.min(window.rows, rows)}
      justifyContent="center"
      alignItems="center"
    >
      <Prose>{sentences.join(window.rows < sentences.length ? ' ' : '\n')}</Prose>
    </Box>
  );
}

/** The hints are listed afresh for every key, but their words hardly ever change. */
const KeyHint = memo(function KeyHint({keys, does}: Hint): ReactNode {
  return (
    <Text>
      <Text bold>{keys}</Text> <Text {...TONES.quiet}>{does}</Text>
    </Text>
  );
});

/** The last hint is the way out, and always shows. The others show in order, for as long as they fit. */
export function Footer({hints, gap}: {readonly hints: readonly Hint[]; readonly gap: number}): ReactNode {
  const shown = hints.map((hint) => <KeyHint key={hint.keys} {...hint} />);
  return (
    <Box columnGap={gap} flexShrink={0}>
      {shown.length > 1 && (
        <Box height={1} columnGap={gap} flexWrap="wrap" overflowY="hidden">
          {shown.slice(0, -1)}
        </Box>
      )}
      <Box flexShrink={0}>{shown.at(-1)}</Box>
    </Box>
  );
}
