import {expect, test} from 'vitest';
import {ForecastChart} from '../../../source/tui/duels/forecast-chart.js';
import {frameOf, styledFrameOf} from '../../support/components.js';
import {styleOf} from '../../support/styles.js';

const FIVE = {rock: 0.4, paper: 0.1, scissors: 0.3, lizard: 0, spock: 0.2};

test.each([
  [
    'rpsls',
    FIVE,
    [
      'Rock     ━━━━       40%',
      'Paper    ━          10%',
      'Scissors ━━━        30%',
      'Lizard               0%',
      'Spock    ━━         20%',
    ],
  ],
  [
    'rps',
    {rock: 0, paper: 1, scissors: 0},
    ['Rock                 0%', 'Paper    ━━━━━━━━━━100%', 'Scissors             0%'],
  ],
])('at %s, each move has its name, a bar and its chance', (rules, forecast, rows) => {
  const chart = <ForecastChart rules={rules} forecast={forecast} played="paper" width={23} />;
  expect(frameOf(chart).split('\n')).toEqual(["It thought you'd throw", ...rows]);
});

test.each(['Rock', 'Spock'])('when %s was played, it alone is bold', (name) => {
  const frame = styledFrameOf(
    <ForecastChart rules="rpsls" forecast={FIVE} played={name.toLowerCase()} width={23} />,
  );
  const names = ['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock'];
  expect(names.filter((each) => styleOf(frame, each) === 'bold')).toEqual([name]);
});
