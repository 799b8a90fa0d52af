import {type ReactNode, useMemo} from 'react';
import {RUNGS} from '../../engine/duels/roster.js';
import {type MenuEntry, menuEntries} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress, totalsText} from '../../text/board/list.js';
import {ABOUT} from '../../text/input/prompts.js';
import {truncate} from '../../text/layout/width.js';
import {starOf, strangerProgress} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {LABEL_TRIM, Menu, type MenuControls, type MenuItem} from './menu.js';

/** A gap comes before each of these, where there are rows to spare. */
const GROUP_STARTS: readonly MenuEntry[] = ['boards', 'daily', 'players'];

/** Entries that are not games share the last row. */
export const LAST_ROW: readonly MenuEntry[] = ['players', 'stats', 'rules', 'quit'];

interface Props {
  readonly day: Day;
  readonly width: number;
  /** There is room for gaps between the groups. */
  readonly isRoomy: boolean;
}

/** The room's menu: the three games on top, and then the rest in groups. */
export function GameMenu({day, width, isRoomy, ...menuControls}: Props & MenuControls): ReactNode {
  const items = useMemo(() => itemsFor({day, width, isRoomy}), [day, width, isRoomy]);
  return <Menu items={items} {...menuControls} />;
}

function itemsFor({day, width, isRoomy}: Props): MenuItem<MenuEntry>[] {
  const progress = progressAt(day);
  const room = width - LABEL_TRIM - 1 - (day.waiting ? nameOf('waiting') : `2 ${nameOf('mrpsls')}`).length;
  return menuEntries(day).map(({value, number}): MenuItem<MenuEntry> => {
    const label = number ? `${number} ${nameOf(value)}` : nameOf(value);
    const position = isRoomy && GROUP_STARTS.includes(value) ? 'after-gap' : undefined;
    if (LAST_ROW.includes(value))
      return {value, label, labelWidth: label.length, position: value === LAST_ROW[0] ? position : 'beside'};
    const isNew = progress[value] === 'new';
    const blurb = value === 'boards' && !isRoomy ? 'a game of skill' : ABOUT[value].blurb;
    const caption = isNew ? blurb : (progress[value] ?? blurb);
    return {
      value,
      label,
      isMain: number !== undefined || value === 'boards',
      caption: truncate(caption.length > room ? shortened(caption) : caption, room),
      badge: isNew ? '● new' : undefined,
      position,
    };
  });
}

/** These are the captions that outgrow the smallest window. */
function shortened(caption: string): string {
  return caption === ABOUT.ladder.blurb ? 'six rivals' : caption.replace('finished', 'done');
}

/** How far the player has got with an entry, which takes the place of its description. */
function progressAt({boards, card, stranger, waiting, rungsBeaten}: Day): Partial<Record<MenuEntry, string>> {
  return {
    boards: boards.finished > 0 ? totalsText(boards) : undefined,
    ladder: rungsBeaten > 0 ? `${rungsBeaten} of ${RUNGS.length} beaten` : undefined,
    stranger: strangerProgress(stranger) + starOf(stranger.summary),
    daily: cardProgress(card),
    waiting: waiting && cardProgress(waiting),
  };
}
