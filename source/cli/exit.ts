import {constants} from 'node:os';
import {isatty} from 'node:tty';
import {printable} from '../engine/input/plain-text.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

let tidyUp: (() => void) | undefined;
let isLeaving = false;
let writeFailure: Error | undefined;

/** Sets what must happen before the process ends, however it ends. */
export function beforeLeaving(task: () => void): void {
  tidyUp = task;
}

/** The one way out. */
export function leave(status: number, complaint?: string): void {
  if (isLeaving) return;
  isLeaving = true;
  process.exitCode = status;
  try {
    tidyUp?.();
  } finally {
    if (complaint) complain(complaint);
    // A pipe may still owe its reader some output, and a write that failed is only heard of a turn later.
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

/** On its way out Node restores each terminal that it started with, and aborts if one has been closed. */
function dieQuietlyIfHungUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    if (terminals.every(isatty) || process.platform === 'win32') return;
    process.removeAllListeners('SIGHUP');
    process.kill(process.pid, 'SIGHUP');
  });
}

export function leaveOnSignalsAndErrors(): void {
  dieQuietlyIfHungUp();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      const status = 128 + constants.signals[signal];
      // After a signal, a reader that has stalled gets only a moment.
      setTimeout(() => process.exit(status), 500);
      leave(status);
    });
  }
  process.on('uncaughtException', crash);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // Nobody is reading any more: the pipe was closed, or the terminal hung up.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') leave(0);
    else if (error.code === 'EIO') leave(128 + constants.signals.SIGHUP);
    else {
      writeFailure = error;
      leave(1);
    }
  });
}
