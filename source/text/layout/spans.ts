import {widthOf} from './width.js';

// A line is a row of styled spans. Lines are for pixel art, and for the charts that line mode prints too.

/**
 * A tone says what a piece of text is for, so that the full screen can style it. The text must make sense
 * without its style.
 */
export type Tone =
  | 'plain'
  | 'strong'
  | 'quiet'
  | 'heading'
  | 'bad'
  | 'prize'
  | 'gilded'
  | 'highlight'
  | 'peg'
  | 'inverse'
  // The tones from here on are too faint for words on a light background, so they are only for marks and art.
  | 'good'
  | 'player'
  | 'opponent'
  | 'gold'
  | 'cool'
  /** For a mark that is drawn over a bar in the player's colour. */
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
