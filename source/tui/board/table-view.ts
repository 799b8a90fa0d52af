import {type Aim, aimOf} from '../../engine/board/aim.js';
import {type Card, type Landing, landingOf, positionOf, roundsOf} from '../../engine/board/card.js';
import {betsOf, type Game, pointsOf, type Round} from '../../engine/games/games.js';
import type {Answer} from '../../engine/questions.js';
import {flipsLanded} from '../games/coin.js';
import type {GameView, Reveal} from '../hooks/use-game.js';
import {aimLabels, type Label, missLabel, pegLabel, trailLabels} from './labels.js';

/** What a table shows at one moment, whether at rest or part of the way through a round. */
export interface TableView {
  readonly card: Card;
  readonly total: number;
  /** The card's latest round, if it was played at this table. */
  readonly round: Round | undefined;
  /** The round has not yet been seen to move the peg. */
  readonly isMoving: boolean;
  readonly aim: Aim | undefined;
  /** A walk that is under way has got this far. */
  readonly walk: Landing | undefined;
  /** The last action ended this turn. */
  readonly turn: Landing | undefined;
  readonly peg: number;
}

/** `before` is the card in the state, which during a reveal is still the one from before the round. */
export function tableViewOf(
  {state, reveal}: GameView,
  before: Card,
  game: Game,
  cursor: Answer | undefined,
): TableView {
  const card = reveal?.card ?? before;
  const {square} = positionOf(card);
  const latest = reveal?.round ?? roundsOf(card).at(-1);
  const bet = betsOf(game).find((each) => each === cursor);
  const isMoving = reveal !== undefined && !reveal.card;
  const walk = isMoving ? walkSoFar(card, reveal) : undefined;
  return {
    card,
    total: state.total + (reveal?.round && reveal.frame === undefined ? pointsOf(reveal.round) : 0),
    round: latest?.kind === game ? latest : undefined,
    isMoving,
    aim: bet === undefined || reveal?.card ? undefined : aimOf(card.board, square, bet),
    walk,
    turn: reveal ? reveal.card?.turns.at(-1) : state.events.find((event) => event.type === 'played')?.turn,
    peg: walk?.to ?? square,
  };
}

/** The coin walks the peg as it flips. The first flip takes the first step. */
function walkSoFar(card: Card, {round, frame}: Reveal): Landing | undefined {
  if (round?.kind !== 'coin') return undefined;
  const flips = flipsLanded(round, frame);
  return flips.length > 0 ? landingOf(card, {...round, flips}) : undefined;
}

export function tableLabels({card: {board, miss}, aim, walk, turn, peg}: TableView): Label[] {
  return [
    ...(walk ? trailLabels(board, walk) : []),
    ...(aim && !walk ? aimLabels(board, aim) : []),
    ...(miss ? [missLabel(board, miss)] : []),
    pegLabel(peg, (walk ?? turn)?.gain),
  ];
}
