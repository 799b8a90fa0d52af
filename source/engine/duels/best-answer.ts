import {bestReply} from '../../mind-reader/cycle.js';
import {CYCLES, type Move, type RuleSet} from '../games/moves.js';
import {itemAt} from '../lists.js';
import type {Forecast} from './mind.js';

/** Gives the move that does best against a whole forecast. The Mind Reader makes it unless it is playing safe. */
export function bestAnswerTo(rules: RuleSet, forecast: Forecast): Move {
  return itemAt(CYCLES[rules], bestReply(CYCLES[rules].map((move) => forecast[move] ?? 0)));
}
