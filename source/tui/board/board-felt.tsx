import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {MARK_STARS} from '../../engine/board/board.js';
import type {Game, Round} from '../../engine/games/games.js';
import type {Answer} from '../../engine/questions.js';
import {goalText, landingText, retrySpentText} from '../../text/board/board.js';
import {fallText, TOOL_WORDS} from '../../text/board/help.js';
import {Felt} from '../components/felt.js';
import {flipsLanded, RunOfCoins} from '../games/coin.js';
import {sceneOf} from '../games/scenes.js';
import type {Look} from '../layout.js';
import {FELT_TONES, PALETTE} from '../palette.js';
import type {BoardView} from './board-view.js';

/** The art is one size smaller than the window's. Unless that is small, two rows of words stand under it. */
const SIZES = {
  large: {art: 'medium', artRows: 9, rows: 11, runWidth: 26},
  medium: {art: 'small', artRows: 5, rows: 7, runWidth: 19},
  small: {art: 'small', artRows: 5, rows: 5, runWidth: 23},
} as const;

interface Props {
  readonly game: Game;
  readonly round: Round | undefined;
  readonly frame: number | undefined;
  readonly cursor: Answer | undefined;
  readonly view: BoardView;
  readonly width: number;
  readonly look: Look;
  readonly isAnimated: boolean;
}

/** What is on the felt belongs to the game that is chosen. */
export function BoardFelt({game, round, frame, cursor, view, width, look, isAnimated}: Props): ReactNode {
  const {art, artRows, rows, runWidth} = SIZES[look.size];
  const artLook = useMemo(() => ({...look, size: art}), [look, art]);
  const {Art} = sceneOf(game);
  const gain = (view.hasArrived && view.landing?.gain) || 0;
  const [first, second] = frame === undefined ? feltWords(view, game) : [];
  return (
    <Felt
      width={width}
      rows={rows}
      look={look}
      celebrates={isAnimated && gain >= MARK_STARS.triple && view.landing}
    >
      <Box height={artRows} width="100%" justifyContent="space-evenly" alignItems="center" flexShrink={0}>
        <Art round={round} frame={frame} cursor={cursor} look={artLook} />
        {round?.kind === 'coin' && (
          <Box width={runWidth}>
            <RunOfCoins
              flips={flipsLanded(round, frame)}
              width={runWidth}
              noteOf={(paid, place) => '→'.repeat(place === 0 ? 1 : paid)}
              noteColour={PALETTE.player}
            />
          </Box>
        )}
      </Box>
      {rows > artRows && (
        <>
          <Text {...FELT_TONES[second ? 'plain' : 'strong']}>{first ?? ' '}</Text>
          <Text {...FELT_TONES[gain > 0 ? 'prize' : 'strong']}>{second ?? ' '}</Text>
        </>
      )}
    </Felt>
  );
}

/** Says how the round fell and where it took the peg, or else what the chosen game is for. */
export function feltWords({card, landing, hasArrived}: BoardView, game: Game): [string, string?] {
  if (landing) return [fallText(landing), hasArrived ? landingText(landing) : undefined];
  if (card.steps.length === 0) return ['Collect all the stars you can.', goalText(card)];
  return [TOOL_WORDS[game], card.steps.at(-1) === 'retry' ? retrySpentText(card) : undefined];
}
