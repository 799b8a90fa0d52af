import type {TextProps} from 'ink';
import type {Outcome} from '../engine/games/moves.js';
import type {Tone} from '../text/layout/spans.js';

// Words use only colours that read on both dark and light backgrounds. Green, cyan and yellow are for marks and art.

export const TONES: Readonly<Record<Tone, TextProps>> = {
  plain: {},
  strong: {bold: true},
  quiet: {dimColor: true},
  heading: {bold: true, color: 'magenta'},
  bad: {color: 'redBright'},
  prize: {color: 'black', backgroundColor: 'green'},
  // Text on gold is always black, because inverse video would make it white on yellow in a light theme.
  gilded: {color: 'black', backgroundColor: 'yellow'},
  highlight: {bold: true, color: 'magenta', inverse: true},
  peg: {bold: true, color: 'whiteBright', backgroundColor: 'blue'},
  inverse: {inverse: true},
  good: {color: 'green'},
  player: {color: 'magenta'},
  marked: {color: 'magenta', inverse: true},
  opponent: {color: 'cyan'},
  gold: {color: 'yellow'},
  cool: {bold: true, color: 'blueBright'},
};

export const OUTCOME_TONES: Readonly<Record<Outcome, Tone>> = {win: 'good', loss: 'bad', tie: 'quiet'};

export const HIGHLIGHT: TextProps = TONES.highlight;
