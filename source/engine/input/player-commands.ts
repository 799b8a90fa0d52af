import {isGarbled, isTooLong} from './answers.js';
import {isSamePlayer} from './names.js';
import {fold, tidy} from './plain-text.js';

export interface PlayerCommand {
  readonly kind: 'rename' | 'remove';
  /** It is empty if no player was named. */
  readonly name: string;
  /** The new name, if one was given. */
  readonly to?: string;
}

/**
 * Reads `remove Bob`, `rename Bob` or `rename Bob to Rob`, as typed at Players. Text that is an existing player's
 * whole name is never read as a command.
 */
export function readPlayerCommand(typed: string, names: readonly string[]): PlayerCommand | undefined {
  const known = (text: string): string | undefined =>
    [text, text.replace(/\.$/, '')].flatMap((each) => names.filter((name) => isSamePlayer(name, each)))[0];
  if (isTooLong(typed) || isGarbled(typed) || known(tidy(typed))) return undefined;
  const [, verb = '', rest = ''] = /^(?:players\s+)?(\S+)\s*(.*)$/i.exec(tidy(typed)) ?? [];
  const kind = fold(verb);
  if (kind !== 'rename' && kind !== 'remove') return undefined;
  if (kind === 'remove' || known(rest)) return {kind, name: known(rest) ?? rest};

  // A name may have spaces in it, so the old name is the longest start of the text that is a known player.
  const cut = [...rest.matchAll(/\s+/g)].findLast(({index}) => known(rest.slice(0, index)))?.index;
  const to = rest
    .slice(cut)
    .trim()
    .replace(/^to(?:\s+|$)/i, '');
  return cut === undefined
    ? {kind, name: rest.replace(/\s+to\s.*/i, '')}
    : {kind, name: known(rest.slice(0, cut)) ?? rest, to: to || undefined};
}
