import {SLIP_ODDS} from '../../engine/duels/plan.js';
import {type Call, FOX_SWAPS_AT, type Progress} from '../../engine/duels/progress.js';
import type {Regular, Rung} from '../../engine/duels/roster.js';

export const LADDER_IDEA = `Play Rock Paper Scissors against rivals who each have a tell: a habit that they follow ${SLIP_ODDS - 1} times in ${SLIP_ODDS}. Spot it, and you can beat them.`;

export type Mood = 'worried' | 'smug' | 'beaten';

/** Gives the opponent's mood during a call, and just after one. */
export function moodOf({call}: Progress): Mood | undefined {
  return MOODS[call.kind];
}

const MOODS: Readonly<Record<Call['kind'], Mood | undefined>> = {
  none: undefined,
  declared: 'worried',
  'under-way': 'worried',
  made: 'beaten',
  missed: 'smug',
  escaped: 'smug',
};

interface Profile {
  /** The blurb stands beside its name on the Ladder. */
  readonly blurb: string;
  /** The hint says what kind of tell it has, and where to look for it. */
  readonly hint: string;
}

export interface Persona extends Profile {
  /** The clue is the hint, shortened to fit one row of the smallest window. */
  readonly clue: string;
  /** Its tell is told in steps along the cycle of moves, so the player needs to see that cycle. */
  readonly needsCycle?: true;
  readonly says: Readonly<Record<Mood, string>>;
}

export const PERSONAS: Readonly<Record<Regular | 'stranger', Persona>> = {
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
    hint: 'Its next move follows from its last, and from who just won.',
    clue: 'Its next move depends on who just won.',
    needsCycle: true,
    says: {worried: 'You are bluffing.', smug: 'I knew it was a bluff.', beaten: 'I fold.'},
  },
  fox: {
    blurb: 'changes its tell',
    hint: `It plays like Mule, Clock or Parrot, and swaps habit at your ${FOX_SWAPS_AT}th win, but never mid-call.`,
    clue: 'It has one habit, and later another.',
    says: {worried: 'Who, me?', smug: 'Not even warm.', beaten: 'Outfoxed. How rude.'},
  },
  stranger: {
    blurb: 'a new one each day',
    hint: "It has a hidden habit, like the Ladder's Clock, Parrot, Gambler or Fox.",
    clue: 'It has a hidden habit. Spot it.',
    says: {worried: 'Have we met?', smug: 'You do not know me.', beaten: 'So you do know me.'},
  },
};

export const PROFILES: Readonly<Record<Rung, Profile>> = {
  ...PERSONAS,
  'mind-reader': {blurb: 'reads you instead', hint: 'It has no tell. It looks for yours.'},
};

/** Takes over once a Fox is known to have swapped its tell, even if it came as a Stranger. */
export const SWAPPED_FOX: Persona = {
  ...PERSONAS.fox,
  hint: 'It has a new habit, like a Mule, a Clock or a Parrot.',
  clue: 'It has a new habit. Look again.',
};

export function quipOf(persona: Persona, progress: Progress): string | undefined {
  if (progress.call.kind === 'escaped') return '"Well read! But that was my spare tail."';
  const mood = moodOf(progress);
  return mood && `"${persona.says[mood]}"`;
}

/** Tells of the swap that the last throw brought, and why it came just then. */
export function swapText({call}: Progress): string {
  if (call.kind === 'escaped') return 'It has swapped to a new tell.';
  return call.kind === 'missed'
    ? 'With the call over, the Fox swaps tells.'
    : `That is ${FOX_SWAPS_AT} wins: the Fox swaps tells.`;
}
