import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {truncate, widthOf} from '../../text/layout/width.js';
import {TONES} from '../colours.js';
import {type Binding, type Hint, hintsOf, QUIT, useBindings} from '../hooks/use-bindings.js';
import {type Layout, SMALLEST} from '../layout.js';
import {Prose, Stack} from './basics.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  /** At the right of the title bar: the player's name, or the main figure if there is no room for the panel. */
  readonly status: string;
  /** The panel is shown if the window has room for it. A screen that has none gives its children the whole width. */
  readonly panel?: ReactNode;
  /** Draws the border in colour, for a call or a triple star. */
  readonly hasBrightBorder?: boolean;
  readonly bindings: readonly Binding[];
  readonly children: ReactNode;
}

/** If the title and the status do not both fit, the status may take this much of the title bar. */
const STATUS_SHARE = 0.6;

/**
 * Every screen is drawn inside a frame. A window that is too small hides the frame's children, so screens keep
 * their state outside it.
 */
export function Frame({layout, title, status, panel, hasBrightBorder, bindings, children}: Props): ReactNode {
  useBindings(layout.isTooSmall ? [QUIT] : bindings);
  if (layout.isTooSmall) return <TooSmall {...layout} />;
  const {columns, rows, hasBorder, hasPanel, panelWidth, topMargin, spareRows} = layout;
  const ink = {
    borderDimColor: !hasBrightBorder,
    borderColor: hasBrightBorder ? TONES.player.color : undefined,
  };
  const sides = {borderLeft: hasBorder, borderRight: hasBorder, borderBottom: hasBorder};
  return (
    <Stack width={columns} height={rows}>
      {/* Ink does not lay a border out again when one of its sides comes or goes. */}
      <Box key={String(hasBorder)} flexGrow={1} flexBasis={0} borderStyle="round" {...ink} {...sides}>
        <TitleBar title={title} status={status} width={hasBorder ? columns - 2 : columns} />
        <Box flexGrow={1} justifyContent="space-evenly" paddingY={panel ? spareRows : 0}>
          <Stack width={panel ? layout.stageWidth : layout.innerWidth}>{children}</Stack>
          {hasPanel && panel && (
            <Stack width={panelWidth}>
              <Box flexDirection="column" flexGrow={1} flexBasis={0} marginTop={topMargin} overflowY="hidden">
                {panel}
              </Box>
            </Stack>
          )}
        </Box>
      </Box>
      <Footer hints={hintsOf(bindings)} />
    </Stack>
  );
}

/**
 * The title bar is written over the frame's top edge. The text is cut here and not by Ink, because Ink leaves
 * it one column too long when the cut falls inside a wide character of a player's name.
 */
const TitleBar = memo(function TitleBar({
  title,
  status,
  width,
}: {
  title: string;
  status: string;
  width: number;
}): ReactNode {
  const room = width - 7;
  const right = truncate(status, Math.max(Math.ceil(room * STATUS_SHARE), room - widthOf(title)));
  return (
    <Box position="absolute" marginTop={-1} width={width} paddingX={1} justifyContent="space-between">
      <Text {...TONES.heading}>{` ${truncate(title, room - widthOf(right))} `}</Text>
      {right && <Text>{` ${right} `}</Text>}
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
      <Text bold>{keys}</Text> <Text dimColor>{does}</Text>
    </Text>
  );
});

/** The last hint is the way out, and always shows. The others show in order, for as long as they fit. */
export function Footer({hints}: {readonly hints: readonly Hint[]}): ReactNode {
  const shown = hints.map((hint) => <KeyHint key={hint.keys} {...hint} />);
  return (
    <Box paddingLeft={1} columnGap={2} flexShrink={0}>
      {shown.length > 1 && (
        <Box height={1} columnGap={2} flexWrap="wrap" overflowY="hidden">
          {shown.slice(0, -1)}
        </Box>
      )}
      <Box flexShrink={0}>{shown.at(-1)}</Box>
    </Box>
  );
}
