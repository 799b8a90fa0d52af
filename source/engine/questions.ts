import type {DuelRules, Opponent} from './duels/duel.js';
import {GAMES, type Game, type GameQuestion, rulesOf} from './games/games.js';
import type {Asks} from './input/answers.js';

export type MenuEntry = Game | 'duel' | 'daily' | 'stats' | 'rules' | 'quit';

export const MENU: Asks<'menu', MenuEntry> = {
  kind: 'menu',
  choices: [
    ...GAMES.map((value) => ({value, ...rulesOf(value).menu})),
    {value: 'duel', names: ['duel']},
    {value: 'daily', names: ['daily card']},
    {value: 'stats', names: ['stats']},
    {value: 'rules', names: ['rules']},
    {value: 'quit', names: ['quit', 'exit']},
  ],
};

export const DUEL_RULES: Asks<'duel-rules', DuelRules> = {
  kind: 'duel-rules',
  choices: [
    {value: 'rps', number: 1, names: ['rps', 'classic rps', 'rock paper scissors']},
    {value: 'rpsls', number: 2, names: ['rpsls', 'standard rpsls']},
  ],
};

export const OPPONENT: Asks<'opponent', Opponent> = {
  kind: 'opponent',
  choices: [
    {value: 'random', number: 1, names: ['random']},
    {value: 'mind-reader', number: 2, names: ['mind reader', 'mind-reader', 'the mind reader']},
  ],
};

export const CARD_OVER: Asks<'card-over', 'menu' | 'practice'> = {
  kind: 'card-over',
  choices: [
    {value: 'menu', names: ['menu']},
    {value: 'practice', names: ['practice', 'practise', 'again']},
  ],
};

/** For screens that only take commands. */
export const NOTHING: Asks<'nothing', never> = {kind: 'nothing', choices: []};

export type Question =
  typeof MENU | GameQuestion | typeof DUEL_RULES | typeof OPPONENT | typeof CARD_OVER | typeof NOTHING;

/** The value of any choice. As text, each is also an accepted answer to its question. */
export type Answer = Question['choices'][number]['value'];
