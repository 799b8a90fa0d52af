import {bestAnswerTo} from '../../engine/duels/best-answer.js';
import {type Duel, type Throw, winnerOf} from '../../engine/duels/duel.js';
import {
  dossierOf,
  type Forecast,
  habitOf,
  hitsByChance,
  type Mind,
  type NamedHabit,
  THROWS_TO_JUDGE,
} from '../../engine/duels/mind.js';
import {throwsIn} from '../../engine/duels/progress.js';
import {
  beatenBy,
  CYCLES,
  type Move,
  movesOf,
  OUTCOMES,
  outcomeOf,
  type RuleSet,
} from '../../engine/games/moves.js';
import {mostBy} from '../../engine/lists.js';
import type {Row} from '../layout/tiles.js';
import {counted, nameOf, percent} from '../words.js';

// Every figure that the Mind Reader gives is a true count of the throws, or a forecast that it really made.

export function forecastText(rules: RuleSet, forecast: Forecast): string {
  const chances = movesOf(rules).map((move) => `${nameOf(move)} ${percent(forecast[move] ?? 0)}`);
  return `Its forecast of your move: ${chances.join(', ')}`;
}

/** It says outright that it expected a move only if it thought that move this much likelier than chance. */
const SURE_BY = 0.12;
/** Under this much, its forecast is pure chance, and it says that it had no idea. */
const LEANING_BY = 0.04;
const FEWEST_IN_A_ROW = 3;

function countAtEnd(throws: readonly Throw[], isAlike: (each: Throw) => boolean): number {
  return throws.length - 1 - throws.findLastIndex((each) => !isAlike(each));
}

function likeliestOf(moves: readonly Move[], forecast: Forecast): Move {
  return mostBy(moves, (move) => forecast[move] ?? 0);
}

function expectationOf(rules: RuleSet, forecast: Forecast): {expected: Move; isSure: boolean} {
  const expected = likeliestOf(CYCLES[rules], forecast);
  return {expected, isSure: (forecast[expected] ?? 0) >= 1 / CYCLES[rules].length + SURE_BY};
}

/**
 * Says what the Mind Reader expected on the last throw, and why it made the move that it did. It plays the best
 * reply to its whole forecast, so any other move was drawn by lot under its safety rule.
 */
export function mindReaderReason({setup: {rules}, throws}: Duel): string | undefined {
  const last = throws.at(-1);
  if (!last?.thinking) return undefined;
  const {forecast} = last.thinking;
  const chanceOf = (move: Move): number => forecast[move] ?? 0;
  const {expected, isSure} = expectationOf(rules, forecast);
  const own = nameOf(last.opponent);
  if (chanceOf(expected) < 1 / CYCLES[rules].length + LEANING_BY)
    return '"I had no idea what you would throw."';
  const start = `I ${isSure ? 'expected' : 'suspected'} ${nameOf(expected)} (${percent(chanceOf(expected))})`;
  if (last.opponent !== bestAnswerTo(rules, forecast))
    return `"${start}, but threw at random, to keep you guessing."`;
  const beaten = beatenBy(rules, last.opponent);
  if (beaten.includes(expected)) return `"${start}, so I threw ${own}."`;
  const covered = likeliestOf(beaten, forecast);
  return `"${start}, or else ${nameOf(covered)}, so ${own} was safest."`;
}

/** Gives a boast or an admission about the last throw, if it earned one. */
export function mindReaderRemark({setup: {rules}, tally, throws}: Duel): string | undefined {
  const last = throws.at(-1);
  if (!last?.thinking) return undefined;
  const outcome = outcomeOf(rules, last);
  const {expected, isSure} = expectationOf(rules, last.thinking.forecast);
  // An endless duel forgets its oldest throws, so the true count may be higher than the throws that are left.
  const counts = (count: number): string =>
    count === throws.length && count < throwsIn(tally) ? `${count} or more` : String(count);
  const repeats = countAtEnd(throws, ({player}) => player === last.player);
  const sameOutcomes = countAtEnd(throws, (each) => outcomeOf(rules, each) === outcome);

  if (isSure && outcome === 'win' && expected !== last.player) return '"You fooled me."';
  if (repeats >= FEWEST_IN_A_ROW && outcome === 'loss')
    return `"${nameOf(last.player)} again. That is ${counts(repeats)} in a row."`;
  if (sameOutcomes >= FEWEST_IN_A_ROW && outcome !== 'tie')
    return `"${counts(sameOutcomes)} in a row to ${outcome === 'win' ? 'you' : 'me'}."`;
  return isSure && expected === last.player && outcome === 'loss' ? '"Saw it coming."' : undefined;
}

