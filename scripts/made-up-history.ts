import {CARD_GAMES} from '../source/engine/cards/card.js';
import {between, type Random, randomFor} from '../source/engine/chance/random.js';
import type {Activity} from '../source/engine/entry.js';
import {type Bet, type Game, playRound, rulesOf} from '../source/engine/games/games.js';
import {drawMove} from '../source/engine/games/moves.js';
import type {Choice} from '../source/engine/input/answers.js';
import {itemAt} from '../source/engine/lists.js';
import {encode} from '../source/history/format.js';

const NAMES = ['Ada', 'Grace', 'Player'];
const ROUNDS_A_VISIT = 50;

const DAY_MS = 86_400_000;

function anyBet(kind: Game, random: Random): Bet {
  const {choices} = rulesOf(kind).question;
  return itemAt<Choice<Bet>>(choices, between(random, 0, choices.length - 1)).value;
}

/** A history file's text with this many scored rounds. Each visit has a Daily Card, free play and a short duel. */
export function madeUpHistory(rounds: number, lastDay = Date.UTC(2020, 0, 1)): string {
  const firstDay = lastDay - Math.floor((rounds - 1) / ROUNDS_A_VISIT / NAMES.length) * DAY_MS;
  const random = randomFor('made-up history');
  const records: string[] = [];
  for (let round = 0; round < rounds; round++) {
    const [visit, step] = [Math.floor(round / ROUNDS_A_VISIT), round % ROUNDS_A_VISIT];
    const name = itemAt(NAMES, visit % NAMES.length);
    const at = new Date(firstDay + Math.floor(visit / NAMES.length) * DAY_MS);
    const add = (entry: Activity & {name: string}): number =>
      records.push(encode({...entry, at: at.getTime()}, `0123456789abcd-${records.length}`));
    if (step === 0) add({kind: 'visit', name});
    const card =
      step < CARD_GAMES.length
        ? {code: at.toISOString().slice(0, 10), attempt: 1, slot: step + 1, daily: true as const}
        : undefined;
    const game = itemAt(CARD_GAMES, step % CARD_GAMES.length);
    add({name, ...playRound(game, anyBet(game, random), random), card});
    if (step >= ROUNDS_A_VISIT - 5) {
      add({
        kind: 'duel',
        name,
        rules: 'rps',
        opponent: 'mind-reader',
        player: drawMove(random, 'rps'),
        rival: drawMove(random, 'rps'),
      });
    }
  }
  return records.join('');
}
