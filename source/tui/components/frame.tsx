import {isDeepStrictEqual} from 'node:util';
import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {type Line, wrapLines} from '../../text/spans.js';
import {truncate, widthOf, wrap} from '../../text/width.js';
import {TONES} from '../colours.js';
import {type Binding, type Hint, QUIT, useBindings} from '../hooks/use-bindings.js';
import {type Layout, PANEL_TRIM, PANEL_WIDTH, SMALLEST} from '../layout.js';
import {Lines} from './lines.js';

interface Props {
  readonly layout: Layout;
  readonly title: string;
  /** The right end of the title bar: the player, or what the missing panel would have said. */
  readonly status: string;
  /** Shown if the window has room for it. Without one, the children have the whole width. */
  readonly panel?: readonly Line[];
  readonly bindings: readonly Binding[];
  readonly children: ReactNode;
}

const SIDES_ONLY = {
  borderStyle: 'round',
  borderDimColor: true,
  borderTop: false,
  borderBottom: false,
} as const;

/** What every screen stands in. Screens hold their state above it, so a window too small loses none. */
export function Frame({layout, title, status, panel, bindings, children}: Props): ReactNode {
  useBindings(layout.isTooSmall ? [QUIT] : bindings);
  if (layout.isTooSmall) return <TooSmall layout={layout} />;
  const {columns, isCompact, stageRows} = layout;
  const hasPanel = layout.hasPanel && panel !== undefined;
  const panelWidth = PANEL_WIDTH + PANEL_TRIM;
  const floor = hasPanel
    ? `${'─'.repeat(columns - 2 - panelWidth)}┴${'─'.repeat(panelWidth - 1)}`
    : '─'.repeat(columns - 2);
  return (
    <Box flexDirection="column" width={columns}>
      <TitleBar layout={layout} title={title} status={status} />
      <Box height={stageRows} {...(isCompact ? {} : SIDES_ONLY)}>
        <Box flexGrow={1} justifyContent="center">
          <Box flexDirection="column" width={panel === undefined ? layout.pageWidth : layout.stageWidth}>
            {children}
          </Box>
        </Box>
        {hasPanel && (
          <Box
            {...SIDES_ONLY}
            borderRight={false}
            width={panelWidth}
            flexDirection="column"
            paddingX={1}
            paddingTop={layout.gap}
          >
            <Lines lines={wrapLines(panel, PANEL_WIDTH).slice(0, stageRows - layout.gap)} />
          </Box>
        )}
      </Box>
      {!isCompact && <Text dimColor>╰{floor}╯</Text>}
      <Footer hints={bindings.flatMap(({hint}) => hint ?? [])} width={columns} />
    </Box>
  );
}

const TitleBar = memo(function TitleBar({
  layout,
  title,
  status,
}: Pick<Props, 'layout' | 'title' | 'status'>): ReactNode {
  const [start, end] = layout.isCompact ? ['─', '─'] : ['╭─', '─╮'];
  const room = layout.columns - start.length - end.length - 5;
  const right = truncate(status, Math.max(Math.floor(room / 2), room - widthOf(title)));
  const left = truncate(title, room - widthOf(right));
  const rule = '─'.repeat(room - widthOf(left) - widthOf(right) + (right ? 1 : 3));
  return (
    <Text>
      <Text dimColor>{start}</Text> <Text {...TONES.heading}>{left}</Text> <Text dimColor>{rule}</Text>
      {right && ` ${right} `}
      <Text dimColor>{end}</Text>
    </Text>
  );
});

function TooSmall({layout}: Pick<Props, 'layout'>): ReactNode {
  const {window} = layout;
  const [columns, rows] = [Math.min(window.columns, layout.columns), window.rows];
  const sentences = [
    `Needs ${SMALLEST.columns}x${SMALLEST.rows}.`,
    `Now ${window.columns}x${rows}.`,
    'Enlarge the window.',
    'Ctrl+C quits.',
  ];
  const lines = (rows < sentences.length ? [sentences.join(' ')] : sentences).flatMap((text) =>
    wrap(text, columns),
  );
  return (
    <Box
      width={columns}
      height={Math.max(Math.min(rows, layout.rows), lines.length)}
      justifyContent="center"
      alignItems="center"
    >
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}

interface FooterProps {
  readonly hints: readonly Hint[];
  readonly width: number;
}

function fitted(hints: readonly Hint[], width: number, gap = '   '): {shown: readonly Hint[]; gap: string} {
  if (widthOf(hints.map(({keys, does}) => `${keys} ${does}`.trim()).join(gap)) < width)
    return {shown: hints, gap};
  if (gap.length > 2) return fitted(hints, width, '  ');
  const spare = hints.findLastIndex(({isOptional}) => isOptional);
  if (spare >= 0) return fitted(hints.toSpliced(spare, 1), width);
  return {shown: hints.map((hint) => (hint.isObvious ? {...hint, does: ''} : hint)), gap};
}

function Hints({hints, width}: FooterProps): ReactNode {
  const {shown, gap} = fitted(hints, width);
  return (
    <Text>
      {shown.map(({keys, does}, index) => (
        <Text key={keys}>
          {index === 0 ? ' ' : gap}
          <Text bold>{keys}</Text>
          {does && <Text dimColor> {does}</Text>}
        </Text>
      ))}
    </Text>
  );
}

/** Bindings are made anew on every render, but what they say seldom changes. */
const Footer = memo(Hints, isDeepStrictEqual);
