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

/** Gives nothing if the text has to be plain. Half blocks have no good stand-ins in ASCII, so there only whole cells will do. */
function scaleFor(text: string, {size, isAscii}: Look, room: number): number | undefined {
  const fits = (scale: number): boolean => scale * spriteWidth(text) <= room && (!isAscii || scale === 2);
  return range(1, SCALES[size]).findLast(fits);
}

const spriteWidth = (text: string): number => textSprite(text)[0]?.length ?? 0;

export function bigTextWidth(text: string, look: Look, room = Number.POSITIVE_INFINITY): number {
  const scale = scaleFor(text, look, room);
  return scale ? scale * spriteWidth(text) : text.length;
}

interface Props {
  readonly text: string;
  readonly look: Look;
  readonly colour?: string;
  /** Text that would be wider than this is drawn smaller, in the same number of rows. */
  readonly room?: number;
}

export const BigText = memo(function BigText({
  text,
  look,
  colour = PALETTE.figure,
  room = Number.POSITIVE_INFINITY,
}: Props): ReactNode {
  const scale = scaleFor(text, look, room);
  return (
    <Box height={Math.ceil((SCALES[look.size] * FONT_ROWS) / 2)} alignItems="center" flexShrink={0}>
      {scale ? (
        <Pixels sprite={scaled(textSprite(text), scale)} inks={{'#': colour}} isFilled={look.isFilled} />
      ) : (
        <Text bold color={colour}>
          {text}
        </Text>
      )}
    </Box>
  );
});
