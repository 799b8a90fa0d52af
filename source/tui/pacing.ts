import {ROW_LENGTH, squareAfter} from '../engine/board/board.js';
import {type Card, isFinished, type Turn} from '../engine/board/card.js';
import {atMatchPoint, type Duel, winnerOf} from '../engine/duels/duel.js';
import {isCalling, throwsIn} from '../engine/duels/progress.js';
import type {Round} from '../engine/games/games.js';
import {range} from '../engine/lists.js';
import type {State} from '../engine/state.js';
import {COUNT_FRAMES, PUMP_FRAMES} from './games/hands.js';
import {tableOf} from './games/tables.js';
import {FRAME_MS} from './hooks/use-frames.js';

/** The last turn of a card, or the last throw of a match, stays for this many frames before the result replaces it. */
const LINGER_FRAMES = 20;
/** The peg waits while the player reads what the round paid, and then hops. */
const PEG_FRAMES = {wait: 5, hop: 2};
/** A round that pays nothing is hurried through in this long, because the player only has to go again. */
const LONGEST_UNPAID_MS = 400;
const THROWS_COUNTED_IN_FULL = 2;
/** The fists shake more slowly with each throw of a call, to build suspense. */
const CALL_FRAME_MS = [1.2, 1.4, 1.8].map((times) => times * FRAME_MS);

/** Holds a round or throw that is already decided, with the frames on which its animation starts, lands and ends. */
export interface Animation {
  readonly round?: Round;
  readonly duel?: Duel;
  /** This is the square that the peg is on at each frame, from the one on which the round lands. */
  readonly pegPath?: readonly number[];
  /** The card is shown as the round left it once the peg has stopped. */
  readonly card?: Card;
  readonly start: number;
  readonly lands: number;
  readonly ends: number;
  readonly frameMs?: number;
}

export function animationOf(before: State, after: State): Animation | undefined {
  for (const event of after.events) {
    if (event.type === 'played') return roundAnimation(event.round, event.card, event.turn);
    if (event.type === 'thrown' && before.screen.kind === 'duel') {
      const start = COUNT_FRAMES - PUMP_FRAMES * pumpsBefore(before.screen.duel);
      return {
        duel: event.duel,
        start,
        frameMs: CALL_FRAME_MS[(event.thrown.call ?? 0) - 1],
        lands: COUNT_FRAMES,
        ends: COUNT_FRAMES + (winnerOf(event.duel) ? LINGER_FRAMES : 0),
      };
    }
  }
  return undefined;
}

function roundAnimation(round: Round, card: Card, turn: Turn | undefined): Animation {
  const lands = tableOf(round.kind).frames(round);
  if (!turn)
    return {round, start: 0, lands, ends: lands, frameMs: Math.min(FRAME_MS, LONGEST_UNPAID_MS / lands)};
  const pegPath = pegPathOf(turn);
  const ends = lands + pegPath.length + (isFinished(card) ? LINGER_FRAMES : 0);
  return {round, card, pegPath, start: 0, lands, ends};
}

/** The peg hops a whole row for every five points, which shows why 5 is one row down, and then square by square. */
function pegPathOf({from, steps}: Turn): number[] {
  const stay = (square: number, frames: number): number[] => range(1, frames).map(() => square);
  const wholeRows = steps - (steps % ROW_LENGTH);
  const hops = range(1, steps).filter((step) => step % ROW_LENGTH === 0 || step > wholeRows);
  return [
    ...stay(from, PEG_FRAMES.wait),
    ...hops.flatMap((step) => stay(squareAfter(from, step), PEG_FRAMES.hop)),
  ];
}

/**
 * Counts how often the fists shake before a throw. They shake less once a duel is under way, and in full again in a
 * call and at match point.
 */
function pumpsBefore(duel: Duel): number {
  if (isCalling(duel.call) || throwsIn(duel.tally) < THROWS_COUNTED_IN_FULL || atMatchPoint(duel).length > 0)
    return 3;
  return duel.setup.friend ? 2 : 1;
}
