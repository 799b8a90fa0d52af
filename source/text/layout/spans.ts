import {widthOf} from './width.js';

// Rows of styled text, for pixel art and for the charts that line mode prints too.

/** What a piece of text is, for a front end that can style it. The words and marks alone carry the meaning. */
export type Tone =
  | 'plain'
  | 'strong'
  | 'quiet'
  | 'heading'
  | 'bad'
  | 'prize'
  // The rest are for marks and art.
  | 'good'
  | 'player'
  | 'opponent'
  | 'gold'
  | 'cool'
  /** On top of the player's colour. */
  | 'marked';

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
