import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type MenuEntry, menuEntries} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import {ABOUT} from '../../text/input/prompts.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {GameMenu, LAST_ROW} from '../components/game-menu.js';
import {menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {Week} from '../components/week.js';
import type {Binding} from '../hooks/use-bindings.js';
import {eventMessages} from '../input/messages.js';
import {SMALLEST} from '../layout.js';
import {TONES} from '../palette.js';

/** While one of these is highlighted, the player's week takes the place of their score. */
const DAILY_ENTRIES: readonly (MenuEntry | undefined)[] = ['stranger', 'daily', 'waiting'];

const MENU_WIDTH = 45;
/** The menu and the panel beside it keep this many rows, so that nothing shifts as the score panel fills. */
const BODY_ROWS = {large: 17, medium: 13};
/** From this many rows, a window with no panel has room for the signature, and for both the banner and the score. */
const FEWEST_ROWS_FOR_BOTH = 19;
/** With fewer rows, the line about the highlighted entry shares the row of the messages. */
const FEWEST_ROWS_FOR_DETAIL = 23;

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {day} = screen;
  const {total, latest} = game.state;
  const {size, width, hasPanel, panelWidth} = layout;
  const entry = menuEntries(day).find(({value}) => value === answering.chosen)?.value;
  const isOnLastRow = entry !== undefined && LAST_ROW.includes(entry);
  const sidewaysKeys: Binding = {
    keys: isOnLastRow && !answering.isTyping ? [KEY.left, KEY.right] : [],
    onPress: (key, keyboard) => keyboard.passOn(key === KEY.left ? KEY.up : KEY.down),
  };

  const hasRoomForBoth = layout.rows >= FEWEST_ROWS_FOR_BOTH;
  // In the smallest window, yesterday's board takes a row that the banner or the score would need.
  const hasRoomForOne = layout.rows > SMALLEST.rows || !day.waiting;
  const detail = entry && ABOUT[entry].detail;
  const hasDetailRow = hasPanel && layout.rows >= FEWEST_ROWS_FOR_DETAIL;
  const hasWeek = DAILY_ENTRIES.includes(entry) && day.week.some((past) => past.card ?? past.stranger);
  const banner = <Banner width={hasPanel ? width : 0} look={layout} hasSignature={hasRoomForBoth} />;
  const menu = (
    <GameMenu
      day={day}
      width={hasPanel ? MENU_WIDTH : layout.columns}
      isRoomy={hasPanel}
      {...menuControls(answering)}
    />
  );
  const score = (
    <ScorePanel
      total={total}
      latest={latest}
      width={hasPanel ? panelWidth : width}
      look={layout}
      isAnimated={game.isAnimated}
    />
  );
  return (
    <QuestionScreen
      {...props}
      title={hasPanel ? '' : hasRoomForOne ? undefined : 'Game Room'}
      status={hasRoomForOne ? undefined : `Score ${total}`}
      lastingMessage={hasPanel && !hasDetailRow && detail ? {text: detail, tone: 'quiet'} : undefined}
      keys={[sidewaysKeys]}
    >
      <Box flexDirection="column" flexGrow={1} flexBasis={0} justifyContent="center">
        {/* The smallest window has room for one of the two: the banner greets the player, and then the score takes over. */}
        {(hasRoomForBoth || (hasRoomForOne && latest.length === 0)) && banner}
        {hasRoomForBoth && <Box height={1} flexShrink={size === 'medium' ? 0 : 1} />}
        {size === 'small' ? (
          <>
            {hasRoomForOne && latest.length > 0 && score}
            <Box flexDirection="column" marginX={-layout.margin}>
              {menu}
            </Box>
          </>
        ) : (
          <Box height={BODY_ROWS[size]} justifyContent="space-evenly" alignItems="flex-start" flexShrink={0}>
            <Stack width={MENU_WIDTH}>{menu}</Stack>
            <Stack width={panelWidth + 4} alignItems="center">
              {hasWeek ? <Week week={day.week} streak={day.streak} /> : score}
            </Stack>
          </Box>
        )}
        {hasDetailRow && (
          <Box
            flexDirection="column"
            height={size === 'large' ? 1 : 2}
            justifyContent="flex-end"
            alignItems="center"
            overflowY="hidden"
          >
            <Text {...TONES.quiet}>{eventMessages(game).length === 0 && detail}</Text>
          </Box>
        )}
      </Box>
    </QuestionScreen>
  );
}
