import {DUEL_RULE_SETS} from '../../source/engine/duels/duel.js';
import {REGULARS} from '../../source/engine/duels/tells.js';
import {CYCLES} from '../../source/engine/games/moves.js';
import {blindPatterns, type Climber, perfectReader, randomClimber, shareWon} from '../ladder-players.js';
import {printTable} from './probes.js';

const MATCHES = 2000;

export function benchLadder(): void {
  const rows = DUEL_RULE_SETS.flatMap((rules) =>
    REGULARS.map((regular) => {
      const size = CYCLES[rules].length;
      const best = (...climbers: Climber[]): string =>
        `${(100 * Math.max(...climbers.map((climber) => shareWon(climber, regular, rules, MATCHES)))).toFixed(1)}%`;
      return [
        `${regular}, ${rules}`,
        best(perfectReader(regular, size)),
        best(randomClimber),
        best(...blindPatterns(size)),
      ];
    }),
  );
  printTable([[`Won of ${MATCHES} matches`, 'Perfect reader', 'Random', 'Best blind pattern'], ...rows]);
}
