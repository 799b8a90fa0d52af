import {CARD_GAMES, PAR} from '../engine/cards/card.js';
import type {DuelRules, Opponent} from '../engine/duels/duel.js';
import {BRANCHES} from '../engine/games/coin-flips.js';
import {OUTCOME_POINTS} from '../engine/games/modified-rpsls.js';
import {TIERS} from '../engine/games/number-guess.js';
import type {MenuEntry, Question} from '../engine/questions.js';
import {listed, nameOf} from './words.js';

export const NAME_QUESTION = 'What is your name?';

export const PROMPTS: Readonly<Record<Question['kind'], string>> = {
  menu: 'Game',
  guess: 'Guess',
  move: 'Move',
  flip: 'Coin',
  'duel-rules': 'Rules',
  opponent: 'Opponent',
  'card-over': 'Next',
  nothing: 'Command',
};

export const DUEL_QUESTIONS = {'duel-rules': 'Which rules?', opponent: 'Who will you face?'};

export type Listed = MenuEntry | DuelRules | Opponent;

const tiers = TIERS.map(
  ({within, points}) => `${within === 0 ? 'Exact' : `within ${within}`} pays ${points}`,
);

/** A few words to stand beside each entry, and a sentence for when it is highlighted. */
export const ABOUT: Readonly<Record<Listed, {readonly blurb: string; readonly detail: string}>> = {
  dice: {blurb: 'call the sum of two dice', detail: `${tiers.join(', ')}.`},
  mrpsls: {
    blurb: 'Spock and Lizard swapped',
    detail: `A win pays ${OUTCOME_POINTS.win} and a tie pays ${OUTCOME_POINTS.tie}.`,
  },
  coin: {
    blurb: 'ride the streak',
    detail: `Flips at once. Each hit pays ${BRANCHES.heads.points} or ${BRANCHES.tails.points}.`,
  },
  duel: {blurb: 'outwit the Mind Reader', detail: 'For pride. Your total stays put.'},
  daily: {blurb: `${CARD_GAMES.length} rounds, par ${PAR}`, detail: 'The same draws for everyone today.'},
  stats: {blurb: 'luck, records, leaders', detail: 'Are these dice rigged? Find out.'},
  rules: {blurb: 'how to play', detail: 'Every game, with its exact odds.'},
  quit: {blurb: '', detail: 'Leave with your score.'},
  rps: {blurb: 'three moves', detail: 'Rock, Paper, Scissors.'},
  rpsls: {blurb: 'five moves', detail: 'With Lizard and Spock, not swapped.'},
  random: {blurb: 'pure chance', detail: 'Every move is equally likely.'},
  'mind-reader': {blurb: 'learns how you play', detail: 'It shows its thinking and cannot peek.'},
};

/** What a question accepts, to follow the word "Choose". */
export function accepted({kind, choices}: Question): string {
  if (kind === 'guess') return `a whole number from ${choices[0]?.value} to ${choices.at(-1)?.value}`;
  if (kind === 'nothing') return 'back or quit';
  const names = choices.map(({value, number}) =>
    kind === 'menu' && number ? String(number) : nameOf(value),
  );
  return listed(names, 'or');
}
