import {TURNS} from '../../engine/board/board.js';
import {starsOverPar} from '../../engine/board/review.js';
import {sum} from '../../engine/lists.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {cardScore} from '../board/card.js';
import {aside, figure, type Row, type Tile} from '../layout/tiles.js';
import {counted, grouped, percent} from '../words.js';
import {spreadRows} from './spread.js';

const MOST_OVER_PAR = {
  'Par -4 or less': -4,
  'Par -1 to -3': -1,
  Par: 0,
  'Par +1 to +3': 3,
  'Par +4 or more': Number.POSITIVE_INFINITY,
};

export function cardsTile(player: PlayerHistory): Tile {
  return {title: 'Cards, against par', rows: [...boardRows(player), ...nineRoundRows(player)]};
}

function boardRows({finishedCards: cards, bestCard}: PlayerHistory): Row[] {
  if (!bestCard) return [];
  return [
    figure('Finished', grouped(cards.length)),
    figure(
      'Turns with the best choice',
      percent(sum(cards.map(({bestTurns}) => bestTurns)) / (cards.length * TURNS)),
    ),
    figure('Best card', cardScore(bestCard)),
    ...spreadRows(cards.map(starsOverPar), MOST_OVER_PAR).toReversed(),
  ];
}

function nineRoundRows({nineRoundCards}: PlayerHistory): Row[] {
  const totals = [...nineRoundCards.values()];
  if (totals.length === 0) return [];
  const best = totals.reduce((most, points) => Math.max(most, points));
  return [aside(`Nine-round cards: ${grouped(totals.length)} finished, best ${counted(best, 'point')}.`)];
}
