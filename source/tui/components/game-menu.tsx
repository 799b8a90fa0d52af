import {type ReactNode, useMemo} from 'react';
import {RUNGS} from '../../engine/duels/roster.js';
import {gamesQuestion, type MenuEntry, menuEntries} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/board/card.js';
import {ABOUT} from '../../text/input/prompts.js';
import {starOf, strangerProgress} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Menu, type MenuControls, type MenuItem} from './menu.js';

/** Each of these entries begins a group, and the group's name stands in the margin beside it. */
const GROUP_NAMES: Partial<Record<MenuEntry, string>> = {dice: 'BOARD', duel: 'VERSUS', stranger: 'TODAY'};

/** These are not games, so they share the last row. */
export const LAST_ROW: readonly MenuEntry[] = ['players', 'stats', 'rules', 'quit'];

export const GAME_ITEMS: readonly MenuItem<MenuEntry>[] = gamesQuestion(false).choices.map(
  ({value, number}) => ({
    value,
    label: `${number} ${nameOf(value)}`,
    caption: ABOUT[value].blurb,
  }),
);

const MARGIN = 7;
const NARROWEST_WITH_MARGIN = 43;
/** The menu is this wide when there is room for every caption to start in the same column. */
export const MENU_WIDTH = 51;

interface Look {
  readonly day: Day;
  readonly width: number;
  /** There are enough rows to leave a gap before every group. */
  readonly isTall: boolean;
}

/** The room's menu: the three games on top, and then the rest in groups. */
export function GameMenu({day, width, isTall, ...menuControls}: Look & MenuControls): ReactNode {
  const items = useMemo(() => itemsFor({day, width, isTall}), [day, width, isTall]);
  return <Menu items={items} {...menuControls} />;
}

function itemsFor({day, width, isTall}: Look): MenuItem<MenuEntry>[] {
  const news = newsOf(day);
  return menuEntries(day).map(({value}): MenuItem<MenuEntry> => {
    const label = nameOf(value);
    const margin = width >= NARROWEST_WITH_MARGIN ? (GROUP_NAMES[value] ?? '').padEnd(MARGIN) : '';
    if (LAST_ROW.includes(value)) {
      const item = {value, label, labelWidth: label.length};
      return value === LAST_ROW[0]
        ? {...item, margin, position: isTall ? 'after-gap' : undefined}
        : {...item, position: 'beside'};
    }
    const game = GAME_ITEMS.find((item) => item.value === value);
    if (game) return {...game, margin};
    return {
      value,
      margin,
      label,
      labelWidth: width >= MENU_WIDTH ? undefined : nameOf('waiting').length,
      caption: news[value] ?? ABOUT[value].blurb,
      isNews: news[value] !== undefined,
      position: GROUP_NAMES[value] && isTall ? 'after-gap' : undefined,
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
