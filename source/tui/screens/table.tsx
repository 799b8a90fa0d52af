import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Place} from '../../engine/state.js';
import {nameOf} from '../../text/words.js';
import {Picker, pickerRows} from '../pickers.js';
import {QuestionScreen, type ScreenProps} from '../question-screen.js';
import {Scene, sceneRows} from '../scene.js';
import {ScorePanel} from '../score-panel.js';

export function TableScreen({
  place,
  ...screen
}: ScreenProps & {readonly place: Place & {at: 'table'}}): ReactNode {
  const {game, answering, layout} = screen;
  return (
    <QuestionScreen
      {...screen}
      title={nameOf(place.game)}
      panel={<ScorePanel score={game.state.score} layout={layout} />}
      rows={sceneRows(layout) + 1 + pickerRows(layout)}
    >
      <Scene game={place.game} last={place.last} rolling={game.rolling} layout={layout} />
      <Box height={1} />
      <Picker answering={answering} layout={layout} />
    </QuestionScreen>
  );
}
