import {render} from 'ink';
import type {ReactNode} from 'react';
import {Display, type Size} from './display.js';
import {ErrorBoundary} from './error-boundary.js';
import {KeyPacer} from './key-pacer.js';
import {KeyQueue} from './key-queue.js';
import {KEY} from './keys.js';
import {giveTerminalBack, stopJob, takeTerminal} from './modes.js';

export interface FullScreenOptions {
  readonly largest: Size;
  readonly view: (size: Size) => ReactNode;
  /** Applied to each finished frame. It must keep every character's width. */
  readonly filter?: (frame: string) => string;
  readonly onCrash: (error: unknown) => void;
}

/**
 * Runs an Ink view on the whole terminal, and returns the function that ends it.
 * Ctrl+C is raised as SIGINT and a lost terminal as SIGHUP, so the caller has one way out for each.
 */
export function openFullScreen({largest, view, filter, onCrash}: FullScreenOptions): () => void {
  const display = new Display(process.stdout, largest, filter);
  let isClosed = false;

  const chords = new Map<string, () => void>([
    [KEY.interrupt, () => process.emit('SIGINT', 'SIGINT')],
    [KEY.suspend, suspend],
    [KEY.repaint, redraw],
  ]);
  const keys = new KeyQueue((key) => {
    if (!isClosed) chords.get(key)?.();
    return isClosed || chords.has(key);
  });

  const tree = (): ReactNode => (
    <ErrorBoundary onError={onCrash}>
      <KeyPacer onReady={keys.ready}>{view({columns: display.columns, rows: display.rows})}</KeyPacer>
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
    stopJob();
    resume();
  }

  function close(): void {
    isClosed = true;
    display.close();
    giveTerminalBack();
  }

  const hangUp = (): void => void process.emit('SIGHUP', 'SIGHUP');
  process.on('exit', close).on('SIGTSTP', suspend).on('SIGCONT', resume);
  process.stdin.on('data', keys.feed).on('end', hangUp).on('error', hangUp);
  // Not stdout's `resize`, which stays silent when a window shrinks and grows back before we hear of it.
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
