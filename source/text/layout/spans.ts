import {widthOf} from './width.js';

// A line is a row of styled spans. Lines are for the charts that line mode prints too, and for words in several tones.

/**
 * A tone says what a piece of text is for, so that the full screen can style it. The text must make sense
 * without its style.
 */
export type Tone =
  | 'plain'
  | 'strong'
  | 'quiet'
  | 'heading'
  | 'remark'
  | 'good'
  | 'bad'
  | 'figure'
  /** For a mark that is drawn over a bar of a chart. */
  | 'onFigure'
  | 'prize'
  | 'chosen'
  /** On a board, these are for where a miss lands and for where the player went. */
  | 'miss'
  | 'went';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

export type Line = readonly Span[];

export function line(text = '', tone: Tone = 'plain'): Line {
  return [{text, tone}];
}

export function joined(...pieces: readonly (Line | string)[]): Line {
  return pieces.flatMap((piece) => (typeof piece === 'string' ? line(piece) : piece));
}

export function textIn(spans: Line): string {
  return spans.map(({text}) => text).join('');
}

export function padded(spans: Line, width: number): Line {
  return joined(spans, ' '.repeat(Math.max(0, width - widthOf(textIn(spans)))));
}
