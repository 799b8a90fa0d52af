import {randomFor} from '../chance/random.js';
import {type Bet, betIn, gameOf, playRound, pointsOf, type Round} from '../games/games.js';
import {sum} from '../lists.js';
import type {Attempt} from '../records/attempt.js';
import {squareAfter, starsOn, TURNS} from './board.js';
import {type Deal, dealBoard} from './dealer.js';

/** A turn is a round that paid, and so moved the peg. */
export interface Turn {
  readonly bet: Bet;
  readonly from: number;
  readonly steps: number;
  readonly to: number;
  /** The stars that the landing gained. A thorn makes this negative. */
  readonly gain: number;
}

/** A card is nine turns on one board. */
export interface Card extends Deal {
  /** This has the bet of every round so far, whether or not it paid. */
  readonly bets: readonly Bet[];
  readonly turns: readonly Turn[];
  /** Counts the rounds since the last turn. */
  readonly unpaidInARow: number;
  /** Only a card with a code has this. The room's card is never resumed or ranked. */
  readonly attempt?: Attempt;
}

export type CodedCard = Card & {readonly attempt: Attempt};

export function newCard(deal: Deal): Card {
  return {...deal, bets: [], turns: [], unpaidInARow: 0};
}

export function hasCode(card: Card): card is CodedCard {
  return card.attempt !== undefined;
}

export function pegOf({turns}: Card): number {
  return turns.at(-1)?.to ?? 0;
}

export function starsOf({turns}: Card): number {
  return sum(turns.map(({gain}) => gain));
}

export function parOf({exactPar}: Deal): number {
  return Math.round(exactPar);
}

export function isFinished({turns}: Card): boolean {
  return turns.length === TURNS;
}

export function afterRound<Played extends Card>(card: Played, round: Round): Played {
  const [bet, from, steps] = [betIn(round), pegOf(card), pointsOf(round)];
  const bets = [...card.bets, bet];
  if (steps === 0) return {...card, bets, unpaidInARow: card.unpaidInARow + 1};
  const to = squareAfter(from, steps);
  const turn = {bet, from, steps, to, gain: starsOn(card.board, to)};
  return {...card, bets, turns: [...card.turns, turn], unpaidInARow: 0};
}

export function dealFor(code: string): Deal {
  return dealBoard(randomFor('card', code, 'board'));
}

/**
 * Plays the next round of a card with a code. Each game counts its own rounds, so everyone's third roll of the
 * dice is the same, whatever else they chose. Saved attempts are resumed from their bets, so this can never change.
 */
export function roundOnCode(code: string, earlier: readonly Bet[], bet: Bet): Round {
  const game = gameOf(bet);
  const played = earlier.filter((each) => gameOf(each) === game).length;
  return playRound(game, bet, randomFor('card', code, game, played));
}

export function roundsOnCode(code: string, bets: readonly Bet[]): Round[] {
  return bets.map((bet, index) => roundOnCode(code, bets.slice(0, index), bet));
}
