import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Mood} from '../../text/duels/personas.js';
import {wrap} from '../../text/layout/width.js';
import {BigText, bigTextWidth} from '../art/big-text.js';
import type {Rival} from '../art/faces.js';
import {Gap, Stack} from '../components/basics.js';
import {Felt} from '../components/felt.js';
import {FACE_ROWS, FACE_WIDTHS, Face} from '../duels/portrait.js';
import type {Look} from '../layout.js';
import {FELT_TONES, PALETTE} from '../palette.js';

export interface Setting {
  readonly look: Look;
  readonly width: number;
  readonly isAnimated: boolean;
}

interface Props extends Setting {
  readonly figure: string;
  /** Says what the figure counts. */
  readonly unit?: string;
  readonly isTriumph: boolean;
  /** Stands before the figure, unless the window is small. */
  readonly face?: {readonly of: Rival; readonly mood?: Mood};
  /** The first of these is the title. */
  readonly sentences: readonly string[];
}

const GAP = 2;
/** The words beside a figure need at least this much room. Otherwise it is drawn smaller. */
const NARROWEST_WORDS = 17;

/** A result's felt: the opponent's face, a big figure, and a few words. */
export function Headline({
  figure,
  unit,
  isTriumph,
  face,
  sentences,
  look,
  width,
  isAnimated,
}: Props): ReactNode {
  const isSmall = look.size === 'small';
  const shownFace = isSmall ? undefined : face;
  const room = width - (isSmall ? 2 : 3) * GAP - (shownFace ? FACE_WIDTHS[look.size] + GAP : 0);
  const figureRoom = Math.max(unit?.length ?? 0, bigTextWidth(figure, look, room - NARROWEST_WORDS));
  const paragraphs = sentences.map((sentence) => wrap(sentence, room - figureRoom));
  return (
    <Felt
      width={width}
      rows={Math.max(isSmall ? 4 : FACE_ROWS[look.size], paragraphs.flat().length)}
      look={look}
      celebrates={isAnimated && isTriumph}
    >
      <Box columnGap={GAP} alignItems="center">
        {shownFace && <Face {...shownFace} look={look} />}
        <Stack width={figureRoom} alignItems="center">
          <BigText
            text={figure}
            colour={isTriumph ? PALETTE.gold : PALETTE.onFelt}
            look={look}
            room={figureRoom}
          />
          {unit && <Text {...FELT_TONES.plain}>{unit}</Text>}
        </Stack>
        <Stack>
          {paragraphs.map((rows, place) => (
            <Text key={rows.join()} {...FELT_TONES[place === 0 ? 'strong' : 'plain']}>
              {rows.join('\n')}
            </Text>
          ))}
        </Stack>
      </Box>
    </Felt>
  );
}

/** The spare rows must be even. Ink rounds half a row one way for a box and the other for text, and they would overlap. */
const CHAMPION_ROWS = {large: 12, medium: 7, small: 4};

/** Beating the Mind Reader is the top of the Ladder, so it is spelled out. */
export function Champion({title, look, width, isAnimated}: Setting & {readonly title: string}): ReactNode {
  const rows = wrap(title, width);
  return (
    <Felt width={width} rows={CHAMPION_ROWS[look.size] + rows.length - 1} look={look} celebrates={isAnimated}>
      <BigText text="CHAMPION" colour={PALETTE.gold} look={look} room={width} />
      {look.size !== 'small' && <Gap />}
      <Text {...FELT_TONES.strong}>{rows.join('\n')}</Text>
    </Felt>
  );
}
