import type {Move} from '../games/moves.js';
import {type Duel, type Throw, takeMove, toggleCall, winnerOf} from './duel.js';

// A classic match is written as two letters for each throw, the player's first: "rp ps Sp". A capital begins a call.

export const NOTATION = /^[rpsRPS][rps](?: [rpsRPS][rps])*$/;

export function notationOf(throws: readonly Throw[]): string {
  return throws
    .map(({player, opponent, call}) => (call === 1 ? player.toUpperCase() : player).charAt(0) + opponent[0])
    .join(' ');
}

export function throwsWritten(notation: string): number {
  // Each throw is two letters, and all but the last are followed by a space.
  return (notation.length + 1) / 3;
}

function moveOf(letter: string): Move {
  return letter === 'r' ? 'rock' : letter === 'p' ? 'paper' : 'scissors';
}

/** Plays the written throws in a duel that has not begun. */
export function replay(unplayed: Duel, notation: string): Duel {
  let duel = unplayed;
  for (const [player = '', opponent = ''] of notation.split(' ')) {
    if (winnerOf(duel)) break;
    if (player !== player.toLowerCase()) duel = toggleCall(duel);
    duel = takeMove({...duel, held: {opponent: moveOf(opponent)}}, 'player', moveOf(player.toLowerCase()));
  }
  return duel;
}
