import {line} from '../layout/spans.js';
import {figure, type Row} from '../layout/tiles.js';
import {grouped} from '../words.js';

/** The longest label takes this much of a row, with a space after it. */
const LABEL_WIDTH = 17;

export function barRows(counts: readonly {readonly label: string; readonly count: number}[]): Row[] {
  const most = Math.max(1, ...counts.map(({count}) => count));
  return counts.map(({label, count}) =>
    figure(label, grouped(count).padStart(grouped(most).length), (width) => {
      const longest = width - LABEL_WIDTH - grouped(most).length - 1;
      return line('▇'.repeat(Math.ceil((count / most) * longest)).padEnd(longest), 'figure');
    }),
  );
}

/** Counts values into labelled bars. A value goes in the first whose limit it does not pass, and an empty one is left out. */
export function spreadRows(values: readonly number[], limits: Readonly<Record<string, number>>): Row[] {
  const bands = values.map((value) => Object.values(limits).findIndex((limit) => value <= limit));
  const counts = Object.keys(limits).map((label, band) => ({
    label,
    count: bands.filter((each) => each === band).length,
  }));
  return barRows(counts.filter(({count}) => count > 0));
}
