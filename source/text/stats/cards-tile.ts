import {GOLD_SKILL, starsOverPar} from '../../engine/board/review.js';
import type {PlayerHistory} from '../../engine/records/history.js';
import {recentSkills, skillTrend} from '../../engine/stats/skill.js';
import {columnChart} from '../layout/charts.js';
import {line} from '../layout/spans.js';
import {aside, type Row, type Tile} from '../layout/tiles.js';
import {counted, grouped} from '../words.js';
import {spreadRows} from './spread.js';

/** Each row's limit is in stars more than par. */
const PAR_BANDS = {
  'Short by 4+': -4,
  'Short by 1-3': -1,
  'Made par': 0,
  'Beat par by 1-3': 3,
  'Beat par by 4+': Number.POSITIVE_INFINITY,
};

export function cardsTile(player: PlayerHistory): Tile {
  return {title: 'Boards, against par', rows: [...boardRows(player), ...nineRoundRows(player)]};
}

function boardRows({finishedCards: cards}: PlayerHistory): Row[] {
  return spreadRows(cards.map(starsOverPar), PAR_BANDS).toReversed();
}

function nineRoundRows({nineRoundCards}: PlayerHistory): Row[] {
  const totals = [...nineRoundCards.values()];
  if (totals.length === 0) return [];
  const best = totals.reduce((most, points) => Math.max(most, points));
  return [aside(`Old nine-round games: ${grouped(totals.length)} finished, best ${counted(best, 'point')}.`)];
}

const CHART = {rows: 4, columnWidth: 4};

export function skillTile(player: PlayerHistory): Tile {
  const skills = recentSkills(player);
  const chart: Row = {
    words: `Oldest first: ${skills.map((skill) => `${skill}%`).join(', ')}.`,
    picture: () => [
      ...columnChart(
        skills.map((skill) => ({height: skill / 100, tone: 'figure'})),
        CHART.rows,
        CHART.columnWidth,
      ),
      line(skills.map((skill) => String(skill).padStart(CHART.columnWidth)).join('')),
    ],
  };
  return {
    title: 'Skill on your latest boards, in %',
    rows: skills.length > 0 ? [chart, {words: trendText(skills)}] : [],
  };
}

const DIRECTIONS = {rising: 'Rising', falling: 'Falling', steady: 'Steady'};

function trendText(skills: readonly number[]): string {
  const trend = skillTrend(skills);
  if (!trend) return `Gold needs ${GOLD_SKILL}%.`;
  const {direction, cards, earlier, later} = trend;
  return `${DIRECTIONS[direction]}: the last ${cards} average ${later}%, and the ${cards} before them ${earlier}%.`;
}
