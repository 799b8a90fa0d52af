import {type ReactNode, useMemo} from 'react';
import {RUNGS} from '../../engine/duels/roster.js';
import {type MenuEntry, menuEntries} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/board/card.js';
import {ABOUT} from '../../text/input/prompts.js';
import {starOf, strangerProgress} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Menu, type MenuControls, type MenuItem} from './menu.js';

/** A gap comes before each of these, where there are rows to spare. */
const GROUP_STARTS: readonly MenuEntry[] = ['duel', 'stranger', 'players'];

/** Entries that are not games share the last row. */
export const LAST_ROW: readonly MenuEntry[] = ['players', 'stats', 'rules', 'quit'];

export const MENU_WIDTH = 38;

interface Look {
  readonly day: Day;
  readonly isTall: boolean;
}

/** The room's menu: the three games on top, and then the rest in groups. */
export function GameMenu({day, isTall, ...menuControls}: Look & MenuControls): ReactNode {
  const items = useMemo(() => itemsFor({day, isTall}), [day, isTall]);
  return <Menu items={items} {...menuControls} />;
}

function itemsFor({day, isTall}: Look): MenuItem<MenuEntry>[] {
  const news = newsOf(day);
  return menuEntries(day).map(({value, number}): MenuItem<MenuEntry> => {
    const label = nameOf(value);
    const position = isTall && GROUP_STARTS.includes(value) ? 'after-gap' : undefined;
    if (number) return {value, label: `${number} ${label}`, caption: ABOUT[value].blurb};
    if (LAST_ROW.includes(value))
      return {value, label, labelWidth: label.length, position: value === LAST_ROW[0] ? position : 'beside'};
    return {
      value,
      label,
      labelWidth: nameOf('waiting').length,
      caption: news[value] ?? ABOUT[value].blurb,
      isNews: news[value] !== undefined,
      position,
    };
  });
}

/** How far the player has got with an entry, which takes the place of its description. */
function newsOf({card, stranger, waiting, rungsBeaten}: Day): Partial<Record<MenuEntry, string>> {
  const marked = (progress: string): string => (progress === 'new' ? '● new' : progress);
  return {
    ladder: rungsBeaten > 0 ? `${rungsBeaten} of ${RUNGS.length} beaten` : undefined,
    stranger: marked(strangerProgress(stranger)) + starOf(stranger.summary),
    daily: marked(cardProgress(card)),
    waiting: waiting && cardProgress(waiting),
  };
}
