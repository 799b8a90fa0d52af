import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import type {ArtSize, Look} from '../layout.js';
import {PALETTE} from '../palette.js';
import {Pixels} from './pixels.js';
import {type Sprite, scaled} from './sprite.js';

const FONT_ROWS = 5;

/** Each sheet names its characters, and then draws them side by side. */
const SHEETS: Readonly<Record<string, string>> = {
  '0123456789/-?': `
    ### .#. ### ### #.# ### ### ### ### ### ..# .. ###
    #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..# .. ..#
    #.# .#. ### .## ### ### ### ..# ### ### .#. ## .#.
    #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.. .. ...
    ### ### ### ### ..# ### ### ..# ### ### #.. .. .#.`,
  ACDGHILMNOP: `
    .#. .## ##. .### #.# # #.. #...# #..# .##. ##.
    #.# #.. #.# #... #.# # #.. ##.## ##.# #..# #.#
    ### #.. #.# #.## ### # #.. #.#.# #.## #..# ##.
    #.# #.. #.# #..# #.# # #.. #...# #..# #..# #..
    #.# .## ##. .##. #.# # ### #...# #..# .##. #..`,
};

function glyphOf(character: string): Sprite {
  const [characters = '', sheet = ''] =
    Object.entries(SHEETS).find(([each]) => each.includes(character)) ?? [];
  const rows = sheet.trim().split('\n');
  return rows.map((row) => row.trim().split(' ')[characters.indexOf(character)] ?? '');
}

export function textSprite(text: string): Sprite {
  const glyphs = [...text].map(glyphOf);
  return range(0, FONT_ROWS - 1).map((row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

const SCALES: Readonly<Record<ArtSize, number>> = {small: 1, medium: 2, large: 3};

interface Props {
  readonly text: string;
  readonly look: Look;
  readonly colour?: string;
  /** Text that would be wider than this is drawn smaller, in the same number of rows. */
  readonly room?: number;
}

/** Half blocks have no good stand-ins in ASCII, so there the text is drawn in whole cells, or else as plain text. */
export const BigText = memo(function BigText({
  text,
  look,
  colour = PALETTE.figure,
  room = Number.POSITIVE_INFINITY,
}: Props): ReactNode {
  const sprite = textSprite(text);
  const fits = (scale: number): boolean =>
    scale * (sprite[0]?.length ?? 0) <= room && (!look.isAscii || scale === 2);
  const scale = range(1, SCALES[look.size]).findLast(fits);
  return (
    <Box height={Math.ceil((SCALES[look.size] * FONT_ROWS) / 2)} alignItems="center" flexShrink={0}>
      {scale ? (
        <Pixels sprite={scaled(sprite, scale)} inks={{'#': colour}} isFilled={look.isFilled} />
      ) : (
        <Text bold color={colour}>
          {text}
        </Text>
      )}
    </Box>
  );
});
