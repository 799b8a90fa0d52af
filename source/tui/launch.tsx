import type {Session, State} from '../engine/state.js';
import {openFullScreen} from '../terminal/full-screen.js';
import {askToCopy} from '../terminal/modes.js';
import {toAscii} from '../text/ascii.js';
import {App} from './app.js';
import {largestFor} from './layout.js';

export interface ScreenOptions {
  readonly isAscii: boolean;
  readonly isAnimated: boolean;
  readonly onExit: () => void;
  readonly onCrash: (error: unknown) => void;
}

/** Where a round counts only once, a held key must not play the next, nor skip the result. */
function playsOnce({screen}: State, key: string): boolean {
  const counts =
    screen.kind === 'duel'
      ? screen.duel.setup.to !== undefined
      : ['card', 'card-over', 'duel-over'].includes(screen.kind);
  return counts && /^[\r\d]$/.test(key);
}

/** Returns the function that gives the terminal back. */
export function launch(session: Session, {isAscii, isAnimated, onExit, onCrash}: ScreenOptions): () => void {
  return openFullScreen({
    largest: () => largestFor(session.state.screen.kind),
    mustNotRepeat: (key) => playsOnce(session.state, key),
    view: (size) => (
      <App
        session={session}
        window={size}
        isAscii={isAscii}
        isAnimated={isAnimated}
        onExit={onExit}
        onCopy={askToCopy}
      />
    ),
    filter: isAscii ? toAscii : undefined,
    onCrash,
  });
}
