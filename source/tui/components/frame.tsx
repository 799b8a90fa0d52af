import {Box, type BoxProps, Text} from 'ink';
import type {ReactNode} from 'react';
import {TONES} from '../colours.js';
import {type Binding, type Hint, hintsOf, QUIT, useBindings} from '../hooks/use-bindings.js';
import {type Layout, PANEL_TRIM, PANEL_WIDTH, SMALLEST} from '../layout.js';
import {Prose, Stack} from './basics.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  /** The right end of the title bar: the player, or what the missing panel would have said. */
  readonly status: string;
  /** Shown if the window has room for it. Without one, the children have the whole width. */
  readonly panel?: ReactNode;
  /** Lights the frame up. */
  readonly isTense?: boolean;
  readonly bindings: readonly Binding[];
  readonly children: ReactNode;
}

/** The panel's left edge, which meets the frame's floor. */
const DIVIDER: BoxProps = {
  borderStyle: {
    left: '│',
    bottomLeft: '┴',
    bottom: '─',
    top: '',
    topLeft: '',
    topRight: '',
    right: '',
    bottomRight: '',
  },
  borderTop: false,
  borderRight: false,
};

/** What every screen stands in. Screens hold their state above it, so a window too small loses none. */
export function Frame({layout, title, status, panel, isTense, bindings, children}: Props): ReactNode {
  useBindings(layout.isTooSmall ? [QUIT] : bindings);
  if (layout.isTooSmall) return <TooSmall {...layout} />;
  const {columns, rows, hasBorder, hasPanel, gap} = layout;
  const ink = {borderDimColor: !isTense, borderColor: isTense ? TONES.player.color : undefined};
  const sides = {borderLeft: hasBorder, borderRight: hasBorder, borderBottom: hasBorder};
  return (
    <Stack width={columns} height={rows}>
      {/* Ink does not lay a border out again when one of its sides comes or goes. */}
      <Box key={String(hasBorder)} flexGrow={1} flexBasis={0} borderStyle="round" {...ink} {...sides}>
        <TitleBar title={title} status={status} width={hasBorder ? columns - 2 : columns} />
        <Box flexGrow={1} justifyContent="center">
          <Stack width={panel ? layout.stageWidth : layout.innerWidth}>{children}</Stack>
        </Box>
        {hasPanel && panel && (
          <Stack
            {...DIVIDER}
            {...ink}
            borderBottom={hasBorder}
            marginBottom={hasBorder ? -1 : 0}
            width={PANEL_WIDTH + PANEL_TRIM}
          >
            <Box
              flexDirection="column"
              flexGrow={1}
              flexBasis={0}
              paddingX={1}
              paddingTop={gap}
              overflowY="hidden"
            >
              {panel}
            </Box>
          </Stack>
        )}
      </Box>
      <Footer hints={hintsOf(bindings)} />
    </Stack>
  );
}

/** It is written over the frame's top edge. If the title and the status do not both fit, the longer gives up more. */
function TitleBar({title, status, width}: {title: string; status: string; width: number}): ReactNode {
  return (
    <Box
      position="absolute"
      marginTop={-1}
      width={width}
      paddingX={1}
      columnGap={1}
      justifyContent="space-between"
    >
      <Text {...TONES.heading} wrap="truncate">{` ${title} `}</Text>
      {status && <Text wrap="truncate">{` ${status} `}</Text>}
    </Box>
  );
}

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

/** The last hint is the way out, and always shows. The others show in order, for as long as they fit. */
export function Footer({hints}: {hints: readonly Hint[]}): ReactNode {
  const shown = hints.map(({keys, does}) => (
    <Text key={keys}>
      <Text bold>{keys}</Text> <Text dimColor>{does}</Text>
    </Text>
  ));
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
