import {type Line, line} from '../../text/spans.js';
import {points} from '../../text/words.js';

export function award(won: number): Line {
  return won > 0 ? line(` +${points(won)} `, 'prize') : line('No points', 'strong');
}
