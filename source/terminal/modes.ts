/** Alternate screen, bracketed paste, no cursor, and no wrapping, which could scroll the window. */
const TAKE = '\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l';
const GIVE_BACK = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l';

let isTaken = false;

export function takeTerminal(): void {
  // Off first: after a stop that we could not see, the shell has changed the mode behind Node's back.
  if (isTaken) process.stdin.setRawMode(false);
  process.stdin.setRawMode(true);
  process.stdout.write(TAKE);
  isTaken = true;
}

export function giveTerminalBack(): void {
  if (!isTaken) return;
  isTaken = false;
  process.stdout.write(GIVE_BACK);
  process.stdin.setRawMode(false);
}

const JOB_SIGNALS = ['SIGTSTP', 'SIGCONT', 'SIGTERM', 'SIGHUP', 'SIGINT'] as const;

/**
 * Stops the whole job, as the terminal would have, and returns when the shell resumes it. Meanwhile signals
 * act by default: a handler would touch the terminal from the background, and be stopped again for it.
 */
export function stopJob(): void {
  if (process.platform === 'win32') return;
  const handlers = JOB_SIGNALS.flatMap((signal) =>
    process.listeners(signal).map((handler) => ({signal, handler})),
  );
  for (const {signal, handler} of handlers) process.off(signal, handler);
  process.kill(0, 'SIGTSTP');
  for (const {signal, handler} of handlers) process.on(signal, handler);
}
