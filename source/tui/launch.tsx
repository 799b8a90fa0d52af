import type {Session} from '../engine/state.js';
import {copy} from '../terminal/clipboard.js';
import {withoutColour, withoutFills} from '../terminal/colour.js';
import {openFullScreen} from '../terminal/full-screen.js';
import {toAscii} from '../text/layout/ascii.js';
import {App} from './app.js';
import {largestFor} from './layout.js';

export {inBannerColours} from './palette.js';

export interface ScreenOptions {
  readonly isAscii: boolean;
  readonly hasColour: boolean;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
  readonly onCrash: (error: unknown) => void;
}

/** Returns the function that gives the terminal back. */
export function launch(
  session: Session,
  {isAscii, hasColour, isAnimated, onExit, onCrash}: ScreenOptions,
): () => void {
  return openFullScreen({
    largest: (window) => largestFor(window, session.state.screen.kind),
    view: (size) => (
      <App
        session={session}
        window={size}
        isAscii={isAscii}
        hasColour={hasColour}
        isAnimated={isAnimated}
        onExit={onExit}
        onCopy={copy}
      />
    ),
    filter: (frame) => finished(frame, {isAscii, hasColour}),
    onCrash,
  });
}

/** Takes out of a frame whatever the terminal is not to be sent. */
export function finished(
  frame: string,
  {isAscii, hasColour}: Pick<ScreenOptions, 'isAscii' | 'hasColour'>,
): string {
  const coloured = hasColour ? frame : withoutColour(frame);
  return isAscii ? toAscii(withoutFills(coloured)) : coloured;
}
