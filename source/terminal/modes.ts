/**
 * Turns on the alternate screen and bracketed paste, hides the cursor, and turns off line wrapping, which
 * could scroll the window.
 */
const TAKE = '\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l';
/** The screen is cleared first, because a terminal without an alternate screen would keep our last frame. */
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
  // Raw mode is turned off and on again. If the job was stopped from outside, the shell has changed the mode, and
  // Node would otherwise think it still set.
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
