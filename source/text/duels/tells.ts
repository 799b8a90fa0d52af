import type {Duel} from '../../engine/duels/duel.js';
import {movesDue, type Plan, slipsIn} from '../../engine/duels/plan.js';
import type {Tell, TellKind, TellOf} from '../../engine/duels/tells.js';
import {CYCLES, type Move, moveAhead, movesOf, type RuleSet} from '../../engine/games/moves.js';
import {counted, listed, moveCode, nameOf} from '../words.js';

// What the player is told about a tell once the match is over.

interface TellWords<Drawn> {
  /** It completes a sentence that begins "It". */
  describe(tell: Drawn, rules: RuleSet): string;
  /** It completes a sentence that begins "To beat this kind,". */
  readonly lesson: string;
}

const TELL_WORDS: {readonly [Kind in TellKind]: TellWords<TellOf<Kind>>} = {
  favourite: {
    describe: ({move}) => `favoured ${nameOf(move)}`,
    lesson: 'find its commonest move and keep beating it, even after a slip.',
  },
  loop: {
    describe: ({moves}) => `looped ${moves.map(nameOf).join(', ')}`,
    lesson: 'look three or four throws back, and beat that move as it comes round again.',
  },
  answer: {
    describe({steps}, rules) {
      if (steps === 0) return 'copied your last move';
      const answer = `played what ${steps < CYCLES[rules].length / 2 ? 'beats' : 'loses to'} your last move`;
      const pairs = movesOf(rules).map(
        (move) => `${nameOf(moveAhead(rules, move, steps))} after ${nameOf(move)}`,
      );
      return rules === 'rps' ? answer : `${answer} (${pairs.join(', ')})`;
    },
    lesson: 'repeat one move to see its answer. Then your last move always tells you its next.',
  },
  step: {
    // The tell's steps depend on the opponent's own outcome. The player thinks of each throw by their own outcome,
    // so win and loss change places here.
    describe({steps: {win, loss, tie}}, rules) {
      const stepAfter = Object.entries({won: loss, lost: win, tied: tie});
      const clauses = [...new Set([loss, win, tie])].map((steps) => {
        const results = stepAfter.flatMap(([result, own]) => (own === steps ? result : []));
        return `${stepText(rules, steps)} after you ${listed(results, 'or')}`;
      });
      const habit = `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`;
      return rules === 'rps' ? habit : `${habit} (${upText(rules)})`;
    },
    lesson: 'find the last time that you had the same result, and expect the same shift in its move.',
  },
};

function wordsFor({kind}: Tell): TellWords<Tell> {
  return TELL_WORDS[kind];
}

const ring = (rules: RuleSet): Move[] => [...CYCLES[rules], 'rock'];

/** What "up" means for the Gambler: each move beats the one before it. */
function upText(rules: RuleSet): string {
  return `up is ${ring(rules).map(nameOf).join(' to ')}`;
}

/** Says how far the Gambler can step along the cycle of moves, and what that cycle is. */
export function stepsText(rules: RuleSet): string {
  return `A Gambler stays, or goes ${rules === 'rps' ? 'one' : 'one or two'} up or down: ${upText(rules)}.`;
}

/** Draws the cycle of moves that the Gambler steps along, in one row of the smallest window. */
export function cycleDiagram(rules: RuleSet): string {
  const codes = CYCLES[rules].map((move) => moveCode(rules, move));
  return `Watch it step round ${codes.join(rules === 'rps' ? ' → ' : '→')}.`;
}

function stepText(rules: RuleSet, steps: number): string {
  const size = CYCLES[rules].length;
  if (steps === 0) return 'repeated its move';
  const isUp = steps < size / 2;
  if (rules === 'rps') return `played what ${isUp ? 'beats' : 'loses to'} its last move`;
  return isUp ? `went up ${steps}` : `went down ${size - steps}`;
}

function tellText(rules: RuleSet, tell: Tell): string {
  return wordsFor(tell).describe(tell, rules);
}

/** Reveals the tell, and says how many of the opponent's throws followed it. */
export function tellStory(plan: Plan, {throws, swap}: Duel): string {
  const {rules, first, second} = plan;
  const later =
    second && swap !== undefined && swap < throws.length
      ? `, and from throw ${swap + 1} it ${tellText(rules, second)}`
      : '';
  const due = movesDue(plan, throws, swap);
  const judged = due.filter(Boolean).length;
  const count = `${counted(judged - slipsIn(plan, throws, swap).length, 'throw')} out of ${judged}`;
  return `It ${tellText(rules, first)}${later}. It kept to that in ${count}${due[0] ? '' : ', not counting the first'}.`;
}

export function slipsText(plan: Plan, {throws, swap}: Duel): string {
  const slips = slipsIn(plan, throws, swap).map((place) => String(place + 1));
  return slips.length === 0
    ? 'It never slipped.'
    : `It slipped on ${slips.length === 1 ? 'throw' : 'throws'} ${listed(slips, 'and')}.`;
}

export function lessonText({first, second}: Plan, {swap}: Duel): string {
  if (second && swap !== undefined)
    return 'To beat this kind, start again when it swaps: only the throws after that show its new tell.';
  return `To beat this kind, ${wordsFor(first).lesson}`;
}
