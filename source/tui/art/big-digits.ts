import type {Line, Tone} from '../../text/spans.js';
import type {Layout} from '../layout.js';
import {drawLines} from './pixels.js';

const CHARACTERS = '0123456789-';

const glyphs = (rows: readonly string[]): string[][] => rows.map((row) => row.split(' '));

/** In the banner's two sizes. */
const LARGE = [
  '.###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. .....',
  '#...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# .....',
  '#...# ..#.. ....# ....# #...# ####. #.... ...#. #...# #...# .....',
  '#...# ..#.. ..##. .###. ##### ....# ####. ..#.. .###. .#### .###.',
  '#...# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# .....',
  '#...# ..#.. #.... ....# ....# #...# #...# ..#.. #...# ....# .....',
  '.###. .###. ##### ####. ....# .###. .###. ..#.. .###. .###. .....',
];

const SMALL = [
  '### .#. ### ### #.# ### ### ### ### ### ..',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..',
  '#.# .#. ### .## ### ### ### ..# ### ### ##',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ..',
  '### ### ### ### ..# ### ### ..# ### ### ..',
];

/** Half blocks have no good stand-ins, so in ASCII each pixel is a whole cell of the small size. */
export function bigDigits(text: string, tone: Tone, {isCompact, isAscii}: Layout): Line[] {
  const rows = glyphs(isCompact || isAscii ? SMALL : LARGE).map((row) =>
    [...text].map((each) => row[CHARACTERS.indexOf(each)]).join('.'),
  );
  return drawLines(isAscii ? rows.flatMap((row) => [row, row]) : rows, tone);
}
