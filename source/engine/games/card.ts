import {mean, totalsBelow} from '../chance/distribution.js';
import {randomFor} from '../chance/random.js';
import {itemAt, range, sum} from '../lists.js';
import type {Attempt} from '../records/validity.js';
import {type Bet, bestPlay, type Game, playRound, pointsOf, type Round} from './games.js';

/** Written out, since every released card has just these rounds, whatever games there may be. */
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

/** Where on which card a saved round was played. Attempts and slots count from 1. */
export interface CardMark {
  readonly code: string;
  readonly attempt: number;
  readonly slot: number;
  /** Present when the code was that day's date. */
  readonly daily?: true;
  /** Present when the round was played again, its first record being lost. */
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

/** Whole numbers that add up to par and never stray half a point from best play on the way. */
export const SLOT_PARS = range(1, CARD_GAMES.length).map((slot) => parThrough(slot) - parThrough(slot - 1));

export function nextSlot({slots}: Card): number {
  return slots.indexOf(undefined);
}

/** Of a card that is not finished. */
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

/** Against the par of the rounds played so far. */
export function pointsAheadOfPar(slots: Slots): number {
  return cardPoints(slots) - sum(SLOT_PARS.filter((_, index) => slots[index]));
}

/** How likely each total below `bound` is, with the best guesses. */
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
