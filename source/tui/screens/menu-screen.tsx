import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type MenuEntry, menuEntries} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import {turnText} from '../../text/board/board.js';
import {ABOUT} from '../../text/input/prompts.js';
import {Banner} from '../components/banner.js';
import {IfRoom, Stack} from '../components/basics.js';
import {GameMenu, LAST_ROW, MENU_WIDTH} from '../components/game-menu.js';
import {menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel, ScoreStrip} from '../components/score-panel.js';
import {Week} from '../components/week.js';
import type {Binding} from '../hooks/use-bindings.js';

/** While one of these is highlighted, the player's week takes the place of their score. */
const DAILY_ENTRIES: readonly (MenuEntry | undefined)[] = ['stranger', 'daily', 'waiting'];

const PANEL_WIDTH = 32;
/** The week needs the first of these, and the score in large figures the second. */
const PANEL_ROWS = {usual: 11, large: 13};
/** From this many rows, the banner has its signature, and a narrow window has room for the score as well. */
const FEWEST_ROOMY_ROWS = 20;
/** In a taller window than this, the menu is centred. */
const USUAL_ROWS = 24;
/** The smallest banner and the narrow score are both this tall. */
const HEAD_ROWS = 3;

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {day} = screen;
  const {total, card, events} = game.state;
  const {size, innerWidth, isAscii} = layout;
  const entry = menuEntries(day).find(({value}) => value === answering.chosen)?.value;
  const isOnLastRow = entry !== undefined && LAST_ROW.includes(entry);
  const sidewaysKeys: Binding = {
    keys: isOnLastRow && !answering.isTyping ? [KEY.left, KEY.right] : [],
    onPress: (key, keyboard) => keyboard.passOn(key === KEY.left ? KEY.up : KEY.down),
  };

  const isWide = innerWidth >= MENU_WIDTH + PANEL_WIDTH;
  const isRoomy = layout.rows >= FEWEST_ROOMY_ROWS;
  const spareRows = Math.floor((layout.rows - USUAL_ROWS) / 2);
  const hasWeek =
    isRoomy && DAILY_ENTRIES.includes(entry) && day.week.some((past) => past.card ?? past.stranger);
  const score = {total, waitingAt: card?.steps.length ? turnText(card) : undefined};
  // The smallest window has room for one of the two: the banner greets the player, and then the score takes over.
  const hasBanner = isWide || isRoomy || events.some(({type}) => type === 'greeted');
  const hasStrip = !isWide && (isRoomy || !hasBanner);
  const banner = <Banner width={isRoomy ? innerWidth : 0} isAscii={isAscii} hasSignature={isRoomy} />;
  return (
    <QuestionScreen
      {...props}
      title="GAME ROOM"
      status={isWide || isRoomy ? undefined : briefScore(score)}
      messages={entry ? [{text: ABOUT[entry].detail, tone: 'quiet'}] : []}
      keys={[sidewaysKeys]}
    >
      {isRoomy && (
        <Stack marginTop={Math.max(layout.topMargin, spareRows)} marginBottom={layout.topMargin}>
          {banner}
        </Stack>
      )}
      {(!isRoomy || hasStrip) && (
        <IfRoom rows={HEAD_ROWS}>{hasStrip ? <ScoreStrip {...score} isAscii={isAscii} /> : banner}</IfRoom>
      )}
      <Box justifyContent="space-evenly" flexShrink={0}>
        <Stack
          width={MENU_WIDTH}
          minHeight={isWide && isRoomy ? PANEL_ROWS[size === 'large' ? 'large' : 'usual'] : undefined}
        >
          <GameMenu day={day} isTall={size !== 'small'} {...menuControls(answering)} />
        </Stack>
        {isWide && (
          <Stack width={PANEL_WIDTH}>
            {/* The panel is cut to the menu's height, so that it can never push the menu off a short window. */}
            <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
              {hasWeek ? (
                <Week week={day.week} streak={day.streak} />
              ) : (
                <ScorePanel {...score} best={day.bestCard} size={size} isAscii={isAscii} />
              )}
            </Box>
          </Stack>
        )}
      </Box>
    </QuestionScreen>
  );
}

function briefScore({total, waitingAt}: {total: number; waitingAt?: string}): string {
  return `Score ${total}${waitingAt ? ` • ${waitingAt}` : ''}`;
}
