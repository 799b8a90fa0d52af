import {isSameBoard} from './board/board.js';
import type {Card} from './board/card.js';
import {dealFor} from './board/code.js';
import {type CardReview, reviewCard} from './board/review.js';
import {type Duel, winnerOf} from './duels/duel.js';
import {type HousePlay, housePlay} from './duels/house-reader.js';
import type {RatedMatch} from './duels/par.js';
import {isRung, type Rung} from './duels/roster.js';
import {summaryOf} from './duels/summary.js';
import type {Facts} from './facts.js';
import {boardNumberOf} from './input/codes.js';
import {currentCard} from './records/card-attempts.js';
import {historyOf} from './records/history.js';
import {headToHeadKey} from './records/saved-matches.js';
import {currentDuel} from './records/stranger-attempts.js';
import {nextBoard} from './stats/boards.js';
import {latestUnplayed} from './stats/day.js';
import {afterBeating} from './stats/ladder.js';
import {type CardPlacing, cardPlacings, type StrangerPlacing, strangerPlacings} from './stats/placings.js';

// A result is a card or a duel that has ended, together with what the history says about it.

export interface CardResult {
  readonly kind: 'card-result';
  readonly card: Card;
  readonly review: CardReview;
  readonly placings: readonly CardPlacing[];
  /** Its code still deals its board, so that whoever is told the code can play the same. */
  readonly isShareable: boolean;
  /** The number of the board to offer next. */
  readonly next: number;
}

export interface DuelResult {
  readonly kind: 'duel-result';
  readonly duel: Duel;
  readonly summary: RatedMatch;
  /** Only an opponent with a tell is played by the house. */
  readonly house?: HousePlay;
  readonly placings: readonly StrangerPlacing[];
  /** These count all of the player's matches against this opponent. */
  readonly headToHead: {readonly won: number; readonly lost: number};
  readonly next?: Rung;
  /** After a Stranger or the whole Ladder, this is the date of a Stranger to play next. */
  readonly nextDate?: string;
  /** It was today's Stranger, which is the one worth sharing first. */
  readonly isTodays: boolean;
  /** This match beat the last rung that was still unbeaten. */
  readonly isFinale?: boolean;
}

export type Result = CardResult | DuelResult;

/** A result that is only being brought up to date passes in its `review`, which saves solving the board again. */
export function cardResult(facts: Facts, name: string, card: Card, review = reviewCard(card)): CardResult {
  const {code} = card.attempt;
  return {
    kind: 'card-result',
    card: currentCard(facts, name, card),
    review,
    placings: cardPlacings(facts.history, code, card.board),
    isShareable: isSameBoard(dealFor(code).board, card.board),
    next: nextBoard(historyOf(facts.history, name), boardNumberOf(code)),
  };
}

function houseAgainst({setup, opponent}: Duel): HousePlay | undefined {
  return opponent.plan ? housePlay(setup, opponent) : undefined;
}

/** A result that is only being brought up to date passes in its `house`, which saves playing that again. */
export function duelResult(facts: Facts, name: string, duel: Duel, house = houseAgainst(duel)): DuelResult {
  const {setup, stranger} = duel;
  const player = historyOf(facts.history, name);
  const {won = 0, lost = 0} = player.headToHeads.get(headToHeadKey(setup)) ?? {};
  const beaten =
    setup.ladder && isRung(setup.opponent) && winnerOf(duel) === 'player' ? setup.opponent : undefined;
  const climb = beaten && afterBeating(player, setup.rules, beaten);
  return {
    kind: 'duel-result',
    duel: currentDuel(facts, name, duel),
    summary: {...summaryOf(duel), par: house?.duel.throws.length},
    house,
    placings: stranger ? strangerPlacings(facts.history, stranger.code, stranger.draw) : [],
    nextDate: stranger || climb?.isFinale ? latestUnplayed(facts, name, stranger?.code) : undefined,
    isTodays: stranger?.code === facts.today,
    headToHead: {won, lost},
    ...climb,
  };
}
