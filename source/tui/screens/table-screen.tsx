import {Box} from 'ink';
import type {ReactNode} from 'react';
import {line} from '../../text/spans.js';
import {nameOf, points} from '../../text/words.js';
import {QuestionScreen, type ScreenProps, stageFor} from '../components/question.js';
import {scorePanel} from '../components/score-panel.js';
import {GameTable, tableOf} from '../games/tables.js';

export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const {screen, game, answering, layout, isAnimated} = props;
  const {state, reveal} = game;
  const {note} = tableOf(screen.game);
  return (
    <QuestionScreen
      {...props}
      title={nameOf(screen.game)}
      status={layout.hasPanel ? undefined : points(state.score.total)}
      panel={scorePanel(state)}
      stage={stageFor(
        props,
        layout.sceneRows + layout.pickerRows + layout.gap,
        note ? [line(note, 'quiet')] : [],
      )}
    >
      <Box height={layout.gap} />
      <GameTable
        game={screen.game}
        round={reveal?.round ?? screen.last}
        frame={reveal?.frame}
        picking={answering}
        layout={layout}
        isAnimated={isAnimated}
      />
    </QuestionScreen>
  );
}
