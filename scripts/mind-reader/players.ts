import {between, type Random, weightedIndex} from '../../source/engine/chance/random.js';
import {bestReply, type PerMove, perMove} from '../../source/mind-reader/cycle.js';
import type {Prior} from '../../source/mind-reader/prior.js';
import {learn, readerAfter} from '../../source/mind-reader/reader.js';

/** Either seat of a duel, on a cycle of moves. */
export interface Player {
  choose(): number;
  observe(mine: number, theirs: number): void;
}

export type Strategy = (size: number, random: Random) => Player;

export const anyMove = (size: number, random: Random): number => between(random, 0, size - 1);

export function mindReader(prior?: Prior): Strategy {
  return (size, random) => {
    let reader = readerAfter(size, [], prior);
    return {
      choose: () => weightedIndex(random, reader.policy),
      observe(opponent, player) {
        reader = learn(reader, {player, opponent});
      },
    };
  };
}

/** Answers what the other side has most often played after its last `order` moves. Order 0 is a frequency count. */
export function markov(order: number, keep = 1): Strategy {
  return (size, random) => {
    const counts = new Map<string, PerMove>();
    let recent: number[] = [];
    return {
      choose() {
        const seen = counts.get(recent.join());
        return seen
          ? bestReply(seen.map((count) => count + between(random, 0, 999) * 1e-9))
          : anyMove(size, random);
      },
      observe(_, theirs) {
        const seen = counts.get(recent.join());
        counts.set(
          recent.join(),
          perMove(size, (move) => keep * (seen?.[move] ?? 0) + (move === theirs ? 1 : 0)),
        );
        recent = [theirs, ...recent].slice(0, order);
      },
    };
  };
}
