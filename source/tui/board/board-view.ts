import {type Aim, aimOf} from '../../engine/board/aim.js';
import {squareAfter} from '../../engine/board/board.js';
import {type Card, type Landing, landingOf, positionOf, starsOf} from '../../engine/board/card.js';
import {betsOf} from '../../engine/games/games.js';
import type {Answer} from '../../engine/questions.js';
import type {ScreenOf} from '../../engine/state.js';
import {flipsLanded} from '../games/coin.js';
import type {Reveal} from '../hooks/use-game.js';
import {aimLabels, type Label, missLabel, pegLabel, traceLabels} from './labels.js';

/** What a board shows at one moment, whether at rest or part of the way through a round. */
export interface BoardView {
  readonly card: Card;
  readonly stars: number;
  readonly peg: number;
  readonly aim: Aim | undefined;
  /** The round on the felt has landed like this. */
  readonly landing: Landing | undefined;
  /** The peg has arrived where that landing took it, so what it gained can be told. */
  readonly hasArrived: boolean;
  readonly labels: readonly Label[];
}

/** During a reveal, `screen` is still the one from before the round. */
export function boardViewOf(
  screen: ScreenOf<'board'>,
  reveal: Reveal | undefined,
  cursor: Answer | undefined,
): BoardView {
  const bet = betsOf(screen.game).find((each) => each === cursor);
  const aim = bet === undefined ? undefined : aimOf(screen.card.board, positionOf(screen.card).square, bet);
  if (!reveal?.move) return atRest(screen.card, screen.round !== undefined, aim);
  if (reveal.framesToSettle === 0) return atRest(reveal.move.card, true, undefined);

  const {card} = screen;
  const {landing} = reveal.move;
  const moved = movedSoFar(card, landing, reveal);
  const peg = moved?.to ?? landing.from;
  return {
    card,
    stars: starsOf(card) + (moved?.gain ?? 0),
    peg,
    aim,
    landing: reveal.frame === undefined ? landing : undefined,
    hasArrived: false,
    labels: [
      ...(moved ? traceLabels(moved) : []),
      ...(aim ? aimLabels(card.board, aim) : []).filter(({role}) => !moved || role === 'aim'),
      pegLabel(peg, moved?.gain),
    ],
  };
}

function atRest(card: Card, hasRound: boolean, aim: Aim | undefined): BoardView {
  const {board, miss, turns} = card;
  const turn = turns.at(-1);
  const {square: peg} = positionOf(card);
  const hasArrived = hasRound && !miss;
  return {
    card,
    stars: starsOf(card),
    peg,
    aim,
    landing: hasRound ? (miss ?? turn) : undefined,
    hasArrived,
    labels: [
      ...(turn ? traceLabels(turn) : []),
      ...(aim ? aimLabels(board, aim) : []),
      ...(miss ? [missLabel(miss)] : []),
      pegLabel(peg, hasArrived ? turn?.gain : 0),
    ],
  };
}

/** The coin walks the peg as it flips, and the first flip takes the first step. Any other move gains nothing on the way. */
function movedSoFar(card: Card, landing: Landing, {frame, framesToSettle}: Reveal): Landing | undefined {
  const {round, from} = landing;
  if (round.kind === 'coin') {
    const flips = flipsLanded(round, frame);
    return flips.length > 0 ? landingOf(card, {...round, flips}) : undefined;
  }
  const steps = frame === undefined ? landing.steps - framesToSettle : 0;
  return steps > 0 ? {...landing, steps, to: squareAfter(from, steps), gain: 0} : undefined;
}
