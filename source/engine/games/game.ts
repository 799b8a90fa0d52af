import type {Distribution} from '../chance/distribution.js';
import type {Random} from '../chance/random.js';
import type {Asks} from '../input/answers.js';

/** All that the engine needs of a scored game. */
export interface GameRules<Choice, Draw, Round, Question = Asks<string, Choice>> {
  /** What it answers to at the menu. Scripts type these, so none can be taken away. */
  readonly menu: {readonly number: number; readonly names: readonly string[]};
  readonly question: Question;
  readonly bestChoice: Choice;
  /** It is never handed the choice, so it cannot lean against it. */
  draw(random: Random): Draw;
  settle(choice: Choice, draw: Draw): Round;
  choiceIn(round: Round): Choice;
  score(round: Round): number;
  odds(choice: Choice): Distribution;
}
