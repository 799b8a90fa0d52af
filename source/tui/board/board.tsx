import {Text} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {type Board as Marks, ROW_LENGTH, ROWS, rowOf} from '../../engine/board/board.js';
import {MOVES} from '../../engine/games/moves.js';
import {range} from '../../engine/lists.js';
import type {Tone} from '../../text/layout/spans.js';
import {nameOf} from '../../text/words.js';
import {TONES} from '../colours.js';
import type {BoardSize} from '../layout.js';
import {type Label, markLabel} from './labels.js';

interface Props {
  readonly marks: Marks;
  /** A label is drawn in place of its square's mark. Of two on one square, the later is drawn. */
  readonly labels: readonly Label[];
  /** If there is no room for every row, the board is drawn from this square's row onwards, and round past the last. */
  readonly from: number;
  readonly size: BoardSize;
}

export function Board({marks, labels, from, size}: Props): ReactNode {
  const {rows, squareWidth, isRuled} = size;
  const firstRow = rows === ROWS ? 0 : rowOf(from);
  const rule = ([left, joint, right]: string): ReactNode => {
    const edges = MOVES.map(() => '─'.repeat(squareWidth));
    return isRuled && <Text dimColor>{`\n${left}${edges.join(joint)}${right}`}</Text>;
  };
  const wall = isRuled && <Text dimColor>│</Text>;

  function row(place: number): ReactNode {
    const first = ((firstRow + place) % ROWS) * ROW_LENGTH;
    return (
      <Fragment key={place}>
        {rule(place === 0 ? '╭┬╮' : '├┼┤')}
        {'\n'}
        {range(first, first + ROW_LENGTH - 1).map((square) => {
          const {text, tone} =
            labels.findLast((label) => label.square === square) ?? markLabel(marks, square);
          return (
            <Fragment key={square}>
              {wall}
              <Square text={text} tone={tone} width={squareWidth} />
            </Fragment>
          );
        })}
        {wall}
      </Fragment>
    );
  }

  return (
    <Text>
      <Text dimColor>{columnNames(size)}</Text>
      {range(0, rows - 1).map(row)}
      {rule('╰┴╯')}
    </Text>
  );
}

/** Names are cut to three letters under this width. At just this width, Scissors borrows a column from Paper. */
const NARROWEST_NAMED = 7;

function columnNames({squareWidth, isRuled}: BoardSize): string {
  if (squareWidth === NARROWEST_NAMED) return ` ${MOVES.map(nameOf).join(' ').replace(' ', '  ')}`;
  const names = MOVES.map((move) => nameOf(move).slice(0, squareWidth < NARROWEST_NAMED ? 3 : undefined));
  return names.map((name) => (isRuled ? ' ' : '') + marginsFor(name, squareWidth).join(name)).join('');
}

function marginsFor(text: string, width: number): [string, string] {
  const spare = Math.max(0, width - text.length);
  return [' '.repeat(Math.floor(spare / 2)), ' '.repeat(Math.ceil(spare / 2))];
}

/** Only the text takes the tone, so that neighbouring squares never run together. */
const Square = memo(function Square({
  text,
  tone,
  width,
}: {
  text: string;
  tone: Tone;
  width: number;
}): ReactNode {
  const [left, right] = marginsFor(text, width);
  return (
    <>
      {left}
      <Text {...TONES[tone]}>{text}</Text>
      {right}
    </>
  );
});
