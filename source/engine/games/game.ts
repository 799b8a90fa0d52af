import type {Distribution} from '../chance/distribution.js';
import type {Random} from '../chance/random.js';
import type {QuestionOf} from '../input/answers.js';

export interface PossibleDraw<Draw> {
  readonly draw: Draw;
  readonly chance: number;
}

/** All that the engine needs to know about one of the three scored games. */
export interface GameRules<Bet, Draw, Round, Question = QuestionOf<string, Bet>> {
  /** These choose the game at the menu. */
  readonly menu: {readonly number: number; readonly names: readonly string[]};
  readonly question: Question;
  readonly bestBet: Bet;
  /** It is never given the bet, so the draw cannot work against the player. */
  draw(random: Random): Draw;
  /** Draws that play out alike, such as two rolls with the same sum, are listed as one. */
  possibleDraws(): PossibleDraw<Draw>[];
  settle(bet: Bet, draw: Draw): Round;
  betIn(round: Round): Bet;
  score(round: Round): number;
  odds(bet: Bet): Distribution;
}
