import {type Card, isFinished} from '../engine/board/card.js';
import {atMatchPoint, type Duel, winnerOf} from '../engine/duels/duel.js';
import {isCalling, throwsIn} from '../engine/duels/progress.js';
import type {Round} from '../engine/games/games.js';
import type {State} from '../engine/state.js';
import {COUNT_FRAMES, PUMP_FRAMES} from './games/hands.js';
import {tableOf} from './games/tables.js';
import {FRAME_MS} from './hooks/use-frames.js';

/** The last turn of a card, or the last throw of a match, stays for this many frames before the result replaces it. */
const LINGER_FRAMES = 20;
/** The player reads what a round paid for this many frames, and then the peg moves. */
const PAUSE_FRAMES = 7;
const THROWS_COUNTED_IN_FULL = 2;
/** The fists shake more slowly with each throw of a call, to build suspense. */
const CALL_FRAME_MS = [1.2, 1.4, 1.8].map((times) => times * FRAME_MS);

/** Holds a round or throw that is already decided, with the frames on which its animation starts, lands and ends. */
export interface Animation {
  readonly round?: Round;
  readonly duel?: Duel;
  /** The card is shown as the round left it from the frame on which it `settles`. */
  readonly card?: Card;
  readonly settles?: number;
  readonly start: number;
  readonly lands: number;
  readonly ends: number;
  readonly frameMs?: number;
}

export function animationOf(before: State, after: State): Animation | undefined {
  for (const event of after.events) {
    if (event.type === 'played' && typeof event.step !== 'string')
      return roundAnimation(event.step, event.card);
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

function roundAnimation(round: Round, card: Card): Animation {
  const lands = tableOf(round.kind).frames(round);
  const settles = lands + PAUSE_FRAMES;
  return {round, card, start: 0, lands, settles, ends: settles + (isFinished(card) ? LINGER_FRAMES : 0)};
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
