import {type Choice, NUMBER_WORDS} from './answers.js';
import {nextGame} from './card.js';
import type {DuelRules, Opponent} from './duel.js';
import {itemAt} from './lists.js';
import {type Move, movesOf, type RuleSet} from './moves.js';
import {SUMS} from './number-guess.js';
import type {Game} from './round.js';
import type {Place} from './state.js';

export type MenuEntry = Game | 'duel' | 'daily' | 'stats' | 'rules' | 'quit';

interface Asks<Topic, Value> {
  readonly topic: Topic;
  readonly choices: readonly Choice<Value>[];
}

export const MENU: Asks<'menu', MenuEntry> = {
  topic: 'menu',
  choices: [
    {value: 'dice', number: 1, names: ['number guess', '1 number guess', 'dice', 'guess']},
    {value: 'mrpsls', number: 2, names: ['modified rpsls', '2 modified rpsls', 'mrpsls', 'rpsls']},
    {value: 'coin', number: 3, names: ['coin flips', '3 coin flips', 'coin', 'coins']},
    {value: 'duel', names: ['duel']},
    {value: 'daily', names: ['daily card']},
    {value: 'stats', names: ['stats']},
    {value: 'rules', names: ['rules']},
    {value: 'quit', names: ['quit', 'exit']},
  ],
};

export const GUESS: Asks<'guess', number> = {
  topic: 'guess',
  choices: SUMS.map((sum) => ({value: sum, number: sum, names: [itemAt(NUMBER_WORDS, sum)]})),
};

export const FLIP: Asks<'flip', 'flip'> = {
  topic: 'flip',
  choices: [{value: 'flip', number: 3, names: ['flip', 'again', 'coin flips', 'coins']}],
};

export const DUEL_RULES: Asks<'duel-rules', DuelRules> = {
  topic: 'duel-rules',
  choices: [
    {value: 'rps', number: 1, names: ['rps', 'classic rps', 'rock paper scissors']},
    {value: 'rpsls', number: 2, names: ['rpsls', 'standard rpsls']},
  ],
};

export const OPPONENT: Asks<'opponent', Opponent> = {
  topic: 'opponent',
  choices: [
    {value: 'random', number: 1, names: ['random']},
    {value: 'mind-reader', number: 2, names: ['mind reader', 'mind-reader', 'the mind reader']},
  ],
};

export const CARD_OVER: Asks<'card-over', 'menu' | 'practice'> = {
  topic: 'card-over',
  choices: [
    {value: 'menu', names: ['menu']},
    {value: 'practice', names: ['practice', 'practise', 'again']},
  ],
};

/** For places that only take commands. */
const NOTHING: Asks<'nothing', never> = {topic: 'nothing', choices: []};

export type MoveQuestion = Asks<'move', Move> & {readonly rules: RuleSet};

export function moveQuestion(rules: RuleSet): MoveQuestion {
  return {topic: 'move', rules, choices: movesOf(rules).map((move) => ({value: move, names: [move]}))};
}

export type Question =
  | typeof MENU
  | typeof GUESS
  | MoveQuestion
  | typeof FLIP
  | typeof DUEL_RULES
  | typeof OPPONENT
  | typeof CARD_OVER
  | typeof NOTHING;

/** The value of any choice. As text, each is also an accepted answer to its question. */
export type Answer = Question['choices'][number]['value'];

const AT_TABLE: Readonly<Record<Game, Question>> = {dice: GUESS, mrpsls: moveQuestion('mrpsls'), coin: FLIP};

export function questionAt(place: Place): Question {
  switch (place.at) {
    case 'menu':
      return MENU;
    case 'table':
      return AT_TABLE[place.game];
    case 'duel-rules':
      return DUEL_RULES;
    case 'opponent':
      return OPPONENT;
    case 'duel':
      return moveQuestion(place.duel.rules);
    case 'card': {
      const game = nextGame(place.card);
      return game ? AT_TABLE[game] : CARD_OVER;
    }
    default:
      return NOTHING;
  }
}
