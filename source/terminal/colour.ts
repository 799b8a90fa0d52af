// biome-ignore-all lint/suspicious/noControlCharactersInRegex: styles are escape sequences

let isWanted = true;

/**
 * Ink's colour library reads the environment once, as it loads, and with colour off it drops bold and inverse too.
 * So it is always on, and unwanted colours are taken out of each frame afterwards.
 */
export function settleColour(env: NodeJS.ProcessEnv): void {
  isWanted = env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : !env.NO_COLOR;
  env.FORCE_COLOR = '1';
  // Node warns if both are set.
  delete env.NO_COLOR;
}

export function withWantedColour(frame: string): string {
  return isWanted ? frame : withoutColour(frame);
}

const FOREGROUND = /\x1b\[[39]\d(?:;\d+)*m/g;
const INVERSE_OR_BACKGROUND = /\x1b\[(7|27|(?:4|10)\d(?:;\d+)*)m/g;

/** Keeps every other style. Text on a coloured background is made inverse, so that it still stands out. */
export function withoutColour(frame: string): string {
  let isInverse = false;
  let hasBackground = false;
  return frame.replace(FOREGROUND, '').replace(INVERSE_OR_BACKGROUND, (_, code: string) => {
    if (code === '7' || code === '27') isInverse = code === '7';
    else hasBackground = code !== '49';
    return isInverse || hasBackground ? '\x1b[7m' : '\x1b[27m';
  });
}
