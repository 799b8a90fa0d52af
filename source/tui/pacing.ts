import type {DuelRound} from '../engine/duel.js';
import {sum} from '../engine/lists.js';
import type {Round} from '../engine/round.js';

// All timing, in frames. What tumbles or spins is drawn from the frame number, never from the generator.

export const FRAME_MS = 50;

export type Play = Round | DuelRound;

/** A settled round on its way to being shown. */
export interface Rolling {
  readonly play: Play;
  readonly frame: number;
}

/** The second die lands late. */
export const DIE_LANDS = [9, 15] as const;

const PUMPS = 3;
export const PUMP_FRAMES = 6;

/** A run starts slowly and gathers speed, so that a long one stays a pleasure. */
function flipFrames(index: number): {spin: number; rest: number} {
  if (index < 4) return {spin: 6, rest: 3};
  return index < 10 ? {spin: 3, rest: 2} : {spin: 1, rest: 1};
}

export function framesOf(play: Play): number {
  switch (play.kind) {
    case 'dice':
      return DIE_LANDS[1];
    case 'mrpsls':
    case 'duel':
      return PUMPS * PUMP_FRAMES;
    case 'coin': {
      const flips = play.flips.map((_, index) => flipFrames(index));
      return sum(flips.map(({spin, rest}) => spin + rest)) - (flips.at(-1)?.rest ?? 0);
    }
  }
}

/** How many flips have landed by this frame, and how far the coin in the air, if any, has got. */
export function flipsAt(frame: number): {landed: number; spun: number | undefined} {
  for (let index = 0, left = frame; ; index++) {
    const {spin, rest} = flipFrames(index);
    if (left < spin) return {landed: index, spun: left};
    if (left < spin + rest) return {landed: index + 1, spun: undefined};
    left -= spin + rest;
  }
}
