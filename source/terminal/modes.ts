/** Alternate screen, bracketed paste, no cursor, and no wrapping, which could scroll the window. */
const TAKE = '\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l';
/** Clears first, since a terminal without an alternate screen would keep our frame. */
const GIVE_BACK = '\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l';
const MOST_HELD_ERRORS = 1000;

let isTaken = false;
let releaseErrors: (() => void) | undefined;

/** A warning from Node would scroll the frame, so whatever is written to stderr waits. */
function holdErrors(): () => void {
  const {stderr} = process;
  const {write} = stderr;
  const held: (string | Uint8Array)[] = [];
  stderr.write = (text: string | Uint8Array): boolean => {
    if (held.length < MOST_HELD_ERRORS) held.push(text);
    return true;
  };
  return () => {
    stderr.write = write;
    for (const text of held) stderr.write(text);
  };
}

export function takeTerminal(): void {
  // Off first: after a stop that we could not see, the shell has changed the mode behind Node's back.
  if (isTaken) process.stdin.setRawMode(false);
  process.stdin.setRawMode(true);
  // Without an alternate screen, the newlines push the shell's text into the scrollback and out of harm's way.
  process.stdout.write(TAKE + '\n'.repeat(process.stdout.rows || 0));
  releaseErrors ??= holdErrors();
  isTaken = true;
}

export function giveTerminalBack(): void {
  if (!isTaken) return;
  isTaken = false;
  process.stdout.write(GIVE_BACK);
  process.stdin.setRawMode(false);
  releaseErrors?.();
  releaseErrors = undefined;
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
