import {type Random, randomFor} from '../source/engine/chance/random.js';
import {
  type Duel,
  type DuelRules,
  ladderSetup,
  openDuel,
  type Setup,
  takeMove,
  toggleCall,
  winnerOf,
} from '../source/engine/duels/duel.js';
import {houseMatch} from '../source/engine/duels/house-reader.js';
import {matchId, type Opponent, regularIn, strangerOn} from '../source/engine/duels/opponents.js';
import {isCalling} from '../source/engine/duels/progress.js';
import type {Regular} from '../source/engine/duels/roster.js';
import {CYCLES, drawMove, type Move, moveAhead} from '../source/engine/games/moves.js';
import {range, sum} from '../source/engine/lists.js';

// Ways to play the Ladder, for the benchmark and the tests to measure.

/** Plays a whole match, with five lives. */
export type Climber = (setup: Setup, opponent: Opponent, random: Random) => Duel;

/** Plays as the house does, and calls once its chance is at least `enough`. */
export function houseReader(enough?: number): Climber {
  return (setup, opponent) => {
    for (const duel of houseMatch(setup, opponent, enough)) if (winnerOf(duel)) return duel;
    throw new Error('The house reader stopped short of a result');
  };
}

function blind(choose: (duel: Duel, random: Random) => Move, isAlwaysCalling = false): Climber {
  return (setup, opponent, random) => {
    let duel = openDuel('', setup, opponent);
    while (!winnerOf(duel)) {
      if (isAlwaysCalling && !isCalling(duel.call)) duel = toggleCall(duel);
      duel = takeMove(duel, 'player', choose(duel, random));
    }
    return duel;
  };
}

export function randomMoves(isAlwaysCalling: boolean): Climber {
  return blind(({setup}, random) => drawMove(random, setup.rules), isAlwaysCalling);
}

/**
 * These players never read the tell or call. They repeat one move, go round the cycle, or give a fixed answer to
 * the opponent's last move.
 */
export function blindPatterns(rules: DuelRules): Climber[] {
  return [...CYCLES[rules].keys()].flatMap((steps) => [
    blind(({throws}) => moveAhead(rules, 'rock', throws.length * steps)),
    blind(({throws}) => moveAhead(rules, throws.at(-1)?.opponent ?? 'rock', steps)),
  ]);
}

/** The share of seeded matches won, and the mean throws in a win. */
export function climb(
  climber: Climber,
  opponent: Regular | 'stranger',
  rules: DuelRules,
  matches: number,
): {won: number; throws: number} {
  const setup = ladderSetup(rules, opponent);
  const wins = range(1, matches)
    .map((index) => {
      const drawn = regularIn(matchId({seed: 'ladder', index}), setup) ?? strangerOn(`bench ${index}`);
      return climber(setup, drawn, randomFor('climber', index));
    })
    .filter((duel) => winnerOf(duel) === 'player');
  return {won: wins.length / matches, throws: sum(wins.map(({throws}) => throws.length)) / wins.length};
}
