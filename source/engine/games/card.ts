import {mean, totalsBelow} from '../chance/distribution.js';
import {randomFor} from '../chance/random.js';
import {itemAt, range, sum} from '../lists.js';
import type {Attempt} from '../records/validity.js';
import {type Bet, bestPlay, type Game, playRound, pointsOf, type Round} from './games.js';

/** This list is written out, because a released card must keep these nine rounds even if a game is added. */
export const CARD_GAMES: readonly Game[] = [
  'dice',
  'mrpsls',
  'coin',
  'dice',
  'mrpsls',
  'coin',
  'dice',
  'mrpsls',
  'coin',
];

/**
 * Says which card a saved round belongs to. A slot is one of a card's nine rounds. Attempts and slots count from
 * 1.
 */
export interface CardMark {
  readonly code: string;
  readonly attempt: number;
  readonly slot: number;
  /** This is set if the card was opened on the date that its code names. */
  readonly daily?: true;
  /** This is set if the round was played a second time, because its first record was damaged. */
  readonly replayed?: true;
}

export type Slots = readonly (Round | undefined)[];

export interface Card extends Attempt {
  readonly code: string;
  readonly slots: Slots;
}

export const EMPTY_SLOTS: Slots = CARD_GAMES.map(() => undefined);

const parThrough = (slots: number): number =>
  Math.round(sum(CARD_GAMES.slice(0, slots).map((game) => mean(bestPlay(game)))));

export const PAR = parThrough(CARD_GAMES.length);

/**
 * Each round's par is a whole number, chosen so that the running total stays within half a point of what best
 * play expects.
 */
export const SLOT_PARS = range(1, CARD_GAMES.length).map((slot) => parThrough(slot) - parThrough(slot - 1));

export function nextSlot({slots}: Card): number {
  return slots.indexOf(undefined);
}

/** The card must not be finished. */
export function nextGame(card: Card): Game {
  return itemAt(CARD_GAMES, nextSlot(card));
}

export function isFinished(slots: Slots): boolean {
  return !slots.includes(undefined);
}

/** Whether a round is missing from before one that was played, as when its record was damaged. */
export function isGap(slots: Slots, index: number): boolean {
  return index >= 0 && slots.slice(index + 1).some(Boolean);
}

export function isPractice(card: Pick<Card, 'attempt'> | undefined): boolean {
  return card !== undefined && card.attempt > 1;
}

export function cardPoints(slots: Slots): number {
  return sum(slots.map((round) => (round ? pointsOf(round) : 0)));
}

/** Compares the points so far with the par of only those rounds that have been played. */
export function pointsAheadOfPar(slots: Slots): number {
  return cardPoints(slots) - sum(SLOT_PARS.filter((_, index) => slots[index]));
}

/** Gives the chance of each total below `bound`, for a card that is played with the best guesses. */
export function cardOdds(bound: number): number[] {
  return totalsBelow(CARD_GAMES.map(bestPlay), bound);
}

export function shareOfCardsBeaten(points: number): number {
  return sum(cardOdds(points));
}

export function playSlot(card: Card, bet: Bet): {card: Card; round: Round; mark: CardMark} {
  const index = nextSlot(card);
  const mark: CardMark = {
    code: card.code,
    attempt: card.attempt,
    slot: index + 1,
    daily: card.isDaily || undefined,
    replayed: isGap(card.slots, index) || undefined,
  };
  const round = playRound(nextGame(card), bet, randomFor('card', mark.code, mark.slot));
  return {card: {...card, slots: card.slots.with(index, round)}, round, mark};
}
