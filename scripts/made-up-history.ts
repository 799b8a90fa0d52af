import {CARD_GAMES} from '../source/engine/card.js';
import type {Deed} from '../source/engine/entry.js';
import {itemAt} from '../source/engine/lists.js';
import {drawMove} from '../source/engine/moves.js';
import {between, type Random, randomFor} from '../source/engine/random.js';
import {type Bet, type Game, playRound} from '../source/engine/round.js';
import {encode} from '../source/history/format.js';

const NAMES = ['Ada', 'Grace', 'Player'];
const ROUNDS_A_VISIT = 50;
const FIRST_DAY = Date.UTC(2020, 0, 1);
const DAY_MS = 86_400_000;

function anyBet(kind: Game, random: Random): Bet {
  if (kind === 'dice') return {kind, guess: between(random, 5, 9)};
  return kind === 'mrpsls' ? {kind, player: drawMove(random, kind)} : {kind};
}

/** A history file's text with this many scored rounds. Each visit has a Daily Card, free play and a short duel. */
export function madeUpHistory(rounds: number): string {
  const random = randomFor('made-up history');
  const records: string[] = [];
  for (let round = 0; round < rounds; round++) {
    const [visit, step] = [Math.floor(round / ROUNDS_A_VISIT), round % ROUNDS_A_VISIT];
    const name = itemAt(NAMES, visit % NAMES.length);
    const at = new Date(FIRST_DAY + Math.floor(visit / NAMES.length) * DAY_MS);
    const add = (entry: Deed & {name: string}): number =>
      records.push(encode({...entry, at: at.getTime()}, `0123456789abcd-${records.length}`));
    if (step === 0) add({kind: 'visit', name});
    const card =
      step < CARD_GAMES.length
        ? {code: at.toISOString().slice(0, 10), attempt: 1, slot: step + 1, daily: true as const}
        : undefined;
    add({name, ...playRound(anyBet(itemAt(CARD_GAMES, step % CARD_GAMES.length), random), random), card});
    if (step >= ROUNDS_A_VISIT - 5) {
      add({
        kind: 'duel',
        name,
        rules: 'rps',
        opponent: 'mind-reader',
        player: drawMove(random, 'rps'),
        computer: drawMove(random, 'rps'),
      });
    }
  }
  return records.join('');
}
