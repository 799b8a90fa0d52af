import type {HousePlay} from '../../engine/duels/house-reader.js';
import {type RatedMatch, throwsOverPar} from '../../engine/duels/par.js';
import {hasTell} from '../../engine/duels/roster.js';
import {counted} from '../words.js';

// A match is compared with the house. The word par is left to the boards, where more is better.

export const STAR_MEANS = '★ You were as fast as the house, or faster.';

/** `slower` is how many more throws the player took. */
export function againstHouse(slower: number): string {
  if (slower === 0) return 'as fast as the house';
  return `${counted(Math.abs(slower), 'throw')} ${slower > 0 ? 'slower' : 'faster'} than the house`;
}

/** The Mind Reader takes no lives, so a match against it has a plain score. */
export function briefSummary({opponent, isWon, wins, losses, throws}: RatedMatch): string {
  if (!hasTell(opponent)) return `${isWon ? 'won' : 'lost'} ${wins}-${losses}`;
  if (isWon) return `won in ${throws} throws`;
  return wins === 0 ? 'lost with no wins' : `lost after ${counted(wins, 'win')}`;
}

/** Gives the result to beat on a rung. Each match has another tell, so a win is told against the house's. */
export function bestText(best: RatedMatch): string {
  const slower = throwsOverPar(best);
  return slower === undefined ? briefSummary(best) : againstHouse(slower);
}

export function summaryText(summary: RatedMatch): string {
  return throwsOverPar(summary) === undefined
    ? briefSummary(summary)
    : `${briefSummary(summary)}, ${bestText(summary)}`;
}

/** Says who the house is, and how it did. */
export function houseText({duel, outOfLivesAt}: HousePlay): string {
  const house = 'The house is a careful computer player.';
  return outOfLivesAt
    ? `${house} It ran out of lives on throw ${outOfLivesAt}, and played on to ${duel.throws.length}.`
    : `${house} It beat this same opponent in ${duel.throws.length} throws.`;
}

/** Scripts read this line, and can pipe its words back in to replay the house's match. */
export function houseLine({duel}: HousePlay): string {
  return `House: ${duel.throws.map(({call, player}) => (call === 1 ? `call ${player}` : player)).join(' ')}`;
}

/** Scripts read this line, so its wording cannot change. */
export function parLine({duel}: HousePlay): string {
  return `Par: ${duel.throws.length} throws`;
}
