import {between, type Random} from './chance/random.js';

/** Text that is typed at the menu and names nothing there costs this many points. Nothing else ever does. */
export const DOCKING = {least: 1, most: 5} as const;

export interface Docking {
  readonly kind: 'dock';
  readonly points: number;
}

export function drawDocking(random: Random): Docking {
  return {kind: 'dock', points: between(random, DOCKING.least, DOCKING.most)};
}
