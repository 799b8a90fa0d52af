import {execFile} from 'node:child_process';

/** Where the text is known to have arrived. */
export type Receipt = 'system' | 'tmux' | undefined;

/** Tries every way at once, since each fails somewhere. */
export async function copy(text: string): Promise<Receipt> {
  // OSC 52 works over SSH. Many terminals ignore it, and none says so.
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  const [inSystem, inTmux] = await Promise.all([toSystem(text), process.env.TMUX && toTmux(text)]);
  if (inSystem) return 'system';
  return inTmux ? 'tmux' : undefined;
}

function toSystem(text: string): Promise<boolean> {
  return import('tinyclip')
    .then(({writeText}) => writeText(text))
    .then(
      () => true,
      () => false,
    );
}

function toTmux(text: string): Promise<boolean> {
  return new Promise((resolve) => {
    const {stdin} = execFile('tmux', ['load-buffer', '-w', '-'], {timeout: 3000}, (error) => resolve(!error));
    stdin?.on('error', () => resolve(false)).end(text);
  });
}
