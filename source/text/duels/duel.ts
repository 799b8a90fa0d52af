import {
  announcedSwap,
  atMatchPoint,
  type Difficulty,
  type Duel,
  goalsOf,
  type Setup,
  winnerOf,
} from '../../engine/duels/duel.js';
import {type Tally, throwsIn} from '../../engine/duels/progress.js';
import {hasTell, type OpponentName} from '../../engine/duels/roster.js';
import {livesLeft} from '../../engine/duels/summary.js';
import {type Hands, type Outcome, outcomeOf, type RuleSet, type Seat} from '../../engine/games/moves.js';
import {validityOf} from '../../engine/records/attempt.js';
import {reason} from '../games/rounds.js';
import {fittingEnd, truncate, widthOf} from '../layout/width.js';
import {earlyWarning, validityText, waitingTerms} from '../stats/placings.js';
import {counted, nameOf} from '../words.js';
import {PERSONAS, type Persona, SWAPPED_FOX} from './personas.js';

export type SeatNames = Readonly<Record<Seat, string>>;

export const ANONYMOUS: SeatNames = {player: 'Player', opponent: 'Computer'};

export function seatNames({opponent, friend}: Setup, player: string): SeatNames {
  return {player, opponent: friend ?? nameOf(opponent)};
}

/** Cuts both names to a width. If they would then look the same, their ends are kept instead of their starts. */
export function shortNames({player, opponent}: SeatNames, width: number): SeatNames {
  const ending = (name: string): string =>
    widthOf(name) <= width ? name : `…${fittingEnd(name, width - 1)}`;
  if (truncate(player, width) === truncate(opponent, width))
    return {player: ending(player), opponent: ending(opponent)};
  return {player: truncate(player, width), opponent: truncate(opponent, width)};
}

const SHORT_NAMES: Partial<Record<OpponentName, string>> = {'mind-reader': 'Reader'};
const IN_A_SENTENCE: Partial<Record<OpponentName, string>> = {random: 'a random opponent'};

/** Gives names that are short enough to stand beside a row of throws. */
export function seatLabels({opponent, friend}: Setup, player: string, width = 8): SeatNames {
  if (friend) return shortNames({player, opponent: friend}, width);
  return {player: 'You', opponent: SHORT_NAMES[opponent] ?? nameOf(opponent)};
}

/** Names the opponent as it would appear in the middle of a sentence. */
export function opponentText({opponent, friend}: Pick<Setup, 'opponent' | 'friend'>): string {
  return friend ?? IN_A_SENTENCE[opponent] ?? `the ${nameOf(opponent)}`;
}

/** Scripts read these lines, so their wording cannot change. */
export function throwLines(rules: RuleSet, hands: Hands, {player, opponent} = ANONYMOUS): string[] {
  const why = reason(rules, hands);
  const lastLines = {
    win: `${player} wins!`,
    loss: `${opponent} wins!`,
    tie: `${player} and ${opponent} tie!`,
  };
  return [
    `${player} chooses ${nameOf(hands.player)}`,
    `${opponent} chooses ${nameOf(hands.opponent)}`,
    ...(why ? [why] : []),
    lastLines[outcomeOf(rules, hands)],
  ];
}

/** Scripts read this line, so its wording cannot change. */
export function matchLine(duel: Duel, player: string): string {
  const {setup, tally} = duel;
  const names = seatNames(setup, player);
  const length = `${throwsIn(tally)} ${throwsIn(tally) === 1 ? 'throw' : 'throws'}`;
  return `Match over: ${player} ${tally.win}, ${names.opponent} ${tally.loss}, ${length}, ${names[winnerOf(duel) ?? 'player']} wins`;
}

export function duelName(setup: Setup): string {
  return `${nameOf(setup.rules)} against ${opponentText(setup)}`;
}

export function goalText(setup: Setup): string {
  const goals = goalsOf(setup);
  if (!goals) return '';
  return goals.player === goals.opponent
    ? `First to ${goals.player}.`
    : `Get ${goals.player} wins before you lose ${goals.opponent} lives, in as few throws as you can.`;
}

/** The goal in one row of the smallest window. Any lives are on the screen beside it. */
export function briefGoalText(setup: Setup): string {
  return hasTell(setup.opponent) ? `Get ${setup.to} wins, as quickly as you can.` : goalText(setup);
}

