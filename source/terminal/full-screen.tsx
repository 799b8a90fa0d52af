import {render} from 'ink';
import {Component, type ReactNode} from 'react';
import {inForeground, stopJob} from '../job-control.js';
import {Display, type Size} from './display.js';
import {Keyboard} from './keyboard.js';
import {KEY} from './keys.js';
import {giveTerminalBack, takeTerminal} from './modes.js';
import {KeyPacer} from './use-keys.js';

export interface FullScreenOptions {
  /** Gives the most room that the view can use just now in this window. If that is not all of it, the view is centred. */
  readonly largest: (window: Size) => Size;
  readonly view: (size: Size) => ReactNode;
  /** Applied to each finished frame. It must keep every character's width. */
  readonly filter: (frame: string) => string;
  readonly onCrash: (error: unknown) => void;
}

/**
 * Runs an Ink view on the whole terminal, and returns the function that ends it.
 * A lost terminal is raised as SIGHUP, so the caller has one way out for it.
 */
export function openFullScreen({largest, view, filter, onCrash}: FullScreenOptions): () => void {
  const display = new Display(process.stdout, largest, filter);
  let isClosed = false;

  const keys = new Keyboard().on('key', (key) => {
    if (key === KEY.suspend) suspend();
    if (key === KEY.repaint) redraw();
  });

  const tree = (): ReactNode => (
    <ErrorBoundary onError={onCrash}>
      <KeyPacer>{view(display.window)}</KeyPacer>
    </ErrorBoundary>
  );

  function redraw(): void {
    if (isClosed) return;
    display.close();
    ink.rerender(tree());
    display.open();
    display.flush();
  }

  function resume(): void {
    if (isClosed) return;
    takeTerminal();
    // The window may have changed while we were stopped. This has Node measure it again, and redraws.
    process.emit('SIGWINCH', 'SIGWINCH');
  }

  function suspend(): void {
    giveTerminalBack();
    stopJob(resume);
  }

  function close(): void {
    isClosed = true;
    keys.removeAllListeners('key');
    display.close();
    giveTerminalBack();
  }

  const hangUp = (): void => void process.emit('SIGHUP', 'SIGHUP');
  process.on('exit', close).on('SIGTSTP', suspend);
  process.on('SIGCONT', () => inForeground(resume));
  process.stdin.on('data', keys.feed).on('end', hangUp).on('error', hangUp);
  // We listen for the signal and not for stdout's `resize` event, which does not fire if a window shrinks and grows
  // back quickly.
  process.on('SIGWINCH', redraw);
  takeTerminal();
  display.open();

  const ink = render(tree(), {
    stdin: keys as unknown as NodeJS.ReadStream,
    stdout: display as unknown as NodeJS.WriteStream,
    // Ink's debug mode writes each frame whole and at once, even under CI, and leaves the painting to us.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  return close;
}

interface Props {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Ink's own boundary quotes the source of the error, which takes seconds in a minified bundle. */
class ErrorBoundary extends Component<Props, {hasFailed: boolean}> {
  override state = {hasFailed: false};

  static getDerivedStateFromError(): {hasFailed: boolean} {
    return {hasFailed: true};
  }

  override componentDidCatch(error: unknown): void {
    // The error is reported after React's commit has finished, because the code that started this render must
    // complete first.
    queueMicrotask(() => this.props.onError(error));
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
