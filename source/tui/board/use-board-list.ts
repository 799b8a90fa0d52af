import {useMemo} from 'react';
import {boardNumberOf, LAST_BOARD} from '../../engine/input/codes.js';
import {range} from '../../engine/lists.js';
import {readBoardOrder} from '../../engine/orders.js';
import {type BoardTotals, boardTotals, otherCodes} from '../../engine/stats/boards.js';
import {KEY} from '../../terminal/keys.js';
import type {ScreenProps} from '../components/question.js';
import type {Answering} from '../hooks/use-answer.js';
import type {Binding} from '../hooks/use-bindings.js';
import {textOf} from '../input/draft.js';

// Both views of the list share one count of places: the numbered boards come first, from 0, and the others follow.

export interface BoardList {
  readonly totals: BoardTotals;
  readonly isNumbered: boolean;
  /** The codes on the page that is in view. */
  readonly codes: readonly string[];
  /** Nothing is chosen while the typed text names no board of the list. */
  readonly chosen: string | undefined;
  readonly keys: readonly Binding[];
}

/** Keeps the place in the list of boards, whose pages have so many boards across and down. */
export function useBoardList(
  {screen, game, answering, bookmark, layout}: ScreenProps<'board-list'>,
  across: number,
  down: number,
): BoardList {
  const {totals, others} = useMemo(
    () => ({totals: boardTotals(screen.saved), others: otherCodes(screen.saved)}),
    [screen],
  );
  function placeOf(code: string | undefined): number | undefined {
    if (code === undefined) return undefined;
    const number = boardNumberOf(code);
    if (number) return number - 1;
    return others.includes(code) ? LAST_BOARD + others.indexOf(code) : undefined;
  }
  const typedPlace = placeOf(typedCode(answering, totals.next));
  const place = typedPlace ?? bookmark.place ?? placeOf(screen.code) ?? 0;
  const isNumbered = place < LAST_BOARD;
  const [first, count] = isNumbered ? [0, LAST_BOARD] : [LAST_BOARD, others.length];
  const index = place - first;
  const codeAt = (at: number): string | undefined => (isNumbered ? String(at + 1) : others[at]);
  const perPage = across * down;
  const top = index - (index % perPage);
  const chosen = answering.isTyping && typedPlace === undefined ? undefined : codeAt(index);

  function moveTo(next: number): void {
    answering.clear();
    bookmark.setPlace(next);
  }
  const steps: Readonly<Record<string, number>> = {
    [KEY.up]: -across,
    [KEY.down]: across,
    [KEY.pageUp]: -perPage,
    [KEY.pageDown]: perPage,
    ...(!answering.isTyping && {[KEY.left]: -1, [KEY.right]: 1, k: -across, j: across}),
  };
  const move: Binding = {
    keys: Object.keys(steps),
    onPress(key) {
      const next = index + (steps[key] ?? 0);
      if (next >= 0) moveTo(first + Math.max(0, Math.min(count - 1, next)));
    },
    hint: layout.hasPanel && count > 1 ? {keys: 'Arrows', does: 'pick'} : undefined,
  };
  const open: Binding = {
    keys: [KEY.enter],
    onPress: () => chosen && game.send({type: 'open-board', code: chosen}),
    hint: chosen ? {keys: 'Enter', does: 'open'} : undefined,
  };
  const changeView: Binding = {
    keys: [KEY.tab, KEY.shiftTab],
    onPress: () => moveTo(isNumbered ? LAST_BOARD : totals.next - 1),
    hint: {keys: 'Tab', does: isNumbered ? 'other boards' : 'numbered'},
  };
  return {
    totals,
    isNumbered,
    codes: range(top, Math.min(count, top + perPage) - 1).flatMap((at) => codeAt(at) ?? []),
    chosen,
    keys: [move, ...(answering.isTyping ? [] : [open]), changeView],
  };
}

/** Gives the code of the board that the typed text would open. */
function typedCode({draft, reading}: Answering, next: number): string | undefined {
  if (reading.kind === 'choice') return String(next);
  const order = readBoardOrder(textOf(draft));
  return order.kind === 'go' && order.destination.kind === 'card' ? order.destination.code : undefined;
}
