import type {Move, RuleSet} from '../engine/games/moves.js';
import type {Answer} from '../engine/questions.js';

const NAMES: Readonly<Record<Exclude<Answer, number>, string>> = {
  dice: 'Number Guess',
  mrpsls: 'Modified RPSLS',
  coin: 'Coin Flips',
  boards: 'Boards',
  ladder: 'Ladder',
  duel: 'Duel',
  waiting: "Yesterday's board",
  players: 'Players',
  daily: 'Daily Board',
  stats: 'Stats',
  rules: 'Rules',
  quit: 'Quit',
  rock: 'Rock',
  paper: 'Paper',
  scissors: 'Scissors',
  lizard: 'Lizard',
  spock: 'Spock',
  flip: 'Flip',
  keep: 'Keep',
  retry: 'Retry',
  rps: 'Classic RPS',
  rpsls: 'Standard RPSLS',
  random: 'Random',
  'mind-reader': 'Mind Reader',
  friend: 'A friend',
  mule: 'Mule',
  clock: 'Clock',
  parrot: 'Parrot',
  gambler: 'Gambler',
  fox: 'Fox',
  stranger: 'Stranger',
  yes: 'Yes',
  no: 'No',
  next: 'Next',
  rematch: 'Rematch',
  copy: 'Copy',
  menu: 'Menu',
  practice: 'Practice',
  practise: 'Practise',
  again: 'Again',
  share: 'Share',
  call: 'Call',
  trail: 'Trail',
  seal: 'Seal',
};

export function nameOf(answer: Answer): string {
  return typeof answer === 'number' ? String(answer) : NAMES[answer];
}

/** `Intl.NumberFormat` and `Intl.ListFormat` each take 20 ms to load, which the first screen cannot spare. */
export function grouped(value: number, decimals = 0): string {
  const text = value.toFixed(decimals).replace(/^-(?=[0.]*$)/, '');
  return text.replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** Scripts read these, so the digits are never grouped. */
export function points(count: number): string {
  return `${count} ${Math.abs(count) === 1 ? 'point' : 'points'}`;
}

export function stars(count: number): string {
  return counted(count, 'star');
}

export function signed(value: number, decimals = 0): string {
  const text = grouped(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

/** Gives odds such as `1 run in 54`. Anything rarer than one in a million is called that. */
export function oneIn(chance: number, thing: string): string {
  return `1 ${thing} in ${chance < 1e-6 ? 'a million' : grouped(1 / chance)}`;
}

export function listed(items: readonly string[], joiner: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {one: 'st', two: 'nd', few: 'rd'};

export function ordinal(rank: number): string {
  return `${rank}${ORDINAL_ENDINGS[new Intl.PluralRules('en', {type: 'ordinal'}).select(rank)] ?? 'th'}`;
}

/** With five moves, two letters tell Scissors from Spock. */
export function moveCode(rules: RuleSet, move: Move): string {
  return nameOf(move).slice(0, rules === 'rps' ? 1 : 2);
}
