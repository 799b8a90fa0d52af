import type {TextProps} from 'ink';
import type {Tone} from '../text/layout/spans.js';
import type {Rival} from './art/faces.js';

// Every colour of the game is here, by its number among xterm's 256.

const xterm = (number: number): string => `ansi256(${number})`;

export const PALETTE = {
  // These five stand on the terminal's own background, and are readable on black and on white.
  heading: xterm(168),
  quiet: xterm(244),
  good: xterm(35),
  bad: xterm(167),
  figure: xterm(172),

  /** Marks what is chosen or aimed at, and nothing else. */
  chosen: xterm(205),
  /** Text on a light fill, and the dark details of pixel art. */
  ink: xterm(234),
  white: xterm(255),
  gold: xterm(220),

  felt: xterm(23),
  /** The felt changes colour for as long as a call is on. */
  callFelt: xterm(52),
  onFelt: xterm(152),
  player: xterm(223),
  opponent: xterm(152),

  squares: [xterm(238), xterm(236)],
  unplayed: xterm(240),
  tripleSquares: [xterm(221), xterm(220)],
  onSquare: xterm(252),
  faintOnSquare: xterm(245),
  thorn: xterm(203),
  peg: xterm(33),
  onPeg: xterm(231),
  miss: xterm(181),
  went: xterm(117),
} as const;

/** Gives each letter of a sprite its colour. */
export type Inks = Readonly<Record<string, string>>;

export const DIE_INKS: Inks = {'#': PALETTE.white, o: PALETTE.ink};

/** The second colour is for the side that is in shade. */
export const HAND_INKS = {
  player: {'#': PALETTE.player, s: xterm(180)},
  opponent: {'#': PALETTE.opponent, s: xterm(109)},
} as const;

export const COIN_INKS = {
  heads: {'#': PALETTE.gold, o: xterm(94)},
  tails: {'#': xterm(252), o: xterm(240)},
} as const;

/** There is one for each letter of the title. */
export const BANNER_INKS: readonly Inks[] = [168, 168, 204, 204, 203, 209, 208, 214].map((number) => ({
  '#': xterm(number),
}));

function faceInks(main: number, a: number, b = a, c = b): Inks {
  return {'#': xterm(main), a: xterm(a), b: xterm(b), c: xterm(c), o: PALETTE.ink, w: PALETTE.white};
}

export const FACE_INKS: Readonly<Record<Rival, Inks>> = {
  mule: faceInks(137, 217, 223),
  clock: faceInks(230, 203, 220),
  parrot: faceInks(203, 220, 75, 77),
  gambler: faceInks(223, 97, 220, 203),
  fox: faceInks(208, 230),
  'mind-reader': faceInks(183, 135, 220, 97),
  stranger: faceInks(248, 167, 180, 60),
  random: faceInks(255, 203),
};

export const TONES: Readonly<Record<Tone, TextProps>> = {
  plain: {},
  strong: {bold: true},
  quiet: {color: PALETTE.quiet},
  heading: {bold: true, color: PALETTE.heading},
  remark: {color: PALETTE.heading},
  good: {color: PALETTE.good},
  bad: {color: PALETTE.bad},
  figure: {color: PALETTE.figure},
  onFigure: {color: PALETTE.ink, backgroundColor: PALETTE.figure},
  prize: {bold: true, color: PALETTE.ink, backgroundColor: PALETTE.gold},
  chosen: {bold: true, color: PALETTE.ink, backgroundColor: PALETTE.chosen},
  miss: {color: PALETTE.ink, backgroundColor: PALETTE.miss},
  went: {bold: true, color: PALETTE.ink, backgroundColor: PALETTE.went},
};

/** These are for words that stand on felt. */
export const FELT_TONES = {
  plain: {color: PALETTE.onFelt},
  strong: {bold: true, color: PALETTE.white},
  prize: {bold: true, color: PALETTE.gold},
} as const satisfies Record<string, TextProps>;

const numberOf = (colour: string): string => colour.slice('ansi256('.length, -1);

/** Styles text as Ink would, for where there is no component to do it. */
export function inColours(text: string, colour?: string, background?: string): string {
  const coloured = colour ? `\x1b[38;5;${numberOf(colour)}m${text}\x1b[39m` : text;
  return background ? `\x1b[48;5;${numberOf(background)}m${coloured}\x1b[49m` : coloured;
}

/** Colours a rule from left to right as the banner is, for the shell that the full screen leaves behind. */
export function inBannerColours(rule: string): string {
  const colourAt = (index: number): string | undefined =>
    BANNER_INKS[Math.floor((index / rule.length) * BANNER_INKS.length)]?.['#'];
  return [...rule].map((character, index) => inColours(character, colourAt(index))).join('');
}
