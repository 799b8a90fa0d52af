import {between, type Random} from '../chance/random.js';
import {
  CYCLES,
  fromOtherSeat,
  type Hands,
  type Move,
  moveAhead,
  type Outcome,
  outcomeOf,
  type RuleSet,
} from '../games/moves.js';
import {itemAt, range, sum} from '../lists.js';

// A tell is the rule that a regular or a Stranger follows. Released Strangers and pars depend on the order
// of the draws here, so the draws of an existing kind can never change.

/**
 * `steps` counts forward along the cycle of moves in `CYCLES`. With three moves, no steps from Rock is Rock,
 * one step is Paper and two steps is Scissors.
 */
export type Tell =
  | {readonly kind: 'favourite'; readonly move: Move}
  | {readonly kind: 'loop'; readonly moves: readonly Move[]}
  | {readonly kind: 'answer'; readonly steps: number}
  | {readonly kind: 'step'; readonly steps: Readonly<Record<Outcome, number>>};

export type TellKind = Tell['kind'];
export type TellOf<Kind extends TellKind> = Tell & {readonly kind: Kind};

/** All that the engine needs of one kind of tell. Its words are in text/duels/tells.ts. */
interface TellRules<Drawn> {
  /**
   * A tell is made from a few random numbers, each below the number of moves. This lists how many such numbers a
   * tell of this kind may have.
   */
  readonly counts: readonly number[];
  fromNumbers(numbers: readonly number[], rules: RuleSet): Drawn;
  /** A tell that plays just like one of a simpler kind is never used. */
  isAllowed(tell: Drawn, rules: RuleSet): boolean;
  /** `turn` counts the throws made under this tell so far. There is no move if the tell has nothing to go on. */
  nextMove(tell: Drawn, rules: RuleSet, last: Hands | undefined, turn: number): Move | undefined;
}

const TELL_RULES: {readonly [Kind in TellKind]: TellRules<TellOf<Kind>>} = {
  favourite: {
    counts: [1],
    fromNumbers: ([move = 0], rules) => ({kind: 'favourite', move: itemAt(CYCLES[rules], move)}),
    isAllowed: () => true,
    nextMove: ({move}) => move,
  },
  loop: {
    counts: [3, 4],
    fromNumbers: (numbers, rules) => ({
      kind: 'loop',
      moves: numbers.map((move) => itemAt(CYCLES[rules], move)),
    }),
    // A loop must not really be one move, or two moves in turn.
    isAllowed: ({moves}) => moves.some((move, index) => move !== moves[(index + 2) % moves.length]),
    nextMove: ({moves}, _rules, _last, turn) => moves[turn % moves.length],
  },
  answer: {
    counts: [1],
    fromNumbers: ([steps = 0]) => ({kind: 'answer', steps}),
    isAllowed: () => true,
    nextMove: ({steps}, rules, last) => last && moveAhead(rules, last.player, steps),
  },
  step: {
    counts: [3],
    fromNumbers: ([win = 0, loss = 0, tie = 0]) => ({kind: 'step', steps: {win, loss, tie}}),
    isAllowed({steps: {win, loss, tie}}, rules) {
      const ignoresOutcome = win === tie && loss === tie;
      // With three moves, its own move and the outcome give away the player's move. So these steps would
      // amount to a fixed answer to the player, which is the Parrot's kind of tell.
      const isAnswer = rules === 'rps' && (win + 1) % 3 === tie && (tie + 1) % 3 === loss;
      return !ignoresOutcome && !isAnswer;
    },
    nextMove: ({steps}, rules, last) =>
      last && moveAhead(rules, last.opponent, steps[outcomeOf(rules, fromOtherSeat(last))]),
  },
};

function rulesOfTell(kind: TellKind): TellRules<Tell> {
  return TELL_RULES[kind];
}

export function drawTell(kind: TellKind, rules: RuleSet, random: Random): Tell {
  const {counts, fromNumbers, isAllowed} = rulesOfTell(kind);
  const count = itemAt(counts, counts.length > 1 ? between(random, 0, counts.length - 1) : 0);
  const numbers = range(1, count).map(() => between(random, 0, CYCLES[rules].length - 1));
  const tell = fromNumbers(numbers, rules);
  return isAllowed(tell, rules) ? tell : drawTell(kind, rules, random);
}

/** Every tell that `drawTell` can give, each with its chance. */
export function everyTell(kind: TellKind, rules: RuleSet): {tell: Tell; chance: number}[] {
  const {counts, fromNumbers, isAllowed} = rulesOfTell(kind);
  const size = CYCLES[rules].length;
  const tells = counts
    .flatMap((count) =>
      range(0, size ** count - 1).map((combination) => {
        const numbers = range(0, count - 1).map((digit) => Math.floor(combination / size ** digit) % size);
        return {tell: fromNumbers(numbers, rules), chance: 1 / size ** count};
      }),
    )
    .filter(({tell}) => isAllowed(tell, rules));
  const total = sum(tells.map(({chance}) => chance));
  return tells.map(({tell, chance}) => ({tell, chance: chance / total}));
}

export function moveDueBy(
  tell: Tell,
  rules: RuleSet,
  last: Hands | undefined,
  turn: number,
): Move | undefined {
  return rulesOfTell(tell.kind).nextMove(tell, rules, last, turn);
}
