import {line} from '../layout/spans.js';
import {figure, type Row} from '../layout/tiles.js';

const LONGEST_BAR = 14;

/** Counts values into labelled rows, each with a bar. A value goes in the first row whose limit it does not pass, and an empty row is left out. */
export function spreadRows(values: readonly number[], limits: Readonly<Record<string, number>>): Row[] {
  const bands = values.map((value) => Object.values(limits).findIndex((limit) => value <= limit));
  const counts = Object.keys(limits).map((label, band) => ({
    label,
    count: bands.filter((each) => each === band).length,
  }));
  const most = Math.max(...counts.map(({count}) => count));
  return counts
    .filter(({count}) => count > 0)
    .map(({label, count}) =>
      figure(label, String(count).padStart(String(most).length), () =>
        line('▇'.repeat(Math.ceil((count / most) * LONGEST_BAR)).padEnd(LONGEST_BAR), 'figure'),
      ),
    );
}
