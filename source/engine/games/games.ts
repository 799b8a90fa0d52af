import type {Distribution} from '../chance/distribution.js';
import type {Random} from '../chance/random.js';
import {itemAt} from '../lists.js';
import {COIN_FLIPS, type CoinRound} from './coin-flips.js';
import type {GameRules} from './game.js';
import {MODIFIED_RPSLS, type MrpslsRound} from './modified-rpsls.js';
import {MOVES} from './moves.js';
import {type DiceRound, NUMBER_GUESS} from './number-guess.js';

// To add a game, add it to `Round` and `RULES`. The compiler then lists what else it needs.
export type Round = DiceRound | MrpslsRound | CoinRound;
const RULES = {dice: NUMBER_GUESS, mrpsls: MODIFIED_RPSLS, coin: COIN_FLIPS};

export type Game = Round['kind'];
export type RoundOf<Kind extends Game> = Round & {readonly kind: Kind};
export type GameQuestion = (typeof RULES)[Game]['question'];
/** A bet is what the player chooses in a round: a guess, a move, or just to flip. */
export type Bet = GameQuestion['choices'][number]['value'];

export const GAMES = Object.keys(RULES) as Game[];

export function rulesOf(game: Game): GameRules<Bet, unknown, Round, GameQuestion> {
  return RULES[game];
}

export function betsOf(game: Game): Bet[] {
  return rulesOf(game).question.choices.map(({value}) => value);
}

export const BETS = GAMES.flatMap(betsOf);

export function playRound(game: Game, bet: Bet, random: Random): Round {
  return rulesOf(game).settle(bet, rulesOf(game).draw(random));
}

export function pointsOf(round: Round): number {
  return rulesOf(round.kind).score(round);
}

export function betIn(round: Round): Bet {
  return rulesOf(round.kind).betIn(round);
}

const TAKES_BET: Readonly<Record<Game, (bet: Bet) => boolean>> = {
  dice: (bet) => typeof bet === 'number',
  mrpsls: (bet) => MOVES.some((move) => move === bet),
  coin: (bet) => bet === 'flip',
};

/** No two games take the same bet, so a bet alone says what the player chose. */
export function gameOf(bet: Bet): Game {
  const games = GAMES.filter((game) => TAKES_BET[game](bet));
  return itemAt(games, 0);
}

/** Counts forwards or backwards through the games in the menu's order. The first game follows the last. */
export function gameAfter(game: Game, steps: 1 | -1 = 1): Game {
  return itemAt(GAMES, (GAMES.indexOf(game) + steps + GAMES.length) % GAMES.length);
}

export function bestPlay(game: Game): Distribution {
  return rulesOf(game).odds(rulesOf(game).bestBet);
}
