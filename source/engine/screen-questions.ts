import {
  afterCard,
  afterDuel,
  BOARD_LIST,
  boardQuestion,
  CONSENT,
  DUEL_RULES,
  gamesQuestion,
  LADDER,
  menuQuestion,
  NOTHING,
  OPPONENT,
  type Question,
  tableQuestion,
  throwQuestion,
} from './questions.js';
import type {Screen, ScreenOf, State} from './state.js';

/** The question that each screen asks. The reducer and both front ends all look it up here. */
const QUESTIONS = {
  name: () => NOTHING,
  confirm: () => CONSENT,
  menu: ({day}) => menuQuestion(day),
  table: ({game}) => tableQuestion(game),
  'board-list': () => BOARD_LIST,
  board: ({card, game}) => boardQuestion(card, game),
  games: ({card}) => gamesQuestion(card),
  'duel-rules': () => DUEL_RULES,
  opponent: () => OPPONENT,
  ladder: () => LADDER,
  duel: ({duel}) => throwQuestion(duel),
  'card-result': (result) => afterCard(result),
  'duel-result': (result) => afterDuel(result),
  stats: () => NOTHING,
  page: () => NOTHING,
  exit: () => NOTHING,
} satisfies {readonly [Kind in Screen['kind']]: (screen: ScreenOf<Kind>) => Question};

/** The values that the question on this kind of screen can be answered with. */
export type AnswerAt<Kind extends Screen['kind']> = ReturnType<
  (typeof QUESTIONS)[Kind]
>['choices'][number]['value'];

export function questionAt({screen}: Pick<State, 'screen'>): Question {
  // TypeScript cannot tell that the function which is looked up by a screen's kind takes that very screen.
  const questionOn = QUESTIONS[screen.kind] as (screen: Screen) => Question;
  return questionOn(screen);
}
