import {atMatchPoint, type Duel, winnerOf} from '../engine/duels/duel.js';
import {isCalling, throwsIn} from '../engine/duels/progress.js';
import type {Round} from '../engine/games/games.js';
import type {State} from '../engine/state.js';
import {bullseyeIn} from '../engine/state.js';
import {COUNT_FRAMES, PUMP_FRAMES} from './games/hands.js';
import {tableOf} from './games/tables.js';
import {FRAME_MS} from './hooks/use-frames.js';

/**
 * After a round's animation, its outcome stays for this many frames before the next round of a card or the result
 * of a match replaces it.
 */
const LINGER_FRAMES = 20;
/** After a round's animation, its outcome stays for this many frames before a bullseye is celebrated over it. */
const FRAMES_BEFORE_BULLSEYE = 12;
const THROWS_COUNTED_IN_FULL = 2;
/** The fists shake more slowly with each throw of a call, to build suspense. */
const CALL_FRAME_MS = [1.2, 1.4, 1.8].map((times) => times * FRAME_MS);

/** Holds a round or throw that is already decided, with the frames on which its animation starts, lands and ends. */
export interface Animation {
  readonly round?: Round;
  readonly duel?: Duel;
  readonly start: number;
  readonly lands: number;
  readonly ends: number;
  readonly frameMs?: number;
}

export function animationOf(before: State, after: State): Animation | undefined {
  for (const event of after.events) {
    if (event.type === 'played') {
      const lands = tableOf(event.round.kind).frames(event.round);
      const linger = event.mark ? LINGER_FRAMES : bullseyeIn(after) ? FRAMES_BEFORE_BULLSEYE : 0;
      return {round: event.round, start: 0, lands, ends: lands + linger};
    }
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

/**
 * Counts how often the fists shake before a throw. They shake less once a duel is under way, and in full again in a
 * call and at match point.
 */
function pumpsBefore(duel: Duel): number {
  if (isCalling(duel.call) || throwsIn(duel.tally) < THROWS_COUNTED_IN_FULL || atMatchPoint(duel).length > 0)
    return 3;
  return duel.setup.friend ? 2 : 1;
}
