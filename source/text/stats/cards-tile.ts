import {TURNS} from '../../engine/board/board.js';
import {starsOverPar} from '../../engine/board/review.js';
import {sum} from '../../engine/lists.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {finishedOldCards} from '../../engine/records/old-cards.js';
import {cardScore} from '../board/card.js';
import {aside, figure, type Row, type Tile} from '../layout/tiles.js';
import {counted, grouped, percent} from '../words.js';
import {spreadRows} from './spread.js';

const MOST_OVER_PAR = {
  'Far short': -4,
  '1 to 3 short': -1,
  'Level with par': 0,
  '1 to 3 more': 3,
  'Far more': Number.POSITIVE_INFINITY,
};

export function cardsTile(player: PlayerHistory): Tile {
  return {title: 'Cards, against par', rows: [...boardRows(player), ...oldCardRows(player)]};
}

function boardRows({finishedCards: cards, bestCard}: PlayerHistory): Row[] {
  if (!bestCard) return [];
  return [
    ...spreadRows(cards.map(starsOverPar), MOST_OVER_PAR).toReversed(),
    figure('Finished', grouped(cards.length)),
    figure('Best turns', percent(sum(cards.map(({bestTurns}) => bestTurns)) / (cards.length * TURNS))),
    figure('Best card', cardScore(bestCard)),
  ];
}

function oldCardRows({oldCards}: PlayerHistory): Row[] {
  const totals = finishedOldCards(oldCards);
  if (totals.length === 0) return [];
  const best = totals.reduce((most, points) => Math.max(most, points));
  return [aside(`Nine-round cards: ${grouped(totals.length)} finished, best ${counted(best, 'point')}.`)];
}
