import {BRANCHES, runAfter, type Side} from '../../engine/games/coin-flips.js';
import {pointsOf, type Round} from '../../engine/games/games.js';
import {
  beatenBy,
  type Hands,
  type Move,
  type Outcome,
  outcomeOf,
  type RuleSet,
} from '../../engine/games/moves.js';
import {sumOf} from '../../engine/games/number-guess.js';
import {NUMBER_WORDS} from '../../engine/input/answers.js';
import {itemAt} from '../../engine/lists.js';
import {listed, nameOf, points} from '../words.js';

const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {win: 'you win', loss: 'you lose', tie: 'tie'};

/** Scripts read this line, so its wording cannot change. */
export function roundLine(round: Round): string {
  return `${nameOf(round.kind)}: ${story(round)}, ${points(pointsOf(round))}`;
}

function story(round: Round): string {
  switch (round.kind) {
    case 'dice':
      return `dice ${round.dice.join(' + ')} = ${sumOf(round.dice)}, you guessed ${round.guess}`;
    case 'mrpsls': {
      const outcome = OUTCOME_WORDS[outcomeOf('mrpsls', round)];
      return `you chose ${nameOf(round.player)}, computer chose ${nameOf(round.opponent)}, ${outcome}`;
    }
    case 'coin':
      return round.flips.join(' ');
  }
}

/** Tells a round in one row of the smallest window. */
export function roundInBrief(round: Round): string {
  return `${briefStory(round)}: ${points(pointsOf(round))}`;
}

function briefStory(round: Round): string {
  switch (round.kind) {
    case 'dice':
      return `You guessed ${round.guess}, rolled ${sumOf(round.dice)}`;
    case 'mrpsls':
      return swappedReason(round) ?? `Both chose ${nameOf(round.player)}`;
    case 'coin': {
      const {pays, points: each} = BRANCHES[itemAt(round.flips, 0)];
      const paid = pointsOf(round) / each;
      return paid === 0 ? `No ${pays} came` : `${paid} ${pays} at ${each} each`;
    }
  }
}

export const SWAP_NOTE = 'Lizard and Spock swap what they beat.';

const VERBS: Readonly<Record<Move, Partial<Record<Move, string>>>> = {
  rock: {scissors: 'crushes', lizard: 'crushes'},
  paper: {rock: 'covers', spock: 'disproves'},
  scissors: {paper: 'cuts', lizard: 'decapitates'},
  lizard: {paper: 'eats', spock: 'poisons'},
  spock: {rock: 'vaporizes', scissors: 'smashes'},
};

/** In the modified game, each of these two has the other's victories and defeats, verbs and all. */
const SWAPPED_WITH: Partial<Record<Move, Move>> = {lizard: 'spock', spock: 'lizard'};

function verb(rules: RuleSet, winner: Move, loser: Move): string {
  const standard = (move: Move): Move => (rules === 'mrpsls' && SWAPPED_WITH[move]) || move;
  return VERBS[standard(winner)][standard(loser)] ?? 'beats';
}

function winnerAndLoser(rules: RuleSet, hands: Hands): [Move, Move] | undefined {
  const outcome = outcomeOf(rules, hands);
  if (outcome === 'tie') return undefined;
  return outcome === 'win' ? [hands.player, hands.opponent] : [hands.opponent, hands.player];
}

/** Says why one hand beat the other. A tie has no reason. */
export function reason(rules: RuleSet, hands: Hands): string | undefined {
  const [winner, loser] = winnerAndLoser(rules, hands) ?? [];
  return winner && loser && `${nameOf(winner)} ${verb(rules, winner, loser)} ${nameOf(loser)}`;
}

/** The reason at the Modified RPSLS table. It points out the swap, because "Lizard vaporizes Rock" reads as a bug. */
export function swappedReason(hands: Hands): string | undefined {
  const moves = winnerAndLoser('mrpsls', hands);
  return moves?.some((move) => SWAPPED_WITH[move])
    ? `${moves.map(nameOf).join(' beats ')} here`
    : reason('mrpsls', hands);
}

export function victories(rules: RuleSet, move: Move): string {
  const phrases = beatenBy(rules, move).map((loser, index, losers) => {
    const isRepeat = index > 0 && verb(rules, move, losers[0] ?? loser) === verb(rules, move, loser);
    return isRepeat ? nameOf(loser) : `${verb(rules, move, loser)} ${nameOf(loser)}`;
  });
  return `${nameOf(move)} ${listed(phrases, 'and')}`;
}

export function victoriesInBrief(rules: RuleSet, move: Move): string {
  return `${nameOf(move)} beats ${listed(beatenBy(rules, move).map(nameOf), 'and')}`;
}

export function initialsOf(flips: readonly Side[]): string[] {
  return flips.map((side) => side.charAt(0).toUpperCase());
}

/** Says what the next flip can bring, once the first flip has picked the branch. */
export function stakes(flips: readonly Side[]): {pays: string; ends: string} | undefined {
  const [first] = flips;
  if (!first) return undefined;
  const {lives} = runAfter(flips);
  return {
    pays: `each ${BRANCHES[first].pays} pays ${BRANCHES[first].points}`,
    ends: `${NUMBER_WORDS[lives]} more ${first} ${lives === 1 ? 'ends' : 'end'} it`,
  };
}
