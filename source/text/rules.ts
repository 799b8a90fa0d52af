import {MARK_STARS, SQUARES} from '../engine/board/board.js';
import {POINTS_FOR} from '../engine/board/motion.js';
import {MOST_RETRIES, TURNS} from '../engine/board/position.js';
import {mean} from '../engine/chance/distribution.js';
import {DOCKING} from '../engine/docking.js';
import {FIRST_TO, LIVES} from '../engine/duels/duel.js';
import {SURE_ENOUGH} from '../engine/duels/house-reader.js';
import {SLIP_ODDS} from '../engine/duels/plan.js';
import {REGULARS} from '../engine/duels/roster.js';
import {BRANCHES, SIDES_OF_COIN} from '../engine/games/coin-flips.js';
import {bestPlay, GAMES, type Game} from '../engine/games/games.js';
import {OUTCOME_POINTS} from '../engine/games/modified-rpsls.js';
import {movesOf, type RuleSet} from '../engine/games/moves.js';
import {BEST_GUESS, SUMS, TIERS} from '../engine/games/number-guess.js';
import {CALL_RULE} from './duels/calls.js';
import {lessonTile} from './duels/guide.js';
import {LADDER_IDEA} from './duels/personas.js';
import {stakes, victories} from './games/rounds.js';
import {aside, type Row, type Tile} from './layout/tiles.js';
import {capitalised, nameOf, percent, points} from './words.js';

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
    'The first flip scores nothing and sets the stakes.',
    ...SIDES_OF_COIN.toReversed().map(
      (first) => `  ${capitalised(first)} first: ${stakes([first])?.pays}, and ${stakes([first])?.ends}.`,
    ),
    aside(
      `The ${BRANCHES.heads.lives} heads need not be in a row. A run has no limit, and averages ${average('coin')} points.`,
    ),
  ],
};

export const BOARD_TITLE = 'The board';
export const MISSES_TITLE = 'Misses, and par';
export const CALLING_TITLE = 'Calling, and par';

export function rulesTiles(): Tile[] {
  return [
    tile(
      BOARD_TITLE,
      `Every round scores points, and also moves your peg round a board of ${SQUARES} squares. ${TURNS} turns on one board make a card. Collect stars: a star is +${MARK_STARS.star}, a triple star +${MARK_STARS.triple} and a thorn ${MARK_STARS.thorn}.`,
      '  A guess aims that many squares ahead.',
      '  A hand aims at its column in the next row.',
      `Scoring ${POINTS_FOR.hit} or ${POINTS_FOR.bonus} points is a hit, and you land where you aimed. Scoring ${POINTS_FOR.bonus} on a square with stars adds a bonus star.`,
      'Coin Flips does not aim. You walk one square, and one more for each point, and take every mark on the way.',
    ),
    tile(
      MISSES_TITLE,
      "A miss lands where the dice or the computer's hand say. Keep it, and you earn a retry. Or spend a retry to stay where you are and choose again, from any game.",
      `You start with one retry and can hold ${MOST_RETRIES}. With none, a miss is kept at once.`,
      aside(
        'Par is the stars that best play averages. Skill is how close your choices came to best play, whatever your luck.',
      ),
    ),
    ...GAMES.map((game) => tile(nameOf(game), ...GAME_RULES[game]())),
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
      'To call, press Tab or type call. Until its first throw, the same again takes it back. A Fox that is caught on its first tell swaps to its second, and plays on.',
      `Your score is your throws, so fewer is better. Par is what the house needs against the same opponent. The house is a computer player that knows only what you are told, and calls once it is ${percent(SURE_ENOUGH)} sure. Making par or beating it earns a star.`,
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
      "One board a day. The card's code, today's date, gives everyone the same board and the same rounds of each game.",
      'Your first attempt counts, and waits if you leave it. Later ones are practice, which adds only to your total. Type card and any date or word to play that card.',
      "Finish each day's Card or Stranger to keep a streak going.",
    ),
    tile(
      'House rules',
      `Asking for something that is not on the menu costs ${DOCKING.least} to ${DOCKING.most} points. Nothing else ever does.`,
      'You can type any choice, or just its start. Once you have given your name, the words quit, back, help and rules work at every question.',
    ),
  ];
}
