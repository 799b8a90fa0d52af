import {type Exchange, payoff, perMove} from './cycle.js';

// Habits that can be put into a sentence, counted exactly. They explain the player; they play no part in
// choosing a move.

type Occasion<Move> = 'always' | 'win' | 'loss' | 'tie' | {readonly move: Move};
type Reaction = 'stay' | 'switch' | 'copy' | 'counter' | 'climb' | 'descend';
type Response<Move> = Reaction | {readonly move: Move};

export interface Habit<Move> {
  readonly occasion: Occasion<Move>;
  readonly response: Response<Move>;
  readonly times: number;
  readonly outOf: number;
  /** How many times a random player would have, on average. */
  readonly byChance: number;
}

export interface HabitCounts {
  readonly size: number;
  readonly last?: Exchange;
  readonly habits: readonly Habit<number>[];
}

/**
 * How many times likelier the counts must be from a habit than from chance, for each habit that is tried.
 * A test holds false alarms under 5% of 100-round duels.
 */
const EVIDENCE_NEEDED = 12;

/** A habit of unknown strength: these are shares of the way from chance to always. */
const STRENGTHS = [0.2, 0.4, 0.6, 0.8, 0.95];

const REACTIONS: Readonly<Record<Reaction, (move: number, last: Exchange, size: number) => boolean>> = {
  stay: (move, last) => move === last.player,
  switch: (move, last) => move !== last.player,
  copy: (move, last) => move === last.computer,
  counter: (move, last, size) => payoff(move, last.computer, size) > 0,
  climb: (move, last, size) => payoff(move, last.player, size) > 0,
  descend: (move, last, size) => payoff(move, last.player, size) < 0,
};

export function noHabits(size: number): HabitCounts {
  const moves = perMove(size, (move) => move).map((move) => ({move}));
  const reactions = Object.keys(REACTIONS) as Reaction[];
  const pairs = (occasions: Occasion<number>[], responses: Response<number>[]): Habit<number>[] =>
    occasions.flatMap((occasion) =>
      responses.map((response) => ({occasion, response, times: 0, outOf: 0, byChance: 0})),
    );
  // Of two habits with equal evidence the earlier is named, so the plainer ones come first.
  return {
    size,
    habits: [
      ...pairs(['always'], moves),
      ...pairs(['always', 'win', 'loss', 'tie'], reactions),
      ...pairs(moves, moves),
    ],
  };
}

export function noteHabits({size, last, habits}: HabitCounts, exchange: Exchange): HabitCounts {
  const noted = habits.map((habit) => {
    const {occasion, response} = habit;
    if (!isOccasion(habit, last, size)) return habit;
    const fits = (move: number): number =>
      Number(
        typeof response === 'object' ? move === response.move : last && REACTIONS[response](move, last, size),
      );
    let ways = 0;
    for (let move = 0; move < size; move++) ways += fits(move);
    const outOf = habit.outOf + 1;
    return {
      occasion,
      response,
      times: habit.times + fits(exchange.player),
      outOf,
      byChance: (outOf * ways) / size,
    };
  });
  return {size, last: exchange, habits: noted};
}

function isOccasion({occasion, response}: Habit<number>, last: Exchange | undefined, size: number): boolean {
  if (!last) return occasion === 'always' && typeof response === 'object';
  if (typeof occasion === 'object') return last.player === occasion.move;
  return (
    occasion === 'always' || payoff(last.player, last.computer, size) === {win: 1, loss: -1, tie: 0}[occasion]
  );
}

/** The log of the likelihood ratio, averaged over strengths. */
function evidenceFor({times, outOf, byChance}: Habit<number>): number {
  if (times <= byChance) return 0;
  const chance = byChance / outOf;
  const logs = STRENGTHS.map(
    (strength) =>
      times * Math.log(1 + (strength * (1 - chance)) / chance) + (outOf - times) * Math.log(1 - strength),
  );
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((total, log) => total + Math.exp(log - top), 0) / logs.length);
}

/** `moves` gives the caller's own name for each place on the cycle. */
export function strongestHabit<Move>({habits}: HabitCounts, moves: readonly Move[]): Habit<Move> | undefined {
  const evidence = habits.map(evidenceFor);
  const most = Math.max(...evidence);
  const habit = habits[evidence.indexOf(most)];
  if (!habit || most < Math.log(EVIDENCE_NEEDED * habits.length)) return undefined;
  const {occasion, response} = habit;
  const named = ({move}: {move: number}): {move: Move} => ({move: moves[move] as Move});
  return {
    ...habit,
    occasion: typeof occasion === 'object' ? named(occasion) : occasion,
    response: typeof response === 'object' ? named(response) : response,
  };
}
