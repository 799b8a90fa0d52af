/** Ink's colour library reads the environment once, as it loads, and has never heard of NO_COLOR. */
export function settleColour(env: NodeJS.ProcessEnv): void {
  const isWanted = env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : !env.NO_COLOR;
  env.FORCE_COLOR = isWanted ? '1' : '0';
}
