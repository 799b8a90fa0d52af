import type {DuelOpponent, NameRequest} from '../../engine/destinations.js';
import {type DuelRules, FIRST_TO} from '../../engine/duels/duel.js';
import {TIERS} from '../../engine/games/number-guess.js';
import {listedIn} from '../../engine/input/answers.js';
import {LAST_BOARD} from '../../engine/input/codes.js';
import type {Answer, MenuEntry, Question} from '../../engine/questions.js';
import {listed, nameOf} from '../words.js';

export function nameQuestion(request: NameRequest): string {
  if (request.kind === 'rename') return `What should ${request.name} be called?`;
  return {first: 'What is your name?', next: 'Who plays next?', friend: "What is your friend's name?"}[
    request.kind
  ];
}

export const PROMPTS: Readonly<Record<Question['kind'], string>> = {
  menu: 'Game',
  game: 'Game',
  guess: 'Guess',
  move: 'Move',
  flip: 'Coin',
  miss: 'Miss',
  'board-list': 'Board',
  'duel-rules': 'Rules',
  opponent: 'Opponent',
  ladder: 'Opponent',
  'next-step': 'Next',
  consent: 'Sure',
  nothing: 'Command',
};

export const DUEL_QUESTIONS = {'duel-rules': 'Which rules?', opponent: 'Who will you face?'};

export type ListEntry = MenuEntry | DuelRules | DuelOpponent;

const tiers = TIERS.map(
  ({within, points}) => `${within === 0 ? 'Exact' : `within ${within}`} pays ${points}`,
);
export const GUESS_PAYS = `${tiers.join(', ')}.`;

/** Each entry has a blurb, which stands beside it, and a detail, which is shown while it is highlighted. */
export const ABOUT: Readonly<Record<ListEntry, {readonly blurb: string; readonly detail: string}>> = {
  dice: {blurb: 'guess two dice', detail: 'Guess the sum of two dice. The closer, the more points.'},
  mrpsls: {blurb: 'throw a hand sign', detail: 'Rock Paper Scissors, with Lizard and Spock as well.'},
  coin: {blurb: 'flip for a streak', detail: 'Flip a coin, and score for as long as your luck lasts.'},
  boards: {
    blurb: 'all three, with skill',
    detail: 'Use the three games to move round a board and collect stars.',
  },
  ladder: {
    blurb: 'six rivals to outwit',
    detail: 'Rock Paper Scissors against rivals who each have a habit.',
  },
  duel: {blurb: 'Rock Paper Scissors', detail: 'For pride, against the computer or a friend.'},
  daily: {
    blurb: "today's board",
    detail: 'A new board each day, with the same luck for everyone.',
  },
  waiting: {blurb: 'waits for you', detail: 'You left it unfinished, and can still finish it.'},
  stranger: {
    blurb: "today's rival",
    detail: 'Rock Paper Scissors against a new rival each day. Find its habit.',
  },
  players: {blurb: 'switch, rename or remove', detail: 'Hand over the keyboard. Each keeps a total.'},
  stats: {blurb: 'skill, luck, leaders', detail: 'Your totals, your luck and the leaderboard.'},
  rules: {blurb: 'how to play', detail: 'Every game, with its exact odds.'},
  quit: {blurb: '', detail: 'Leave with your score.'},
  rps: {blurb: 'Rock Paper Scissors', detail: 'The three moves that everyone knows.'},
  rpsls: {blurb: 'with Lizard and Spock', detail: 'Five moves, and each beats two others.'},
  random: {blurb: 'pure chance', detail: 'Every move is equally likely.'},
  'mind-reader': {blurb: 'learns how you play', detail: 'It shows its thinking and cannot peek.'},
  friend: {blurb: 'two at this keyboard', detail: `Share the number keys. First to ${FIRST_TO.friend}.`},
};

/** Lists what a question accepts, in words that can follow "Choose". */
export function accepted(question: Question): string {
  const {kind} = question;
  const choices = listedIn<Answer>(question);
  if (kind === 'guess') return `a whole number from ${choices[0]?.value} to ${choices.at(-1)?.value}`;
  if (kind === 'board-list') return `a number from 1 to ${LAST_BOARD}, next or board CODE`;
  if (kind === 'nothing') return 'back or quit';
  return listed(
    choices.map(({value, number}) =>
      (kind === 'menu' || kind === 'game') && number ? String(number) : nameOf(value),
    ),
    'or',
  );
}
