import {randomFor, weightedIndex} from '../../source/engine/chance/random.js';
import {itemAt, range, sum} from '../../source/engine/lists.js';
import {bestReply, payoff, perMove} from '../../source/mind-reader/cycle.js';
import {noHabits, noteHabits, strongestHabit} from '../../source/mind-reader/habits.js';
import {learn, readerAfter} from '../../source/mind-reader/reader.js';
import {anyMove, mindReader, type Strategy} from './players.js';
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

/** A strategy draws its moves, so one replay of a game is noisy. */
const REPLAYS = 10;

/** What the strategy would have won each round from the opponent's seat, on average. It sees what was really played. */
export function replay(strategy: Strategy, recording: Recording, game: number): number[] {
  const players = range(1, REPLAYS).map((draw) => strategy(3, randomFor('replay', game, draw)));
  return recording.map((hands) => {
    const won = sum(players.map((player) => payoff(player.choose(), hands.player, 3)));
    for (const player of players) player.observe(hands.opponent, hands.player);
    return won / REPLAYS;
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

const SHORT_MATCH = 10;

/** The share of first-to-10 matches that `partner` wins against a Mind Reader that has never met it. */
export function shortMatchesWon(partner: Strategy, size: number, matches: number): Estimate {
  return estimate(
    range(1, matches).map((match) => {
      const [reader, other] = [
        mindReader()(size, randomFor('reader', match)),
        partner(size, randomFor('partner', match)),
      ];
      const wins = {reader: 0, other: 0};
      while (Math.max(wins.reader, wins.other) < SHORT_MATCH) {
        const [mine, theirs] = [reader.choose(), other.choose()];
        if (mine !== theirs) wins[payoff(mine, theirs, size) > 0 ? 'reader' : 'other'] += 1;
        reader.observe(mine, theirs);
        other.observe(theirs, mine);
      }
      return Number(wins.other === SHORT_MATCH);
    }),
  );
}

/**
 * Builds a fixed series of moves, one move at a time, that does best against 40 Mind Readers. It is then scored
 * against others.
 */
export function bestFixedLine(size: number): Strategy {
  const random = randomFor('fixed line');
  let readers = range(1, 40).map(() => readerAfter(size, []));
  const moves = range(1, 5 * SHORT_MATCH).map(() => {
    const player = bestReply(perMove(size, (move) => sum(readers.map(({policy}) => policy[move] ?? 0))));
    readers = readers.map((reader) =>
      learn(reader, {player, opponent: weightedIndex(random, reader.policy)}),
    );
    return player;
  });
  return () => {
    let round = 0;
    return {choose: () => itemAt(moves, round++ % moves.length), observe: () => undefined};
  };
}

/** The share of duels in which a random player is told of a habit at any point. */
export function falseAlarms(size: number, rounds: number, duels: number): Estimate {
  const moves = perMove(size, (move) => move);
  return estimate(
    range(1, duels).map((duel) => {
      const random = randomFor('false alarms', duel);
      let counts = noHabits(size);
      const isTold = range(1, rounds).some(() => {
        counts = noteHabits(counts, {player: anyMove(size, random), opponent: anyMove(size, random)});
        return strongestHabit(counts, moves);
      });
      return Number(isTold);
    }),
  );
}
