import {Text} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {type Mark, type Board as Marks, ROW_LENGTH, ROWS} from '../../engine/board/board.js';
import type {Bet} from '../../engine/games/games.js';
import {range} from '../../engine/lists.js';
import {landingsShown} from '../../text/board/board.js';
import type {Tone} from '../../text/layout/spans.js';
import {percent} from '../../text/words.js';
import {HIGHLIGHT, TONES} from '../colours.js';
import {type BoardSize, boardWidth, TRACK_WIDTH} from '../layout.js';
import {Stack} from './basics.js';

/** Each mark has a shape of its own, three columns wide, so that the board can be read without colour. */
export const MARK_LOOKS: Readonly<Record<Mark | 'empty', {shape: string; tone: Tone; litTone: Tone}>> = {
  star: {shape: ' ★ ', tone: 'gold', litTone: 'gilded'},
  triple: {shape: '★★★', tone: 'gold', litTone: 'gilded'},
  thorn: {shape: ' x ', tone: 'bad', litTone: 'danger'},
  empty: {shape: ' · ', tone: 'plain', litTone: 'inverse'},
};

interface Props {
  readonly marks: Marks;
  /** The turn starts on this square. */
  readonly from: number;
  /** While the peg is moving, it is drawn here and not at `from`. */
  readonly peg?: number;
  /** The squares where this bet can land are lit, each with its chance. */
  readonly bet?: Bet;
  /** An arrow points at this square. */
  readonly pointedAt?: number;
  readonly size: BoardSize;
}

/** If there is no room for every row, the board is drawn from the peg's row onwards, and round past the last. */
export const Board = memo(function Board({marks, from, peg = from, bet, pointedAt, size}: Props): ReactNode {
  const {rows, squareWidth, isRuled} = size;
  const isWhole = rows === ROWS;
  const firstRow = isWhole ? 0 : Math.floor(from / ROW_LENGTH);
  const landings = bet === undefined ? [] : landingsShown(bet, from);
  const rule = (track: string, [left, joint, right]: string): ReactNode => {
    const edges = range(1, ROW_LENGTH).map(() => '─'.repeat(squareWidth));
    return isRuled && <Text dimColor>{`${track}${left}${edges.join(joint)}${right}`}</Text>;
  };
  const wall = isRuled && <Text dimColor>│</Text>;

  function row(number: number, place: number): ReactNode {
    return (
      <Fragment key={number}>
        {place > 0 ? rule(number === 0 ? '  ' : '│ ', '├┼┤') : rule('  ', '╭┬╮')}
        <Text>
          <Text dimColor>{trackBeside(number, isWhole)}</Text>
          {range(number * ROW_LENGTH, (number + 1) * ROW_LENGTH - 1).map((square) => (
            <Fragment key={square}>
              {wall}
              <Square
                mark={marks[square]}
                chance={landings.find((landing) => landing.square === square)?.chance}
                hasPeg={square === peg}
                isPointedAt={square === pointedAt}
                width={squareWidth}
              />
            </Fragment>
          ))}
          {wall}
        </Text>
      </Fragment>
    );
  }

  return (
    <Stack>
      {range(0, rows - 1).map((place) => row((firstRow + place) % ROWS, place))}
      {rule(isWhole ? '│ ' : '  ', '╰┴╯')}
      {isWhole && <Text dimColor>{`${'╰─ and round to the top '.padEnd(boardWidth(size) - 4, '─')}╯`}</Text>}
    </Stack>
  );
});

/** A track runs up the left side, from the last row to the first. */
function trackBeside(row: number, isWhole: boolean): string {
  if (row === 0) return '╭►';
  return row === ROWS - 1 && !isWhole ? '╰─' : '│'.padEnd(TRACK_WIDTH);
}

interface SquareProps {
  readonly mark: Mark | undefined;
  /** A square that has a chance is lit. */
  readonly chance: number | undefined;
  readonly hasPeg: boolean;
  readonly isPointedAt: boolean;
  readonly width: number;
}

const Square = memo(function Square({mark, chance, hasPeg, isPointedAt, width}: SquareProps): ReactNode {
  const {shape, tone, litTone} = MARK_LOOKS[mark ?? 'empty'];
  const indent = ' '.repeat(Math.floor((width - 6) / 2));
  if (hasPeg) return <Text {...HIGHLIGHT}>{`${indent}YOU${mark ? shape : ''}`.padEnd(width)}</Text>;
  const label = isPointedAt ? `${shape.trimEnd()}◄` : shape;
  const figure = chance === undefined ? '' : percent(chance).padStart(3);
  const text = `${indent}${label}${figure}`.padEnd(width).slice(0, width);
  if (chance !== undefined) return <Text {...TONES[litTone]}>{text}</Text>;
  return mark ? <Text {...TONES[tone]}>{text}</Text> : text;
});
