import {COIN_DISTRIBUTION, type CoinRound, flipCoins, runAfter} from './coin-flips.js';
import {type Distribution, mean} from './distribution.js';
import {MRPSLS_DISTRIBUTION, type MrpslsRound, scoreHands} from './modified-rpsls.js';
import {drawMove, type Move} from './moves.js';
import {
  BEST_GUESS,
  type DiceRound,
  expectedFromGuess,
  guessDistribution,
  payout,
  rollDice,
  sumOf,
} from './number-guess.js';
import type {Random} from './random.js';

export const GAMES = ['dice', 'mrpsls', 'coin'] as const;
export type Game = (typeof GAMES)[number];

export type Round = DiceRound | MrpslsRound | CoinRound;

/** The player's part of a round. */
export type Bet =
  Omit<DiceRound, 'dice'> | {readonly kind: 'mrpsls'; readonly player: Move} | {readonly kind: 'coin'};

/** No drawing function is handed the bet, so none can lean against it. */
export function playRound(bet: Bet, random: Random): Round {
  switch (bet.kind) {
    case 'dice':
      return {...bet, dice: rollDice(random)};
    case 'mrpsls':
      return {...bet, computer: drawMove(random, 'mrpsls')};
    case 'coin':
      return {...bet, flips: flipCoins(random)};
  }
}

export function pointsOf(round: Round): number {
  switch (round.kind) {
    case 'dice':
      return payout(round.guess, sumOf(round.dice));
    case 'mrpsls':
      return scoreHands(round);
    case 'coin':
      return runAfter(round.flips).points;
  }
}

export const BEST_PLAY: Readonly<Record<Game, Distribution>> = {
  dice: guessDistribution(BEST_GUESS),
  mrpsls: MRPSLS_DISTRIBUTION,
  coin: COIN_DISTRIBUTION,
};

export function expectedOf(bet: Bet): number {
  return bet.kind === 'dice' ? expectedFromGuess(bet.guess) : mean(BEST_PLAY[bet.kind]);
}
