import {Box} from 'ink';
import {cleanup, render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {textSprite} from '../../source/tui/art/big-text.js';
import {spriteOfBlocks} from '../../source/tui/art/sprite.js';
import {plain} from './styles.js';

/** A component alone, in a column as wide as the room that the game gives it. */
export function show(component, box = {}) {
  onTestFinished(cleanup);
  const inBox = (child) => (
    <Box flexDirection="column" width={51} {...box}>
      {child}
    </Box>
  );
  const view = render(inBox(component));
  return {
    ...view,
    styledFrame: view.lastFrame,
    lastFrame: () => plain(view.lastFrame()).replace(/ +$/gm, ''),
    rerender: (next) => view.rerender(inBox(next)),
  };
}

export const frameOf = (component, box) => show(component, box).lastFrame();
export const styledFrameOf = (component, box) => show(component, box).styledFrame();
export const rowsOf = (frame) => frame.split('\n').map((row) => row.trim().replace(/ +/g, ' '));

/** React runs effects a turn or two after it paints. */
export async function settled() {
  for (const _ of [1, 2, 3]) await new Promise(setImmediate);
}

export const LOOKS = {
  filled: {size: 'medium', isFilled: true, isAscii: false},
  bare: {size: 'medium', isFilled: false, isAscii: false},
  ascii: {size: 'medium', isFilled: false, isAscii: true},
};

/** Call this before showing a component that moves. It gives a function that plays on, and lists each frame. */
export function projector() {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => void vi.useRealTimers());
  return async function film(view) {
    await settled();
    const frames = [view.lastFrame()];
    while (vi.getTimerCount() > 0) {
      if (frames.length > 100) throw new Error('It never stops moving');
      vi.advanceTimersToNextTimer();
      await settled();
      frames.push(view.lastFrame());
    }
    return frames;
  };
}

/** Reads a number that is drawn in blocks at any scale, or else written plainly. One that is clipped reads as NaN. */
export function bigNumberIn(picture) {
  const width = Math.max(...picture.split('\n').map((row) => row.length));
  const rows = picture.split('\n').map((row) => row.padEnd(width));
  const pixels = spriteOfBlocks(rows).filter((row) => row.includes('#'));
  if (pixels.length === 0) return Number(/-?\d+/.exec(picture));
  const scale = pixels.length / 5;
  const columnsIn = (sprite) => [...sprite[0]].map((_, x) => sprite.map((row) => row[x]).join(''));
  const glyphs = columnsIn(pixels.filter((_, y) => y % scale === 0))
    .map((column) => (column.includes('#') ? column : ' '))
    .join('')
    .match(/\S+/g);
  const glyphOf = (character) =>
    columnsIn(textSprite(character))
      .map((column) => column.repeat(scale))
      .join('');
  return Number(
    glyphs.map((glyph) => [...'0123456789-'].find((each) => glyphOf(each) === glyph) ?? '?').join(''),
  );
}
