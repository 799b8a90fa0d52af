import type {ReactNode} from 'react';
import type {Session} from '../engine/state.js';
import {useAnswer} from './hooks/use-answer.js';
import {useGame} from './hooks/use-game.js';
import type {Layout} from './layout.js';
import {CardScreen} from './screens/card-screen.js';
import {DuelScreen} from './screens/duel-screen.js';
import {DuelSetupScreen, MenuScreen} from './screens/menu-screen.js';
import {NameScreen} from './screens/name-screen.js';
import {RulesScreen} from './screens/rules-screen.js';
import {StatsScreen} from './screens/stats-screen.js';
import {TableScreen} from './screens/table-screen.js';

interface Props {
  readonly session: Session;
  readonly layout: Layout;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
}

export function App({session, layout, isAnimated, onExit}: Props): ReactNode {
  const game = useGame(session, isAnimated, onExit);
  const answering = useAnswer(game);
  const props = {game, answering, layout};
  const {screen} = game.state;
  const {question} = answering;

  if (question.kind === 'menu') return <MenuScreen {...props} question={question} />;
  if (question.kind === 'duel-rules' || question.kind === 'opponent')
    return <DuelSetupScreen {...props} question={question} />;
  switch (screen.kind) {
    case 'name':
      return <NameScreen {...props} />;
    case 'table':
      return <TableScreen {...props} screen={screen} />;
    case 'duel':
      return <DuelScreen {...props} duel={screen.duel} />;
    case 'card':
      return <CardScreen {...props} screen={screen} />;
    case 'stats':
      return <StatsScreen {...props} report={screen.report} />;
    case 'rules':
      return <RulesScreen {...props} from={screen.from} />;
    default:
      return null;
  }
}
