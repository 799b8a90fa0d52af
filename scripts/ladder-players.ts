import {between, type Random, randomFor} from '../source/engine/chance/random.js';
import {type DuelRules, ladderSetup, openDuel, takeMove, winnerOf} from '../source/engine/duels/duel.js';
import {regularOpponent} from '../source/engine/duels/opponents.js';
import type {Regular} from '../source/engine/duels/tells.js';
import {CYCLES} from '../source/engine/games/moves.js';
import {itemAt, range, sum} from '../source/engine/lists.js';
import {type Exchange, payoff, perMove} from '../source/mind-reader/cycle.js';

// Players of the Ladder. They know the written rules, and none of the engine's code for tells.

/** Gives a place on the cycle of moves. */
export type Climber = (past: readonly Exchange[], size: number, random: Random) => number;

/** What a tell calls for at one throw of `past`, which is its `turn`th under that tell. */
type Guess = (last: Exchange | undefined, turn: number) => number | undefined;

function sequences(size: number, length: number): number[][] {
  return length === 0
    ? [[]]
    : sequences(size, length - 1).flatMap((start) =>
        perMove(size, (move) => move).map((move) => [...start, move]),
      );
}

/** Each family of tells that the regular may have, all taken to be equally likely. */
function familiesOf(regular: Regular, size: number): Guess[][] {
  const loops = (length: number): Guess[] =>
    sequences(size, length).map((moves) => (_, turn) => moves[turn % length]);
  const answers = range(0, size - 1).map(
    (steps): Guess =>
      (last) =>
        last && (last.player + steps) % size,
  );
  const shifts = sequences(size, 3).map(
    (steps): Guess =>
      (last) =>
        last && (last.computer + itemAt(steps, payoff(last.computer, last.player, size) + 1)) % size,
  );
  const clock = [loops(3), loops(4)];
  return {
    mule: [loops(1)],
    clock,
    parrot: [answers],
    gambler: [shifts],
    fox: [loops(1), [...clock.flat()], answers],
  }[regular];
}

/** Knows the kind of tell and not the tell. It weighs every tell of that kind by the throws so far. */
export function perfectReader(regular: Regular, size: number): Climber {
  const families = familiesOf(regular, size);
  return (past) => {
    const wins = past.flatMap(({player, computer}, index) =>
      payoff(player, computer, size) > 0 ? [index + 1] : [],
    );
    const start = (regular === 'fox' && wins[4]) || 0;
    const odds = perMove(size, () => 0);
    for (const family of families) {
      for (const guess of family) {
        let weight = 1 / family.length;
        for (let index = start; index < past.length; index++) {
          const due = guess(past[index - 1], index - start);
          if (due !== undefined) weight *= (due === past[index]?.computer ? 0.9 * size : 0) + 0.1;
        }
        const due = guess(past.at(-1), past.length - start);
        if (due !== undefined) odds[due] = itemAt(odds, due) + weight;
      }
    }
    // A loss costs a fifth of the lives, and a win earns a tenth of the match.
    const worth = perMove(size, (move) =>
      sum(odds.map((chance, due) => chance * itemAt([-2, 0, 1], payoff(move, due, size) + 1))),
    );
    return worth.indexOf(Math.max(...worth));
  };
}

export const randomClimber: Climber = (_, size, random) => between(random, 0, size - 1);

/** A constant, each cycle, and each fixed answer to its last move, which includes beating it. */
export function blindPatterns(size: number): Climber[] {
  return range(0, size - 1).flatMap((steps): Climber[] => [
    (past) => (past.length * steps) % size,
    (past) => ((past.at(-1)?.computer ?? 0) + steps) % size,
  ]);
}

export function shareWon(climber: Climber, regular: Regular, rules: DuelRules, matches: number): number {
  const cycle = CYCLES[rules];
  const wins = range(1, matches).filter((index) => {
    const [key, random] = [{seed: 'ladder', index}, randomFor('climber', index)];
    let duel = openDuel('', ladderSetup(rules, regular), regularOpponent(regular, rules, key), key);
    while (!winnerOf(duel)) {
      const past = duel.throws.map(({player, rival}) => ({
        player: cycle.indexOf(player),
        computer: cycle.indexOf(rival),
      }));
      duel = takeMove(duel, 'player', itemAt(cycle, climber(past, cycle.length, random)), key);
    }
    return winnerOf(duel) === 'player';
  });
  return wins.length / matches;
}
