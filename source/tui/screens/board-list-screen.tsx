import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {boardNumberOf, LAST_BOARD} from '../../engine/input/codes.js';
import {range} from '../../engine/lists.js';
import {readBoardOrder} from '../../engine/orders.js';
import {boardTotals, listedBoard, otherCodes} from '../../engine/stats/boards.js';
import {KEY} from '../../terminal/keys.js';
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
import {Gap, Prose, Stack} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import {textOf} from '../input/draft.js';
import type {Layout} from '../layout.js';
import {TONES} from '../palette.js';

// Both views share one count of places: the numbered boards come first, from 0, and the other boards follow them.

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
  const {screen, game, answering, bookmark, layout} = props;
  const {saved} = screen;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the history is changed in place, and the screen is then new
  const {totals, others} = useMemo(() => ({totals: boardTotals(saved), others: otherCodes(saved)}), [screen]);
  const placeOf = (code: string): number | undefined => {
    const number = boardNumberOf(code);
    return number ? number - 1 : others.includes(code) ? LAST_BOARD + others.indexOf(code) : undefined;
  };
  const typed = typedCode(answering, totals.next);
  const typedPlace = typed === undefined ? undefined : placeOf(typed);
  const place = typedPlace ?? bookmark.place ?? placeOf(screen.code) ?? 0;
  const isNumbered = place < LAST_BOARD;
  const [first, count] = isNumbered ? [0, LAST_BOARD] : [LAST_BOARD, others.length];
  const codeAt = (index: number): string | undefined => (isNumbered ? String(index + 1) : others[index]);
  const {across, down, tileWidth, tileRows} = gridFor(layout);
  const top = place - first - ((place - first) % (across * down));
  const codes = range(top, Math.min(count, top + across * down) - 1).flatMap((index) => codeAt(index) ?? []);
  const chosen = answering.isTyping && typedPlace === undefined ? undefined : codeAt(place - first);

  function moveTo(next: number): void {
    answering.clear();
    bookmark.setPlace(next);
  }
  const steps: Readonly<Record<string, number>> = {
    [KEY.up]: -across,
    [KEY.down]: across,
    [KEY.pageUp]: -across * down,
    [KEY.pageDown]: across * down,
    ...(!answering.isTyping && {[KEY.left]: -1, [KEY.right]: 1, k: -across, j: across}),
  };
  const keys: Binding[] = [
    {
      keys: Object.keys(steps),
      onPress(key) {
        const index = place - first + (steps[key] ?? 0);
        if (index >= 0) moveTo(first + Math.max(0, Math.min(count - 1, index)));
      },
      hint: layout.hasPanel && count > 1 ? {keys: 'Arrows', does: 'pick'} : undefined,
    },
    ...(answering.isTyping
      ? []
      : [
          {
            keys: [KEY.enter],
            onPress: () => chosen && game.send({type: 'open-board', code: chosen}),
            hint: chosen ? {keys: 'Enter', does: 'open'} : undefined,
          },
        ]),
    {
      keys: [KEY.tab, KEY.shiftTab],
      onPress: () => moveTo(isNumbered ? LAST_BOARD : totals.next - 1),
      hint: {keys: 'Tab', does: isNumbered ? 'other boards' : 'numbered'},
    },
  ];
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
      {count === 0 && <Prose>{NO_OTHER_BOARDS}</Prose>}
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

/** Gives the code of the board that the typed text would open. */
function typedCode({draft, reading}: Answering, next: number): string | undefined {
  if (reading.kind === 'choice') return String(next);
  const order = readBoardOrder(textOf(draft));
  return order.kind === 'go' && order.destination.kind === 'card' ? order.destination.code : undefined;
}
