import {Text, type TextProps} from 'ink';
import {memo, type ReactNode} from 'react';
import type {BoardKind} from '../../engine/board/dealer.js';
import {isGold} from '../../engine/board/review.js';
import {boardNumberOf} from '../../engine/input/codes.js';
import type {ListedBoard} from '../../engine/stats/boards.js';
import {KIND_NAMES} from '../../text/board/board.js';
import {cardProgress} from '../../text/board/list.js';
import {truncate, widthOf} from '../../text/layout/width.js';
import {Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import {PALETTE, TONES} from '../palette.js';

interface Props extends ListedBoard {
  readonly isChosen: boolean;
  readonly width: number;
  readonly rows: number;
}

const STAR: TextProps = {color: PALETTE.gold};
const THORN: TextProps = {bold: true, color: PALETTE.thorn};

/** A board that has not been begun shows a few marks that are typical of its kind, which needs no deal. */
const EMBLEMS: Readonly<Record<BoardKind, ReactNode>> = {
  orchard: <Text {...STAR}>★ ★ ★ ★ </Text>,
  twins: (
    <Text>
      <Text {...TONES.prize}>★ ★ </Text>
    </Text>
  ),
  briars: (
    <Text {...THORN}>
      -1 <Text {...STAR}>★</Text> -1
    </Text>
  ),
};

/** One board of the list: its name, its kind, and the player's result or the turn that waits. */
export const BoardTile = memo(function BoardTile({
  code,
  kind,
  turns,
  summary,
  isChosen,
  width,
  rows,
}: Props): ReactNode {
  const isWon = isGold(summary);
  const ground = isWon ? PALETTE.gold : turns === undefined ? PALETTE.squares[1] : PALETTE.felt;
  const ink = isWon ? PALETTE.ink : PALETTE.onSquare;
  const name = truncate(boardNumberOf(code) ? `Board ${code}` : code, width - 2);
  const spare = width - 2 - widthOf(name);
  const heading = ' '.repeat(Math.floor(spare / 2)) + name + ' '.repeat(Math.ceil(spare / 2));
  return (
    <Stack
      width={width}
      height={rows}
      backgroundColor={ground}
      alignItems="center"
      justifyContent="space-between"
    >
      {isChosen ? (
        <Option label={heading} isChosen />
      ) : (
        <Text bold color={ink}>
          {heading}
        </Text>
      )}
      <Text color={ink}>{KIND_NAMES[kind] + (summary ? ` ${summary.stars} ★` : '')}</Text>
      {turns === undefined ? (
        EMBLEMS[kind]
      ) : (
        <Text bold color={isWon ? ink : PALETTE.white}>
          {summary ? `${isWon ? 'GOLD' : 'skill'} ${summary.skill}%` : cardProgress({turns})}
        </Text>
      )}
      {rows > 3 && <Text> </Text>}
    </Stack>
  );
});
