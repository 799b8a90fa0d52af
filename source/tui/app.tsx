import {type ReactNode, useMemo} from 'react';
import type {Screen, ScreenOf} from '../engine/state.js';
import type {Size} from '../terminal/display.js';
import type {ScreenProps, ViewProps} from './components/question.js';
import {useAnswer} from './hooks/use-answer.js';
import {useBookmark} from './hooks/use-bookmark.js';
import {type GameOptions, useGame} from './hooks/use-game.js';
import {layoutFor} from './layout.js';
import {BoardListScreen} from './screens/board-list-screen.js';
import {BoardScreen} from './screens/board-screen.js';
import {CardResultScreen} from './screens/card-result-screen.js';
import {ConfirmScreen} from './screens/confirm-screen.js';
import {DuelResultScreen} from './screens/duel-result-screen.js';
import {DuelScreen} from './screens/duel-screen.js';
import {DuelSetupScreen} from './screens/duel-setup-screen.js';
import {LadderScreen} from './screens/ladder-screen.js';
import {MenuScreen} from './screens/menu-screen.js';
import {NameScreen} from './screens/name-screen.js';
import {PageScreen} from './screens/page-screen.js';
import {StatsScreen} from './screens/stats-screen.js';
import {TableScreen} from './screens/table-screen.js';

type ScreenView<Kind extends Screen['kind']> = (props: ScreenProps<Kind>) => ReactNode;

export const SCREENS: {readonly [Kind in Screen['kind']]: ScreenView<Kind>} = {
  name: NameScreen,
  confirm: ConfirmScreen,
  menu: MenuScreen,
  table: TableScreen,
  'board-list': BoardListScreen,
  board: BoardScreen,
  // Only line mode lists the games of a card. The full screen has them as tabs.
  games: () => null,
  'duel-rules': DuelSetupScreen,
  opponent: DuelSetupScreen,
  ladder: LadderScreen,
  duel: DuelScreen,
  'card-result': CardResultScreen,
  'duel-result': DuelResultScreen,
  stats: StatsScreen,
  page: PageScreen,
  exit: () => null,
};

interface Props extends GameOptions {
  readonly window: Size;
  readonly hasColour: boolean;
}

export function App({window, hasColour, ...options}: Props): ReactNode {
  const game = useGame(options);
  const answering = useAnswer(game);
  const {screen} = game.state;
  const bookmark = useBookmark(screen);
  const {isAscii} = options;
  const isFilled = hasColour && !isAscii;
  const layout = useMemo(
    () => layoutFor(window, screen.kind, {isAscii, isFilled}),
    [window, screen.kind, isAscii, isFilled],
  );
  return draw(screen, {game, answering, bookmark, layout});
}

function draw<Kind extends Screen['kind']>(screen: ScreenOf<Kind>, props: ViewProps): ReactNode {
  const View: ScreenView<Kind> = SCREENS[screen.kind as Kind];
  return <View {...props} screen={screen} />;
}
