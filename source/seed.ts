import {randomBytes} from 'node:crypto';

/** By default the seed is too long for anyone to guess by searching, which is what keeps a sealed move secret. */
export function freshSeed(bytes = 32): string {
  return randomBytes(bytes).toString('hex');
}
