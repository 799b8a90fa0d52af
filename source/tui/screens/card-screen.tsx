import type {ReactNode} from 'react';
import {GAMES} from '../../engine/games/games.js';
import {BRIEF_GOAL, goalText} from '../../text/board/board.js';
import {cardTitle, isUnspentEarly} from '../../text/board/card.js';
import {ABOUT} from '../../text/input/prompts.js';
import {earlyWarning} from '../../text/stats/placings.js';
import {Banner} from '../components/banner.js';
import {Prose, Stack, Stage} from '../components/basics.js';
import {BoardScreen} from '../components/board-screen.js';
import {GAME_ITEMS} from '../components/game-menu.js';
import {Menu, menuControls} from '../components/menu.js';
import type {ScreenProps} from '../components/question.js';

/** A card with a code asks for a game here. Its rounds are played at the same tables as the room's. */
export function CardScreen(props: ScreenProps<'card'>): ReactNode {
  const {screen, answering, layout} = props;
  const {card} = screen;
  const game = GAMES.find((each) => each === answering.chosen);
  return (
    <BoardScreen
      {...props}
      title={cardTitle(card)}
      lastingMessage={isUnspentEarly(card) ? {text: earlyWarning(card.attempt), tone: 'bad'} : undefined}
      messages={game ? [{text: ABOUT[game].detail, tone: 'quiet'}] : []}
    >
      <Stage gap={layout.gap} paddingTop={layout.topMargin}>
        {layout.hasBanner && <Banner width={layout.stageWidth} isAscii={layout.isAscii} />}
        <Prose>
          {layout.hasPanel ? `Everyone gets the same board and luck.\n\n${goalText(card)}` : BRIEF_GOAL}
        </Prose>
        <Stack>
          <Menu items={GAME_ITEMS} {...menuControls(answering)} />
        </Stack>
      </Stage>
    </BoardScreen>
  );
}
