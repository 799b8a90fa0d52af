import {sha256Hex} from '../chance/random.js';
import type {Move} from '../games/moves.js';

export interface Sealed {
  readonly move: Move;
  /** The opening is `Move:nonce`. It is kept secret until the player has thrown. */
  readonly opening: string;
  /** The seal is the SHA-256 of the opening. It can be shown before the player is asked. */
  readonly seal: string;
}

/** Without a nonce, a player could hash each move in turn and see which one matches the seal. */
export function sealMove(move: Move, ...secretPath: readonly (string | number)[]): Sealed {
  const nonce = sha256Hex(JSON.stringify(['nonce', ...secretPath])).slice(0, 32);
  const opening = `${move.charAt(0).toUpperCase()}${move.slice(1)}:${nonce}`;
  return {move, opening, seal: sha256Hex(opening)};
}
