import type {ReactNode} from 'react';
import {gameAfter, pointsOf} from '../../engine/games/games.js';
import {bullseyeIn} from '../../engine/state.js';
import {KEY} from '../../terminal/keys.js';
import {story} from '../../text/games/rounds.js';
import {comebackText, targetSummary} from '../../text/games/target.js';
import {capitalised, nameOf, points} from '../../text/words.js';
import {Stage} from '../components/basics.js';
import {QuestionScreen, type ScreenProps, type ViewProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {TableTabs} from '../components/table-tabs.js';
import {GameTable, type TableView, tableOf} from '../games/tables.js';
import type {Binding} from '../hooks/use-bindings.js';

export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {state, reveal} = game;
  const {score} = state;
  const bullseye = bullseyeIn(state);
  const nextTable: Binding = {
    keys: [KEY.tab],
    onPress() {
      answering.clear();
      game.send({type: 'next-table'});
    },
    hint: {keys: 'Tab', does: tableOf(gameAfter(screen.game)).shortName},
  };
  // The bullseye's celebration covers the dice, hands or coin, so the round that made it is told in words.
  const covered = bullseye && screen.last;
  const comeback = reveal ? undefined : comebackText(score);
  return (
    <QuestionScreen
      {...props}
      title={nameOf(screen.game)}
      panel={<ScorePanel score={score} />}
      status={targetSummary(score)}
      hasBrightBorder={bullseye !== undefined}
      lastingMessage={comeback ? {text: comeback, tone: 'strong'} : undefined}
      messages={
        covered ? [{text: `${capitalised(story(covered))}, ${points(pointsOf(covered))}`, tone: 'quiet'}] : []
      }
      keys={[nextTable]}
    >
      <Stage paddingTop={layout.topMargin}>
        <TableTabs game={screen.game} aim={score} size={layout.size} />
        <GameTable
          game={screen.game}
          round={reveal?.round ?? screen.last}
          aim={score}
          bullseye={bullseye}
          {...tableView(props)}
        />
      </Stage>
    </QuestionScreen>
  );
}

export function tableView({game, answering: {cursor, chosen}, layout}: ViewProps): TableView {
  return {
    frame: game.reveal?.frame,
    cursor,
    chosen,
    size: layout.size,
    isAscii: layout.isAscii,
    isAnimated: game.isAnimated,
  };
}
