import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {itemAt} from '../../engine/lists.js';
import type {Tone} from '../../text/layout/spans.js';
import {TONES} from '../colours.js';
import type {ArtSize} from '../layout.js';
import {doubled, draw, type Sprite} from './pixels.js';

/** Large text is the medium font at twice the size. */
type Font = Exclude<ArtSize, 'large'>;

/** Each font is a few sheets. A sheet names its characters, and then draws them side by side. */
const SHEETS: Readonly<Record<Font, Readonly<Record<string, string>>>> = {
  medium: {
    '0123456789/': `
    .###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. ....#
    #...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# ....#
    #...# ..#.. ....# ....# #...# ####. #.... ...#. #...# #...# ...#.
    #...# ..#.. ..##. .###. ##### ....# ####. ..#.. .###. .#### ..#..
    #...# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# .#...
    #...# ..#.. #.... ....# ....# #...# #...# ..#.. #...# ....# #....
    .###. .###. ##### ####. ....# .###. .###. ..#.. .###. .###. #....`,
    '-?': `
    ..... .###.
    ..... #...#
    ..... ....#
    .###. ...#.
    ..... ..#..
    ..... .....
    ..... ..#..`,
    ACHIMNOP: `
    .###. .###. #...# ### #...# #...# .###. ####.
    #...# #...# #...# .#. ##.## ##..# #...# #...#
    #...# #.... #...# .#. #.#.# ##..# #...# #...#
    ##### #.... ##### .#. #.#.# #.#.# #...# ####.
    #...# #.... #...# .#. #...# #..## #...# #....
    #...# #...# #...# .#. #...# #..## #...# #....
    #...# .###. #...# ### #...# #...# .###. #....`,
  },
  small: {
    '0123456789/': `
    ### .#. ### ### #.# ### ### ### ### ### ..#
    #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..#
    #.# .#. ### .## ### ### ### ..# ### ### .#.
    #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #..
    ### ### ### ### ..# ### ### ..# ### ### #..`,
    '-?': `
    .. ###
    .. ..#
    ## .#.
    .. ...
    .. .#.`,
    ACHIMNOP: `
    .#. .## #.# # #...# #..# .#. ##.
    #.# #.. #.# # ##.## ##.# #.# #.#
    ### #.. ### # #.#.# #.## #.# ##.
    #.# #.. #.# # #...# #..# #.# #..
    #.# .## #.# # #...# #..# .#. #..`,
  },
};

function glyphOf(character: string, font: Font): Sprite {
  const [characters = '', sheet = ''] =
    Object.entries(SHEETS[font]).find(([each]) => each.includes(character)) ?? [];
  const rows = sheet.trim().split('\n');
  return rows.map((row) => row.trim().split(' ')[characters.indexOf(character)] ?? '');
}

interface Props {
  readonly text: string;
  readonly tone: Tone;
  readonly size: ArtSize;
  readonly isAscii?: boolean;
}

/** Text in the banner's letters. Half blocks have no good stand-ins, so in ASCII each pixel is a whole cell. */
export function BigText({text, tone, size, isAscii}: Props): ReactNode {
  const glyphs = [...text].map((character) =>
    glyphOf(character, isAscii || size === 'small' ? 'small' : 'medium'),
  );
  const rows = itemAt(glyphs, 0).map((_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
  const pixels = isAscii ? rows.flatMap((row) => [row, row]) : rows;
  return (
    <Box flexShrink={0}>
      <Text {...TONES[tone]}>{draw(size === 'large' && !isAscii ? doubled(pixels) : pixels)}</Text>
    </Box>
  );
}