const DIFFICULTIES: Readonly<Record<Difficulty, string>> = {
  easy: 'It is an easy rival.',
  hard: 'It is a hard rival.',
};

function strangerOpening(stranger: NonNullable<Duel['stranger']>, throwsMade: number): string {
  if (throwsMade > 0) return `Resuming at throw ${throwsMade + 1}. ${validityText(stranger)}`;
  const validity = validityOf(stranger) === 'early' ? earlyWarning(stranger) : validityText(stranger);
  return stranger.difficulty ? `${validity} ${DIFFICULTIES[stranger.difficulty]}` : validity;
}

const OPENINGS: Partial<Record<OpponentName, string>> = {
  random: 'It has no plan, and so no weakness.',
  friend: 'Moves stay hidden until both are in.',
};

/** What a player should know before the first throw. `toSeeSeal` says how this front end shows the Mind Reader's seal. */
export function duelOpening({setup, opponent, stranger, throws}: Duel, toSeeSeal = 'Type "seal"'): string {
  if (stranger) return strangerOpening(stranger, throws.length);
  if (!opponent.mind) return OPENINGS[setup.opponent] ?? '';
  const {remembered} = opponent.mind;
  const memory =
    remembered === 0 ? 'It learns as you play.' : `It remembers your last ${counted(remembered, 'throw')}.`;
  return `${memory} Think it cheats? ${toSeeSeal} to check.`;
}

/** Only an opponent with a tell has a persona. */
export function personaOf(duel: Duel): Persona | undefined {
  const {opponent} = duel.setup;
  if (announcedSwap(duel) !== undefined) return SWAPPED_FOX;
  return hasTell(opponent) ? PERSONAS[opponent] : undefined;
}

export function tallyText({win, loss, tie}: Tally): string {
  return `${counted(win, 'win')}, ${counted(loss, 'loss', 'losses')}, ${counted(tie, 'tie')}`;
}

export function leadText({win, loss}: Tally): string {
  return win === loss ? 'All square' : `You ${win > loss ? 'lead' : 'trail'} by ${Math.abs(win - loss)}`;
}

export function scoreText(duel: Duel, player: string): string {
  const {setup, tally} = duel;
  const goals = goalsOf(setup);
  if (!goals) return `${leadText(tally)} (${tallyText(tally)})`;
  if (goals.player > goals.opponent)
    return `${tally.win} of ${goals.player} wins, ${counted(livesLeft(duel), 'life', 'lives')} left.`;
  return `${player} has ${tally.win} and ${opponentText(setup)} has ${tally.loss}.`;
}

export function matchPointText(duel: Duel, player: string): string | undefined {
  const [seat, other] = atMatchPoint(duel);
  if (!seat) return undefined;
  if (other) return 'Match point for both: the next win takes it.';
  if (duel.setup.friend) return `Match point for ${shortNames(seatNames(duel.setup, player), 20)[seat]}.`;
  if (seat === 'player') return 'Match point: one more win takes it.';
  return duel.opponent.plan ? 'You are on your last life.' : `Match point for ${opponentText(duel.setup)}.`;
}

export function duelParting({setup, tally, stranger}: Duel, today: string): string[] {
  if (throwsIn(tally) === 0) return [];
  if (stranger && !stranger.isPractice)
    return [
      `The Stranger will wait at throw ${throwsIn(tally) + 1}${waitingTerms('stranger', stranger, today)}`,
    ];
  return [
    setup.to ? `Left at ${tally.win}-${tally.loss}, with no result.` : `Duel over: ${tallyText(tally)}.`,
  ];
}

export const OUTCOME_MARKS: Readonly<Record<Outcome, string>> = {win: '+', loss: '-', tie: '='};

export function trailWords({setup, tally, throws}: Duel, player: string): string[] {
  const names = seatNames(setup, player);
  const recent = throws.slice(-12);
  const outcomes = {win: `${player} won`, loss: `${names.opponent} won`, tie: 'a tie'};
  const lines = recent.map((hands, index) => {
    const moves = `${player} ${nameOf(hands.player)}, ${names.opponent} ${nameOf(hands.opponent)}`;
    return `Throw ${throwsIn(tally) - recent.length + index + 1}: ${moves}, ${outcomes[outcomeOf(setup.rules, hands)]}${hands.call ? ', in a call' : ''}.`;
  });
  return lines.length > 0 ? lines : ['No throws yet.'];
}
