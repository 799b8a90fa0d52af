import {type NumberedHands, stepsBetween} from './cycle.js';

/** The last few rounds as one side saw them, newest first. */
export interface Past {
  readonly size: number;
  readonly rounds: number;
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
}

export const DEPTH = 4;

export function pastOf(
  side: keyof NumberedHands,
  recent: readonly NumberedHands[],
  rounds: number,
  size: number,
): Past {
  const other = side === 'player' ? 'opponent' : 'player';
  return {
    size,
    rounds,
    mine: recent.map((round) => round[side]),
    theirs: recent.map((round) => round[other]),
  };
}

/**
 * A cue reads one fact about the past, as a number below the number of moves. It gives NaN until enough rounds
 * have been played.
 */
export type Cue = (past: Past) => number;

const cue =
  (read: (past: Past, ago: number) => number) =>
  (ago: number): Cue =>
  (past) =>
    read(past, ago);
const move = (moves: readonly number[], ago: number): number => moves[ago] ?? Number.NaN;

export const mine = cue((past, ago) => move(past.mine, ago));
export const theirs = cue((past, ago) => move(past.theirs, ago));
const gap = cue(({mine, theirs, size}, ago) => stepsBetween(move(theirs, ago), move(mine, ago), size));
const myStep = cue(({mine, size}, ago) => stepsBetween(move(mine, ago + 1), move(mine, ago), size));
const theirStep = cue(({theirs, size}, ago) => stepsBetween(move(theirs, ago + 1), move(theirs, ago), size));
const myReply = cue(({mine, theirs, size}, ago) =>
  stepsBetween(move(theirs, ago + 1), move(mine, ago), size),
);
const bothAdded: Cue = (past) => (move(past.mine, 0) + move(past.theirs, 0)) % past.size;
const parity: Cue = (past) => past.rounds % 2;
const origin: Cue = () => 0;

/**
 * A context asks: on earlier rounds when these cues had the same values as now, how many steps from the anchor
 * move was the next move?
 */
export interface Context {
  readonly anchor: Cue;
  readonly cues: readonly Cue[];
}

const from = (anchor: Cue, ...cueLists: Cue[][]): Context[] => cueLists.map((cues) => ({anchor, cues}));

export const CONTEXTS: readonly Context[] = [
  ...from(
    origin,
    [],
    [mine(0)],
    [theirs(0)],
    [mine(0), theirs(0)],
    [mine(0), mine(1)],
    [theirs(0), theirs(1)],
    [mine(0), mine(1), mine(2)],
    [mine(0), mine(1), mine(2), mine(3)],
    [mine(0), theirs(0), mine(1), theirs(1)],
  ),
  ...from(
    mine(0),
    [],
    [parity],
    [gap(0)],
    [myStep(0)],
    [gap(0), gap(1)],
    [gap(0), myStep(0)],
    [myStep(0), myStep(1)],
    [gap(0), myStep(0), theirStep(0)],
    [myStep(0), myStep(1), myStep(2)],
  ),
  ...from(theirs(0), [], [theirStep(0)], [myReply(0)]),
  ...[mine(1), theirs(1), mine(2), theirs(2), bothAdded].flatMap((anchor) => from(anchor, [])),
];
