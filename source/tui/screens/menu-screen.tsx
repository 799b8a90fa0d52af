import type {ReactNode} from 'react';
import {Banner} from '../components/banner.js';
import {GameMenu} from '../components/game-menu.js';
import {menuControls} from '../components/menu.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';

export function MenuScreen(props: ScreenProps<'menu'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const isTall = layout.size !== 'small';
  return (
    <QuestionScreen {...props} title="GAME ROOM" status={`Score ${game.state.total}`} messages={[]}>
      {isTall && <Banner width={layout.innerWidth} isAscii={layout.isAscii} />}
      <GameMenu day={screen.day} width={layout.innerWidth} isTall={isTall} {...menuControls(answering)} />
    </QuestionScreen>
  );
}
