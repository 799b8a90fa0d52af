import {readvSync} from 'node:fs';

// A background job is stopped each time that it reads the terminal or sets its modes. A signal handler would never
// get its turn, and `kill %1` would do nothing. So ours are taken off until the job is in the foreground again.

const SIGNALS = ['SIGTSTP', 'SIGCONT', 'SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;

function withoutHandlers(task: () => void): void {
  const handlers = SIGNALS.flatMap((signal) =>
    process.rawListeners(signal).map((handler) => ({signal, handler: handler as NodeJS.SignalsListener})),
  );
  for (const {signal, handler} of handlers) process.off(signal, handler);
  try {
    task();
  } finally {
    for (const {signal, handler} of handlers) process.on(signal, handler);
  }
}

/** Waits until the terminal is ours, and then runs the task. */
export function inForeground(task?: () => void): void {
  withoutHandlers(() => {
    try {
      // Reading no bytes changes nothing, but Linux holds a background job here.
      if (process.platform === 'linux') readvSync(0, [Buffer.alloc(0)]);
    } catch {
      // If the terminal has gone, the next real read says so.
    }
    task?.();
  });
}

/** Suspends the whole job, as Ctrl+Z normally would. Windows has no jobs, so there it goes straight on. */
export function stopJob(onResume: () => void): void {
  withoutHandlers(() => {
    if (process.platform !== 'win32') process.kill(0, 'SIGTSTP');
    inForeground(onResume);
  });
}