/** Gives all that the Mind Reader says about the last throw, for a front end that has no limit on its rows. */
export function mindReaderQuip(duel: Duel): string | undefined {
  return [mindReaderReason(duel), mindReaderRemark(duel)].filter(Boolean).join(' ') || undefined;
}

function byChanceText(count: number): string {
  return `against about ${Math.round(count)} by chance`;
}

const OCCASIONS = {always: '', win: 'After winning', loss: 'After losing', tie: 'After a tie'};

const RESPONSES = {
  stay: 'repeated your move',
  switch: 'changed your move',
  copy: "copied the computer's last move",
  counter: "played what beats the computer's last move",
  climb: 'played what beats your own last move',
  descend: 'played what your own last move beats',
};

export function habitText({occasion, response, times, outOf, byChance, isRecent}: NamedHabit): string {
  const when = typeof occasion === 'string' ? OCCASIONS[occasion] : `After ${nameOf(occasion.move)}`;
  const usual = typeof response === 'string' ? RESPONSES[response] : `played ${nameOf(response.move)}`;
  const what = response === 'copy' && occasion === 'loss' ? 'switched to the move that beat you' : usual;
  return `${when ? `${when} you` : 'You'} ${what} ${times} times out of ${isRecent ? 'the last ' : ''}${outOf}, ${byChanceText(byChance)}.`;
}

export function currentHabit(mind: Mind): string[] {
  const habit = habitOf(mind);
  return habit ? [habitText(habit)] : [];
}

/** Stricter than the usual 5%, because a random player can also be wrongly told of a habit, and the two risks add up. */
const PREDICTABLE_BELOW = 0.01;
const SUSPICIOUS_BELOW = 0.2;

export function predictability(mind: Mind): string {
  const {expected, chance} = hitsByChance(mind);
  const facts = `It guessed ${mind.hits} of your ${counted(mind.rounds, 'move')}, ${byChanceText(expected)}.`;
  if (chance < PREDICTABLE_BELOW) return `You were predictable. ${facts}`;
  if (mind.rounds < THROWS_TO_JUDGE) return `Too short to judge. ${facts}`;
  return `${chance < SUSPICIOUS_BELOW ? 'Suspicious, but it could be luck' : 'You were hard to read'}. ${facts}`;
}

/** Says how often the player stayed with a move, after each outcome that they met. */
export function dossierWords(mind: Mind): string[] {
  return OUTCOMES.flatMap((outcome) => {
    const {repeats, throws} = dossierOf(mind, outcome);
    return throws > 0
      ? `${OCCASIONS[outcome]} you repeated your move ${counted(repeats, 'time')} out of ${throws}.`
      : [];
  });
}

/** Each hash stands on a line of its own, so that it can be copied. */
export function sealRows(duel: Duel): Row[] {
  const last = duel.throws.at(-1)?.thinking?.sealed;
  const code = (words: string): Row => ({words, tone: 'figure'});
  const next: Row[] =
    duel.sealed && !winnerOf(duel)
      ? [
          {
            words: 'It has picked its next move already, and sealed it with this fingerprint:',
            tone: 'strong',
          },
          code(duel.sealed.seal),
          {words: ''},
        ]
      : [];
  if (!last) return [...next, {words: 'After you throw, come back here to see that its move fits the seal.'}];
  return [
    ...next,
    {words: 'Its last move was sealed as:', tone: 'strong'},
    code(last.seal),
    {words: 'and opened as:'},
    code(last.opening),
    {words: ''},
    {words: 'No other move gives that seal, so it could not have peeked. To check:', tone: 'strong'},
    code(`printf %s '${last.opening}' | sha256sum`),
  ];
}
