import {isatty} from 'node:tty';
import {printable} from '../engine/input/plain-text.js';
import {inForeground} from '../job-control.js';

/**
 * These signals end the program, and each is listed with its number. Windows sends SIGBREAK for Ctrl+Break, and no
 * other system has it.
 */
const SIGNALS = {SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21} as const;

let tidyUp: (() => void) | undefined;
let isLeaving = false;
let writeFailure: Error | undefined;

/** Sets what must happen before the process ends, however it ends. */
export function beforeLeaving(task: () => void): void {
  tidyUp = task;
}

/** Every exit from the program goes through here, so that the terminal is always given back. */
export function leave(status: number, complaint?: string): void {
  if (isLeaving) return;
  isLeaving = true;
  process.exitCode = status;
  try {
    tidyUp?.();
  } finally {
    if (complaint) complain(complaint);
    // Output to a pipe may still be buffered, and Node reports a failed write only on a later turn of the event
    // loop. So the exit waits for both.
    process.stdout.write('', () => setImmediate(exit));
  }
}

function complain(complaint: string): void {
  process.stderr.write(`game-room: ${printable(complaint)}\n`);
}

function exit(): void {
  if (writeFailure) complain(`cannot write the output: ${writeFailure.message}`);
  process.exit(process.exitCode || (writeFailure ? 1 : 0));
}

export function crash(error: unknown): void {
  leave(1, `something went wrong: ${error instanceof Error ? error.message : String(error)}`);
}

/**
 * When it exits, Node restores each terminal that it started with, and aborts if one has been closed. Dying of
 * SIGHUP instead skips that step.
 */
function dieQuietlyIfHungUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    if (terminals.every(isatty) || process.platform === 'win32') return;
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  });
}

/** After `bg`, a game that is waiting for an answer would be stopped in mid-read, where no signal could end it. */
function stayKillableInBackground(): void {
  // `kill %1` sends SIGCONT along with its own signal, and that one must be heard first.
  process.on('SIGCONT', () =>
    setImmediate(() => {
      if (!isLeaving && isatty(0) && process.stdin.readableFlowing) inForeground();
    }),
  );
}

export function leaveOnSignalsAndErrors(): void {
  dieQuietlyIfHungUp();
  stayKillableInBackground();
  for (const [signal, number] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      const status = 128 + number;
      // If whatever reads our output has stalled, a signal still ends the program after half a second.
      setTimeout(() => process.exit(status), 500);
      leave(status);
    });
  }
  process.on('uncaughtException', crash);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Nobody is reading any more: the pipe was closed, or the terminal hung up.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') leave(0);
    else if (error.code === 'EIO') leave(128 + SIGNALS.SIGHUP);
    else {
      writeFailure = error;
      leave(1);
    }
  });
}
