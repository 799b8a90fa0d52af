import {type NumberedHands, payoff, perMove} from './cycle.js';

// This file counts habits that can be put into a sentence. They are only for telling the player about, and play no
// part in choosing a move.

type Occasion<Move> = 'always' | 'win' | 'loss' | 'tie' | {readonly move: Move};
type Reaction = 'stay' | 'switch' | 'copy' | 'counter' | 'climb' | 'descend';
type Response<Move> = Reaction | {readonly move: Move};

interface Pattern<Move> {
  readonly occasion: Occasion<Move>;
  readonly response: Response<Move>;
}

interface Count {
  readonly times: number;
  readonly outOf: number;
}

export interface Habit<Move> extends Pattern<Move>, Count {
  /** A random player would have done it this many times, on average. */
  readonly byChance: number;
  /** The count covers only the latest occasions, and not the whole duel. */
  readonly isRecent: boolean;
}

interface WatchedHabit extends Pattern<number> {
  readonly chance: number;
  readonly whole: Count;
  /** This count starts again whenever it stops favouring the habit over chance. */
  readonly recent: Count;
}

export interface HabitCounts {
  readonly size: number;
  readonly rounds: number;
  readonly last?: NumberedHands;
  readonly habits: readonly WatchedHabit[];
}

const NEVER: Count = {times: 0, outOf: 0};

/**
 * A habit is named only if its counts are this many times likelier from a habit than from chance, multiplied by
 * the number of habits tried. A recent habit can begin at any round, so it needs more evidence, and more as the
 * duel goes on. Tests hold false alarms under 5%, in duels of 100 rounds and of 500.
 */
const EVIDENCE_NEEDED = {whole: 35, recent: (rounds: number): number => 300 + rounds ** 1.5};

/** A recent count starts again once it looks more like chance than like a habit of this strength. */
const RECENT_STRENGTH = 0.7;

/** A habit's strength is unknown, so these are all tried. A strength of 0 is chance, and 1 is every time. */
const STRENGTHS = [0.2, 0.4, 0.6, 0.8, 0.95];

const REACTIONS: Readonly<Record<Reaction, (move: number, last: NumberedHands, size: number) => boolean>> = {
  stay: (move, last) => move === last.player,
  switch: (move, last) => move !== last.player,
  copy: (move, last) => move === last.opponent,
  counter: (move, last, size) => payoff(move, last.opponent, size) > 0,
  climb: (move, last, size) => payoff(move, last.player, size) > 0,
  descend: (move, last, size) => payoff(move, last.player, size) < 0,
};

function fits(
  response: Response<number>,
  move: number,
  last: NumberedHands | undefined,
  size: number,
): boolean {
  return typeof response === 'object'
    ? move === response.move
    : last !== undefined && REACTIONS[response](move, last, size);
}

export function noHabits(size: number): HabitCounts {
  const places = perMove(size, (move) => move);
  const moves = places.map((move) => ({move}));
  const reactions = Object.keys(REACTIONS) as Reaction[];
  const pairs = (occasions: Occasion<number>[], responses: Response<number>[]): WatchedHabit[] =>
    occasions.flatMap((occasion) =>
      responses.map((response) => {
        const ways = places.filter((move) => fits(response, move, {player: 0, opponent: 0}, size));
        return {occasion, response, chance: ways.length / size, whole: NEVER, recent: NEVER};
      }),
    );
  // Of two habits with equal evidence the earlier is named, so the plainer ones come first.
  return {
    size,
    rounds: 0,
    habits: [
      ...pairs(['always'], moves),
      ...pairs(['always', 'win', 'loss', 'tie'], reactions),
      ...pairs(moves, moves),
    ],
  };
}

export function noteHabits({size, rounds, last, habits}: HabitCounts, hands: NumberedHands): HabitCounts {
  const noted = habits.map((habit): WatchedHabit => {
    if (!isOccasion(habit, last, size)) return habit;
    const {occasion, response, chance} = habit;
    const hit = Number(fits(response, hands.player, last, size));
    const add = ({times, outOf}: Count): Count => ({times: times + hit, outOf: outOf + 1});
    const recent = add(habit.recent);
    return {
      occasion,
      response,
      chance,
      whole: add(habit.whole),
      recent: logRatio(recent, chance, RECENT_STRENGTH) > 0 ? recent : NEVER,
    };
  });
  return {size, rounds: rounds + 1, last: hands, habits: noted};
}

function isOccasion(
  {occasion, response}: WatchedHabit,
  last: NumberedHands | undefined,
  size: number,
): boolean {
  if (!last) return occasion === 'always' && typeof response === 'object';
  if (typeof occasion === 'object') return last.player === occasion.move;
  return (
    occasion === 'always' || payoff(last.player, last.opponent, size) === {win: 1, loss: -1, tie: 0}[occasion]
  );
}

function logRatio({times, outOf}: Count, chance: number, strength: number): number {
  return times * Math.log(1 + (strength * (1 - chance)) / chance) + (outOf - times) * Math.log(1 - strength);
}

/**
 * Gives the logarithm of how much likelier the count is from a habit than from chance, averaged over the
 * strengths.
 */
function evidenceFor(count: Count, chance: number): number {
  if (count.times <= count.outOf * chance) return 0;
  const logs = STRENGTHS.map((strength) => logRatio(count, chance, strength));
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((total, log) => total + Math.exp(log - top), 0) / logs.length);
}

/**
 * A recent habit is preferred to one over the whole duel. `moves` gives the caller's own name for each numbered
 * move.
 */
export function strongestHabit<Move>(
  {habits, rounds}: HabitCounts,
  moves: readonly Move[],
): Habit<Move> | undefined {
  const named = ({move}: {move: number}): {move: Move} => ({move: moves[move] as Move});
  const strongest = (span: 'whole' | 'recent', needed: number): Habit<Move> | undefined => {
    const evidence = habits.map((habit) => evidenceFor(habit[span], habit.chance));
    const most = Math.max(...evidence);
    const habit = habits[evidence.indexOf(most)];
    if (!habit || most < Math.log(needed * habits.length)) return undefined;
    const {occasion, response, chance, whole, [span]: count} = habit;
    return {
      ...count,
      occasion: typeof occasion === 'object' ? named(occasion) : occasion,
      response: typeof response === 'object' ? named(response) : response,
      byChance: count.outOf * chance,
      isRecent: count.outOf < whole.outOf,
    };
  };
  return strongest('recent', EVIDENCE_NEEDED.recent(rounds)) ?? strongest('whole', EVIDENCE_NEEDED.whole);
}
