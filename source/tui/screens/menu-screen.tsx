import type {ReactNode} from 'react';
import {type MenuEntry, menuQuestion} from '../../engine/questions.js';
import {KEY} from '../../terminal/keys.js';
import {goalText} from '../../text/board/board.js';
import {ABOUT} from '../../text/input/prompts.js';
import {Banner} from '../components/banner.js';
import {Stack} from '../components/basics.js';
import {BoardScreen} from '../components/board-screen.js';
import {GameMenu, LAST_ROW} from '../components/game-menu.js';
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
  const entry = menuQuestion(day).choices.find(({value}) => value === answering.chosen)?.value;
  const isOnLastRow = entry !== undefined && LAST_ROW.includes(entry);
  const sidewaysKeys: Binding = {
    keys: isOnLastRow && !answering.isTyping ? [KEY.left, KEY.right] : [],
    onPress: (key, keyboard) => keyboard.passOn(key === KEY.left ? KEY.up : KEY.down),
  };
  const hasWeek = DAILY_ENTRIES.includes(entry) && day?.week.some((past) => past.card ?? past.stranger);
  const detail: Message[] = entry ? [{text: ABOUT[entry].detail, tone: 'quiet'}] : [];
  return (
    <BoardScreen
      {...props}
      title="GAME ROOM"
      panel={day && hasWeek && <Week week={day.week} streak={day.streak} />}
      lastingMessage={card.bets.length === 0 ? {text: goalText(card), tone: 'strong'} : undefined}
      messages={detail}
      keys={[sidewaysKeys]}
    >
      {hasBanner && (
        <Stack marginTop={layout.topMargin} marginBottom={layout.gap}>
          <Banner width={stageWidth} isAscii={isAscii} />
        </Stack>
      )}
      <GameMenu day={day} width={stageWidth} isTall={hasBanner && hasPanel} {...menuControls(answering)} />
    </BoardScreen>
  );
}
