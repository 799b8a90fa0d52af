import type {Session} from '../engine/state.js';
import {openFullScreen} from '../terminal/full-screen.js';
import {toAscii} from '../text/ascii.js';
import {App} from './app.js';
import {LARGEST, layoutFor} from './layout.js';

export interface ScreenOptions {
  readonly isAscii: boolean;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
  readonly onCrash: (error: unknown) => void;
}

/** Returns the function that gives the terminal back. */
export function launch(session: Session, {isAscii, isAnimated, onExit, onCrash}: ScreenOptions): () => void {
  return openFullScreen({
    largest: LARGEST,
    view: (size) => (
      <App session={session} layout={layoutFor(size, isAscii)} isAnimated={isAnimated} onExit={onExit} />
    ),
    filter: isAscii ? toAscii : undefined,
    onCrash,
  });
}
