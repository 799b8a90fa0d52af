import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {aimOf} from '../../engine/board/aim.js';
import {type Card, type Landing, landingOf, positionOf, roundsOf} from '../../engine/board/card.js';
import {betsOf, pointsOf, type Round} from '../../engine/games/games.js';
import {GUESS_RULE, WALK_RULE} from '../../text/board/aim.js';
import {turnText} from '../../text/board/board.js';
import {cardTitle, earlyCardWarning} from '../../text/board/card.js';
import {roundInBrief, SWAP_NOTE} from '../../text/games/rounds.js';
import {nameOf} from '../../text/words.js';
import {useConfettiFrame} from '../art/confetti.js';
import {Board} from '../board/board.js';
import {CardFigures, CardStrip, Legend} from '../board/card-panel.js';
import {aimLabels, type Label, missLabel, pegLabel, trailLabels} from '../board/labels.js';
import {AimWords, KeepOrRetry, LastStep} from '../board/turn-words.js';
import {Stack, Stage} from '../components/basics.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {TableTabs} from '../components/table-tabs.js';
import {flipsLanded} from '../games/coin.js';
import {GameScene, isCelebrated, tableOf} from '../games/tables.js';
import type {Reveal} from '../hooks/use-game.js';
import {tableKeys} from '../input/table-keys.js';

/** These rows are kept for each part whatever it holds, so that nothing shifts from one moment to the next. */
const ROWS = {lastStep: 2, picker: 2, aim: 3, briefAim: 2};

export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const card = props.game.reveal?.card ?? props.game.state.card;
  return card && <Table {...props} card={card} />;
}

function Table({card, ...props}: ScreenProps<'table'> & {card: Card}): ReactNode {
  const {screen, game, answering, layout} = props;
  const {state, reveal, isAnimated} = game;
  const {size, isAscii, hasPanel, gap} = layout;
  const {board, miss} = card;
  const isBrief = size === 'small';
  const isMoving = reveal !== undefined && !reveal.card;

  const last = reveal?.round ?? roundsOf(card).at(-1);
  const shown = {round: last?.kind === screen.game ? last : undefined, frame: reveal?.frame, size, isAscii};
  const bet = betsOf(screen.game).find((each) => each === answering.cursor);
  const aim = bet === undefined || reveal?.card ? undefined : aimOf(board, positionOf(card).square, bet);
  const walk = isMoving ? walkSoFar(card, reveal) : undefined;
  const turn = reveal
    ? reveal.card?.turns.at(-1)
    : state.events.find((event) => event.type === 'played')?.turn;
  const celebrated = turn && isCelebrated(turn) ? turn : undefined;
  const confettiFrame = useConfettiFrame(celebrated, isAnimated);

  const peg = walk?.to ?? positionOf(card).square;
  const labels: Label[] = [
    ...(walk ? trailLabels(board, walk) : aim ? aimLabels(board, aim) : []),
    ...(miss ? [missLabel(board, miss)] : []),
    pegLabel(peg, (walk ?? turn)?.gain),
  ];
  const figures = {total: state.total + pointsShown(reveal), card, walked: walk?.gain};
  const boardView = <Board marks={board} labels={labels} from={peg} size={layout.board} />;
  const panel = (
    <Stack gap={gap}>
      <CardFigures {...figures} />
      {boardView}
      <Legend kind={card.kind} />
    </Stack>
  );

  const {Picker} = tableOf(screen.game);
  const scene = (
    <GameScene {...shown} game={screen.game} confettiFrame={confettiFrame} width={layout.stageWidth} />
  );
  const controls = (
    <Stack>
      <Stack height={ROWS.lastStep} marginBottom={Math.min(1, layout.topMargin)} alignItems="center">
        {!layout.hasScene && <Text>{roundWords(shown.round, screen.game)}</Text>}
        {!isMoving && <LastStep card={card} isBrief={!layout.hasScene} />}
      </Stack>
      <Stack height={ROWS.picker + gap + (isBrief ? ROWS.briefAim : ROWS.aim)} gap={gap}>
        {miss ? (
          <KeepOrRetry card={card} miss={miss} chosen={answering.chosen} />
        ) : (
          <>
            <Stack height={ROWS.picker}>
              <Picker {...shown} cursor={answering.cursor} chosen={answering.chosen} />
            </Stack>
            {aim && <AimWords board={board} aim={aim} isBrief={isBrief} />}
          </>
        )}
      </Stack>
    </Stack>
  );
  const warning = earlyCardWarning(card);
  return (
    <QuestionScreen
      {...props}
      title={
        card.attempt && hasPanel ? `${cardTitle(card.attempt)} • ${nameOf(screen.game)}` : nameOf(screen.game)
      }
      panel={panel}
      status={turnText(card)}
      hasBrightBorder={celebrated !== undefined}
      lastingMessage={warning && !reveal ? {text: warning, tone: 'bad'} : undefined}
      messages={
        screen.game === 'mrpsls' && layout.hasScene && !miss ? [{text: SWAP_NOTE, tone: 'quiet'}] : []
      }
      keys={tableKeys(game, answering)}
    >
      {!hasPanel && (
        <Stack>
          <CardStrip {...figures} />
          <Box justifyContent="center">{boardView}</Box>
        </Stack>
      )}
      {layout.hasScene ? (
        <Stage paddingTop={size === 'large' ? layout.topMargin : 0}>
          {hasPanel && !isBrief && <TableTabs game={screen.game} />}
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

/** The coin walks the peg as it flips. The first flip takes the first step. */
function walkSoFar(card: Card, {round, frame}: Reveal): Landing | undefined {
  if (round?.kind !== 'coin') return undefined;
  const flips = flipsLanded(round, frame);
  return flips.length > 0 ? landingOf(card, {...round, flips}) : undefined;
}

function pointsShown(reveal: Reveal | undefined): number {
  return reveal?.round && reveal.frame === undefined ? pointsOf(reveal.round) : 0;
}

/** Where there is no room for the dice or the hands to stay on the table, words stand in for them. */
function roundWords(round: Round | undefined, game: Round['kind']): string {
  if (round) return roundInBrief(round);
  return {dice: GUESS_RULE, mrpsls: SWAP_NOTE, coin: WALK_RULE}[game];
}
