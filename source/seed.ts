import {randomBytes} from 'node:crypto';

/** By default, long enough that nobody can search for it, which is what keeps a sealed move secret. */
export function freshSeed(bytes = 32): string {
  return randomBytes(bytes).toString('hex');
}
