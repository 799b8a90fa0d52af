type Environment = Readonly<Record<string, string | undefined>>;

export function hasScreenReader(env: Environment): boolean {
  return env.INK_SCREEN_READER === 'true';
}

export function needsLineMode(env: Environment, isInteractive: boolean): boolean {
  return !isInteractive || env.TERM === 'dumb';
}

/** A locale that names no encoding, such as en_IN, is taken for UTF-8. */
function isUnicodeLocale(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const encoding = /\.([^@]+)/.exec(locale)?.[1];
  return encoding ? /^utf-?8$/i.test(encoding) : locale !== 'C' && locale !== 'POSIX';
}

/** The fonts of the Linux console and of VT terminals lack most of our art. VTE, which GNOME's terminals use, is not one. */
export function needsAscii(env: Environment): boolean {
  return !isUnicodeLocale(env) || /^(?:linux|vt(?!e))/.test(env.TERM ?? '');
}
