import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Card} from '../../engine/board/card.js';
import type {Game} from '../../engine/games/games.js';
import {GUESS_RULE, WALK_RULE} from '../../text/board/aim.js';
import {turnText} from '../../text/board/board.js';
import {cardTitle, earlyCardWarning} from '../../text/board/card.js';
import {roundInBrief, SWAP_NOTE} from '../../text/games/rounds.js';
import {nameOf} from '../../text/words.js';
import {useConfettiFrame} from '../art/confetti.js';
import {Board} from '../board/board.js';
import {CardFigures, CardStrip, Legend} from '../board/card-panel.js';
import {type TableView, tableLabels, tableViewOf} from '../board/table-view.js';
import {AimWords, KeepOrRetry, LastStep} from '../board/turn-words.js';
import {Stack, Stage} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {TableTabs} from '../components/table-tabs.js';
import {GameScene, isCelebrated, tableOf} from '../games/tables.js';
import {tableKeys} from '../input/table-keys.js';

type Props = ScreenProps<'table'>;

export function TableScreen(props: Props): ReactNode {
  const {card} = props.game.state;
  return card && <TableWithCard {...props} before={card} />;
}

/** The game stands beside the board, or under it in a narrow window. */
function TableWithCard({before, ...props}: Props & {before: Card}): ReactNode {
  const {screen, game, answering, layout} = props;
  const {reveal, isAnimated} = game;
  const {size, hasPanel, hasScene} = layout;
  const view = tableViewOf(game, before, screen.game, answering.cursor);
  const {card, total, round, walk, turn, peg} = view;
  const celebrated = turn && isCelebrated(turn) ? turn : undefined;
  const confettiFrame = useConfettiFrame(celebrated, isAnimated);

  const figures = {total, card, walked: walk?.gain};
  const board = <Board marks={card.board} labels={tableLabels(view)} from={peg} size={layout.board} />;
  const scene = (
    <GameScene
      game={screen.game}
      round={round}
      frame={reveal?.frame}
      size={size}
      confettiFrame={confettiFrame}
      width={layout.stageWidth}
    />
  );
  const controls = <Controls {...props} view={view} />;
  const warning = reveal ? undefined : earlyCardWarning(card);
  return (
    <QuestionScreen
      {...props}
      title={
        card.attempt && hasPanel ? `${cardTitle(card.attempt)} • ${nameOf(screen.game)}` : nameOf(screen.game)
      }
      panel={
        <Stack gap={layout.gap}>
          <CardFigures {...figures} />
          {board}
          <Legend kind={card.kind} />
        </Stack>
      }
      status={turnText(card)}
      hasBrightBorder={celebrated !== undefined}
      lastingMessage={warning ? {text: warning, tone: 'bad'} : undefined}
      keys={tableKeys(game, answering)}
    >
      {!hasPanel && (
        <Stack>
          <CardStrip {...figures} />
          <Box justifyContent="center">{board}</Box>
        </Stack>
      )}
      {hasScene ? (
        <Stage paddingTop={size === 'large' ? layout.topMargin : 0}>
          {layout.topMargin > 0 && <TableTabs game={screen.game} />}
          {scene}
          {controls}
        </Stage>
      ) : (
        <Box flexDirection="column" overflowY="hidden">
          {reveal ? scene : controls}
        </Box>
      )}
    </QuestionScreen>
  );
}

/** Each part keeps its rows whatever it holds, so that nothing shifts from one moment to the next. */
const ROWS = {lastStep: 2, picker: 2, aim: 3, briefAim: 2};

/** Where the dice, hands or coin do not stay on the table, these words stand in for them until a round is played. */
const IN_PLACE_OF_SCENE: Readonly<Record<Game, string>> = {
  dice: GUESS_RULE,
  mrpsls: SWAP_NOTE,
  coin: WALK_RULE,
};

function Controls({view, screen, game, answering, layout}: Props & {view: TableView}): ReactNode {
  const {card, round, aim, isMoving} = view;
  const {size, gap, hasScene} = layout;
  const {cursor, chosen} = answering;
  const {Picker} = tableOf(screen.game);
  const isBrief = size === 'small';
  return (
    <Stack gap={Math.min(1, layout.topMargin)}>
      <Stack height={ROWS.lastStep} alignItems="center">
        {!hasScene && <Text>{round ? roundInBrief(round) : IN_PLACE_OF_SCENE[screen.game]}</Text>}
        {!isMoving && <LastStep card={card} isBrief={!hasScene} />}
      </Stack>
      <Stack height={ROWS.picker + gap + (isBrief ? ROWS.briefAim : ROWS.aim)} gap={gap}>
        {card.miss ? (
          <KeepOrRetry card={card} miss={card.miss} chosen={chosen} />
        ) : (
          <Stack height={ROWS.picker}>
            <Picker round={round} frame={game.reveal?.frame} size={size} cursor={cursor} chosen={chosen} />
          </Stack>
        )}
        {aim && <AimWords board={card.board} aim={aim} isBrief={isBrief} />}
      </Stack>
    </Stack>
  );
}
