import {type Card, isFinished, type Landing} from '../engine/board/card.js';
import {atMatchPoint, type Duel, winnerOf} from '../engine/duels/duel.js';
import {isCalling, throwsIn} from '../engine/duels/progress.js';
import type {Round} from '../engine/games/games.js';
import type {GameEvent, State} from '../engine/state.js';
import {COUNT_FRAMES, PUMP_FRAMES} from './games/hands.js';
import {sceneOf} from './games/scenes.js';
import {FRAME_MS} from './hooks/use-frames.js';

/** The last turn of a card, or the last throw of a match, stays for this many frames before the result replaces it. */
const LINGER_FRAMES = 32;
/** The player reads how a round fell for this many frames, and then the peg hops a square a frame. */
const PAUSE_FRAMES = 5;
const THROWS_COUNTED_IN_FULL = 2;
/** The fists shake more slowly with each throw of a call, to build suspense. */
const CALL_FRAME_MS = [1.2, 1.4, 1.8].map((times) => times * FRAME_MS);

/**
 * Holds a round or throw that is already decided, and the frames of its animation. The dice, hands or coin move from
 * `start` until it `lands`. On a board the peg then hops until it `settles`. What is left until it `ends` is a still.
 */
export interface Animation {
  readonly round?: Round;
  readonly duel?: Duel;
  /** The card is as the step left it, and the landing is the one that the step was about. */
  readonly move?: {readonly card: Card; readonly landing: Landing};
  readonly start: number;
  readonly lands: number;
  readonly settles: number;
  readonly ends: number;
  readonly frameMs?: number;
}

/** With animation off, only the still of a card's last turn is left, or that round would never be seen. */
export function animationOf(before: State, after: State, isAnimated: boolean): Animation | undefined {
  const [animation] = after.events.flatMap((event) => animationFor(event, before) ?? []);
  if (isAnimated) return animation;
  return animation?.move && {...animation, start: animation.settles};
}

function animationFor(event: GameEvent, {screen}: State): Animation | undefined {
  if (event.type === 'played') {
    const lands = sceneOf(event.round.kind).frames(event.round);
    return {round: event.round, start: 0, lands, settles: lands, ends: lands};
  }
  if (event.type === 'stepped') return stepAnimation(event);
  if (event.type !== 'thrown' || screen.kind !== 'duel') return undefined;
  return {
    duel: event.duel,
    start: COUNT_FRAMES - PUMP_FRAMES * pumpsBefore(screen.duel),
    frameMs: CALL_FRAME_MS[(event.thrown.call ?? 0) - 1],
    lands: COUNT_FRAMES,
    settles: COUNT_FRAMES,
    ends: COUNT_FRAMES + (winnerOf(event.duel) ? LINGER_FRAMES : 0),
  };
}

function stepAnimation({step, card, turn}: GameEvent & {type: 'stepped'}): Animation | undefined {
  const landing = turn ?? card.miss;
  if (!landing) return undefined;
  const {round, kind, steps} = landing;
  const lands = step === 'keep' ? 0 : sceneOf(round.kind).frames(round);
  // A walk moves the peg while the coin flips, and a miss that waits does not move it at all.
  const hopping = turn && kind !== 'walk' ? steps + (step === 'keep' ? 0 : PAUSE_FRAMES) : 0;
  const settles = lands + hopping;
  return {
    round,
    move: {card, landing},
    start: 0,
    lands,
    settles,
    ends: settles + (isFinished(card) ? LINGER_FRAMES : 0),
  };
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
