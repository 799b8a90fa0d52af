import {Box} from 'ink';
import type {ReactNode} from 'react';
import {MARK_STARS} from '../../engine/board/board.js';
import {gameAfter} from '../../engine/games/games.js';
import {KEY} from '../../terminal/keys.js';
import {cardTitle} from '../../text/board/card.js';
import {nameOf} from '../../text/words.js';
import {Stage} from '../components/basics.js';
import {BoardScreen} from '../components/board-screen.js';
import type {ScreenProps} from '../components/question.js';
import {TableTabs} from '../components/table-tabs.js';
import {GameTable, tableOf} from '../games/tables.js';
import type {Binding} from '../hooks/use-bindings.js';

export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {state, reveal} = game;
  // What the peg landed on is known only once it has stopped moving.
  const turn = reveal
    ? reveal.card?.turns.at(-1)
    : state.events.find((event) => event.type === 'played')?.turn;
  const changeTable: Binding = {
    keys: [KEY.tab, KEY.shiftTab],
    onPress(key) {
      answering.clear();
      game.send({type: 'change-table', steps: key === KEY.tab ? 1 : -1});
    },
    hint: {keys: 'Tab', does: tableOf(gameAfter(screen.game)).shortName},
  };
  return (
    <BoardScreen
      {...props}
      title={
        screen.card && layout.hasPanel
          ? `${cardTitle(screen.card)} • ${nameOf(screen.game)}`
          : nameOf(screen.game)
      }
      hasBrightBorder={turn?.gain === MARK_STARS.triple}
      messages={[]}
      keys={[changeTable]}
    >
      <Stage paddingTop={layout.topMargin}>
        {layout.hasPanel && (
          <Box justifyContent="center">
            <TableTabs game={screen.game} />
          </Box>
        )}
        <GameTable
          game={screen.game}
          round={reveal?.round ?? screen.last}
          frame={reveal?.frame}
          turn={turn}
          cursor={answering.cursor}
          chosen={answering.chosen}
          size={layout.size}
          isAscii={layout.isAscii}
          isAnimated={game.isAnimated}
        />
      </Stage>
    </BoardScreen>
  );
}
