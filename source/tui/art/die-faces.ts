const PIPS = ['   | ● |   ', '●  |   |  ●', '●  | ● |  ●', '● ●|   |● ●', '● ●| ● |● ●', '● ●|● ●|● ●'];
const UNROLLED = '   | ? |   ';

/** A die with `gap` spaces between its columns of pips. A smaller gap is a die part of the way over. */
export function dieFace(value: number | undefined, gap: number): string {
  const space = ' '.repeat(gap);
  const pips = (PIPS[(value ?? 0) - 1] ?? UNROLLED).split('|').map((row) => [...row].join(space));
  const edge = '─'.repeat(2 * gap + 5);
  return [`╭${edge}╮`, ...pips.map((row) => `│ ${row} │`), `╰${edge}╯`].join('\n');
}
