import {Box} from 'ink';
import {cleanup, render} from 'ink-testing-library';
import {onTestFinished} from 'vitest';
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
