import {type ReactNode, useMemo} from 'react';
import type {Size} from '../terminal/display.js';
import {useAnswer} from './hooks/use-answer.js';
import {type GameOptions, useGame} from './hooks/use-game.js';
import {largestFor, layoutFor} from './layout.js';
import {CardScreen} from './screens/card-screen.js';
import {DuelScreen} from './screens/duel-screen.js';
import {DuelSetupScreen} from './screens/duel-setup-screen.js';
import {LadderScreen} from './screens/ladder-screen.js';
import {MenuScreen} from './screens/menu-screen.js';
import {NameScreen} from './screens/name-screen.js';
import {PageScreen} from './screens/page-screen.js';
import {ResultScreen} from './screens/result-screen.js';
import {StatsScreen} from './screens/stats-screen.js';
import {TableScreen} from './screens/table-screen.js';

interface Props extends GameOptions {
  readonly window: Size;
  readonly isAscii: boolean;
}

export function App({window, isAscii, ...options}: Props): ReactNode {
  const game = useGame(options);
  const answering = useAnswer(game);
  const {screen} = game.state;
  const layout = useMemo(
    () => layoutFor(window, isAscii, largestFor(screen.kind)),
    [window, isAscii, screen.kind],
  );
  const props = {game, answering, layout, isAnimated: options.isAnimated};

  switch (screen.kind) {
    case 'name':
      return <NameScreen {...props} screen={screen} />;
    case 'menu':
      return <MenuScreen {...props} />;
    case 'table':
      return <TableScreen {...props} screen={screen} />;
    case 'card':
      return <CardScreen {...props} screen={screen} />;
    case 'duel-rules':
    case 'opponent':
      return <DuelSetupScreen {...props} screen={screen} />;
    case 'ladder':
      return <LadderScreen {...props} screen={screen} />;
    case 'duel':
      return <DuelScreen {...props} screen={screen} />;
    case 'card-over':
    case 'duel-over':
      return <ResultScreen {...props} screen={screen} />;
    case 'stats':
      return <StatsScreen {...props} screen={screen} />;
    case 'page':
      return <PageScreen {...props} screen={screen} />;
    // The session never returns while it is waiting, and the program ends at the exit.
    case 'waiting':
    case 'exit':
      return null;
  }
}
