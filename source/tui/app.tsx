import type {ReactNode} from 'react';
import type {Session} from '../engine/state.js';
import type {Layout} from './layout.js';
import {CardScreen} from './screens/card.js';
import {DoorScreen} from './screens/door.js';
import {DuelScreen} from './screens/duel.js';
import {DuelSetupScreen, MenuScreen} from './screens/menu.js';
import {RulesScreen} from './screens/rules.js';
import {StatsScreen} from './screens/stats.js';
import {TableScreen} from './screens/table.js';
import {useAnswer} from './use-answer.js';
import {useGame} from './use-game.js';

interface Props {
  readonly session: Session;
  readonly layout: Layout;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
}

export function App({session, layout, isAnimated, onExit}: Props): ReactNode {
  const game = useGame(session, isAnimated, onExit);
  const answering = useAnswer(game);
  const screen = {game, answering, layout};
  const {place} = game.state;
  const {question} = answering;

  if (question.topic === 'menu') return <MenuScreen {...screen} question={question} />;
  if (question.topic === 'duel-rules' || question.topic === 'opponent')
    return <DuelSetupScreen {...screen} question={question} />;
  switch (place.at) {
    case 'door':
      return <DoorScreen {...screen} />;
    case 'table':
      return <TableScreen {...screen} place={place} />;
    case 'duel':
      return <DuelScreen {...screen} duel={place.duel} />;
    case 'card':
      return <CardScreen {...screen} place={place} />;
    case 'stats':
      return <StatsScreen {...screen} report={place.report} />;
    case 'rules':
      return <RulesScreen {...screen} from={place.from} />;
    default:
      return null;
  }
}
