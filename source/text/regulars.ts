import type {Rung} from '../engine/duels/duel.js';
import {FOX_SWAPS_AT, keptToTell, type Plan, SLIP_ODDS, swapPoint, type Tell} from '../engine/duels/tells.js';
import {CYCLES, type Hands, movesOf, type RuleSet, stepOn} from '../engine/games/moves.js';
import {counted, listed, nameOf} from './words.js';

export const LADDER_IDEA = `Each regular has a tell: a habit that it keeps to ${SLIP_ODDS - 1} throws in ${SLIP_ODDS}. Spot it and you win.`;

interface Character {
  /** Beside its name. */
  readonly blurb: string;
  /** Its kind of tell, and where to look. */
  readonly hint: string;
}

export const CHARACTERS: Readonly<Record<Rung | 'stranger', Character>> = {
  mule: {blurb: 'has a favourite move', hint: 'It has a favourite move. Find it, and play what beats it.'},
  clock: {
    blurb: 'goes round a loop',
    hint: 'It repeats a loop of three or four moves. Find where it starts again.',
  },
  parrot: {
    blurb: 'answers your moves',
    hint: 'Its next move is a fixed answer to your last one. Find the answer.',
  },
  gambler: {
    blurb: 'reacts to its luck',
    hint: 'How its move changes depends on whether you just won, lost or tied.',
  },
  fox: {
    blurb: 'changes its tell',
    hint: `It plays like Mule, Clock or Parrot, and switches at your ${FOX_SWAPS_AT}th win.`,
  },
  'mind-reader': {blurb: 'reads you instead', hint: 'It has no tell. It looks for yours.'},
  stranger: {
    blurb: 'a new one each day',
    hint: 'It plays like Clock, Parrot, Gambler or Fox. Find out which.',
  },
};

const LESSONS: Readonly<Record<Tell['kind'], string>> = {
  favourite: 'find its commonest move and keep beating it, even after a slip.',
  loop: 'look three or four throws back, and beat that move as it comes round again.',
  answer: 'repeat one move to see its answer. Then your last move always tells you its next.',
  step: 'find the last time that you had the same result, and expect the same shift in its move.',
};

/** What "up" means for the Gambler: each move beats the one before it. */
export function stepsText(rules: RuleSet): string {
  return `up is ${[...CYCLES[rules], 'rock' as const].map(nameOf).join(' to ')}`;
}

function stepText(rules: RuleSet, steps: number): string {
  const size = CYCLES[rules].length;
  if (steps === 0) return 'stayed';
  const [way, count] = steps < size / 2 ? ['up', steps] : ['down', size - steps];
  return `went ${way}${size > 3 ? ` ${count}` : ''}`;
}

function tellText(rules: RuleSet, tell: Tell): string {
  switch (tell.kind) {
    case 'favourite':
      return `favoured ${nameOf(tell.move)}`;
    case 'loop':
      return `looped ${tell.moves.map(nameOf).join(', ')}`;
    case 'answer': {
      if (tell.steps === 0) return 'copied your last move';
      const answer =
        tell.steps < CYCLES[rules].length / 2
          ? 'played what beats your last move'
          : 'played what loses to your last move';
      const pairs = movesOf(rules).map(
        (move) => `${nameOf(stepOn(rules, move, tell.steps))} after ${nameOf(move)}`,
      );
      return rules === 'rps' ? answer : `${answer} (${pairs.join(', ')})`;
    }
    case 'step': {
      // Told from the player's side, as the trail's results are.
      const {win, loss, tie} = tell.steps;
      return `${stepText(rules, loss)} after you won, ${stepText(rules, win)} after you lost and ${stepText(rules, tie)} after a tie (${stepsText(rules)})`;
    }
  }
}

/** Gives the tell away, with the count of throws that kept to it. */
export function tellStory(plan: Plan, throws: readonly Hands[]): string {
  const {rules, first, second} = plan;
  const swap = swapPoint(plan, throws) ?? throws.length;
  const later =
    second && swap < throws.length ? `, and from throw ${swap + 1} it ${tellText(rules, second)}` : '';
  const kept = keptToTell(plan, throws);
  const count = `${counted(kept.filter(Boolean).length, 'throw')} out of ${kept.filter((each) => each !== undefined).length}`;
  return `It ${tellText(rules, first)}${later}: ${count}${kept[0] === undefined ? ', after the first' : ''}.`;
}

export function slipsText(plan: Plan, throws: readonly Hands[]): string {
  const slips = keptToTell(plan, throws).flatMap((isKept, index) =>
    isKept === false ? [String(index + 1)] : [],
  );
  return slips.length === 0
    ? 'It never slipped.'
    : `It slipped on ${slips.length === 1 ? 'throw' : 'throws'} ${listed(slips, 'and')}.`;
}

export function lessonText(plan: Plan, throws: readonly Hands[]): string {
  const hasSwapped = swapPoint(plan, throws) !== undefined;
  if (hasSwapped)
    return `To beat this kind, start again at your ${FOX_SWAPS_AT}th win: only the throws after it show its new tell.`;
  return `To beat this kind, ${LESSONS[plan.first.kind]}`;
}

export const FOX_SWAPPED = 'The Fox has switched to a new tell.';
