import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ROW_LENGTH, ROWS, rowOf, squareAfter} from '../../engine/board/board.js';
import {type Card, isFinished} from '../../engine/board/card.js';
import {TURNS} from '../../engine/board/position.js';
import {retryNews} from '../../text/board/board.js';
import {cardTitle, earlyCardWarning} from '../../text/board/card.js';
import {helpLines} from '../../text/board/help.js';
import {line, textIn} from '../../text/layout/spans.js';
import {truncate} from '../../text/layout/width.js';
import {BesideBoard} from '../board/beside-board.js';
import {Board, boardLayout, smallBoardSize} from '../board/board.js';
import {BoardFelt, feltWords} from '../board/board-felt.js';
import {type BoardView, boardViewOf} from '../board/board-view.js';
import {Retries, TurnRow} from '../board/card-figures.js';
import {AimHelp, GameTabs, KeepOrRetry} from '../board/turn-controls.js';
import {Gap, Stack} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import type {Binding} from '../hooks/use-bindings.js';
import type {GameView, Message} from '../hooks/use-game.js';
import {gameKeys, missKeys} from '../input/game-keys.js';

type Props = ScreenProps<'board'>;

interface BoardProps extends Props {
  readonly view: BoardView;
  readonly keys: readonly Binding[];
  readonly news: Message | undefined;
}

/** A card in play. Stars are the only score in sight. */
export function BoardScreen(props: Props): ReactNode {
  const {screen, game, answering, layout} = props;
  const view = boardViewOf(screen, game.reveal, answering.cursor);
  const keys = screen.card.miss ? missKeys(answering) : gameKeys(game, answering, 'aim');
  const View = layout.hasPanel ? WholeBoard : SmallBoard;
  const hasMessageRow = layout.hasPanel && boardLayout(layout).noticeWidth === undefined;
  return (
    <View
      {...props}
      game={screen.card.miss && !hasMessageRow ? withoutOpening(game) : game}
      view={view}
      keys={keys}
      news={game.reveal ? undefined : newsOf(screen.card)}
    />
  );
}

/** In a narrow space the words that open a board take two rows, and would cover Retry. */
function withoutOpening(game: GameView): GameView {
  const events = game.state.events.filter(({type}) => type !== 'card-opened');
  return {...game, state: {...game.state, events}};
}

function newsOf(card: Card): Message | undefined {
  const warning = earlyCardWarning(card);
  const news = retryNews(card);
  return warning ? {text: warning, tone: 'bad'} : news ? {text: news, tone: 'remark'} : undefined;
}

function feltOf({screen, game, answering, layout, view}: BoardProps, width: number): ReactNode {
  return (
    <BoardFelt
      game={screen.game}
      round={game.reveal?.round ?? screen.round}
      frame={game.reveal?.frame}
      cursor={answering.cursor}
      view={view}
      width={width}
      look={layout}
      isAnimated={game.isAnimated}
    />
  );
}

const HELP_ROWS = 3;
/** From this row on, a guess can reach past the end of the board. */
const FIRST_ROW_NEAR_END = ROWS - 3;

function WholeBoard(props: BoardProps): ReactNode {
  const {screen, answering, layout, view, news} = props;
  const {card, stars, peg, aim, labels} = view;
  const {columnWidth, figureWidth} = boardLayout(layout);
  return (
    <BesideBoard
      {...props}
      card={card}
      stars={stars}
      underBar={<Retries retries={card.retries} change={isFinished(card) ? 0 : card.retriesGained} />}
      labels={labels}
      caption={
        rowOf(peg) < FIRST_ROW_NEAR_END
          ? 'You move left to right, then down.'
          : 'The last row leads back to the first.'
      }
      lastingMessage={news}
    >
      <TurnRow turns={card.turns} current={card.turns.length} width={columnWidth} />
      {feltOf(props, figureWidth)}
      <Box flexDirection="column" height={HELP_ROWS + 2} minHeight={HELP_ROWS + 1}>
        {card.miss ? (
          <KeepOrRetry card={card} miss={card.miss} chosen={answering.chosen} />
        ) : (
          <>
            <GameTabs game={screen.game} />
            <Gap />
            <AimHelp board={card.board} aim={aim} rows={HELP_ROWS} isFilled={layout.isFilled} />
          </>
        )}
      </Box>
    </BesideBoard>
  );
}

/** Besides the board, a small window needs rows for the title, the tabs, two lines of help, a message and the keys. */
const ROWS_BESIDES_BOARD = 6;
/** The felt takes the place of the tabs and the help while a round is in the air, and this many rows of the board. */
const ROWS_UNDER_FELT = 2;

function SmallBoard(props: BoardProps): ReactNode {
  const {screen, game, answering, layout, view, keys} = props;
  const {card, stars, peg, aim, labels} = view;
  const isInTheAir = game.reveal?.frame !== undefined;
  const size = smallBoardSize(layout.rows - ROWS_BESIDES_BOARD - (isInTheAir ? ROWS_UNDER_FELT : 0), 2);
  const status = `${stars} ★, par ${card.par}, turn ${Math.min(TURNS, card.turns.length + 1)}/${TURNS}`;
  const start = game.reveal?.move?.landing.from ?? peg;
  // The board holds still during a move, unless a long walk would take the peg out of view.
  const rowsPastView = ((rowOf(peg) - rowOf(start) + ROWS) % ROWS) - (size.rows - 1);
  return (
    <QuestionScreen
      {...props}
      title={truncate(cardTitle(card.attempt), layout.width - status.length - 2)}
      status={status}
      lastingMessage={isInTheAir ? undefined : briefNews(props)}
      keys={keys}
    >
      <Box justifyContent="center" marginX={-layout.margin} flexShrink={0}>
        <Board
          marks={card.board}
          labels={labels}
          from={squareAfter(start, Math.max(0, rowsPastView) * ROW_LENGTH)}
          size={size}
          isFilled={layout.isFilled}
        />
      </Box>
      {isInTheAir && feltOf(props, layout.width)}
      {!isInTheAir && card.miss && (
        <KeepOrRetry card={card} miss={card.miss} chosen={answering.chosen} isBrief />
      )}
      {!isInTheAir && !card.miss && (
        <Stack>
          <Box justifyContent="space-between">
            <GameTabs game={screen.game} />
            <Retries retries={card.retries} change={0} />
          </Box>
          <AimHelp board={card.board} aim={aim} rows={2} isFilled={layout.isFilled} />
        </Stack>
      )}
    </QuestionScreen>
  );
}

/** A small window has one row for the felt's words, the news of retries and the last line of help. */
function briefNews({screen, view, news}: BoardProps): Message | undefined {
  const {card, landing, aim} = view;
  const [fall, arrival] = feltWords(view, screen.game);
  if (card.miss) return {text: `${fall}.`, tone: 'bad'};
  const extra = aim && helpLines(card.board, aim, line)[2];
  return news ?? (landing ? {text: arrival ?? fall} : extra && {text: textIn(extra), tone: 'quiet'});
}
