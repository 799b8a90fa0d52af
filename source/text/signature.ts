import manifest from '../../package.json' with {type: 'json'};

export const VERSION = manifest.version;
export const TAGLINE = 'small games, honest odds';
export const SIGNATURE = `v${VERSION} • ${TAGLINE}`;

const WIDE = [
  '▄▀▀▀▄ ▄▀▀▀▄ █▄ ▄█ █▀▀▀▀    █▀▀▀▄ ▄▀▀▀▄ ▄▀▀▀▄ █▄ ▄█',
  '█ ▄▄▄ █▄▄▄█ █ █ █ █▄▄▄     █▄▄▄▀ █   █ █   █ █ █ █',
  '█   █ █   █ █   █ █        █ ▀▄  █   █ █   █ █   █',
  ' ▀▀▀  ▀   ▀ ▀   ▀ ▀▀▀▀▀    ▀   ▀  ▀▀▀   ▀▀▀  ▀   ▀',
];

const NARROW = [
  '▄▀▀ ▄▀▄ █▄ ▄█ █▀▀  █▀▄ ▄▀▄ ▄▀▄ █▄ ▄█',
  '█ █ █▀█ █ ▀ █ █▀   █▀▄ █ █ █ █ █ ▀ █',
  ' ▀▀ ▀ ▀ ▀   ▀ ▀▀▀  ▀ ▀  ▀   ▀  ▀   ▀',
];

const ASCII = String.raw`
 __   _        __   __   _   _
/ _  /_\ |\/| |_   |__) / \ / \ |\/|
\__| | | |  | |__  |  \ \_/ \_/ |  |`
  .split('\n')
  .slice(1);

export function titleArt(width: number, isAscii: boolean): readonly string[] {
  if (isAscii) return ASCII;
  return WIDE.every((row) => row.length <= width) ? WIDE : NARROW;
}
