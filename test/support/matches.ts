import {moveAhead, movesOf} from '../../source/engine/games/moves.js';

/** Gives the digit that wins a duel's next throw. With `steps` of 0 it ties, and with -1 it loses. */
export function keyFor({setup: {rules}, held}, steps = 1) {
  const moves = movesOf(rules);
  return String(1 + moves.indexOf(moveAhead(rules, held.opponent, steps + moves.length)));
}
