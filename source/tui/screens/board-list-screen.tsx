import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {listedBoard} from '../../engine/stats/boards.js';
import {
  BOARDS_IDEA,
  BRIEF_BOARDS_IDEA,
  listedText,
  NO_OTHER_BOARDS,
  totalsText,
} from '../../text/board/list.js';
import {truncate} from '../../text/layout/width.js';
import {nameOf} from '../../text/words.js';
import {BoardTile} from '../board/board-tile.js';
import {useBoardList} from '../board/use-board-list.js';
import {Gap, Prose, Stack} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Layout} from '../layout.js';
import {TONES} from '../palette.js';

const GRIDS = {
  large: {across: 5, tileRows: 5, rowsBesides: 7},
  medium: {across: 5, tileRows: 3, rowsBesides: 6},
  // Its message takes two rows.
  small: {across: 3, tileRows: 3, rowsBesides: 7},
};

/** A longer code would make the message under the list cover its last row. */
const CODE_WIDTH = 20;

function gridFor({size, width, rows}: Layout): {
  across: number;
  down: number;
  tileWidth: number;
  tileRows: number;
} {
  const {across, tileRows, rowsBesides} = GRIDS[size];
  const down = Math.min(4, Math.floor((rows - rowsBesides + 1) / (tileRows + 1)));
  return {across, down, tileRows, tileWidth: Math.floor((width + 1) / across) - 1};
}

/** Lists the numbered boards, or the dates and words that the player has begun. */
export function BoardListScreen(props: ScreenProps<'board-list'>): ReactNode {
  const {
    screen: {saved},
    layout,
  } = props;
  const {across, down, tileWidth, tileRows} = gridFor(layout);
  const {totals, isNumbered, codes, chosen, keys} = useBoardList(props, across, down);
  const [idea, terms] = layout.hasPanel ? BOARDS_IDEA : BRIEF_BOARDS_IDEA;
  return (
    <QuestionScreen
      {...props}
      title={`${nameOf('boards')} • ${isNumbered ? totalsText(totals) : 'dates and words'}`}
      status={layout.hasPanel ? undefined : ''}
      lastingMessage={
        chosen
          ? {
              text: listedText({...listedBoard(saved, chosen), code: truncate(chosen, CODE_WIDTH)}),
              tone: 'quiet',
            }
          : undefined
      }
      keys={keys}
    >
      <Gap rows={layout.gap} />
      <Stack>
        <Text bold>{idea}</Text>
        <Text {...TONES.quiet}>{terms}</Text>
      </Stack>
      <Gap />
      {codes.length === 0 && <Prose>{NO_OTHER_BOARDS}</Prose>}
      <Box flexWrap="wrap" gap={1} flexShrink={0}>
        {codes.map((code) => (
          <BoardTile
            key={code}
            {...listedBoard(saved, code)}
            isChosen={code === chosen}
            width={tileWidth}
            rows={tileRows}
          />
        ))}
      </Box>
    </QuestionScreen>
  );
}
