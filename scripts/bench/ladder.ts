import {DUEL_RULE_SETS, type DuelRules} from '../../source/engine/duels/duel.js';
import {REGULARS, type Regular} from '../../source/engine/duels/roster.js';
import {blindPatterns, type Climber, climb, houseReader, randomMoves} from '../ladder-players.js';
import {printTable} from './probes.js';

const MATCHES = 2000;

const CLIMBERS = {
  'House reader': houseReader(),
  'Never calling': houseReader(Number.POSITIVE_INFINITY),
  'Always calling': houseReader(0),
  'Random moves': randomMoves(false),
  'Random, always calling': randomMoves(true),
};

function row(opponent: Regular | 'stranger', rules: DuelRules): string[] {
  const fare = (climber: Climber): {won: number; throws: number} => climb(climber, opponent, rules, MATCHES);
  const share = (won: number): string => `${(100 * won).toFixed(1)}%`;
  return [
    `${opponent}, ${rules}`,
    ...Object.values(CLIMBERS)
      .map(fare)
      .map(({won, throws}) => `${share(won)}, ${throws.toFixed(1)}`),
    share(Math.max(...blindPatterns(rules).map((pattern) => fare(pattern).won))),
  ];
}

export function benchLadder(): void {
  printTable([
    [`Won of ${MATCHES} matches, and mean throws in a win`, ...Object.keys(CLIMBERS), 'Best blind pattern'],
    ...DUEL_RULE_SETS.flatMap((rules) => REGULARS.map((regular) => row(regular, rules))),
    row('stranger', 'rps'),
  ]);
}
