import {MARK_STARS, SQUARES} from '../engine/board/board.js';
import {MOST_RETRIES, TURNS} from '../engine/board/position.js';
import {GOLD_SKILL} from '../engine/board/review.js';
import {mean} from '../engine/chance/distribution.js';
import {DOCKING} from '../engine/docking.js';
import {FIRST_TO, LIVES} from '../engine/duels/duel.js';
import {SURE_ENOUGH} from '../engine/duels/house-reader.js';
import {SLIP_ODDS} from '../engine/duels/plan.js';
import {REGULARS} from '../engine/duels/roster.js';
import {SIDES_OF_COIN} from '../engine/games/coin-flips.js';
import {bestPlay, GAMES, type Game} from '../engine/games/games.js';
import {OUTCOME_POINTS} from '../engine/games/modified-rpsls.js';
import {movesOf, type RuleSet} from '../engine/games/moves.js';
import {BEST_GUESS, SUMS, TIERS} from '../engine/games/number-guess.js';
import {CALL_RULE} from './duels/calls.js';
import {lessonTile} from './duels/guide.js';
import {LADDER_IDEA} from './duels/personas.js';
import {branchText, victories} from './games/rounds.js';
import {aside, type Row, type Tile} from './layout/tiles.js';
import {nameOf, percent, points} from './words.js';

// Every number and chart here comes from the engine's own tables.

const average = (game: Game): string => mean(bestPlay(game)).toFixed(2).replace(/\.00$/, '');
const chart = (rules: RuleSet): string[] => movesOf(rules).map((move) => `  ${victories(rules, move)}`);

function tile(title: string, ...rows: (string | Row)[]): Tile {
  return {title, rows: rows.map((row) => (typeof row === 'string' ? {words: row} : row))};
}

const GAME_RULES: Readonly<Record<Game, () => (string | Row)[]>> = {
  dice: () => [
    `Guess the sum of two dice, from ${SUMS[0]} to ${SUMS.at(-1)}. Only the best tier pays.`,
    ...TIERS.map(
      (tier) => `  ${tier.within === 0 ? 'Exact   ' : `Within ${tier.within}`}  ${points(tier.points)}`,
    ),
    `  Further   ${points(0)}`,
    aside(`A guess of ${BEST_GUESS} earns the most points, ${average('dice')} on average.`),
  ],
  mrpsls: () => [
    `Win ${OUTCOME_POINTS.win}, tie ${OUTCOME_POINTS.tie}, loss ${OUTCOME_POINTS.loss}. This is rock-paper-scissors with two more moves, and each beats two others. If you know the standard chart, Spock and Lizard have traded places in it, on purpose:`,
    ...chart('mrpsls'),
    aside(`The computer plays at random, so every move averages ${average('mrpsls')} points.`),
  ],
  coin: () => [
    'The first flip scores nothing, and the other side pays.',
    ...SIDES_OF_COIN.toReversed().map((first) => `  ${branchText(first)}`),
    aside(`The heads need not be in a row. A run has no limit, and averages ${average('coin')} points.`),
  ],
};

export const BOARD_TITLES = [nameOf('boards'), 'Misses and retries', 'Par, skill and gold'] as const;
export const CALLING_TITLE = 'Calling, and the house';

export function rulesTiles(): Tile[] {
  const [boards, misses, gold] = BOARD_TITLES;
  return [
    ...GAMES.map((game) => tile(nameOf(game), ...GAME_RULES[game]())),
    tile(
      boards,
      `A board is a loop of ${SQUARES} squares, read left to right and then down. You have ${TURNS} turns to collect stars: a star is +${MARK_STARS.star}, a triple star +${MARK_STARS.triple} and a thorn ${MARK_STARS.thorn}. Each turn, play any of the three games to move.`,
      'Dice: your guess aims that many squares ahead. Roll within 2 of it, and you land there.',
      'Hands: each hand aims at its own column in the next row. Win or tie, and you land there.',
      'An exact guess or a win that lands on stars pays a bonus star.',
      'Coin: you walk one square, and one more for each point that the flips score. You take every star and thorn on the way.',
    ),
    tile(
      misses,
      "A miss lands on the number that you rolled, or in the column of the computer's hand. Keep it, and you earn a retry. Or spend a retry to stay where you are and choose again, from any game.",
      `You start with one retry and can hold ${MOST_RETRIES}. With none, a miss is kept at once.`,
    ),
    tile(
      gold,
      `Par is what a perfect player averages on that board. Skill is how close your choices came to perfect, whatever your luck, and ${GOLD_SKILL}% wins gold.`,
      'Everyone gets the same boards and the same luck. Your first attempt counts, and waits if you leave it. Later ones are practice.',
    ),
    tile(
      nameOf('ladder'),
      `${LADDER_IDEA} Without a call you need ${FIRST_TO.ladder} wins before you lose your ${LIVES} lives, and ties count for nobody. The tell is new in every match.`,
      `The Mind Reader has no tell, and looks for yours. It plays first to ${FIRST_TO.ladder}, and cannot be called.`,
      aside('Under the hands, each column is one throw: + you won, - you lost, = a tie, ! in a call.'),
    ),
    ...REGULARS.map(lessonTile),
    tile(
      CALLING_TITLE,
      `One throw in ${SLIP_ODDS} is a slip: the opponent ignores its tell, and plays at random.`,
      CALL_RULE,
      'To call, press Tab or type call. You can take a call back in the same way, until you throw. A Fox never swaps during a call. If you catch it on its first tell, it swaps there and then, and plays on.',
      `The fewer throws you take, the better. You are compared with the house, a computer player that meets the same opponent. It knows only what you are told, and calls once it is ${percent(SURE_ENOUGH)} sure. Being as fast as the house earns a star.`,
    ),
    tile(
      nameOf('stranger'),
      'One opponent a day, the same for everyone, with the tell of a Clock, Parrot, Gambler or Fox. It does not say which. You can call it, as on the Ladder.',
      "Your first attempt counts. Type stranger and any date or word to face another. A word has a ranking of its own, but another day's date is not ranked.",
    ),
    tile(
      nameOf('duel'),
      'Play the computer until you leave, or a friend in a match. Duels and matches never change your total.',
      `${nameOf('rps')}:`,
      ...chart('rps'),
      `${nameOf('rpsls')}:`,
      ...chart('rpsls'),
      'The Mind Reader learns your habits. It cannot cheat, because it seals its move with SHA-256 before you choose. Type seal to see the proof.',
    ),
    tile(
      nameOf('daily'),
      'One board a day, the same for everyone. Type board and any date or word to play another.',
      "Finish each day's board or Stranger to keep a streak going.",
    ),
    tile(
      'The menu',
      `Asking for something that is not on the menu costs ${DOCKING.least} to ${DOCKING.most} points. Nothing else ever does.`,
      'You can type any choice, or just its start. Once you have given your name, the words quit, back, help and rules work at every question.',
    ),
  ];
}
