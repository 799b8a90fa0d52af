import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {GAMES, type Game, pointsOf, type Round} from '../../engine/games/games.js';
import {INVITATIONS, verdictOf} from '../../text/games/rounds.js';
import {truncate} from '../../text/layout/width.js';
import {BRIEF_WAY_TO_BOARDS, WAY_TO_BOARDS} from '../../text/room.js';
import {nameOf, signed} from '../../text/words.js';
import {Gap, Stack} from '../components/basics.js';
import {FELT_ROWS, Felt} from '../components/felt.js';
import {OptionRow} from '../components/option-row.js';
import {QuestionScreen, type ScreenProps} from '../components/question.js';
import {ScorePanel} from '../components/score-panel.js';
import {sceneOf} from '../games/scenes.js';
import {type Binding, toWidget} from '../hooks/use-bindings.js';
import {gameKeys} from '../input/game-keys.js';
import {type Layout, SMALLEST} from '../layout.js';
import {TONES} from '../palette.js';

const FEWEST_ROWS_FOR_MARGIN = 23;
const PICKER_ROWS = 3;
/** From this many rows, a window that has no room for a panel shows the score above the felt. */
const FEWEST_ROWS_FOR_SCORE = 17;
/** The smallest footer is one column short of "Enter throw", and would drop it. This changes only the hint. */
const PLAY: Binding = {keys: [], onPress: toWidget, hint: {keys: 'Enter', does: 'play'}};

/** One of the three games, played for points: pick, watch, score, again. */
export function TableScreen(props: ScreenProps<'table'>): ReactNode {
  const {screen, game, answering, layout} = props;
  const {state, reveal, isAnimated} = game;
  const {cursor, chosen} = answering;
  const {hasPanel, stageWidth} = layout;
  const {Art, Picker, wordsAt, isRare} = sceneOf(screen.game);
  const topMargin = hasPanel && layout.rows >= FEWEST_ROWS_FOR_MARGIN ? 1 : 0;
  const isCramped = screen.game === 'mrpsls' && !reveal && layout.columns === SMALLEST.columns;
  const landed = reveal ? undefined : screen.round;
  const scene = {round: reveal?.round ?? landed, frame: reveal?.frame, cursor, look: layout};
  const score = (
    <ScorePanel
      total={state.total}
      latest={state.latest}
      width={hasPanel ? layout.panelWidth : stageWidth}
      look={layout}
      isAnimated={isAnimated}
    />
  );
  return (
    <QuestionScreen
      {...props}
      title={
        hasPanel ? <GameTabs game={screen.game} player={state.name} layout={layout} /> : nameOf(screen.game)
      }
      status={`Score ${state.total}`}
      panel={hasPanel && <Stack marginTop={topMargin + 1}>{score}</Stack>}
      keys={[...gameKeys(game, answering, 'pick'), ...(isCramped ? [PLAY] : [])]}
    >
      <Box flexDirection="column" width={stageWidth} flexGrow={1} flexBasis={0} paddingTop={topMargin}>
        {!hasPanel && layout.rows >= FEWEST_ROWS_FOR_SCORE && score}
        <Gap rows={hasPanel ? 0 : 1} />
        <Felt
          width={stageWidth}
          rows={FELT_ROWS[layout.size]}
          look={layout}
          celebrates={isAnimated && landed && isRare(landed) && landed}
        >
          <Art {...scene} />
        </Felt>
        <Gap rows={layout.gap} />
        <Box height={1} flexShrink={0} justifyContent="center">
          {landed ? (
            <Verdict round={landed} />
          ) : (
            <Text>{reveal ? wordsAt?.(reveal.frame ?? 0) : INVITATIONS[screen.game]}</Text>
          )}
        </Box>
        <Gap rows={layout.size === 'large' ? 3 : 1} />
        <Stack height={PICKER_ROWS}>
          <Picker {...scene} chosen={chosen} />
        </Stack>
        <Gap rows={layout.gap} />
        <Box height={1} flexShrink={0} justifyContent="center">
          {screen.suggestsBoards && (
            <Text {...TONES.remark}>{hasPanel ? WAY_TO_BOARDS : BRIEF_WAY_TO_BOARDS}</Text>
          )}
        </Box>
      </Box>
    </QuestionScreen>
  );
}

const TABS = GAMES.map((value) => ({value, label: nameOf(value)}));

function GameTabs({game, player, layout}: {game: Game; player: string; layout: Layout}): ReactNode {
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <OptionRow options={TABS} chosen={game} tone="quiet" />
      <Text {...TONES.quiet}>{truncate(player, layout.panelWidth)}</Text>
    </Box>
  );
}

function Verdict({round}: {round: Round}): ReactNode {
  const points = pointsOf(round);
  return (
    <Text>
      <Text bold>{verdictOf(round)}</Text>
      {points > 0 && ' '}
      {points > 0 && <Text {...TONES.prize}>{` ${signed(points)} `}</Text>}
    </Text>
  );
}
