import {sha256} from '@noble/hashes/sha2.js';
import {bytesToHex, utf8ToBytes} from '@noble/hashes/utils.js';
import {uniformFloat64} from 'pure-rand/distribution/uniformFloat64';
import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';
import type {RandomGenerator} from 'pure-rand/types/RandomGenerator';
import {itemAt} from '../lists.js';

export type Random = RandomGenerator;

/**
 * Gives a separate generator for each path, such as a seed, a game and a round, so that no draw depends on
 * another. Every released card and Stranger is drawn this way, so this function can never change.
 */
export function randomFor(...path: readonly (string | number)[]): Random {
  const digest = new DataView(sha256(utf8ToBytes(JSON.stringify(path))).buffer);
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Draws a whole number from `lowest` to `highest`, both included. */
export function between(random: Random, lowest: number, highest: number): number {
  return uniformInt(random, lowest, highest);
}

export function drawFrom<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, between(random, 0, items.length - 1));
}

export function weightedIndex(random: Random, chances: readonly number[]): number {
  let left = uniformFloat64(random);
  for (const [index, chance] of chances.entries()) {
    left -= chance;
    if (left < 0) return index;
  }
  // Rounding can leave the chances adding up to slightly less than 1.
  return chances.findLastIndex((chance) => chance > 0);
}
