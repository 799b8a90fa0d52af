import {expect, test} from 'vitest';
import {DuelPanel} from '../../../source/tui/duels/duel-panel.js';
import {ForecastChart} from '../../../source/tui/duels/forecast-chart.js';
import {duelMessages} from '../../../source/tui/duels/messages.js';
import {frameOf, rowsOf} from '../../support/components.js';
import {facing} from '../../support/session.js';

const panelOf = (duel, props) =>
  frameOf(<DuelPanel duel={duel} player="Ada" width={20} size="medium" {...props} />, {
    width: props.width ?? 20,
  });

test.each([
  ['clock', {isWon: true, throws: 6, par: 8}, 'beat par by 2'],
  ['clock', {isWon: true, throws: 8, par: 8}, 'made par'],
  ['fox', {isWon: true, throws: 21, par: 9}, '12 short of par'],
  ['mule', {isWon: true, throws: 13, par: undefined}, 'won in 13 throws'],
  ['parrot', {isWon: false, wins: 6, throws: 12, par: 7}, 'lost after 6 wins'],
  ['mind-reader', {isWon: true, wins: 10, losses: 4}, 'won 10-4'],
  ['mind-reader', {isWon: false, wins: 7, losses: 10}, 'lost 7-10'],
])('a best against the %s of %j is shown as %s, with a panel or without', (opponent, figures, text) => {
  const {duel} = facing(opponent).state.screen;
  const best = {...duel.setup, ...figures};
  const messages = (hasPanel) => duelMessages(duel, 'Ada', hasPanel, best).map((each) => each.text);
  expect(rowsOf(panelOf(duel, {best})).join(' ')).toContain(`BEST ${text}`);
  expect(messages(false).slice(0, 3)).toContain(`Best so far: ${text}.`);
  expect(messages(true).join()).not.toMatch(/best/i);
});

test('a first match has no best', () => {
  expect(panelOf(facing('clock').state.screen.duel, {})).not.toContain('BEST');
});

test('a large panel has a face of twice the height', () => {
  const {duel} = facing('fox').state.screen;
  const faceRows = (props) => rowsOf(panelOf(duel, props)).indexOf('');
  expect([faceRows({}), faceRows({size: 'large', width: 30})]).toEqual([5, 10]);
});

test('chances that are a few points apart have bars of different heights', () => {
  const forecast = {rock: 0.27, paper: 0.17, scissors: 0.2, lizard: 0.13, spock: 0.23};
  const chart = <ForecastChart rules="rpsls" forecast={forecast} played="paper" width={20} size="medium" />;
  expect(frameOf(chart, {width: 20}).split('\n')).toEqual([
    'IT EXPECTED  ▇ yours',
    '▅▅▅             ▁▁▁',
    '███ ▂▂▂ ▅▅▅     ███',
    '███ ███ ███ ▆▆▆ ███',
    '███ ███ ███ ███ ███',
    'Roc Pap Sci Liz Spo',
    '27% 17% 20% 13% 23%',
  ]);
});
