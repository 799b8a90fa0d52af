import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Mark} from '../../engine/board/board.js';
import type {BoardKind} from '../../engine/board/dealer.js';
import {isGold} from '../../engine/board/review.js';
import {boardNumberOf} from '../../engine/input/codes.js';
import type {ListedBoard} from '../../engine/stats/boards.js';
import {KIND_NAMES} from '../../text/board/board.js';
import {cardProgress} from '../../text/board/list.js';
import {truncate, widthOf} from '../../text/layout/width.js';
import {Stack} from '../components/basics.js';
import {Option} from '../components/option-row.js';
import {PALETTE} from '../palette.js';
import {centred, MARK_TEXTS, markStyle} from './square.js';

interface Props extends ListedBoard {
  readonly isChosen: boolean;
  readonly width: number;
  readonly rows: number;
}

/** A board that has not been begun shows a few squares that are typical of its kind, which needs no deal. */
const SAMPLES: Readonly<Record<BoardKind, readonly Mark[]>> = {
  orchard: ['star', 'star', 'star', 'star'],
  twins: ['triple', 'triple'],
  briars: ['thorn', 'star', 'thorn', 'thorn'],
};

/** Its triple stars have no gold behind them, which in the list means a board that was won. */
function Sample({kind, width}: {kind: BoardKind; width: number}): ReactNode {
  const marks = SAMPLES[kind];
  const edgeAt = (place: number): number => Math.round((place * width) / marks.length);
  return (
    <Text>
      {marks.map((mark, place) => (
        <Text key={String(place)} {...markStyle(mark === 'thorn' ? mark : 'star', place % 2)}>
          {centred(MARK_TEXTS[mark], edgeAt(place + 1) - edgeAt(place))}
        </Text>
      ))}
    </Text>
  );
}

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
  const ground = isWon ? PALETTE.gold : turns === undefined ? PALETTE.unplayed : PALETTE.felt;
  const ink = isWon ? PALETTE.ink : PALETTE.onSquare;
  const name = truncate(boardNumberOf(code) ? `Board ${code}` : code, width - 2);
  const about = KIND_NAMES[kind] + (summary ? ` ${summary.stars} ★` : '');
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
        <Text bold={turns !== undefined} color={ink}>
          {heading}
        </Text>
      )}
      <Text color={ink}>{about.length > width ? about.replace(' ★', '★') : about}</Text>
      {turns === undefined ? (
        <Sample kind={kind} width={width} />
      ) : (
        <Text bold color={isWon ? ink : PALETTE.white}>
          {summary ? `${isWon ? 'GOLD' : 'skill'} ${summary.skill}%` : cardProgress({turns})}
        </Text>
      )}
    </Stack>
  );
});
