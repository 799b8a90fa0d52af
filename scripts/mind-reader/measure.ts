import {randomFor} from '../../source/engine/chance/random.js';
import {range, sum} from '../../source/engine/lists.js';
import {payoff} from '../../source/mind-reader/cycle.js';
import type {Strategy} from './players.js';
import type {Recording} from './recordings.js';

export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** The mean and its standard error, taking each game as one sample. */
function estimate(samples: readonly number[]): Estimate {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return {mean, error: Math.sqrt(variance / samples.length)};
}

export function shown({mean, error}: Estimate, decimals: number): string {
  return `${mean.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

/** What the strategy would have won each round from the opponent's seat. It sees what was really played. */
export function replay(strategy: Strategy, recording: Recording, game: number): number[] {
  const player = strategy(3, randomFor('replay', game));
  return recording.map((exchange) => {
    const result = payoff(player.choose(), exchange.player, 3);
    player.observe(exchange.computer, exchange.player);
    return result;
  });
}

/** Net wins a round over the first 20 rounds, the first 50, and all. */
export function replayScores(games: readonly (readonly number[])[]): Estimate[] {
  return [20, 50, undefined].map((rounds) =>
    estimate(
      games.map((results) => results.slice(0, rounds)).map((results) => sum(results) / results.length),
    ),
  );
}

/** Net wins for `strategy` in each of several live games. */
export function spar(
  strategy: Strategy,
  partner: Strategy,
  size: number,
  games: number,
  rounds: number,
): Estimate {
  return estimate(
    range(1, games).map((game) => {
      const [one, other] = [
        strategy(size, randomFor('seat one', game)),
        partner(size, randomFor('seat two', game)),
      ];
      let lead = 0;
      for (let round = 0; round < rounds; round++) {
        const [mine, theirs] = [one.choose(), other.choose()];
        lead += payoff(mine, theirs, size);
        one.observe(mine, theirs);
        other.observe(theirs, mine);
      }
      return lead;
    }),
  );
}
