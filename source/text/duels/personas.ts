import type {Duel, Rung} from '../../engine/duels/duel.js';
import {type Course, FOX_SWAPS_AT} from '../../engine/duels/progress.js';
import {movesDue, type Plan, type Regular, SLIP_ODDS, slipsIn, type Tell} from '../../engine/duels/tells.js';
import {CYCLES, type Move, movesOf, type RuleSet, stepOn} from '../../engine/games/moves.js';
import {counted, listed, moveCode, nameOf} from '../words.js';

export const LADDER_IDEA = `Five of these have a tell: a habit kept ${SLIP_ODDS - 1} throws in ${SLIP_ODDS}. Spot it and call it, in as few throws as you can.`;

export type Mood = 'worried' | 'smug' | 'beaten';

/** How a regular takes a call. */
export function moodOf({call, verdict}: Course): Mood | undefined {
  if (call !== undefined) return 'worried';
  return verdict && (verdict === 'made' ? 'beaten' : 'smug');
}

interface Profile {
  /** Beside its name. */
  readonly blurb: string;
  /** Its kind of tell, and where to look. */
  readonly hint: string;
}

export interface Character extends Profile {
  /** The hint in one row of the smallest window. */
  readonly clue: string;
  readonly says: Readonly<Record<Mood, string>>;
}

export const CHARACTERS: Readonly<Record<Regular | 'stranger', Character>> = {
  mule: {
    blurb: 'has a favourite move',
    hint: 'It has a favourite move. Find it, and play what beats it.',
    clue: 'It has a favourite move. Beat that.',
    says: {worried: 'I shall not be moved.', smug: 'Hee-haw!', beaten: 'I just like it, is all.'},
  },
  clock: {
    blurb: 'goes round a loop',
    hint: 'It repeats a loop of three or four moves. Find where it starts again.',
    clue: 'It repeats a loop of 3 or 4 moves.',
    says: {worried: 'Tick... tock... tick...', smug: 'Bad timing.', beaten: 'My time is up.'},
  },
  parrot: {
    blurb: 'answers your moves',
    hint: 'Its next move is a fixed answer to your last one. Find the answer.',
    clue: 'It has a set answer to your last move.',
    says: {worried: 'Call? Call? Awk!', smug: 'Missed! Missed! Awk!', beaten: 'No answer to that.'},
  },
  gambler: {
    blurb: 'reacts to its luck',
    hint: 'How its move changes depends on whether you just won, lost or tied.',
    clue: 'Its step depends on your last result.',
    says: {worried: 'You are bluffing.', smug: 'I knew it was a bluff.', beaten: 'I fold.'},
  },
  fox: {
    blurb: 'changes its tell',
    hint: `It plays like Mule, Clock or Parrot, and swaps when read, or at your ${FOX_SWAPS_AT}th win.`,
    clue: 'Mule, Clock or Parrot, then another.',
    says: {worried: 'Who, me?', smug: 'Not even warm.', beaten: 'Outfoxed. How rude.'},
  },
  stranger: {
    blurb: 'a new one each day',
    hint: 'It plays like Clock, Parrot, Gambler or Fox. Find out which.',
    clue: 'Clock, Parrot, Gambler or Fox: which?',
    says: {worried: 'Have we met?', smug: 'You do not know me.', beaten: 'So you do know me.'},
  },
};

export const PROFILES: Readonly<Record<Rung, Profile>> = {
  ...CHARACTERS,
  'mind-reader': {blurb: 'reads you instead', hint: 'It has no tell. It looks for yours.'},
};

/** A Fox that has swapped its tell, even if it came as a Stranger. */
export const SWAPPED_FOX: Character = {
  ...CHARACTERS.fox,
  hint: 'It now plays like another of Mule, Clock and Parrot. Read it afresh.',
  clue: 'Now another of Mule, Clock and Parrot.',
};

export function quipOf(character: Character, course: Course): string | undefined {
  if (course.verdict === 'wriggled') return '"Well read! But that was my spare tail."';
  const mood = moodOf(course);
  return mood && `"${character.says[mood]}"`;
}

const LESSONS: Readonly<Record<Tell['kind'], string>> = {
  favourite: 'find its commonest move and keep beating it, even after a slip.',
  loop: 'look three or four throws back, and beat that move as it comes round again.',
  answer: 'repeat one move to see its answer. Then your last move always tells you its next.',
  step: 'find the last time that you had the same result, and expect the same shift in its move.',
};

const ring = (rules: RuleSet): Move[] => [...CYCLES[rules], 'rock'];

/** What "up" means for the Gambler: each move beats the one before it. */
function upText(rules: RuleSet): string {
  return `up is ${ring(rules).map(nameOf).join(' to ')}`;
}

/** How far the Gambler can step, and along what. The short form fits one row of the smallest window. */
export function stepsText(rules: RuleSet, isLong: boolean): string {
  const codes = ring(rules).map((move) => moveCode(rules, move));
  return isLong
    ? `A Gambler stays, or goes ${rules === 'rps' ? 'one' : 'one or two'} up or down: ${upText(rules)}.`
    : `Steps of ${rules === 'rps' ? '0 or 1' : '0-2'} along ${codes.join('-')}`;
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
      return `${stepText(rules, loss)} after you won, ${stepText(rules, win)} after you lost and ${stepText(rules, tie)} after a tie (${upText(rules)})`;
    }
  }
}

/** Gives the tell away, with the count of throws that kept to it. */
export function tellStory(plan: Plan, {throws, swap}: Duel): string {
  const {rules, first, second} = plan;
  const later =
    second && swap !== undefined && swap < throws.length
      ? `, and from throw ${swap + 1} it ${tellText(rules, second)}`
      : '';
  const due = movesDue(plan, throws, swap);
  const judged = due.filter(Boolean).length;
  const count = `${counted(judged - slipsIn(plan, throws, swap).length, 'throw')} out of ${judged}`;
  return `It ${tellText(rules, first)}${later}: ${count}${due[0] ? '' : ', after the first'}.`;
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
  return `To beat this kind, ${LESSONS[first.kind]}`;
}

export const FOX_SWAPPED = 'The Fox has switched to a new tell.';
