import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Tone} from '../../text/spans.js';
import {TONES} from '../colours.js';
import type {ArtSize} from '../layout.js';
import {draw} from './pixels.js';

const CHARACTERS = '0123456789-/';

const glyphs = (rows: readonly string[]): string[][] => rows.map((row) => row.split(' '));

/** In the banner's two sizes. */
const LARGE = [
  '.###. ..#.. .###. ####. #...# ##### .###. ##### .###. .###. ..... ....#',
  '#...# .##.. #...# ....# #...# #.... #.... ....# #...# #...# ..... ....#',
  '#...# ..#.. ....# ....# #...# ####. #.... ...#. #...# #...# ..... ...#.',
  '#...# ..#.. ..##. .###. ##### ....# ####. ..#.. .###. .#### .###. ..#..',
  '#...# ..#.. .#... ....# ....# ....# #...# ..#.. #...# ....# ..... .#...',
  '#...# ..#.. #.... ....# ....# #...# #...# ..#.. #...# ....# ..... #....',
  '.###. .###. ##### ####. ....# .###. .###. ..#.. .###. .###. ..... #....',
];

const SMALL = [
  '### .#. ### ### #.# ### ### ### ### ### .. ..#',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. ..#',
  '#.# .#. ### .## ### ### ### ..# ### ### ## .#.',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .. #..',
  '### ### ### ### ..# ### ### ..# ### ### .. #..',
];

interface Props {
  readonly text: string;
  readonly tone: Tone;
  readonly size: ArtSize;
  readonly isAscii?: boolean;
}

/** Half blocks have no good stand-ins, so in ASCII each pixel is a whole cell of the small size. */
export function BigDigits({text, tone, size, isAscii}: Props): ReactNode {
  const rows = glyphs(size === 'small' || isAscii ? SMALL : LARGE).map((row) =>
    [...text].map((each) => row[CHARACTERS.indexOf(each)]).join('.'),
  );
  return (
    <Box flexShrink={0}>
      <Text {...TONES[tone]}>{draw(isAscii ? rows.flatMap((row) => [row, row]) : rows)}</Text>
    </Box>
  );
}
