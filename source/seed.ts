import {closeSync, openSync, readSync} from 'node:fs';

/** Long enough that nobody can search for it, which is what keeps a sealed move secret. */
const SEED_BYTES = 32;

/** Asks the system directly where it can, since loading `crypto` is felt at start-up. */
export function freshSeed(): string {
  const bytes = Buffer.alloc(SEED_BYTES);
  if (process.platform === 'win32' || !readEntropy(bytes)) crypto.getRandomValues(bytes);
  return bytes.toString('hex');
}

function readEntropy(bytes: Buffer): boolean {
  try {
    const source = openSync('/dev/urandom', 'r');
    const length = readSync(source, bytes);
    closeSync(source);
    return length === bytes.length;
  } catch {
    return false;
  }
}
