import {CARD_GAMES, PAR} from '../engine/cards/card.js';
import {mean} from '../engine/chance/distribution.js';
import {BRANCHES, SIDES_OF_COIN} from '../engine/games/coin-flips.js';
import {bestPlay, GAMES, type Game} from '../engine/games/games.js';
import {OUTCOME_POINTS} from '../engine/games/modified-rpsls.js';
import {movesOf, type RuleSet} from '../engine/games/moves.js';
import {BEST_GUESS, SUMS, TIERS} from '../engine/games/number-guess.js';
import {DOCKING} from '../engine/score.js';
import {type Line, line, section} from './page.js';
import {stakes, victories} from './rounds.js';
import {listed, nameOf, points} from './words.js';

// Every number and chart here comes from the engine's own tables.

const average = (game: Game): string => mean(bestPlay(game)).toFixed(2).replace(/\.00$/, '');
const chart = (rules: RuleSet): Line[] => movesOf(rules).map((move) => line(`  ${victories(rules, move)}`));

function tierLines(): Line[] {
  const tiers = TIERS.map(({within, points: paid}) => [
    within === 0 ? 'Exact' : `Within ${within}`,
    points(paid),
  ]);
  return [...tiers, ['Further', points(0)]].map(([reach = '', paid]) => line(`  ${reach.padEnd(10)}${paid}`));
}

function branchLines(): Line[] {
  return SIDES_OF_COIN.toReversed().map((first) =>
    line(
      `  ${first === 'heads' ? 'Heads' : 'Tails'} first: ${stakes([first])?.pays}, and ${stakes([first])?.ends}.`,
    ),
  );
}

const GAME_RULES: Readonly<Record<Game, () => Line[]>> = {
  dice: () => [
    line(`Guess the sum of two dice, from ${SUMS[0]} to ${SUMS.at(-1)}. Only the best tier pays.`),
    ...tierLines(),
    line(`The best guess is ${BEST_GUESS}, which averages ${average('dice')} points.`, 'quiet'),
  ],
  mrpsls: () => [
    line(
      `Win ${OUTCOME_POINTS.win}, tie ${OUTCOME_POINTS.tie}, loss ${OUTCOME_POINTS.loss}. Spock and Lizard have swapped places, on purpose:`,
    ),
    ...chart('mrpsls'),
    line(`The computer plays at random, so every move averages ${average('mrpsls')} points.`, 'quiet'),
  ],
  coin: () => [
    line('The first flip scores nothing and sets the stakes.'),
    ...branchLines(),
    line(
      `The ${BRANCHES.heads.lives} heads need not be in a row. A run has no limit, and averages ${average('coin')} points.`,
      'quiet',
    ),
  ],
};

export function rulesPage(): Line[] {
  const lap = [...new Set(CARD_GAMES)];
  return [
    ...GAMES.flatMap((game) => section(nameOf(game), GAME_RULES[game]())),
    ...section(nameOf('duel'), [
      line('Play round after round until you leave. Duels never change your total.'),
      line(`${nameOf('rps')}:`),
      ...chart('rps'),
      line(`${nameOf('rpsls')}:`),
      ...chart('rpsls'),
      line(
        'Face a random opponent, or the Mind Reader, which learns your habits. It seals its move with SHA-256 before you choose, and opens the seal afterwards.',
      ),
    ]),
    ...section(nameOf('daily'), [
      line(
        `${CARD_GAMES.length} rounds: ${listed(lap.map(nameOf), 'and')}, ${CARD_GAMES.length / lap.length} times over. Par is ${PAR}, and higher is better. The card's code, today's date, gives everyone the same draws.`,
      ),
      line('Your first attempt counts and later ones are practice. A card left halfway resumes.'),
    ]),
    ...section('House rules', [
      line(
        `Asking for something that is not on the menu costs ${DOCKING.least} to ${DOCKING.most} points. Nothing else ever does.`,
      ),
      line('Type a name, or just its start. The words quit, back, help and rules work at every question.'),
    ]),
  ];
}
