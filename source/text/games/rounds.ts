import {BRANCHES, type CoinRound, runAfter, type Side} from '../../engine/games/coin-flips.js';
import {type Game, pointsOf, type Round} from '../../engine/games/games.js';
import {OUTCOME_POINTS} from '../../engine/games/modified-rpsls.js';
import {
  beatenBy,
  type Hands,
  type Move,
  type Outcome,
  outcomeOf,
  type RuleSet,
} from '../../engine/games/moves.js';
import {sumOf} from '../../engine/games/number-guess.js';
import {itemAt} from '../../engine/lists.js';
import type {Scoring} from '../../engine/score.js';
import {capitalised, listed, nameOf, oneIn, points} from '../words.js';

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

/** Each stands under a table's felt until a round has been played. */
export const INVITATIONS: Readonly<Record<Game, string>> = {
  dice: 'Guess the sum of two dice.',
  mrpsls: `A win pays ${OUTCOME_POINTS.win}, and a tie ${OUTCOME_POINTS.tie}.`,
  coin: 'Flip a coin, and hope for a streak.',
};

const VERDICTS: Readonly<Record<Outcome, string>> = {win: 'You win!', loss: 'You lose.', tie: 'A tie.'};

/** Tells how a round went, in one row of the smallest window with its points beside it. */
export function verdictOf(round: Round): string {
  switch (round.kind) {
    case 'dice': {
      const distance = Math.abs(round.guess - sumOf(round.dice));
      return `You rolled ${sumOf(round.dice)}: ${distance === 0 ? 'exactly right!' : `off by ${distance}.`}`;
    }
    case 'mrpsls': {
      // The usual verbs are left out, because "Lizard vaporizes Rock" reads as a bug.
      const why =
        winnerAndLoser('mrpsls', round)?.map(nameOf).join(' beats ') ?? `Both chose ${nameOf(round.player)}`;
      return `${why}. ${VERDICTS[outcomeOf('mrpsls', round)]}`;
    }
    case 'coin':
      return `${paidFlipsText(round)}.`;
  }
}

export function paidFlipsText({flips}: CoinRound, verb = ' came up'): string {
  const {pays} = BRANCHES[itemAt(flips, 0)];
  const count = flips.filter((side) => side === pays).length;
  if (count === 0) return `No ${pays}${verb}`;
  return `${capitalised(pays)}${verb} ${['once', 'twice'][count - 1] ?? `${count} times`}`;
}

export function throwVerdict(outcome: Outcome): string {
  return VERDICTS[outcome];
}

/** Names a round or a docking in a row of the score panel. */
export function scoringInBrief(scoring: Scoring): string {
  switch (scoring.kind) {
    case 'dock':
      return 'Not on the menu';
    case 'dice':
      return `Guess ${scoring.guess}, roll ${sumOf(scoring.dice)}`;
    case 'mrpsls':
      return scoring.player === scoring.opponent
        ? `Both ${nameOf(scoring.player)}`
        : `${nameOf(scoring.player)} v ${nameOf(scoring.opponent)}`;
    case 'coin':
      return paidFlipsText(scoring, '');
  }
}

export const SWAP_NOTE = 'Twist: Lizard and Spock swap powers.';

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

export function victories(rules: RuleSet, move: Move): string {
  const phrases = beatenBy(rules, move).map((loser, index, losers) => {
    const isPractice = index > 0 && verb(rules, move, losers[0] ?? loser) === verb(rules, move, loser);
    return isPractice ? nameOf(loser) : `${verb(rules, move, loser)} ${nameOf(loser)}`;
  });
  return `${nameOf(move)} ${listed(phrases, 'and')}`;
}

export function victoriesInBrief(rules: RuleSet, move: Move): string {
  return `${nameOf(move)} beats ${listed(beatenBy(rules, move).map(nameOf), 'and')}`;
}

/** Says what a first flip leads to. The brief form fits the smallest window, and leaves out the end. */
export function branchText(first: Side, isBrief = false): string {
  const stakes = stakesText([first]).toLowerCase();
  return `${capitalised(first)} first: ${isBrief ? stakes.replace(/,.*/, '.') : stakes}`;
}

/** Says what would end a run that has begun, or what did. */
export function stakesText(flips: readonly Side[]): string {
  const first = itemAt(flips, 0);
  const {lives} = runAfter(flips);
  const last = BRANCHES[first].lives === 1 ? 'second' : 'third';
  if (lives === 0) return `The ${last} ${first} ended the run.`;
  return `${capitalised(BRANCHES[first].pays)} pay ${BRANCHES[first].points}, until the ${last} ${first}.`;
}

export function rarityText(chance: number): string {
  return `Only ${oneIn(chance, 'run')} pays this well!`;
}
