import {type Duel, leadOf, type Match, roundsIn, type Tally} from '../engine/duels/duel.js';
import {type Forecast, habitOf, hitsByChance, type Mind, type NamedHabit} from '../engine/duels/mind.js';
import {type Hands, movesOf, type Outcome, outcomeOf, type RuleSet} from '../engine/games/moves.js';
import {reason} from './rounds.js';
import {counted, nameOf, percent, roughly} from './words.js';

export const VERDICTS: Readonly<Record<Outcome, string>> = {
  win: 'Player wins!',
  loss: 'Computer wins!',
  tie: 'Player and Computer tie!',
};

export function chooses(side: keyof Hands, hands: Hands): string {
  return `${side === 'player' ? 'Player' : 'Computer'} chooses ${nameOf(hands[side])}`;
}

/** Fixed lines: scripts read them. */
export function throwLines(rules: RuleSet, hands: Hands): string[] {
  const why = reason(rules, hands);
  const verdict = VERDICTS[outcomeOf(rules, hands)];
  return [chooses('player', hands), chooses('computer', hands), ...(why ? [why] : []), verdict];
}

export function matchName({rules, opponent}: Match): string {
  return `${nameOf(rules)} against ${opponent === 'random' ? 'a random opponent' : 'the Mind Reader'}`;
}

export function duelOpening({mind}: Duel): string {
  if (!mind) return 'It has no plan, and so no weakness.';
  if (mind.remembered === 0) return 'It seals its move before you choose, and learns as you play.';
  return `It remembers your last ${counted(mind.remembered, 'round')}.`;
}

export function tallyText({win, loss, tie}: Tally): string {
  return `${counted(win, 'win')}, ${counted(loss, 'loss', 'losses')}, ${counted(tie, 'tie')}`;
}

export function leadText(tally: Tally): string {
  const lead = leadOf(tally);
  if (lead === 0) return 'All square';
  return `You ${lead > 0 ? 'lead' : 'trail'} by ${Math.abs(lead)}`;
}

export function forecastText(rules: RuleSet, forecast: Forecast): string {
  const chances = movesOf(rules).map((move) => `${nameOf(move)} ${percent(forecast[move] ?? 0)}`);
  return `Its forecast of your move: ${chances.join(', ')}`;
}

const OCCASIONS = {always: 'You', win: 'After winning you', loss: 'After losing you', tie: 'After a tie you'};

const RESPONSES = {
  stay: 'repeated your move',
  switch: 'changed your move',
  copy: "copied the computer's last move",
  counter: "played what beats the computer's last move",
  climb: 'played what beats your own last move',
  descend: 'played what your own last move beats',
};

export function habitText(habit: NamedHabit): string {
  const {occasion, times, outOf, byChance} = habit;
  const when = typeof occasion === 'string' ? OCCASIONS[occasion] : `After ${nameOf(occasion.move)} you`;
  return `${when} ${responseText(habit)} ${times} times out of ${outOf}; chance is ${roughly(byChance)}.`;
}

function responseText({occasion, response}: NamedHabit): string {
  if (occasion === 'loss' && response === 'copy') return 'switched to the move that beat you';
  return typeof response === 'string' ? RESPONSES[response] : `played ${nameOf(response.move)}`;
}

export function currentHabit({mind}: Duel): string | undefined {
  const habit = mind && habitOf(mind);
  return habit && habitText(habit);
}

/** Stricter than the usual 5%, since this verdict and a named habit can both wrong a random player. */
const PREDICTABLE_BELOW = 0.01;
const ROUNDS_TO_JUDGE = 10;

function predictability(mind: Mind): string {
  const {expected, chance} = hitsByChance(mind);
  const facts = `it called ${mind.hits} of your ${counted(mind.rounds, 'move')}; chance is ${roughly(expected)}.`;
  if (chance < PREDICTABLE_BELOW) return `You were predictable: ${facts}`;
  return `${mind.rounds < ROUNDS_TO_JUDGE ? 'Too short to judge' : 'No sure pattern'}: ${facts}`;
}

/** The verdict comes first, since a small window may have room for no more. */
export function duelSummary({tally, mind}: Duel): string[] {
  if (roundsIn(tally) === 0) return [];
  return [...(mind ? [predictability(mind)] : []), `Duel over: ${tallyText(tally)}.`];
}
