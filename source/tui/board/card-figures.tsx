import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Landing} from '../../engine/board/card.js';
import {MOST_RETRIES, TURNS} from '../../engine/board/position.js';
import type {Grade} from '../../engine/board/review.js';
import {range} from '../../engine/lists.js';
import {pips} from '../../text/layout/charts.js';
import {joined, line, type Tone} from '../../text/layout/spans.js';
import {BigText} from '../art/big-text.js';
import {Figure, Spans, Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import type {Look} from '../layout.js';
import {TONES} from '../palette.js';

/** The figure is one size smaller than the window's art, and has room for two digits. */
const FIGURES = {
  large: {size: 'medium', width: 17},
  medium: {size: 'small', width: 9},
  small: {size: 'small', width: 9},
} as const;

interface Props {
  readonly stars: number;
  readonly par: number;
  readonly width: number;
  readonly look: Look;
  /** One row, which stands under the bar. */
  readonly children: ReactNode;
}

/** The stars in large figures, and par as a bar that they fill. */
export function StarsAgainstPar({stars, par, width, look, children}: Props): ReactNode {
  const figure = FIGURES[look.size];
  const barWidth = width - figure.width;
  const filled = Math.max(0, Math.min(barWidth, Math.floor((barWidth * stars) / par)));
  return (
    <Box alignItems="center" flexShrink={0}>
      <Box width={figure.width}>
        <BigText text={String(stars)} look={{...look, size: figure.size}} room={figure.width - 1} />
      </Box>
      <Stack width={barWidth}>
        <Figure label="STARS" tone="heading">
          <Text {...TONES.quiet}>par {par}</Text>
        </Figure>
        <Spans
          lines={[
            joined(
              line((look.isAscii ? '#' : '━').repeat(filled), stars < par ? 'figure' : 'good'),
              line('─'.repeat(barWidth - filled), 'quiet'),
            ),
          ]}
        />
        {children}
      </Stack>
    </Box>
  );
}

/** `change` is what the last step did to them, which is easy to overlook. */
export function Retries({retries, change}: {readonly retries: number; readonly change: number}): ReactNode {
  const news = change === 0 ? [] : line(change > 0 ? ' +1' : ' -1', change > 0 ? 'good' : 'bad');
  return (
    <Spans
      lines={[joined(line('Retries ', 'quiet'), pips(retries, MOST_RETRIES, 2 * MOST_RETRIES, 'good'), news)]}
    />
  );
}

/** Each grade has a mark of its own, so that they differ without colour. */
export const GRADE_MARKS: Readonly<Record<Grade, readonly [mark: string, tone: Tone]>> = {
  best: ['●', 'good'],
  slip: ['○', 'figure'],
  blunder: ['x', 'bad'],
};

const ROW_NAME_WIDTH = 6;

const GRADE_KEY = joined(
  ' '.repeat(ROW_NAME_WIDTH + 1),
  ...Object.entries(GRADE_MARKS).flatMap(([grade, [mark, tone]]) => [
    line(mark, tone),
    line(` ${grade}  `, 'quiet'),
  ]),
);

interface TurnsProps {
  /** A finished card's turns have grades. */
  readonly turns: readonly (Landing & {readonly grade?: Grade})[];
  /** The index of the turn to highlight. */
  readonly current: number | undefined;
  readonly width: number;
}

/** The nine turns are a row that fills. */
export const TurnRow = memo(function TurnRow({turns, current, width}: TurnsProps): ReactNode {
  const turnWidth = Math.floor((width - ROW_NAME_WIDTH) / TURNS);
  const row = (
    <Box flexShrink={0}>
      <Box width={ROW_NAME_WIDTH}>
        <Text {...TONES.quiet}>{turns[0]?.grade ? 'Turn\nStars\nChoice' : 'Turn\nStars'}</Text>
      </Box>
      {range(0, TURNS - 1).map((index) => {
        const {gain, grade} = turns[index] ?? {};
        return (
          <Stack key={index} width={turnWidth} alignItems="flex-end">
            <Option label={String(index + 1)} isChosen={index === current} tone="quiet" />
            <Text {...TONES[!gain ? 'quiet' : gain < 0 ? 'bad' : 'figure']} bold={Boolean(gain)}>
              {`${gain ?? '·'} `.slice(0, turnWidth)}
            </Text>
            {grade && <Text {...TONES[GRADE_MARKS[grade][1]]}>{`${GRADE_MARKS[grade][0]} `}</Text>}
          </Stack>
        );
      })}
    </Box>
  );
  return (
    <Stack>
      {row}
      {turns[0]?.grade && <Spans lines={[GRADE_KEY]} />}
    </Stack>
  );
});
