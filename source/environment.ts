type Environment = Readonly<Record<string, string | undefined>>;

export function hasScreenReader(env: Environment): boolean {
  return env.INK_SCREEN_READER === 'true';
}

export function needsLineMode(env: Environment, isInteractive: boolean): boolean {
  return !isInteractive || env.TERM === 'dumb';
}

/** The fonts of the Linux console and of VT terminals lack most of our art. VTE, which GNOME's terminals use, is not one. */
export function needsAscii(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  return !/utf-?8/i.test(locale) || /^(?:linux|vt(?!e))/.test(env.TERM ?? '');
}
