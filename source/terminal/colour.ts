// biome-ignore-all lint/suspicious/noControlCharactersInRegex: styles are escape sequences

/**
 * Says whether colour is wanted. Ink's colour library reads the environment once, as it loads, and with colour off it
 * drops bold and inverse too. So it is always on, and unwanted colours are taken out of each frame afterwards.
 */
export function settleColour(env: NodeJS.ProcessEnv): boolean {
  const isWanted = env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : !env.NO_COLOR;
  env.FORCE_COLOR = '1';
  // Node warns if both are set.
  delete env.NO_COLOR;
  return isWanted;
}

const COLOUR = /\x1b\[((?:[349]|10)\d(?:;\d+)*)m/g;
const DEFAULT = {foreground: '39', background: '49'};

/** Keeps every other style. */
export function withoutColour(frame: string): string {
  return frame.replace(COLOUR, '');
}

/** Takes out every background. Text on one loses its own colour too, which might not be readable without it. */
export function withoutFills(frame: string): string {
  let {foreground, background} = DEFAULT;
  return frame.replace(COLOUR, (_, code: string) => {
    if (/^[39]/.test(code)) foreground = code;
    else background = code;
    return `\x1b[${background === DEFAULT.background ? foreground : DEFAULT.foreground}m`;
  });
}
