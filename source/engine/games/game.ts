import type {Distribution} from '../chance/distribution.js';
import type {Random} from '../chance/random.js';
import type {QuestionOf} from '../input/answers.js';

/** All that the engine needs of a scored game. */
export interface GameRules<Bet, Draw, Round, Question = QuestionOf<string, Bet>> {
  /** What it answers to at the menu. Scripts type these, so none can be taken away. */
  readonly menu: {readonly number: number; readonly names: readonly string[]};
  readonly question: Question;
  readonly bestBet: Bet;
  /** It is never handed the bet, so it cannot lean against it. */
  draw(random: Random): Draw;
  settle(bet: Bet, draw: Draw): Round;
  betIn(round: Round): Bet;
  score(round: Round): number;
  odds(bet: Bet): Distribution;
}
