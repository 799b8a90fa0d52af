import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Screen} from '../../engine/state.js';
import {nameOf} from '../../text/words.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {Scene, tableOf} from '../games/tables.js';

export function TableScreen({
  screen,
  ...props
}: ScreenProps & {readonly screen: Screen & {kind: 'table'}}): ReactNode {
  const {game, answering, layout} = props;
  const {Picker} = tableOf(screen.game);
  return (
    <QuestionScreen
      {...props}
      title={nameOf(screen.game)}
      panel={<ScorePanel score={game.state.score} layout={layout} />}
      rows={layout.sceneRows + 1 + layout.pickerRows}
    >
      <Scene game={screen.game} last={screen.last} reveal={game.reveal} layout={layout} />
      <Box height={1} />
      <Picker answering={answering} layout={layout} />
    </QuestionScreen>
  );
}
