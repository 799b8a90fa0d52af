import type {ReactNode} from 'react';
import {nameOf, points} from '../../text/words.js';
import {Stage} from '../components/basics.js';
import {QuestionScreen, type ScreenProps, type ViewProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {GameTable, type TableView, tableOf} from '../games/tables.js';

export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const {screen, game, layout} = props;
  const {state, reveal} = game;
  const {note} = tableOf(screen.game);
  return (
    <QuestionScreen
      {...props}
      title={nameOf(screen.game)}
      panel={<ScorePanel score={state.score} />}
      summary={points(state.score.total)}
      remarks={note ? [{text: note, tone: 'quiet'}] : []}
    >
      <Stage paddingTop={layout.gap}>
        <GameTable game={screen.game} round={reveal?.round ?? screen.last} {...tableView(props)} />
      </Stage>
    </QuestionScreen>
  );
}

export function tableView({game, answering: {cursor, chosen}, layout}: ViewProps): TableView {
  return {frame: game.reveal?.frame, cursor, chosen, size: layout.size, isAnimated: game.isAnimated};
}
