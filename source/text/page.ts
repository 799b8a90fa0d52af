import {wrap} from './width.js';

/** What a line is, for a front end that can style it. The words alone carry the meaning. */
export type Tone = 'plain' | 'heading' | 'quiet' | 'chart' | 'good' | 'bad';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

export function line(text = '', tone: Tone = 'plain'): Line {
  return {text, tone};
}

export function wrapLines(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap(({text, tone}) => wrap(text, width).map((piece) => line(piece, tone)));
}

/** A heading and its lines, with a blank line after. Nothing at all if there are no lines. */
export function section(heading: string, lines: readonly Line[]): Line[] {
  return lines.length === 0 ? [] : [line(heading, 'heading'), ...lines, line()];
}

export function pageText(lines: readonly Line[], width: number): string {
  const rows = wrapLines(lines, width).map(({text}) => text.trimEnd());
  return rows.join('\n').trimEnd();
}
