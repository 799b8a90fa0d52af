import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {RUNGS} from '../../engine/duels/roster.js';
import {GAMES} from '../../engine/games/games.js';
import {type Aim, bestShot, isWithinReach} from '../../engine/games/target.js';
import {type MenuEntry, menuQuestion} from '../../engine/questions.js';
import type {Day} from '../../engine/stats/day.js';
import {cardProgress} from '../../text/games/card.js';
import {chanceText} from '../../text/games/target.js';
import {ABOUT} from '../../text/input/prompts.js';
import {briefSummary, starOf, strangerProgress} from '../../text/stats/progress.js';
import {nameOf} from '../../text/words.js';
import {Menu, type MenuControls, type MenuItem} from './menu.js';

/** Each of these entries begins a group, and the group's name stands in the margin beside it. */
const GROUP_NAMES: Partial<Record<MenuEntry, string>> = {dice: 'POINTS', duel: 'VERSUS', stranger: 'TODAY'};

/** These are not games, so they share the last row. */
export const LAST_ROW: readonly MenuEntry[] = ['players', 'stats', 'rules', 'quit'];

const MARGIN = 7;
const GAME_LABEL = Math.max(...GAMES.map((game) => `1 ${nameOf(game)}`.length));
const GAME_BLURB = Math.max(...GAMES.map((game) => ABOUT[game].blurb.length));
const CHANCE_WIDTH = 8;
const NARROWEST_WITH_BLURBS = 51;

interface Look {
  readonly aim: Aim;
  /** It is missing until the history has been read. */
  readonly day: Day | undefined;
  readonly width: number;
  /** Whether there are rows enough to leave a gap before every group. The three games always stand apart. */
  readonly isTall: boolean;
}

/** The room's menu: the three games on top, with each one's chance of a bullseye, and then the rest in groups. */
export function GameMenu({aim, day, width, isTall, ...menuControls}: Look & MenuControls): ReactNode {
  const items = useMemo(() => itemsFor({aim, day, width, isTall}), [aim, day, width, isTall]);
  const gameRow =
    MARGIN + GAME_LABEL + 3 + (width >= NARROWEST_WITH_BLURBS ? GAME_BLURB + 1 : 0) + CHANCE_WIDTH;
  return (
    <>
      {(isTall || isWithinReach(aim)) && (
        <Box width={gameRow} height={1} flexShrink={0} justifyContent="flex-end">
          {isWithinReach(aim) && <Text dimColor>to hit {aim.target.points}</Text>}
        </Box>
      )}
      <Menu items={items} {...menuControls} />
    </>
  );
}

function itemsFor(look: Look): MenuItem<MenuEntry>[] {
  const {aim, day, width, isTall} = look;
  const isWide = width >= NARROWEST_WITH_BLURBS;
  const news = day ? newsOf(day, isWide) : {};
  return menuQuestion(day).choices.map(({value, number}): MenuItem<MenuEntry> => {
    const name = nameOf(value);
    if (LAST_ROW.includes(value)) {
      const item = {value, label: name, labelWidth: name.length};
      if (value !== LAST_ROW[0]) return {...item, position: 'beside'};
      return {...item, margin: ' '.repeat(isWide ? MARGIN : 0), position: isTall ? 'after-gap' : undefined};
    }
    const margin = (GROUP_NAMES[value] ?? '').padEnd(MARGIN);
    const game = GAMES.find((each) => each === value);
    if (game) {
      const figure = isWithinReach(aim) ? chanceText(bestShot(aim, game).chance).padStart(CHANCE_WIDTH) : '';
      const caption = isWide ? ABOUT[game].blurb.padEnd(GAME_BLURB) : '';
      return {value, margin, label: `${number} ${name}`, caption, figure};
    }
    return {
      value,
      margin,
      label: name,
      labelWidth: isWide ? GAME_LABEL : narrowLabelWidth(value),
      caption: news[value] ?? (isWide || value === 'duel' ? ABOUT[value].blurb : undefined),
      isNews: news[value] !== undefined,
      position: GROUP_NAMES[value] && (isTall || value === 'duel') ? 'after-gap' : undefined,
    };
  });
}

/** How far the player has got with an entry, which takes the place of its description. */
function newsOf(
  {card, stranger, waiting, rungsBeaten}: Day,
  isWide: boolean,
): Partial<Record<MenuEntry, string>> {
  const marked = (progress: string): string => (progress === 'new' ? '● new' : progress);
  const {summary} = stranger;
  return {
    ladder: rungsBeaten > 0 ? `${rungsBeaten} of ${RUNGS.length} beaten` : undefined,
    stranger:
      (summary && !isWide ? briefSummary(summary) : marked(strangerProgress(stranger))) + starOf(summary),
    daily: marked(cardProgress(card)),
    waiting: waiting && cardProgress(waiting),
  };
}

/** In a narrow window the captions line up only within their group, so that the Duel's long caption still fits. */
function narrowLabelWidth(entry: MenuEntry): number {
  return nameOf(entry === 'duel' || entry === 'ladder' ? 'ladder' : 'waiting').length;
}
