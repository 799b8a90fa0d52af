import {spawn} from 'node:child_process';
import {once} from 'node:events';

type Command = readonly [program: string, ...args: string[]];

const PATIENCE_MS = 3000;

/** A StreamReader reads UTF-8, where PowerShell itself would use the console's code page. */
const POWERSHELL: Command = [
  'powershell.exe',
  '-NoProfile',
  '-Command',
  'Set-Clipboard ([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())',
];
const WAYLAND: Command = ['wl-copy'];

/** Sends the text to the terminal and to the system's clipboard. Resolves to true only if the player surely has it. */
export async function copy(text: string): Promise<boolean> {
  // OSC 52 works over SSH. Many terminals ignore it, and none says so.
  const sequence = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  // GNU screen drops a sequence that it does not know, unless it is wrapped like this.
  process.stdout.write(process.env.STY ? `\x1bP${sequence}\x1b\\` : sequence);
  // Over SSH, the system's clipboard is not the one in front of the player.
  const isLocal = !process.env.SSH_CONNECTION && !process.env.SSH_TTY;
  for (const command of clipboardCommands()) if (await pipeTo(command, text)) return isLocal;
  return false;
}

/** Gives the programs to try, best first. The libraries for this try only one, and cannot detach it. */
function clipboardCommands(): Command[] {
  const {platform, env} = process;
  if (platform === 'darwin') return [['pbcopy']];
  if (platform === 'android') return [['termux-clipboard-set']];
  if (platform === 'win32') return [POWERSHELL];
  return [
    // WSL may be set to keep Windows programs off PATH. Its own desktop shares the clipboard too.
    ...(env.WSL_DISTRO_NAME ? [POWERSHELL] : []),
    ...(env.WAYLAND_DISPLAY ? [WAYLAND] : []),
    ['xsel', '--clipboard', '--input'],
    ['xclip', '-selection', 'clipboard'],
  ];
}

/** Resolves to whether the program was there and took the text. */
async function pipeTo([program, ...args]: Command, text: string): Promise<boolean> {
  try {
    const child = spawn(program, args, {
      stdio: ['pipe', 'ignore', 'ignore'],
      // pbcopy reads its input in the locale's encoding, and we always send UTF-8.
      env: program === 'pbcopy' ? {...process.env, LC_ALL: 'en_US.UTF-8'} : process.env,
      // xclip stays behind to serve the text. As part of our job, Ctrl+Z would freeze it, and every paste with it.
      detached: process.platform !== 'win32',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A program that quits without reading breaks the pipe. Its status says all that we need.
    child.stdin?.on('error', () => undefined).end(text);
    const [status] = await once(child, 'exit');
    return status === 0;
  } catch {
    return false;
  }
}
