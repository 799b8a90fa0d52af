import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type MenuEntry, menuEntries} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import {BRIEF_GOAL, goalText} from '../../text/board/board.js';
import {ABOUT} from '../../text/input/prompts.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {BoardScreen} from '../components/board-screen.js';
import {GameMenu, LAST_ROW, MENU_WIDTH} from '../components/game-menu.js';
import {menuControls} from '../components/menu.js';
import type {ScreenProps} from '../components/question.js';
import {Week} from '../components/week.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {Message} from '../hooks/use-game.js';

/** While one of these is highlighted, the panel shows the player's week in place of the room's board. */
const DAILY_ENTRIES: readonly (MenuEntry | undefined)[] = ['stranger', 'daily', 'waiting'];

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {day} = screen;
  const {card} = game.state;
  const {stageWidth, isAscii, hasBanner, hasPanel} = layout;
  const entry = menuEntries(day).find(({value}) => value === answering.chosen)?.value;
  const isOnLastRow = entry !== undefined && LAST_ROW.includes(entry);
  const sidewaysKeys: Binding = {
    keys: isOnLastRow && !answering.isTyping ? [KEY.left, KEY.right] : [],
    onPress: (key, keyboard) => keyboard.passOn(key === KEY.left ? KEY.up : KEY.down),
  };
  const hasWeek = DAILY_ENTRIES.includes(entry) && day.week.some((past) => past.card ?? past.stranger);
  // Until the first round, the goal is worth more than a game's description.
  const isStarting = card.bets.length === 0 && answering.bet !== undefined;
  const goal: Message | undefined = isStarting
    ? {text: hasPanel ? goalText(card) : BRIEF_GOAL, tone: 'strong'}
    : undefined;
  const detail: Message[] = entry && !goal ? [{text: ABOUT[entry].detail, tone: 'quiet'}] : [];
  return (
    <BoardScreen
      {...props}
      title="GAME ROOM"
      panel={hasWeek && <Week week={day.week} streak={day.streak} />}
      goal={goal}
      messages={detail}
      keys={[sidewaysKeys]}
    >
      {hasBanner && (
        <Stack marginTop={layout.topMargin} marginBottom={Math.max(layout.gap, 2 * layout.topMargin - 1)}>
          <Banner width={stageWidth} isAscii={isAscii} />
        </Stack>
      )}
      <Box flexDirection="column" paddingLeft={Math.max(0, Math.floor((stageWidth - MENU_WIDTH) / 2))}>
        <GameMenu day={day} width={stageWidth} isTall={hasBanner && hasPanel} {...menuControls(answering)} />
      </Box>
    </BoardScreen>
  );
}
