type Environment = Readonly<Record<string, string | undefined>>;

export function needsLineMode(env: Environment, isInteractive: boolean): boolean {
  return !isInteractive || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
}

export function needsAscii(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}
