import {drawFrom, randomFor} from '../chance/random.js';
import {dayNumber, isDate} from '../dates.js';
import {type Bet, gameOf, playRound, type Round} from '../games/games.js';
import {itemAt} from '../lists.js';
import {BOARD_KINDS, type BoardKind, type Deal, dealBoard} from './dealer.js';

// A code decides a card's board and all its rounds, on every machine.

let lastDealt: {readonly code: string; readonly deal: Deal} | undefined;

/** The last deal is kept, because a result asks again whether its code still deals its board. */
export function dealFor(code: string): Deal {
  if (lastDealt?.code !== code)
    lastDealt = {code, deal: dealBoard(randomFor('card', code, 'board'), kindFor(code))};
  return lastDealt.deal;
}

/** Dates take the kinds in turn, so that no two days in a row are alike. */
export function kindFor(code: string): BoardKind {
  if (!isDate(code)) return drawFrom(randomFor('card', code, 'kind'), BOARD_KINDS);
  const {length} = BOARD_KINDS;
  // A date before 1970 has a negative number, and `%` keeps the sign.
  return itemAt(BOARD_KINDS, ((dayNumber(code) % length) + length) % length);
}

/** Each game counts its own rounds, so everyone's third roll of the dice is the same, whatever else they chose. */
export function roundFor(code: string, earlier: readonly Round[], bet: Bet): Round {
  const game = gameOf(bet);
  const played = earlier.filter(({kind}) => kind === game).length;
  return playRound(game, bet, randomFor('card', code, game, played));
}
